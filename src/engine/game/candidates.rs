//! The words that a game keeps from its list, so that it can continue without the list.

use super::board::Board;
use crate::engine::letters::rules::LetterRules;
use crate::engine::letters::word::Word;

/// The maximum number of lines that are read. Further lines are ignored. A word list within the
/// size limit cannot have this many words.
const MAX_WORDS: usize = 1 << 24;

/// The words that could be the secret, stored as text with one word per line. Every word of the
/// list that fits the board is included, but so are words that later guesses have ruled out.
///
/// A dictionary can produce hundreds of thousands of candidates. Only hints and evil mode need them
/// as [`Word`]s, so other moves load and save the text without parsing it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Candidates(Vec<u8>);

impl Candidates {
    pub(crate) fn from_lines(lines: Vec<u8>) -> Self {
        Self(lines)
    }

    pub(crate) fn as_lines(&self) -> &[u8] {
        &self.0
    }

    pub(super) fn from_words<'a>(words: impl IntoIterator<Item = &'a Word>) -> Self {
        let mut words: Vec<&Word> = words.into_iter().collect();
        // The stable sort is faster on input that is nearly sorted, as dictionaries are.
        words.sort();
        words.dedup();
        let lines: String = words.into_iter().flat_map(|word| [word.as_str(), "\n"]).collect();
        Self(lines.into_bytes())
    }

    pub(super) fn contains(&self, word: &Word) -> bool {
        self.lines().any(|line| line == word.as_str())
    }

    /// Returns the words that fit `board`, sorted and without duplicates. Lines that are not valid
    /// words are ignored.
    pub(super) fn matching(&self, board: &Board<'_>) -> Vec<Word> {
        let words = self.lines().filter_map(|line| board.rules.word(line).ok());
        let mut words: Vec<Word> = words.filter(|word| board.fits(word)).collect();
        words.sort_unstable();
        words.dedup();
        words
    }

    /// Returns all of the words, whether or not they fit the board. If there are more than `limit`,
    /// returns an evenly spaced sample instead.
    pub(super) fn sample(&self, limit: usize, rules: LetterRules) -> Vec<Word> {
        let step = self.lines().count().div_ceil(limit).max(1);
        self.lines().step_by(step).filter_map(|line| rules.word(line).ok()).collect()
    }

    fn lines(&self) -> impl Iterator<Item = &str> {
        let lines = self.0.split(|&byte| byte == b'\n').take(MAX_WORDS);
        lines.filter_map(|line| str::from_utf8(line).ok())
    }
}
