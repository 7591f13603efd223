//! Choosing the secret of a new game.

use std::collections::HashSet;
use std::hash::Hasher;
use std::ops::RangeInclusive;

use siphasher::sip::SipHasher24;
use unicode_normalization::UnicodeNormalization;

use super::{Clue, Game, LetterRules, Lives, Word, WordList};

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
    /// Those that spelled the list and a chosen word.
    pub(crate) rules: LetterRules,
}

impl Deal {
    /// The words of the list that are within the bounds on length.
    pub(crate) fn eligible(&self) -> impl Iterator<Item = &Word> {
        let unbounded = *self.length.start() <= 1 && *self.length.end() == usize::MAX;
        self.list.words().filter(move |word| unbounded || self.length.contains(&word.length()))
    }

    /// The new game, or `None` if no word is eligible. `recent` is oldest first.
    pub(super) fn game(&self, recent: &mut Vec<Word>) -> Option<Game> {
        let (secret, listed) = match &self.pick {
            Pick::Random(roll) => (self.fresh(&roll.to_string(), recent)?, true),
            Pick::Seed(seed) => {
                (lowest_hash(&seed.nfc().collect::<String>(), self.eligible())?, true)
            }
            Pick::Word(word) => (word, false),
        };
        let evil = self.evil && listed;
        let clue = match &self.clue {
            None if listed && !evil => self.list.clue(secret).cloned(),
            chosen => chosen.clone(),
        };
        Some(
            Game::with_rules(secret.clone(), self.lives, &self.list, self.rules).hosted(clue, evil),
        )
    }

    /// A word that is not recent. If all are, they are forgotten, for another round.
    fn fresh(&self, seed: &str, recent: &mut Vec<Word>) -> Option<&Word> {
        // In a long list the first draw is nearly always fresh, which spares the filter.
        let first = lowest_hash(seed, self.eligible())?;
        if !recent.contains(first) {
            return Some(first);
        }
        let played: HashSet<&Word> = recent.iter().collect();
        if let Some(word) = lowest_hash(seed, self.eligible().filter(|word| !played.contains(word)))
        {
            return Some(word);
        }
        let used_up: HashSet<&Word> = self.eligible().collect();
        let last = recent.iter().rfind(|word| used_up.contains(word)).cloned();
        recent.retain(|word| !used_up.contains(word));
        // A round does not open with the word that closed the one before.
        lowest_hash(seed, self.eligible().filter(|&word| Some(word) != last.as_ref()))
            .or(Some(first))
    }
}

/// The word with the lowest SipHash-2-4, under a key of zeros, of the seed, a
/// byte 0xFF and the word. Released seeds depend on every detail of this.
pub(super) fn lowest_hash<'a>(
    seed: &str,
    words: impl IntoIterator<Item = &'a Word>,
) -> Option<&'a Word> {
    let mut seeded = SipHasher24::new_with_keys(0, 0);
    seeded.write(seed.as_bytes());
    seeded.write(&[0xFF]);
    words.into_iter().min_by_key(|&word| {
        let mut hasher = seeded;
        hasher.write(word.as_str().as_bytes());
        (hasher.finish(), word)
    })
}
