//! The words of a list that are eligible to be dealt.

use std::cmp::Reverse;
use std::ops::{Range, RangeInclusive};

use crate::engine::game::lives::Lives;
use crate::engine::letters::list::{WordList, words_with_each_letter};
use crate::engine::letters::rules::LetterRules;
use crate::engine::letters::word::Word;

/// A difficulty level. Each level selects a third of the words, ranked by how common their letters
/// are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Difficulty {
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    /// Returns the default number of lives at this difficulty.
    pub(crate) fn lives(self) -> Lives {
        let lives = match self {
            Self::Easy => 10,
            Self::Medium => 8,
            Self::Hard => 6,
        };
        Lives::try_from(lives).unwrap_or_default()
    }

    /// Returns this difficulty's index range among `count` words that are sorted easiest first.
    /// With only one or two words, every difficulty still gets one.
    fn third_of(self, count: usize) -> Range<usize> {
        let (start, end) = match self {
            Self::Easy => (0, count / 3),
            Self::Medium => (count / 3, 2 * count / 3),
            Self::Hard => (2 * count / 3, count),
        };
        start..end.max(start + 1).min(count)
    }
}

/// A word list, together with the subset of its words that may be dealt.
#[derive(Clone, Debug)]
pub(crate) struct Pool {
    list: WordList,
    /// The indices in `list` of the words that may be dealt.
    eligible: Vec<usize>,
}

impl Pool {
    /// Creates a pool of the words whose number of letters is within `length`.
    pub(super) fn new(list: WordList, length: &RangeInclusive<usize>) -> Self {
        // Counting the letters of a whole dictionary is slow, so skip it if any length is allowed.
        let is_unbounded = *length.start() <= 1 && *length.end() == usize::MAX;
        let mut eligible = Vec::new();
        for (index, word) in list.words().enumerate() {
            if is_unbounded || length.contains(&word.length()) {
                eligible.push(index);
            }
        }
        Self { list, eligible }
    }

    /// Removes duplicates, and keeps only the third of the words that matches `difficulty`.
    ///
    /// A letter scores one point for each eligible word that contains it. A word's score is the sum
    /// over its distinct letters, and a higher score means an easier word.
    pub(super) fn narrow_to(&mut self, difficulty: Difficulty, rules: LetterRules) {
        let word_at = |index: usize| &self.list.entries[index].word;
        self.eligible.sort_unstable_by_key(|&index| word_at(index));
        self.eligible.dedup_by_key(|index| word_at(*index));

        let word_counts = words_with_each_letter(self.words(), rules);
        let ease = |word: &Word| -> usize {
            word.distinct_letters(rules).iter().map(|letter| word_counts[letter]).sum()
        };
        self.eligible.sort_by_cached_key(|&index| Reverse(ease(word_at(index))));

        let third = difficulty.third_of(self.eligible.len());
        self.eligible = self.eligible[third].to_vec();
    }

    /// Returns the whole list, including ineligible words. Hints and evil mode consider all of it.
    pub(crate) fn list(&self) -> &WordList {
        &self.list
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.eligible.is_empty()
    }

    /// Returns the eligible words, which may include duplicates.
    pub(crate) fn words(&self) -> impl Iterator<Item = &Word> {
        self.eligible.iter().map(|&index| &self.list.entries[index].word)
    }
}
