//! A guess and its outcome.

use std::fmt;

use crate::engine::letters::letter::Letter;
use crate::engine::letters::rules::LetterRules;
use crate::engine::letters::word::Word;

/// One letter, or an attempt at the whole secret.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Guess {
    Letter(Letter),
    Word(Word),
}

impl Guess {
    /// Creates a guess from `word`. A word that is just one letter becomes a guess of that letter.
    pub(crate) fn new(word: Word, rules: LetterRules) -> Self {
        let only = word.letters(rules).next().filter(|_| word.essentials(rules).count() == 1);
        only.map_or(Self::Word(word), Self::Letter)
    }

    /// Returns whether this guess would be a hit if `word` were the secret.
    pub(in crate::engine) fn hits(&self, word: &Word, rules: LetterRules) -> bool {
        match self {
            Self::Letter(letter) => word.letters(rules).any(|other| other == *letter),
            Self::Word(attempt) => attempt.essentials(rules).eq(word.essentials(rules)),
        }
    }

    /// Returns whether this is the same guess as `other`. Punctuation makes no difference.
    pub(in crate::engine) fn repeats(&self, other: &Self, rules: LetterRules) -> bool {
        match (self, other) {
            (Self::Word(_), Self::Word(word)) => self.hits(word, rules),
            _ => self == other,
        }
    }
}

impl fmt::Display for Guess {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Letter(letter) => letter.fmt(f),
            Self::Word(word) => word.fmt(f),
        }
    }
}

/// The result of a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The guess was right, and revealed this many blanks.
    Hit(usize),
    /// The guess was wrong, and cost a life.
    Miss,
    /// The same guess was made before, so nothing changed.
    Repeat,
}
