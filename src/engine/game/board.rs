//! The host's answers so far, and which words agree with them.

use super::guess::Guess;
use crate::engine::letters::letter::Letter;
use crate::engine::letters::rules::LetterRules;
use crate::engine::letters::word::{BLANK, Word};

/// The guesses and what they revealed. It keeps nothing of the hidden letters.
#[derive(Clone, Debug)]
pub(in crate::engine) struct Board<'a> {
    pub(in crate::engine) pattern: String,
    pub(in crate::engine) guesses: &'a [Guess],
    pub(in crate::engine) wrong: Vec<&'a Guess>,
    pub(in crate::engine) rules: LetterRules,
    tried: Vec<Letter>,
    places: usize,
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
        Self { pattern, guesses, wrong, rules, tried, places: secret.places() }
    }

    pub(in crate::engine) fn blanks(&self) -> usize {
        self.pattern.matches(BLANK).count()
    }

    pub(in crate::engine) fn has_tried(&self, letter: Letter) -> bool {
        self.tried.contains(&letter)
    }

    /// Whether `word` would have given the same answers, in a running game.
    pub(in crate::engine) fn fits(&self, word: &Word) -> bool {
        // Counting places is the quick test, and most of a dictionary fails it.
        if word.places() != self.places {
            return false;
        }
        let pattern = word.masked(self.rules, |letter| self.has_tried(letter));
        let was_tried_whole =
            |guess: &&Guess| matches!(guess, Guess::Word(_)) && guess.hits(word, self.rules);
        pattern.eq(self.pattern.chars()) && !self.wrong.iter().any(was_tried_whole)
    }
}
