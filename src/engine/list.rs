//! A list of words with their clues, and the letters that it offers.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::{Clue, Letter, Word};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    pub(crate) word: Word,
    pub(crate) clue: Option<Clue>,
}

/// The words that a game is dealt from.
///
/// Neither their order nor a repeat changes which word is dealt, so dealing from
/// a dictionary does not wait for a sort.
#[derive(Clone, Debug, Default)]
pub struct WordList {
    pub(crate) entries: Vec<Entry>,
}

impl WordList {
    /// A repeated word keeps its first clue.
    pub(crate) fn sort_and_dedup(&mut self) {
        self.entries
            .sort_by(|a, b| a.word.cmp(&b.word).then(a.clue.is_none().cmp(&b.clue.is_none())));
        self.entries.dedup_by(|a, b| a.word == b.word);
    }

    /// The first clue that the list gives for `word`.
    pub(super) fn clue(&self, word: &Word) -> Option<&Clue> {
        self.entries.iter().find_map(|entry| entry.clue.as_ref().filter(|_| entry.word == *word))
    }

    pub(crate) fn words(&self) -> impl Iterator<Item = &Word> {
        self.entries.iter().map(|entry| &entry.word)
    }

    /// The letters on offer, the most used first: those of the list, and all of
    /// A to Z unless the list is wholly in another alphabet.
    pub(super) fn offer(&self) -> Vec<Letter> {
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
        Self { entries: words.into_iter().map(|word| Entry { word, clue: None }).collect() }
    }
}
