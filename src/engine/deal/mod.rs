//! The options for a new game, and how its secret is picked.

pub(super) mod daily;
pub(super) mod missed;
pub(super) mod played;
pub(super) mod pool;
pub(super) mod rounds;

use std::ops::RangeInclusive;

use jiff::civil::Date;
use unicode_normalization::UnicodeNormalization;

use crate::engine::game::Game;
use crate::engine::game::lives::Lives;
use crate::engine::game::provenance::{ListName, Provenance};
use crate::engine::letters::clue::Clue;
use crate::engine::letters::language::Language;
use crate::engine::letters::list::WordList;
use crate::engine::letters::rules::LetterRules;
use crate::engine::letters::seed::lowest_hash;
use crate::engine::letters::word::Word;
use missed::MissedWords;
use pool::{Difficulty, Pool};
use rounds::{Round, Rounds};

/// The options that `new` or `play` requests for a game. A deal can be built without reading the
/// word list.
///
/// Only a `Deal<Pick>` can be dealt. With `--word -`, `P` is another type until the secret is read.
#[derive(Clone, Debug)]
pub(crate) struct Deal<P = Pick> {
    pub(crate) pick: P,
    /// The allowed number of letters in the secret.
    pub(crate) length: RangeInclusive<usize>,
    pub(crate) difficulty: Option<Difficulty>,
    pub(crate) lives: Lives,
    pub(crate) clue: ClueChoice,
    /// Whether to play in evil mode, where the secret keeps changing to avoid the guesses.
    pub(crate) evil: bool,
    /// The letter rules for the word list and for `--word`.
    pub(crate) rules: LetterRules,
    pub(crate) if_unfinished: IfUnfinished,
    /// The name of the word list, unless the list was piped in or there is none.
    pub(crate) list_name: Option<ListName>,
}

/// What a deal does if the current game has not ended. With any of these choices, a deal of the
/// daily word never abandons a game that has been started or that has a supplied word.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum IfUnfinished {
    /// Keep that game, and deal nothing.
    Resume,
    /// Abandon that game, but fail if it is a started daily game that can still count for the streak.
    Abandon,
    /// Like `Abandon`, but never fail, because the player has agreed to lose the daily game.
    AbandonAny,
}

/// How the secret is chosen.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Pick {
    /// A random word that has not been dealt from the list in this round.
    Random,
    /// A word that depends only on this seed and on the set of eligible words.
    Seed(String),
    /// The word of this day.
    Daily(Date),
    /// The missed word whose game was lost the longest ago.
    Missed,
    /// A word that the player supplied.
    Word(Word),
}

/// Which clue the board shows.
#[derive(Clone, Debug)]
pub(crate) enum ClueChoice {
    /// The clue from the word list. Evil games, hard games and games with a supplied word get none.
    Listed,
    /// A clue that the player supplied.
    Custom(Clue),
    Hidden,
}

impl Pick {
    /// Returns the date if this is the daily word.
    pub(crate) fn day(&self) -> Option<Date> {
        if let Self::Daily(day) = self { Some(*day) } else { None }
    }
}

impl<P> Deal<P> {
    /// Selects the words of `list` that have the requested length and difficulty.
    pub(crate) fn pool(&self, list: WordList) -> Pool {
        let mut pool = Pool::new(list, &self.length);
        if let Some(difficulty) = self.difficulty {
            pool.narrow_to(difficulty, self.rules);
        }
        pool
    }

    pub(crate) fn with_pick(&self, pick: Pick) -> Deal {
        let Self { difficulty, lives, evil, rules, if_unfinished, .. } = *self;
        let (length, clue, list_name) =
            (self.length.clone(), self.clue.clone(), self.list_name.clone());
        Deal { pick, length, difficulty, lives, clue, evil, rules, if_unfinished, list_name }
    }

    pub(super) fn round(&self) -> Round {
        Round { list: self.list_name.as_ref().into(), language: self.rules.language }
    }

    /// Returns the language whose wins and losses count for this deal's list.
    pub(crate) fn language_of_results(&self) -> Option<Language> {
        ListName::language_of_results(self.list_name.as_ref(), self.rules.language)
    }
}

impl Deal {
    pub(super) fn picks_from_list(&self) -> bool {
        !matches!(self.pick, Pick::Word(_))
    }

    /// Picks the secret, or returns `None` if `pool` has no suitable word. Only [`Pick::Random`]
    /// uses `rounds` and `random`.
    pub(super) fn draw<'a>(
        &'a self,
        pool: &'a Pool,
        rounds: &Rounds,
        missed: &MissedWords,
        random: u64,
    ) -> Option<&'a Word> {
        match &self.pick {
            Pick::Random => rounds.draw(&self.round(), pool, random),
            Pick::Seed(seed) => lowest_hash(&seed.nfc().collect::<String>(), pool.words()),
            Pick::Daily(day) => daily::word_of(*day, pool.words()),
            Pick::Missed => missed.among(pool.words(), self.language_of_results()).first().copied(),
            Pick::Word(word) => self.length.contains(&word.length()).then_some(word),
        }
    }

    /// Creates the game for `secret` with this deal's options. `today` is the local date.
    pub(super) fn game(&self, secret: &Word, list: &WordList, today: Date) -> Game {
        // Evil mode is off when practising a missed word. The secret must not change, so that
        // winning removes that word from the missed words.
        let evil = self.evil && self.picks_from_list() && self.pick != Pick::Missed;
        // The list's clue is hidden whenever evil mode was requested, even if it was turned off
        // above. In evil mode, the secret may change and make the clue wrong. It is also hidden at
        // the hard difficulty, which gives no help.
        let allows_listed_clue =
            self.picks_from_list() && !self.evil && self.difficulty != Some(Difficulty::Hard);
        let clue = match &self.clue {
            ClueChoice::Listed if allows_listed_clue => {
                list.clue(secret).and_then(|clue| clue.with_secret_masked(secret, self.rules))
            }
            ClueChoice::Custom(clue) => Some(clue.clone()),
            ClueChoice::Listed | ClueChoice::Hidden => None,
        };
        let game =
            Game::with_rules(secret.clone(), self.lives, list, self.rules, !self.picks_from_list());
        let list = self.list_name.clone().filter(|_| self.picks_from_list());
        let provenance = Provenance { date: today, list };
        game.with_deal_options(clue, evil, self.pick.day(), provenance)
    }
}
