//! The words of a list that may be dealt.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::ops::{Range, RangeInclusive};

use crate::engine::game::lives::Lives;
use crate::engine::letters::list::{WordList, words_with_each_letter};
use crate::engine::letters::rules::LetterRules;
use crate::engine::letters::word::Word;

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

    /// This difficulty's share of `count` words that are sorted easiest first.
    /// Of fewer than three words, it still gets one.
    fn third_of(self, count: usize) -> Range<usize> {
        let (start, end) = match self {
            Self::Easy => (0, count / 3),
            Self::Medium => (count / 3, 2 * count / 3),
            Self::Hard => (2 * count / 3, count),
        };
        start..end.max(start + 1).min(count)
    }
}

/// A list, and the part of it that is eligible.
#[derive(Clone, Debug)]
pub(crate) struct Pool {
    list: WordList,
    /// Indices into the list.
    eligible: Vec<usize>,
}

impl Pool {
    /// The words with a number of letters in `length`.
    pub(super) fn new(list: WordList, length: &RangeInclusive<usize>) -> Self {
        // Counting letters takes a while in a dictionary, so it is done only for a real bound.
        let is_unbounded = *length.start() <= 1 && *length.end() == usize::MAX;
        let mut eligible = Vec::new();
        for (index, word) in list.words().enumerate() {
            if is_unbounded || length.contains(&word.length()) {
                eligible.push(index);
            }
        }
        Self { list, eligible }
    }

    /// Keeps the third of the different words that has this difficulty. A letter scores a
    /// point for each word that has it, and the more a word's letters score, the easier it is.
    pub(super) fn narrow_to(&mut self, difficulty: Difficulty, rules: LetterRules) {
        let word_at = |index: usize| &self.list.entries[index].word;
        self.eligible.sort_unstable_by_key(|&index| word_at(index));
        self.eligible.dedup_by_key(|index| word_at(*index));

        let uses = words_with_each_letter(self.words(), rules);
        let ease = |word: &Word| -> usize {
            word.different_letters(rules).iter().map(|letter| uses[letter]).sum()
        };
        self.eligible.sort_by_cached_key(|&index| Reverse(ease(word_at(index))));

        let third = difficulty.third_of(self.eligible.len());
        self.eligible = self.eligible[third].to_vec();
    }

    /// All of it, which the hint and the evil host weigh.
    pub(crate) fn list(&self) -> &WordList {
        &self.list
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.eligible.is_empty()
    }

    /// The first of `wanted` that is eligible.
    pub(in crate::engine) fn first_of(&self, wanted: &[Word]) -> Option<&Word> {
        let ranks: HashMap<&Word, usize> = wanted.iter().zip(0..).collect();
        self.words().filter(|word| ranks.contains_key(word)).min_by_key(|word| ranks[word])
    }

    /// The eligible words, perhaps with repeats.
    pub(crate) fn words(&self) -> impl Iterator<Item = &Word> {
        self.eligible.iter().map(|&index| &self.list.entries[index].word)
    }
}
