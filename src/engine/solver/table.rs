//! The words and letters of a search, as numbers that are quick to compare.

use std::cmp::Reverse;
use std::hash::{Hash, Hasher};

use siphasher::sip::SipHasher13;

use crate::engine::letters::letter::Letter;
use crate::engine::letters::rules::LetterRules;
use crate::engine::letters::word::{Word, cells};

/// Some letters, each known by its number.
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

    fn shared_with(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    fn pop_first(&mut self) -> Option<usize> {
        if self.0 == 0 {
            return None;
        }
        let letter = self.0.trailing_zeros() as usize;
        // Subtracting one turns off the lowest bit that is on, and none above it.
        self.0 &= self.0 - 1;
        Some(letter)
    }
}

/// A word as the search moves it about.
#[derive(Clone, Copy)]
pub(super) struct Item {
    number: usize,
    pub(super) letters: LetterSet,
}

/// A letter, and how many of some words hold it.
#[derive(Clone, Copy)]
pub(super) struct Ranked {
    pub(super) letter: usize,
    pub(super) words: usize,
}

pub(super) struct Table {
    /// By letter, then by word: a hash of what a hit reveals, accents included.
    answers: Vec<Vec<u64>>,
    /// By word: random-looking bits, whose sum over some words stands for that set.
    fingerprints: Vec<u64>,
}

impl Table {
    /// From here on a letter is its place in `letters`, and a word is an [`Item`].
    pub(super) fn new(
        words: &[&Word],
        letters: &[Letter],
        rules: LetterRules,
    ) -> (Self, Vec<Item>) {
        let mut answers = vec![vec![0; words.len()]; letters.len()];
        let mut items = Vec::new();
        for (number, word) in words.iter().enumerate() {
            let mut item = Item { number, letters: LetterSet::default() };
            for (place, cell) in cells(word.as_str()).into_iter().enumerate() {
                let shown_by = cell.chars().next().and_then(|c| rules.letter_of(c));
                if let Some(letter) = letters.iter().position(|&it| Some(it) == shown_by) {
                    item.letters.insert(letter);
                    let answer = &mut answers[letter][number];
                    *answer = hash((*answer, place, cell));
                }
            }
            items.push(item);
        }
        (Self { answers, fingerprints: (0..words.len()).map(hash).collect() }, items)
    }

    /// Two words have the same value if guessing `letter` gives them the same board.
    pub(super) fn answer(&self, letter: usize, word: &Item) -> u64 {
        self.answers[letter][word.number]
    }

    /// The same for the same `words` in any order.
    pub(super) fn fingerprint(&self, words: &[Item]) -> u64 {
        words.iter().map(|word| self.fingerprints[word.number]).fold(0, u64::wrapping_add)
    }
}

/// The `untried` letters that `words` hold, the one in most words first.
pub(super) fn rank(words: &[Item], untried: LetterSet) -> Vec<Ranked> {
    let mut counts = [0; LetterSet::CAPACITY];
    for word in words {
        let mut letters = word.letters.shared_with(untried);
        while let Some(letter) = letters.pop_first() {
            counts[letter] += 1;
        }
    }
    let mut ranked = Vec::with_capacity(LetterSet::CAPACITY);
    for (letter, &words) in counts.iter().enumerate() {
        if words > 0 {
            ranked.push(Ranked { letter, words });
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
