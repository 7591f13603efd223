//! A finished game, as it is stored in the history.

use jiff::civil::Date;

use crate::engine::deal::daily;
use crate::engine::deal::missed::MissedWords;
use crate::engine::deal::played::PlayedWord;
use crate::engine::game::Game;
use crate::engine::game::board::Board;
use crate::engine::game::guess::Guess;
use crate::engine::game::lives::Lives;
use crate::engine::game::provenance::{ListName, Provenance};
use crate::engine::letters::clue::Clue;
use crate::engine::letters::language::Language;
use crate::engine::letters::rules::LetterRules;
use crate::engine::letters::word::Word;

/// A game that has ended. The result is not stored, because [`FinishedGame::is_won`] can compute it
/// from the guesses.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct FinishedGame {
    pub(crate) number: u64,
    pub(crate) word: Word,
    pub(crate) clue: Option<Clue>,
    pub(crate) lives: Lives,
    pub(crate) rules: LetterRules,
    pub(crate) guesses: Vec<Guess>,
    /// The date of a daily game, or `None` for any other game.
    pub(crate) day: Option<Date>,
    /// `None` for a game that was dealt in save format 3 or earlier.
    pub(crate) details: Option<GameDetails>,
}

/// The facts about a finished game that a teacher wants to see.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct GameDetails {
    pub(crate) provenance: Provenance,
    /// The number of different boards for which the player asked for a hint.
    pub(crate) hints: usize,
}

impl FinishedGame {
    pub(super) fn new(number: u64, game: &Game) -> Self {
        let data = game.data();
        Self {
            number,
            word: data.secret.clone(),
            clue: data.clue.clone(),
            lives: data.lives,
            rules: data.rules,
            guesses: data.guesses.clone(),
            day: data.day,
            details: data
                .provenance
                .clone()
                .map(|provenance| GameDetails { provenance, hints: data.hinted_after.len() }),
        }
    }

    /// Returns the local date on which the game was dealt, if that is known.
    pub(crate) fn date(&self) -> Option<Date> {
        Some(self.details.as_ref()?.provenance.date)
    }

    pub(crate) fn hints(&self) -> Option<usize> {
        Some(self.details.as_ref()?.hints)
    }

    /// Returns the name of the list that the word came from, if that is known.
    pub(crate) fn list(&self) -> Option<&ListName> {
        self.details.as_ref()?.provenance.list.as_ref()
    }

    /// Returns the language to which the result of this game belongs.
    pub(crate) fn language(&self) -> Option<Language> {
        ListName::language_of_results(self.list(), self.rules.language)
    }

    pub(super) fn played_word(&self) -> PlayedWord {
        PlayedWord::new(&self.word, self.language())
    }

    /// Returns the name of this game's list if this is a daily game, the list is a built-in one, and
    /// anyone who plays that list's daily word `today` gets this game's word.
    pub(crate) fn list_with_same_daily_word(&self, today: Date) -> Option<&str> {
        let (ListName::Builtin(list), Some(_)) = (self.list()?, self.day) else { return None };
        daily::is_word_of_builtin_list(&self.word, today, list).then_some(list)
    }

    /// Removes this game's word from the `missed` words if the game was won, and otherwise makes it
    /// the newest of them.
    pub(crate) fn update_missed(&self, missed: &mut MissedWords) {
        if self.is_won() {
            missed.remove(&self.played_word());
        } else {
            missed.push(self.played_word());
        }
    }

    pub(crate) fn is_won(&self) -> bool {
        Board::new(&self.word, &self.guesses, self.rules).blanks() == 0
    }

    /// Returns whether the player gave the game up, or abandoned it, while they still had a life.
    pub(crate) fn is_given_up(&self) -> bool {
        !self.is_won() && self.wrong().count() < self.lives.get().into()
    }

    pub(crate) fn is_hit(&self, guess: &Guess) -> bool {
        guess.hits(&self.word, self.rules)
    }

    pub(crate) fn wrong(&self) -> impl Iterator<Item = &Guess> {
        self.guesses.iter().filter(|guess| !self.is_hit(guess))
    }
}
