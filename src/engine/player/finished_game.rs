//! A finished game, as it is stored in the history.

use jiff::civil::Date;

use crate::engine::deal::daily;
use crate::engine::deal::played::PlayedWords;
use crate::engine::game::Game;
use crate::engine::game::board::Board;
use crate::engine::game::guess::Guess;
use crate::engine::game::lives::Lives;
use crate::engine::game::provenance::Provenance;
use crate::engine::letters::clue::Clue;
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
    /// This and `hints` are both `None` for a game that was dealt in save format 3 or earlier.
    pub(crate) provenance: Option<Provenance>,
    /// The number of different boards for which the player asked for a hint.
    pub(crate) hints: Option<usize>,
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
            provenance: data.provenance.clone(),
            hints: data.hints(),
        }
    }

    /// Returns the local date on which the game was dealt, if that is known.
    pub(crate) fn date(&self) -> Option<Date> {
        self.provenance.as_ref().map(|provenance| provenance.date)
    }

    /// Returns the name of the list that the word came from, if that is known.
    pub(crate) fn list(&self) -> Option<&str> {
        Some(self.provenance.as_ref()?.list.as_ref()?.as_str())
    }

    /// Returns the name of this game's list if this is a daily game, the list is a built-in one, and
    /// anyone who plays that list's daily word `today` gets this game's word.
    pub(crate) fn list_with_same_daily_word(&self, today: Date) -> Option<&str> {
        let list = self.list().filter(|_| self.day.is_some())?;
        daily::is_word_of_builtin_list(&self.word, today, list).then_some(list)
    }

    /// Removes this game's word from the `missed` words if the game was won, and otherwise makes it
    /// the newest of them.
    pub(crate) fn update_missed(&self, missed: &mut PlayedWords) {
        if self.is_won() {
            missed.remove(&self.word, self.rules.language);
        } else {
            missed.push(&self.word, self.rules.language);
        }
    }

    pub(crate) fn is_won(&self) -> bool {
        Board::new(&self.word, &self.guesses, self.rules).blanks() == 0
    }

    pub(crate) fn is_hit(&self, guess: &Guess) -> bool {
        guess.hits(&self.word, self.rules)
    }

    pub(crate) fn wrong(&self) -> impl Iterator<Item = &Guess> {
        self.guesses.iter().filter(|guess| !self.is_hit(guess))
    }
}
