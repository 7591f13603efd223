//! The host's answers so far, and which words agree with them.

use super::{BLANK, Guess, Letter, Word};

/// The guesses and what they revealed. It keeps nothing of the hidden letters.
#[derive(Clone, Debug)]
pub(super) struct Board<'a> {
    pub(super) pattern: String,
    pub(super) guesses: &'a [Guess],
    pub(super) wrong: Vec<&'a Guess>,
    tried: Vec<Letter>,
    places: usize,
}

impl<'a> Board<'a> {
    pub(super) fn new(secret: &Word, guesses: &'a [Guess]) -> Self {
        let (mut wrong, mut tried, mut solved) = (Vec::new(), Vec::new(), false);
        for guess in guesses {
            let hit = guess.hits(secret);
            match guess {
                Guess::Letter(letter) => tried.push(*letter),
                Guess::Word(_) => solved |= hit,
            }
            if !hit {
                wrong.push(guess);
            }
        }
        let pattern = secret.masked(|letter| solved || tried.contains(&letter)).collect();
        Self { pattern, guesses, wrong, tried, places: secret.places() }
    }

    pub(super) fn blanks(&self) -> usize {
        self.pattern.matches(BLANK).count()
    }

    pub(super) fn has_tried(&self, letter: Letter) -> bool {
        self.tried.contains(&letter)
    }

    /// Whether `word` would have given the same answers, in a running game.
    pub(super) fn fits(&self, word: &Word) -> bool {
        word.places() == self.places
            && word.masked(|letter| self.has_tried(letter)).eq(self.pattern.chars())
            && !self.wrong.iter().any(|guess| matches!(guess, Guess::Word(_)) && guess.hits(word))
    }
}
