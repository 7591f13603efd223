//! The words that may still be the secret.

use super::Word;
use super::board::Board;

/// All that a game needs of its list, kept as lines of text.
///
/// There may be many thousands and showing a board needs none, so they are read
/// only on use. A line that is no word, or does not fit, is dropped then.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Candidates(pub(crate) String);

impl Candidates {
    pub(super) fn new<'a>(words: impl IntoIterator<Item = &'a Word>) -> Self {
        Self(words.into_iter().flat_map(|word| [word.as_str(), "\n"]).collect())
    }

    /// The different words that agree with `board`, sorted.
    pub(super) fn fitting(&self, board: &Board<'_>) -> Vec<Word> {
        let mut words: Vec<Word> =
            self.0.lines().flat_map(str::parse).filter(|word| board.fits(word)).collect();
        words.sort_unstable();
        words.dedup();
        words
    }

    pub(super) fn contains(&self, word: &Word) -> bool {
        self.0.lines().any(|line| line == word.as_str())
    }
}
