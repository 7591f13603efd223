//! The words that a game is dealt from.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::{Clue, Letter, Word};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    pub(crate) word: Word,
    pub(crate) clue: Option<Clue>,
}

/// A set of words. The order in which they were collected never matters.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct WordList {
    /// Sorted by word, with no word twice.
    entries: Vec<Entry>,
}

impl WordList {
    /// Of a word that comes several times, the first clue is kept.
    pub(crate) fn new(mut entries: Vec<Entry>) -> Self {
        entries.sort_by(|a, b| a.word.cmp(&b.word));
        entries.dedup_by(|later, first| {
            let same = later.word == first.word;
            if same && first.clue.is_none() {
                first.clue = later.clue.take();
            }
            same
        });
        Self { entries }
    }

    pub(crate) fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub(crate) fn into_entries(self) -> Vec<Entry> {
        self.entries
    }

    pub(crate) fn words(&self) -> impl Iterator<Item = &Word> {
        self.entries.iter().map(|entry| &entry.word)
    }

    /// The letters on offer, the most used first: those of the list, and all of
    /// A to Z unless the list is wholly in another alphabet.
    pub(super) fn alphabet(&self) -> Vec<Letter> {
        // Counted by character, in an array where possible: this sees a whole dictionary.
        let mut latin1 = [0_usize; 256];
        let mut others = BTreeMap::new();
        for c in self.words().flat_map(|word| word.as_str().chars()) {
            match u8::try_from(c) {
                Ok(byte) => latin1[usize::from(byte)] += 1,
                Err(_) => *others.entry(c).or_insert(0) += 1,
            }
        }
        let mut uses = BTreeMap::new();
        for (c, count) in ('\0'..).zip(latin1).filter(|&(_, count)| count > 0).chain(others) {
            if let Some(letter) = Letter::of(c) {
                *uses.entry(letter).or_insert(0) += count;
            }
        }
        let mut letters = Vec::new();
        if uses.is_empty() || Letter::english().any(|letter| uses.contains_key(&letter)) {
            letters.extend(Letter::english());
        }
        letters.extend(uses.keys().filter(|letter| !letter.as_char().is_ascii()));
        letters.sort_by_cached_key(|letter| Reverse(uses.get(letter)));
        letters
    }
}

impl FromIterator<Word> for WordList {
    fn from_iter<I: IntoIterator<Item = Word>>(words: I) -> Self {
        Self::new(words.into_iter().map(|word| Entry { word, clue: None }).collect())
    }
}
