//! Choosing the secret of a new game.

pub(super) mod pool;
pub(super) mod recent;

use std::collections::HashSet;

use jiff::civil::Date;
use unicode_normalization::UnicodeNormalization;

use crate::engine::game::Game;
use crate::engine::game::lives::Lives;
use crate::engine::words::clue::Clue;
use crate::engine::words::rules::LetterRules;
use crate::engine::words::seed::lowest_hash;
use crate::engine::words::word::Word;
use pool::Pool;
use recent::{RECENT_GAMES, Recent};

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

/// All that it takes to start a game.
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
        match self.pick {
            Pick::Daily(day) => Some(day),
            _ => None,
        }
    }

    /// How many random words are to come after `secret` before one repeats. It is known
    /// only for a pool so small that all of it can be `recent`.
    pub(super) fn words_left(&self, secret: &Word, recent: &Recent) -> Option<usize> {
        if !matches!(self.pick, Pick::Random(_)) {
            return None;
        }
        let mut words = HashSet::new();
        for word in self.pool.words() {
            words.insert(word);
            if words.len() > RECENT_GAMES {
                return None;
            }
        }
        if words.is_empty() {
            return None;
        }
        words.retain(|&word| word != secret && !recent.contains(word));
        Some(words.len())
    }

    /// The new game, or `None` if no word is eligible.
    pub(super) fn game(&self, recent: &mut Recent) -> Option<Game> {
        let secret = match &self.pick {
            Pick::Random(roll) => self.fresh(&roll.to_string(), recent)?,
            Pick::Seed(seed) => lowest_hash(&seed.nfc().collect::<String>(), self.pool.words())?,
            Pick::Daily(day) => lowest_hash(&day.to_string(), self.pool.words())?,
            Pick::Word(word) => word,
        };
        let is_listed = !matches!(self.pick, Pick::Word(_));
        let evil = self.evil && is_listed;
        let clue = match &self.clue {
            ClueChoice::Listed if is_listed && !evil => self.pool.list().clue(secret),
            ClueChoice::Own(clue) => Some(clue),
            ClueChoice::Listed | ClueChoice::Hidden => None,
        };
        let game = Game::with_rules(secret.clone(), self.lives, self.pool.list(), self.rules);
        Some(game.hosted(clue.cloned(), evil, self.day()))
    }

    /// A word that is not recent. If all are, they are forgotten, for another round.
    fn fresh(&self, seed: &str, recent: &mut Recent) -> Option<&Word> {
        // In a long list the first draw is nearly always fresh, which spares the filter.
        let first = lowest_hash(seed, self.pool.words())?;
        if !recent.contains(first) {
            return Some(first);
        }
        let played: HashSet<&str> = recent.secrets().collect();
        let unplayed = self.pool.words().filter(|word| !played.contains(word.as_str()));
        if let Some(word) = lowest_hash(seed, unplayed) {
            return Some(word);
        }
        let last = recent.forget(&self.pool.words().map(Word::as_str).collect());
        // A round does not open with the word that closed the one before.
        let others = self.pool.words().filter(|word| Some(word.as_str()) != last.as_deref());
        Some(lowest_hash(seed, others).unwrap_or(first))
    }
}
