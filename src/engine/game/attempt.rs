//! Judging a text as an attempt at the whole secret.
//!
//! These methods use only what the board shows. If they looked at the secret, the way in which a
//! text is treated would tell the player something about it for free.

use super::guess::Guess;
use super::view::View;
use crate::engine::letters::language::Language;
use crate::engine::letters::letter::Letter;
use crate::engine::letters::word::{BLANK, Word};

impl View<'_> {
    /// Parses `text` as an attempt at the whole secret. Returns `None` if it is not a valid word or
    /// does not have the same number of letters as the secret.
    pub(crate) fn attempt(&self, text: &str) -> Option<Word> {
        let word = self.rules().attempt(text).ok()?;
        (word.letters(self.rules()).count() == self.slots().count()).then_some(word)
    }

    /// Removes a leading article from `text`, if the text has the length of the secret only without
    /// that article. A game with no language has the English articles.
    pub(crate) fn without_article<'t>(&self, text: &'t str) -> &'t str {
        let has_right_length = |text| self.readings(text).next().is_some();
        match self.language().unwrap_or_else(Language::english).strip_article(text) {
            Some(rest) if !has_right_length(text) && has_right_length(rest) => rest,
            _ => text,
        }
    }

    /// Returns whether `text` could be the secret, given all the guesses so far.
    pub(crate) fn could_be_secret(&self, text: &str) -> bool {
        self.readings(text).any(|word| self.fits(&word))
    }

    /// Returns whether `attempt`, which has the secret's length, agrees with all the guesses so
    /// far. As in [`Game::solve`](super::Game::solve), punctuation is not compared.
    pub(super) fn fits(&self, attempt: &Word) -> bool {
        let rules = self.rules();
        let pattern = attempt.masked(rules, |letter| self.has_tried(letter));
        let guess = Guess::Word(attempt.clone());
        rules.essentials(pattern).eq(rules.essentials(self.pattern().chars()))
            && self.letter_outside_alphabet(&guess).is_none()
            && !self.wrong().iter().any(|wrong| guess.repeats(wrong, self.rules()))
    }

    pub(super) fn shows_a_letter(&self) -> bool {
        self.slots().any(|slot| slot.is_some())
    }

    /// Returns up to two readings of `text` that have the secret's length: the text as typed, and
    /// the text with every `SS` read as the German `ẞ`.
    pub(super) fn readings(&self, text: &str) -> impl Iterator<Item = Word> {
        let with_sharp_s = self.rules().attempt(text).map(|word| word.as_str().replace("SS", "ẞ"));
        self.attempt(text).into_iter().chain(with_sharp_s.ok().and_then(|it| self.attempt(&it)))
    }

    /// Returns one item for each letter of the secret: the letter if it is shown, or else `None`.
    fn slots(&self) -> impl Iterator<Item = Option<Letter>> {
        self.pattern().chars().filter_map(|c| match c {
            BLANK => Some(None),
            _ => self.rules().letter_of(c).map(Some),
        })
    }
}
