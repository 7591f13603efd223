//! The listed words that a game keeps, so that it no longer needs its list.

use super::board::Board;
use crate::engine::letters::rules::LetterRules;
use crate::engine::letters::word::Word;

/// More words than a list within the limit on size can give. Any beyond are ignored.
const MAX_WORDS: usize = 1 << 24;

/// Lines of text that include every listed word that fits the board.
///
/// A dictionary can give hundreds of thousands, and only the hint and the evil
/// host need them as words, so any other move carries them along unread.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Candidates(Vec<u8>);

impl Candidates {
    pub(crate) fn from_lines(lines: Vec<u8>) -> Self {
        Self(lines)
    }

    pub(crate) fn as_lines(&self) -> &[u8] {
        &self.0
    }

    pub(super) fn of<'a>(words: impl IntoIterator<Item = &'a Word>) -> Self {
        let mut words: Vec<&Word> = words.into_iter().collect();
        // The stable sort is the quicker on a list that is nearly in order, as dictionaries are.
        words.sort();
        words.dedup();
        let lines: String = words.into_iter().flat_map(|word| [word.as_str(), "\n"]).collect();
        Self(lines.into_bytes())
    }

    pub(super) fn contains(&self, word: &Word) -> bool {
        self.lines().any(|line| line == word.as_str())
    }

    /// The different words that fit `board`, sorted. A line that is no word is ignored.
    pub(super) fn that_fit(&self, board: &Board<'_>) -> Vec<Word> {
        let words = self.lines().filter_map(|line| board.rules.word(line).ok());
        let mut words: Vec<Word> = words.filter(|word| board.fits(word)).collect();
        words.sort_unstable();
        words.dedup();
        words
    }

    /// All of the words, fitting or not, or an even sample if there are more than `limit`.
    pub(super) fn sample(&self, limit: usize, rules: LetterRules) -> Vec<Word> {
        let step = self.lines().count().div_ceil(limit).max(1);
        self.lines().step_by(step).filter_map(|line| rules.word(line).ok()).collect()
    }

    fn lines(&self) -> impl Iterator<Item = &str> {
        let lines = self.0.split(|&byte| byte == b'\n').take(MAX_WORDS);
        lines.filter_map(|line| str::from_utf8(line).ok())
    }
}
