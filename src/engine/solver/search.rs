//! Counting the words that a line of play loses, by branch and bound.

use std::cmp::Reverse;
use std::collections::HashMap;

use crate::engine::words::letter::Letter;
use crate::engine::words::rules::LetterRules;
use crate::engine::words::word::{Word, cells};

/// A set of letters is a `u64`, so a larger alphabet is cut to its most used.
pub(super) const MAX_LETTERS: usize = 64;

/// Work is one for each word sorted into a family, and this for each position.
const POSITION_COST: usize = 16;

/// A word as the search moves it about.
#[derive(Clone, Copy)]
pub(super) struct Item {
    index: usize,
    letters: u64,
}

/// What a line of play may still use up.
#[derive(Clone, Copy)]
pub(super) struct Allowance {
    pub(super) lives: usize,
    /// Playing the letter of rank n, counted from 0, takes n detours.
    pub(super) detours: usize,
    /// A line that loses this many words is no better than one already found.
    pub(super) losses: usize,
}

pub(super) struct Search {
    /// By letter, then word: a hash of what a hit reveals, accents included.
    answers: Vec<Vec<u32>>,
    /// By set of words and lives: the allowance it was searched with, and the result.
    known: HashMap<(u64, usize), (Allowance, usize)>,
    work: usize,
    budget: usize,
    /// Whether this round has skipped no letter for lack of detours.
    exhaustive: bool,
}

impl Search {
    /// From here on a letter is its place in `letters`, and a word is an item.
    pub(super) fn new(
        words: &[&Word],
        rules: LetterRules,
        letters: &[Letter],
    ) -> (Self, Vec<Item>) {
        let mut answers = vec![vec![0_u32; words.len()]; letters.len()];
        let mut items: Vec<_> = (0..words.len()).map(|index| Item { index, letters: 0 }).collect();
        for (word, item) in words.iter().zip(&mut items) {
            for (place, cell) in (0..).zip(cells(word.as_str())) {
                let letter = cell.chars().next().and_then(|c| rules.letter_of(c));
                if let Some(letter) = letters.iter().position(|&other| Some(other) == letter) {
                    item.letters |= 1 << letter;
                    let answer = &mut answers[letter][item.index];
                    *answer = cell.chars().map(u32::from).chain([place]).fold(*answer, mix);
                }
            }
        }
        (Self { answers, known: HashMap::new(), work: 0, budget: 0, exhaustive: false }, items)
    }

    pub(super) fn is_exhaustive(&self) -> bool {
        self.exhaustive
    }

    pub(super) fn start_round(&mut self, budget: usize) {
        self.known.clear();
        (self.budget, self.exhaustive) = (budget, true);
    }

    /// How many of `words` are lost by guessing `letter` and playing on: at
    /// least `left.losses` if that is no better, and `None` past the budget.
    pub(super) fn after(
        &mut self,
        letter: usize,
        words: &mut [Item],
        open: u64,
        left: Allowance,
    ) -> Option<usize> {
        self.work += words.len();
        if self.work > self.budget {
            return None;
        }
        let open = open & !(1 << letter);
        let mut misses = 0;
        for at in 0..words.len() {
            if words[at].letters >> letter & 1 == 0 {
                words.swap(misses, at);
                misses += 1;
            }
        }
        // The miss goes first: it loses the most, so it often settles the matter.
        let (miss, mut hit) = words.split_at_mut(misses);
        let mut lost = self.lost(miss, open, Allowance { lives: left.lives - 1, ..left })?;
        if lost < left.losses && hit.len() > left.lives {
            hit.sort_unstable_by_key(|word| self.answers[letter][word.index]);
            while let Some(first) = hit.first().filter(|_| lost < left.losses) {
                let answers = &self.answers[letter];
                let size = hit
                    .iter()
                    .take_while(|word| answers[word.index] == answers[first.index])
                    .count();
                let (family, rest) = hit.split_at_mut(size);
                lost +=
                    self.lost(family, open, Allowance { losses: left.losses - lost, ..left })?;
                hit = rest;
            }
        }
        Some(lost)
    }

    /// As [`Search::after`], for the best of the `open` letters.
    fn lost(&mut self, words: &mut [Item], open: u64, left: Allowance) -> Option<usize> {
        if left.lives == 0 {
            return Some(words.len());
        }
        // Each miss rules out a word.
        if words.len() <= left.lives {
            return Some(0);
        }
        self.work += POSITION_COST;
        let key = (
            words.iter().fold(0_u64, |sum, word| sum.wrapping_add(scatter(word.index))),
            left.lives,
        );
        if let Some(&(had, lost)) = self.known.get(&key)
            && (lost == 0
                || (had.detours >= left.detours && (lost < had.losses || lost >= left.losses)))
        {
            return Some(lost);
        }
        let ranked = rank(words, open);
        let mut fewest = if ranked.is_empty() { 0 } else { left.losses };
        // Words that hold none of the next `lives` letters are lost, which bounds the rest.
        let others: usize = ranked.iter().take(left.lives - 1).map(|&(count, _)| count).sum();
        let last = ranked.get(left.lives - 1).map_or(0, |&(count, _)| count);
        for (rank, &(count, letter)) in ranked.iter().enumerate() {
            if words.len().saturating_sub(others + count.min(last)) >= fewest {
                break;
            }
            let Some(detours) = left.detours.checked_sub(rank) else {
                self.exhaustive = false;
                break;
            };
            fewest = fewest.min(self.after(
                letter,
                words,
                open,
                Allowance { detours, losses: fewest, ..left },
            )?);
            if count == words.len() {
                break;
            }
        }
        self.known.insert(key, (left, fewest));
        Some(fewest)
    }
}

/// The `open` letters that `words` hold, each after its count of words, most first.
fn rank(words: &[Item], open: u64) -> Vec<(usize, usize)> {
    let mut counts = [0; MAX_LETTERS];
    for word in words {
        let mut letters = word.letters & open;
        while letters != 0 {
            counts[letters.trailing_zeros() as usize] += 1;
            letters &= letters - 1;
        }
    }
    let mut ranked = Vec::with_capacity(MAX_LETTERS);
    ranked.extend(counts.into_iter().zip(0..).filter(|&(count, _)| count > 0));
    ranked.sort_unstable_by_key(|&(count, letter)| (Reverse(count), letter));
    ranked
}

fn mix(hash: u32, part: u32) -> u32 {
    (hash.rotate_left(13) ^ part).wrapping_mul(0x9E37_79B1)
}

/// Random-looking bits for a word, so that their sum stands for a set of words.
fn scatter(index: usize) -> u64 {
    let bits = (index as u64 + 1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    let bits = (bits ^ bits >> 32).wrapping_mul(0xD6E8_FEB8_6659_FD93);
    bits ^ bits >> 32
}
