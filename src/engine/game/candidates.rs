//! The words that a game keeps from its list, so that it can continue without the list.

use memchr::memchr_iter;

use super::board::Board;
use crate::engine::letters::list::WordList;
use crate::engine::letters::word::{Word, char_count};

/// The maximum number of lines that are read. Further lines are ignored. A word list within the
/// size limit cannot have this many words.
const MAX_WORDS: usize = 1 << 24;

/// The most words that a game keeps only so that a hint can learn from their spelling.
const MAX_EXAMPLES: usize = 250_000;

/// The words that could be the secret, stored as text with one word per line. Every word of the
/// list that fits the board is included, but so are words that later guesses have ruled out. If a
/// player supplied the secret, words of every length are included too.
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

    /// Keeps the words of `list` that fit `board`. A secret that `is_supplied` might not be in the list,
    /// so its game also keeps a sample of the other words.
    pub(super) fn from_list(list: &WordList, board: &Board<'_>, is_supplied: bool) -> Self {
        if !is_supplied {
            return Self::from_words(list.words().filter(|word| board.fits(word)));
        }
        let (fitting, others): (Vec<_>, Vec<_>) = list.words().partition(|word| board.fits(word));
        let examples = evenly_spaced(others.iter().copied(), others.len(), MAX_EXAMPLES);
        Self::from_words(examples.chain(fitting))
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
        let lines = self.lines().filter(|line| char_count(line) == board.char_count);
        let words = lines.filter_map(|line| board.rules.word(line).ok());
        let mut words: Vec<Word> = words.filter(|word| board.fits(word)).collect();
        words.sort_unstable();
        words.dedup();
        words
    }

    /// Returns the words for a hint to learn from, whether or not they fit the board. The limits on
    /// their number and length bound the hint's memory, and leave room for the words that fit as well
    /// as the examples.
    pub(super) fn sample(&self) -> impl Iterator<Item = &str> {
        let count = memchr_iter(b'\n', &self.0).count() + 1;
        let lines = evenly_spaced(self.lines(), count, 2 * MAX_EXAMPLES);
        lines.filter(|line| line.len() <= char::MAX.len_utf8() * Word::MAX_CHARS)
    }

    fn lines(&self) -> impl Iterator<Item = &str> {
        let ends = memchr_iter(b'\n', &self.0).chain([self.0.len()]).take(MAX_WORDS);
        let lines =
            ends.scan(0, |start, end| Some(&self.0[std::mem::replace(start, end + 1)..end]));
        lines.filter_map(|line| str::from_utf8(line).ok())
    }
}

/// Returns at most `limit` of `items`, of which there are `count`.
fn evenly_spaced<T>(
    items: impl Iterator<Item = T>,
    count: usize,
    limit: usize,
) -> impl Iterator<Item = T> {
    let (count, limit) = (count.max(1) as u64, limit as u64);
    (0..).zip(items).filter(move |(index, _)| index * limit % count < limit).map(|(_, item)| item)
}
