//! Choosing the secret of a new game.

use std::collections::HashSet;
use std::hash::Hasher;
use std::ops::RangeInclusive;

use siphasher::sip::SipHasher24;
use unicode_normalization::UnicodeNormalization;

use super::{Clue, Entry, Game, Lives, Setup, Word, WordList};

/// How the secret is chosen.
#[derive(Clone, Debug)]
pub(crate) enum Pick {
    /// Among the words not played lately, by a number that the caller rolled.
    Random(u64),
    /// By this text and the set of words alone.
    Seed(String),
    /// By the player.
    Word(Word),
}

/// An order for a new game.
#[derive(Clone, Debug)]
pub(crate) struct Deal {
    pub(crate) list: WordList,
    /// How many letters the secret may have.
    pub(crate) length: RangeInclusive<usize>,
    pub(crate) pick: Pick,
    pub(crate) lives: Lives,
    /// Shown instead of the list's clue.
    pub(crate) clue: Option<Clue>,
    pub(crate) evil: bool,
}

impl Deal {
    /// The words of the list that are within the bounds on length.
    pub(crate) fn eligible(&self) -> impl Iterator<Item = &Entry> {
        let unbounded = *self.length.start() <= 1 && *self.length.end() == usize::MAX;
        let entries = self.list.entries().iter();
        entries
            .filter(move |entry| unbounded || self.length.contains(&entry.word.letters().count()))
    }

    /// The new game, or `None` if no word is eligible. A list that is used up
    /// leaves `recent` (oldest first) and starts another round.
    pub(super) fn game(&self, recent: &mut Vec<Word>) -> Option<Game> {
        let Entry { word, clue } = match &self.pick {
            Pick::Random(roll) => self.fresh(*roll, recent)?.clone(),
            Pick::Seed(seed) => {
                let seed: String = seed.nfc().collect();
                lowest_hash(&seed, self.eligible(), |entry| &entry.word)?.clone()
            }
            Pick::Word(word) => Entry { word: word.clone(), clue: None },
        };
        let evil = self.evil && !matches!(self.pick, Pick::Word(_));
        let clue = self.clue.clone().or(clue.filter(|_| !evil));
        Some(Game::start(Setup { clue, evil, ..Setup::new(word, self.lives, &self.list) }))
    }

    fn fresh(&self, roll: u64, recent: &mut Vec<Word>) -> Option<&Entry> {
        let mut eligible: Vec<&Entry> = self.eligible().collect();
        let place = |word: &Word| eligible.binary_search_by(|entry| entry.word.cmp(word)).ok();
        let mut played: Vec<usize> = recent.iter().filter_map(place).collect();
        if played.iter().collect::<HashSet<_>>().len() == eligible.len() {
            recent.retain(|word| place(word).is_none());
            // A round does not open with the word that closed the one before.
            played = played.pop().filter(|_| eligible.len() > 1).into_iter().collect();
        }
        played.sort_unstable();
        played.dedup();
        for &place in played.iter().rev() {
            eligible.swap_remove(place);
        }
        let index = roll.checked_rem(u64::try_from(eligible.len()).ok()?)?;
        eligible.get(usize::try_from(index).ok()?).copied()
    }
}

/// The item whose word has the lowest SipHash-2-4, under a key of zeros, of the
/// seed, a byte 0xFF and the word. Released seeds depend on every detail of it.
pub(super) fn lowest_hash<T>(
    seed: &str,
    items: impl IntoIterator<Item = T>,
    word: impl Fn(&T) -> &Word,
) -> Option<T> {
    let mut seeded = SipHasher24::new_with_keys(0, 0);
    seeded.write(seed.as_bytes());
    seeded.write(&[0xFF]);
    items.into_iter().min_by_key(|item| {
        let mut hasher = seeded;
        hasher.write(word(item).as_str().as_bytes());
        hasher.finish()
    })
}
