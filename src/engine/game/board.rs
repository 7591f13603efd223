//! What the guesses have revealed so far, and which words are consistent with that.

use super::guess::Guess;
use crate::engine::letters::letter::Letter;
use crate::engine::letters::rules::LetterRules;
use crate::engine::letters::word::{BLANK, Word, char_count};

/// The guesses and what they revealed. A board contains no information about the hidden letters.
#[derive(Clone, Debug)]
pub(in crate::engine) struct Board<'a> {
    /// The secret with a [`BLANK`] for each hidden letter.
    pub(in crate::engine) pattern: String,
    pub(in crate::engine) guesses: &'a [Guess],
    pub(in crate::engine) wrong: Vec<&'a Guess>,
    pub(in crate::engine) rules: LetterRules,
    tried: Vec<Letter>,
    /// The length of the secret, as counted by [`char_count`].
    pub(super) char_count: usize,
}

impl<'a> Board<'a> {
    pub(in crate::engine) fn new(secret: &Word, guesses: &'a [Guess], rules: LetterRules) -> Self {
        let mut tried = Vec::new();
        let mut wrong = Vec::new();
        let mut is_solved = false;
        for guess in guesses {
            let is_hit = guess.hits(secret, rules);
            if !is_hit {
                wrong.push(guess);
            }
            match guess {
                Guess::Letter(letter) => tried.push(*letter),
                Guess::Word(_) => is_solved |= is_hit,
            }
        }
        let pattern = secret.masked(rules, |letter| is_solved || tried.contains(&letter)).collect();
        Self { pattern, guesses, wrong, rules, tried, char_count: char_count(secret.as_str()) }
    }

    pub(in crate::engine) fn blanks(&self) -> usize {
        self.pattern.matches(BLANK).count()
    }

    pub(in crate::engine) fn has_tried(&self, letter: Letter) -> bool {
        self.tried.contains(&letter)
    }

    /// Returns whether `word` could be the secret, meaning that every guess so far would have had
    /// the same result. The answer is only meaningful while the game is in progress.
    pub(in crate::engine) fn fits(&self, word: &Word) -> bool {
        // Compare lengths first, because that is cheap and rules out most of a dictionary.
        if char_count(word.as_str()) != self.char_count {
            return false;
        }
        let pattern = word.masked(self.rules, |letter| self.has_tried(letter));
        let was_guessed_as_word =
            |guess: &&Guess| matches!(guess, Guess::Word(_)) && guess.hits(word, self.rules);
        pattern.eq(self.pattern.chars()) && !self.wrong.iter().any(was_guessed_as_word)
    }
}
