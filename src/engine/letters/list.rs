//! A list of words with their clues, and the alphabet that a game gets from the list.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::clue::{Clue, ClueKind};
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
/// The order of the words and any duplicates do not affect which word is dealt. A large dictionary
/// therefore does not have to be sorted before dealing.
#[derive(Clone, Debug, Default)]
pub struct WordList {
    pub(crate) entries: Vec<Entry>,
}

impl WordList {
    /// Sorts the words and removes duplicates. A duplicated word gets the clue that
    /// [`WordList::clue`] returns for it.
    pub(crate) fn sort_and_dedup(&mut self) {
        self.entries.sort_by(|a, b| a.word.cmp(&b.word));
        self.entries.dedup_by(|later, first| {
            let is_duplicate = later.word == first.word;
            if is_duplicate {
                first.clue = joined(first.clue.iter().chain(&later.clue));
            }
            is_duplicate
        });
    }

    /// Returns the clue for `word`. If the word is listed several times, its clues are joined.
    pub(in crate::engine) fn clue(&self, word: &Word) -> Option<Clue> {
        let entries = self.entries.iter().filter(|entry| entry.word == *word);
        joined(entries.filter_map(|entry| entry.clue.as_ref()))
    }

    pub(crate) fn words(&self) -> impl Iterator<Item = &Word> {
        self.entries.iter().map(|entry| &entry.word)
    }

    /// Returns the letters available in a game, starting with the most frequent in the list.
    ///
    /// The result contains every letter that the list uses, plus the whole alphabet of the
    /// language. If there is no language, A to Z is added if the list is empty or uses at least one
    /// of those letters.
    pub(in crate::engine) fn alphabet(&self, rules: LetterRules) -> Vec<Letter> {
        let mut counts = self.letter_counts(rules);
        let is_latin = counts.is_empty() || Letter::english().any(|it| counts.contains_key(&it));
        let base_alphabet: Vec<Letter> = match rules.language {
            Some(_) => rules.alphabet().iter().filter_map(|&c| Letter::exactly(c)).collect(),
            None if is_latin => Letter::english().collect(),
            None => Vec::new(),
        };
        for letter in base_alphabet {
            counts.entry(letter).or_insert(0);
        }
        let mut letters: Vec<Letter> = counts.keys().copied().collect();
        letters.sort_by_cached_key(|letter| {
            // Break ties in favour of the letter that is more common in English.
            let english_rank = Letter::english().position(|it| it == *letter);
            (Reverse(counts[letter]), english_rank.unwrap_or(usize::MAX))
        });
        letters
    }

    /// Counts how many times each letter occurs in the list.
    fn letter_counts(&self, rules: LetterRules) -> BTreeMap<Letter, usize> {
        // A dictionary has millions of characters. Count them by code point first, so that the
        // letter rules are applied only once to each distinct character.
        let mut char_counts: Vec<usize> = Vec::new();
        for word in self.words() {
            for c in word.as_str().chars() {
                let code = c as usize;
                if code >= char_counts.len() {
                    char_counts.resize(code + 1, 0);
                }
                char_counts[code] += 1;
            }
        }
        let mut counts = BTreeMap::new();
        for (code, count) in (0..).zip(char_counts).filter(|&(_, count)| count > 0) {
            if let Some(letter) = char::from_u32(code).and_then(|c| rules.letter_of(c)) {
                *counts.entry(letter).or_insert(0) += count;
            }
        }
        counts
    }
}

impl FromIterator<Word> for WordList {
    fn from_iter<I: IntoIterator<Item = Word>>(words: I) -> Self {
        Self { entries: words.into_iter().map(|word| Entry { word, clue: None }).collect() }
    }
}

/// Joins the clues of one word, in the order in which they are listed.
fn joined<'a>(mut clues: impl Iterator<Item = &'a Clue>) -> Option<Clue> {
    let first = clues.next()?.clone();
    Some(clues.fold(first, extended))
}

/// Appends the meanings of `later` that `first` lacks, if the result fits in a clue. A built-in
/// clue is never extended, because it could then not be translated.
fn extended(first: Clue, later: &Clue) -> Clue {
    const SEPARATOR: &str = "; ";
    if first.kind() != ClueKind::Text || first == *later {
        return first;
    }
    let mut meanings: Vec<&str> = first.as_str().split(SEPARATOR).collect();
    for meaning in later.as_str().split(SEPARATOR) {
        if !meanings.iter().any(|known| known.to_lowercase() == meaning.to_lowercase()) {
            meanings.push(meaning);
        }
    }
    Clue::new(&meanings.join(SEPARATOR)).ok().flatten().unwrap_or(first)
}

/// Counts, for each letter, how many of `words` contain it.
pub(in crate::engine) fn words_with_each_letter<'a>(
    words: impl IntoIterator<Item = &'a Word>,
    rules: LetterRules,
) -> BTreeMap<Letter, usize> {
    let mut counts = BTreeMap::new();
    for letter in words.into_iter().flat_map(|word| word.distinct_letters(rules)) {
        *counts.entry(letter).or_insert(0) += 1;
    }
    counts
}
