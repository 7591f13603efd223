//! Choosing the secret of a new game.

use std::collections::HashSet;
use std::hash::Hasher;

use jiff::civil::Date;
use siphasher::sip::SipHasher24;
use unicode_normalization::UnicodeNormalization;

use super::{Clue, Game, KEPT_GAMES, LetterRules, Lives, Player, Pool, Word};

/// How the secret is chosen.
#[derive(Clone, Debug)]
pub(crate) enum Pick {
    /// Among the words not played lately, by a number that the caller rolled.
    Random(u64),
    /// By this text and the set of words alone.
    Seed(String),
    /// As the seed `YYYY-MM-DD`.
    Daily(Date),
    /// By the player.
    Word(Word),
}

/// What the board shows beside the blanks.
#[derive(Clone, Debug)]
pub(crate) enum ClueChoice {
    /// The list's clue, for a word that was picked from it and will stay.
    Listed,
    Own(Clue),
    Hidden,
}

/// An order for a new game.
#[derive(Clone, Debug)]
pub(crate) struct Deal {
    pub(crate) pool: Pool,
    pub(crate) pick: Pick,
    pub(crate) lives: Lives,
    pub(crate) clue: ClueChoice,
    pub(crate) evil: bool,
    /// Those that spelled the list and a chosen word.
    pub(crate) rules: LetterRules,
}

impl Deal {
    /// Whether there is a word to deal.
    pub(crate) fn is_possible(&self) -> bool {
        matches!(self.pick, Pick::Word(_)) || self.pool.words().next().is_some()
    }

    pub(crate) fn day(&self) -> Option<Date> {
        if let Pick::Daily(day) = self.pick { Some(day) } else { None }
    }

    /// How many random words `player` has to come before one repeats, if the pool is small
    /// enough for a save to remember it whole.
    pub(crate) fn words_left(&self, player: &Player) -> Option<usize> {
        let Pick::Random(_) = self.pick else { return None };
        let mut left = HashSet::new();
        for word in self.pool.words() {
            if left.insert(word) && left.len() > KEPT_GAMES {
                return None;
            }
        }
        let is_played =
            |word| player.recent().contains(word) || *word == player.game.facts().secret;
        (!left.is_empty()).then(|| left.into_iter().filter(|word| !is_played(word)).count())
    }

    /// The new game, or `None` if no word is eligible. `recent` is oldest first.
    pub(super) fn game(&self, recent: &mut Vec<Word>) -> Option<Game> {
        let secret = match &self.pick {
            Pick::Random(roll) => self.fresh(&roll.to_string(), recent)?,
            Pick::Seed(seed) => lowest_hash(&seed.nfc().collect::<String>(), self.pool.words())?,
            Pick::Daily(day) => lowest_hash(&day.to_string(), self.pool.words())?,
            Pick::Word(word) => word,
        };
        let listed = !matches!(self.pick, Pick::Word(_));
        let evil = self.evil && listed;
        let clue = match &self.clue {
            ClueChoice::Listed if listed && !evil => self.pool.list().clue(secret),
            ClueChoice::Own(clue) => Some(clue),
            ClueChoice::Listed | ClueChoice::Hidden => None,
        };
        let game = Game::with_rules(secret.clone(), self.lives, self.pool.list(), self.rules);
        Some(game.hosted(clue.cloned(), evil, self.day()))
    }

    /// A word that is not recent. If all are, they are forgotten, for another round.
    fn fresh(&self, seed: &str, recent: &mut Vec<Word>) -> Option<&Word> {
        // In a long list the first draw is nearly always fresh, which spares the filter.
        let first = lowest_hash(seed, self.pool.words())?;
        if !recent.contains(first) {
            return Some(first);
        }
        let played: HashSet<&Word> = recent.iter().collect();
        if let Some(word) =
            lowest_hash(seed, self.pool.words().filter(|word| !played.contains(word)))
        {
            return Some(word);
        }
        let used_up: HashSet<&Word> = self.pool.words().collect();
        let last = recent.iter().rfind(|word| used_up.contains(word)).cloned();
        recent.retain(|word| !used_up.contains(word));
        // A round does not open with the word that closed the one before.
        lowest_hash(seed, self.pool.words().filter(|&word| Some(word) != last.as_ref()))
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
