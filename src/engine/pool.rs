//! The words of a list that may be dealt.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::{Letter, LetterRules, Lives, Word, WordList};

/// A third of the words, by how much they are made of common letters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Difficulty {
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    pub(crate) fn lives(self) -> Lives {
        let lives = match self {
            Self::Easy => 10,
            Self::Medium => 8,
            Self::Hard => 6,
        };
        Lives::try_from(lives).unwrap_or_default()
    }
}

/// A list, and the part of it that is eligible.
#[derive(Clone, Debug)]
pub(crate) struct Pool {
    list: WordList,
    /// Places in the list.
    eligible: Vec<usize>,
}

impl Pool {
    /// The words with a number of letters in `length`.
    pub(crate) fn new(list: WordList, length: &RangeInclusive<usize>) -> Self {
        let unbounded = *length.start() <= 1 && *length.end() == usize::MAX;
        let fitting =
            list.words().zip(0..).filter(|(word, _)| unbounded || length.contains(&word.length()));
        Self { eligible: fitting.map(|(_, at)| at).collect(), list }
    }

    /// Keeps one third of the different words, and at least one word. A word's ease is the
    /// sum, over its different letters, of the words that have that letter.
    pub(crate) fn narrow_to(&mut self, difficulty: Difficulty, rules: LetterRules) {
        let word = |at: usize| &self.list.entries[at].word;
        self.eligible.sort_unstable_by_key(|&at| word(at));
        self.eligible.dedup_by_key(|at| word(*at));
        let uses = words_with_each_letter(self.eligible.iter().map(|&at| word(at)), rules);
        self.eligible.sort_by_cached_key(|&at| {
            let ease: usize = different_letters(word(at), rules).map(|letter| uses[&letter]).sum();
            std::cmp::Reverse(ease)
        });
        let [start, end] = [0, 1].map(|end| (difficulty as usize + end) * self.eligible.len() / 3);
        self.eligible.truncate(end.max(start + 1));
        self.eligible.drain(..start);
    }

    /// All of it, which the hint and the evil host weigh.
    pub(crate) fn list(&self) -> &WordList {
        &self.list
    }

    /// The eligible words, perhaps with repeats.
    pub(crate) fn words(&self) -> impl Iterator<Item = &Word> {
        self.eligible.iter().map(|&at| &self.list.entries[at].word)
    }
}

pub(super) fn words_with_each_letter<'a>(
    words: impl IntoIterator<Item = &'a Word>,
    rules: LetterRules,
) -> BTreeMap<Letter, usize> {
    let mut uses = BTreeMap::new();
    for letter in words.into_iter().flat_map(|word| different_letters(word, rules)) {
        *uses.entry(letter).or_insert(0) += 1;
    }
    uses
}

fn different_letters(word: &Word, rules: LetterRules) -> impl Iterator<Item = Letter> {
    super::sorted_set(word.letters(rules).collect()).into_iter()
}
