//! A compact form of the words and letters of a search, as integers that are fast to compare.

use std::cmp::Reverse;
use std::hash::{Hash, Hasher};

use siphasher::sip::SipHasher13;

use crate::engine::letters::letter::Letter;
use crate::engine::letters::rules::LetterRules;
use crate::engine::letters::word::{Word, cells};

/// A bit set of letter indices.
#[derive(Clone, Copy, Default)]
pub(super) struct LetterSet(u64);

impl LetterSet {
    pub(super) const CAPACITY: usize = u64::BITS as usize;
    pub(super) const ALL: Self = Self(u64::MAX);

    pub(super) fn contains(self, letter: usize) -> bool {
        self.0 & (1 << letter) != 0
    }

    pub(super) fn without(self, letter: usize) -> Self {
        Self(self.0 & !(1 << letter))
    }

    fn insert(&mut self, letter: usize) {
        self.0 |= 1 << letter;
    }

    fn intersection(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    /// Removes and returns the lowest letter index in the set.
    fn pop_first(&mut self) -> Option<usize> {
        if self.0 == 0 {
            return None;
        }
        let letter = self.0.trailing_zeros() as usize;
        // Clear the lowest set bit. Subtracting one turns that bit off and leaves higher bits
        // alone.
        self.0 &= self.0 - 1;
        Some(letter)
    }
}

/// A word as the search sees it: its index in the [`Table`] and the set of letters it contains.
#[derive(Clone, Copy)]
pub(super) struct IndexedWord {
    index: usize,
    pub(super) letters: LetterSet,
}

/// A letter index, and the number of words that contain the letter.
#[derive(Clone, Copy)]
pub(super) struct RankedLetter {
    pub(super) letter: usize,
    pub(super) words: usize,
}

pub(super) struct Table {
    /// A hash of the positions and accents that guessing a letter reveals in a word. Indexed by
    /// letter and then by word.
    answers: Vec<Vec<u64>>,
    /// A pseudo-random value for each word. The sum of these values identifies a set of words.
    fingerprints: Vec<u64>,
}

impl Table {
    /// Builds the table and an [`IndexedWord`] for each word. The search refers to each letter by
    /// its index in `letters`.
    pub(super) fn new(
        words: &[&Word],
        letters: &[Letter],
        rules: LetterRules,
    ) -> (Self, Vec<IndexedWord>) {
        let mut answers = vec![vec![0; words.len()]; letters.len()];
        let mut indexed_words = Vec::new();
        for (index, word) in words.iter().enumerate() {
            let mut indexed = IndexedWord { index, letters: LetterSet::default() };
            for (position, cell) in cells(word.as_str()).into_iter().enumerate() {
                let revealed_by = cell.chars().next().and_then(|c| rules.letter_of(c));
                if let Some(letter) = letters.iter().position(|&it| Some(it) == revealed_by) {
                    indexed.letters.insert(letter);
                    let answer = &mut answers[letter][index];
                    *answer = hash((*answer, position, cell));
                }
            }
            indexed_words.push(indexed);
        }
        (Self { answers, fingerprints: (0..words.len()).map(hash).collect() }, indexed_words)
    }

    /// Returns a value that is equal for two words if guessing `letter` gives the same board.
    pub(super) fn answer(&self, letter: usize, word: &IndexedWord) -> u64 {
        self.answers[letter][word.index]
    }

    /// Returns a hash of the set of `words` that does not depend on their order.
    pub(super) fn fingerprint(&self, words: &[IndexedWord]) -> u64 {
        words.iter().map(|word| self.fingerprints[word.index]).fold(0, u64::wrapping_add)
    }
}

/// Returns the `untried` letters that occur in `words`, starting with the one in the most words.
pub(super) fn rank(words: &[IndexedWord], untried: LetterSet) -> Vec<RankedLetter> {
    let mut counts = [0; LetterSet::CAPACITY];
    for word in words {
        let mut letters = word.letters.intersection(untried);
        while let Some(letter) = letters.pop_first() {
            counts[letter] += 1;
        }
    }
    let mut ranked = Vec::with_capacity(LetterSet::CAPACITY);
    for (letter, &words) in counts.iter().enumerate() {
        if words > 0 {
            ranked.push(RankedLetter { letter, words });
        }
    }
    ranked.sort_unstable_by_key(|it| (Reverse(it.words), it.letter));
    ranked
}

fn hash(value: impl Hash) -> u64 {
    let mut hasher = SipHasher13::new();
    value.hash(&mut hasher);
    hasher.finish()
}
