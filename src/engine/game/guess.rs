//! A guess, and what came of it.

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
    /// A word of one letter is that letter.
    pub(crate) fn new(word: Word, rules: LetterRules) -> Self {
        let letters: Vec<Letter> = word.letters(rules).take(2).collect();
        match letters[..] {
            [only] => Self::Letter(only),
            _ => Self::Word(word),
        }
    }

    /// Whether this guess would be right if `word` were the secret.
    pub(in crate::engine) fn hits(&self, word: &Word, rules: LetterRules) -> bool {
        match self {
            Self::Letter(letter) => word.letters(rules).any(|other| other == *letter),
            Self::Word(attempt) => attempt.letters(rules).eq(word.letters(rules)),
        }
    }

    /// Whether this guess asks the same question as `other`.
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

/// What a guess did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// It revealed this many places.
    Hit(usize),
    /// It cost a life.
    Miss,
    /// It was tried before, and changed nothing.
    Repeat,
}
