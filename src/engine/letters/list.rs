//! A list of words with their clues, and the letters that it offers.

use std::cmp::Reverse;
use std::collections::BTreeMap;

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
        self.entries.sort_by(|a, b| {
            let clue_first = a.clue.is_none().cmp(&b.clue.is_none());
            a.word.cmp(&b.word).then(clue_first)
        });
        self.entries.dedup_by(|a, b| a.word == b.word);
    }

    /// The first clue that the list gives for `word`.
    pub(in crate::engine) fn clue(&self, word: &Word) -> Option<&Clue> {
        let mut entries = self.entries.iter().filter(|entry| entry.word == *word);
        entries.find_map(|entry| entry.clue.as_ref())
    }

    pub(crate) fn words(&self) -> impl Iterator<Item = &Word> {
        self.entries.iter().map(|entry| &entry.word)
    }

    /// The letters on offer, the most used first: those of the list, and all of the
    /// alphabet. With no language that is A to Z, unless the list uses none of them.
    pub(in crate::engine) fn alphabet(&self, rules: LetterRules) -> Vec<Letter> {
        let mut uses = self.uses_of_each_letter(rules);
        let is_latin = uses.is_empty() || Letter::english().any(|it| uses.contains_key(&it));
        let alphabet: Vec<Letter> = match rules.language {
            Some(_) => rules.alphabet().iter().filter_map(|&c| Letter::exactly(c)).collect(),
            None if is_latin => Letter::english().collect(),
            None => Vec::new(),
        };
        for letter in alphabet {
            uses.entry(letter).or_insert(0);
        }
        let mut letters: Vec<Letter> = uses.keys().copied().collect();
        letters.sort_by_cached_key(|letter| {
            // A tie goes to the letter that is more common in English.
            let english_rank = Letter::english().position(|it| it == *letter);
            (Reverse(uses[letter]), english_rank.unwrap_or(usize::MAX))
        });
        letters
    }

    fn uses_of_each_letter(&self, rules: LetterRules) -> BTreeMap<Letter, usize> {
        // A dictionary has millions of characters, so they are first counted by their code.
        let mut counts: Vec<usize> = Vec::new();
        for word in self.words() {
            for c in word.as_str().chars() {
                let code = c as usize;
                if code >= counts.len() {
                    counts.resize(code + 1, 0);
                }
                counts[code] += 1;
            }
        }
        let mut uses = BTreeMap::new();
        for (code, count) in (0..).zip(counts).filter(|&(_, count)| count > 0) {
            if let Some(letter) = char::from_u32(code).and_then(|c| rules.letter_of(c)) {
                *uses.entry(letter).or_insert(0) += count;
            }
        }
        uses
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
