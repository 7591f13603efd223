//! Judging a text as an attempt at the whole secret.
//!
//! These methods use only what the board shows. If they looked at the secret, the way in which a
//! text is treated would tell the player something about it for free.

use super::guess::Guess;
use super::view::View;
use crate::engine::letters::language::Language;
use crate::engine::letters::word::{BLANK, Word};

impl View<'_> {
    /// Returns whether `text` is a guess of one letter.
    pub(crate) fn is_letter(&self, text: &str) -> bool {
        self.rules().letter(text).is_ok()
    }

    /// Returns whether the character `c` of the pattern is a letter, hidden or not.
    pub(super) fn is_slot(&self, c: char) -> bool {
        c == BLANK || self.rules().letter_of(c).is_some()
    }

    /// Reads `text` as a word with as many letters as the secret, if that is possible.
    pub(crate) fn attempt(&self, text: &str) -> Option<Word> {
        let blanks: String =
            self.pattern().chars().filter(|&c| self.is_slot(c)).map(|_| BLANK).collect();
        self.rules().read_as(text, &blanks, |_| true)
    }

    /// Reads `text` as a word that agrees with every letter that has been guessed, if that is possible.
    pub(crate) fn fitting_attempt(&self, text: &str) -> Option<Word> {
        self.rules().read_as(text, self.pattern(), |letter| {
            !self.has_tried(letter)
                && self.letter_outside_alphabet(&Guess::Letter(letter)).is_none()
        })
    }

    /// Reads `text` as a word that has been guessed before, if that is possible.
    pub(super) fn repeated_attempt(&self, text: &str) -> Option<Word> {
        self.guesses().iter().find_map(|guess| match guess {
            Guess::Word(word) => self.rules().read_as(text, word.as_str(), |_| false),
            Guess::Letter(_) => None,
        })
    }

    /// Removes a leading article from `text`, if the text has the length of the secret only without
    /// that article. A game with no language has the English articles.
    pub(crate) fn without_article<'t>(&self, text: &'t str) -> &'t str {
        match self.language().unwrap_or_else(Language::english).strip_article(text) {
            Some(rest) if self.attempt(text).is_none() && self.attempt(rest).is_some() => rest,
            _ => text,
        }
    }

    pub(super) fn shows_a_letter(&self) -> bool {
        self.pattern().chars().any(|c| self.rules().letter_of(c).is_some())
    }
}
