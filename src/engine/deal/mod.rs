//! Choosing the secret of a new game.

pub(super) mod pool;
pub(super) mod used;

use std::collections::HashSet;
use std::rc::Rc;

use jiff::civil::Date;
use unicode_normalization::UnicodeNormalization;

use crate::engine::game::Game;
use crate::engine::game::lives::Lives;
use crate::engine::letters::clue::Clue;
use crate::engine::letters::rules::LetterRules;
use crate::engine::letters::seed::lowest_hash;
use crate::engine::letters::word::Word;
use pool::Pool;
use used::{MAX_USED, UsedWords};

/// How the secret is chosen.
#[derive(Clone, Debug)]
pub(crate) enum Pick {
    /// Among the words not played lately, by a number that the caller rolled.
    Random(u64),
    /// By this text and the set of words alone.
    Seed(String),
    /// As the seed `YYYY-MM-DD`.
    Daily(Date),
    /// The word that was missed the longest ago.
    Missed,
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
    pub(crate) pool: Rc<Pool>,
    pub(crate) has_default_list: bool,
    pub(crate) pick: Pick,
    pub(crate) lives: Lives,
    pub(crate) clue: ClueChoice,
    pub(crate) evil: bool,
    /// Those that spelled the list and a chosen word.
    pub(crate) rules: LetterRules,
}

/// Why there is no word to deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DealError {
    EmptyPool,
    NothingMissed,
}

/// The secret that a deal picked.
pub(super) struct Draw<'a> {
    pub(super) secret: &'a Word,
    /// Whether every word had been dealt, so that this one opens another round.
    pub(super) starts_over: bool,
}

impl Deal {
    pub(super) fn picks_from_list(&self) -> bool {
        !matches!(self.pick, Pick::Word(_))
    }

    fn day(&self) -> Option<Date> {
        match self.pick {
            Pick::Daily(day) => Some(day),
            _ => None,
        }
    }

    /// How many random words are to come after `secret` before one repeats. It is known
    /// only for a pool so small that all of it can be `recent`.
    pub(super) fn words_left(&self, secret: &Word, used: &UsedWords) -> Option<usize> {
        if !matches!(self.pick, Pick::Random(_)) {
            return None;
        }
        let mut words = HashSet::new();
        for word in self.pool.words() {
            words.insert(word);
            if words.len() > MAX_USED {
                return None;
            }
        }
        if words.is_empty() {
            return None;
        }
        words.retain(|&word| word != secret && !used.contains(word));
        Some(words.len())
    }

    /// Picks the secret. `missed` has the words to practise, the first the most due.
    pub(super) fn draw(
        &self,
        used: &mut UsedWords,
        missed: &[Word],
    ) -> Result<Draw<'_>, DealError> {
        let secret = match &self.pick {
            Pick::Random(roll) => {
                return self.draw_fresh(&roll.to_string(), used).ok_or(DealError::EmptyPool);
            }
            Pick::Seed(seed) => self.by_seed(&seed.nfc().collect::<String>())?,
            Pick::Daily(day) => self.by_seed(&day.to_string())?,
            Pick::Missed => self.pool.first_of(missed).ok_or(DealError::NothingMissed)?,
            Pick::Word(word) => word,
        };
        Ok(Draw { secret, starts_over: false })
    }

    pub(super) fn game(&self, secret: &Word) -> Game {
        let is_listed = self.picks_from_list();
        let evil = self.evil && is_listed;
        let clue = match &self.clue {
            ClueChoice::Listed if is_listed && !evil => {
                self.pool.list().clue(secret).and_then(|clue| clue.hiding(secret, self.rules))
            }
            ClueChoice::Own(clue) => Some(clue.clone()),
            ClueChoice::Listed | ClueChoice::Hidden => None,
        };
        let game = Game::with_rules(secret.clone(), self.lives, self.pool.list(), self.rules);
        game.dealt_with(clue, evil, self.day())
    }

    fn by_seed(&self, seed: &str) -> Result<&Word, DealError> {
        lowest_hash(seed, self.pool.words()).ok_or(DealError::EmptyPool)
    }

    /// A word that is not used. If all are, they are forgotten, for another round.
    fn draw_fresh(&self, seed: &str, used: &mut UsedWords) -> Option<Draw<'_>> {
        // In a long list the first draw is nearly always fresh, which spares the filter.
        let first = lowest_hash(seed, self.pool.words())?;
        if !used.contains(first) {
            return Some(Draw { secret: first, starts_over: false });
        }
        let played: HashSet<&str> = used.newest_first().collect();
        let unplayed = self.pool.words().filter(|word| !played.contains(word.as_str()));
        if let Some(secret) = lowest_hash(seed, unplayed) {
            return Some(Draw { secret, starts_over: false });
        }
        let last = used.forget(&self.pool.words().map(Word::as_str).collect());
        // A round does not open with the word that closed the one before.
        let others = self.pool.words().filter(|word| Some(word.as_str()) != last.as_deref());
        Some(Draw { secret: lowest_hash(seed, others).unwrap_or(first), starts_over: true })
    }
}
