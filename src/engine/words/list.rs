//! A list of words with their clues, and the letters that it offers.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::clue::Clue;
use super::letter::Letter;
use super::rules::LetterRules;
use super::word::Word;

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
    pub(in crate::engine) fn clue(&self, word: &Word) -> Option<&Clue> {
        self.entries.iter().find_map(|entry| entry.clue.as_ref().filter(|_| entry.word == *word))
    }

    pub(crate) fn words(&self) -> impl Iterator<Item = &Word> {
        self.entries.iter().map(|entry| &entry.word)
    }

    /// The letters on offer, the most used first: those of the list, and all of the
    /// alphabet. With no language that is A to Z, unless the list uses none of them.
    pub(in crate::engine) fn offer(&self, rules: LetterRules) -> Vec<Letter> {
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
            if let Some(letter) = rules.letter_of(c) {
                *uses.entry(letter).or_insert(0) += count;
            }
        }
        let is_latin = uses.is_empty() || Letter::english().any(|it| uses.contains_key(&it));
        let alphabet = match rules.language {
            Some(_) => rules.alphabet().iter().copied().filter_map(Letter::exactly).collect(),
            None => Letter::english().filter(|_| is_latin).collect::<BTreeSet<_>>(),
        };
        let mut letters = Vec::from_iter(&alphabet | &uses.keys().copied().collect());
        // A tie goes to the letter that is more common in English.
        letters.sort_by_key(|&letter| Letter::english().take_while(|&it| it != letter).count());
        letters.sort_by_cached_key(|letter| Reverse(uses.get(letter)));
        letters
    }
}

impl FromIterator<Word> for WordList {
    fn from_iter<I: IntoIterator<Item = Word>>(words: I) -> Self {
        Self { entries: words.into_iter().map(|word| Entry { word, clue: None }).collect() }
    }
}

/// How many of `words` hold each letter.
pub(in crate::engine) fn words_with_each_letter<'a>(
    words: impl IntoIterator<Item = &'a Word>,
    rules: LetterRules,
) -> BTreeMap<Letter, usize> {
    let mut uses = BTreeMap::new();
    for letter in words.into_iter().flat_map(|word| word.different_letters(rules)) {
        *uses.entry(letter).or_insert(0) += 1;
    }
    uses
}
