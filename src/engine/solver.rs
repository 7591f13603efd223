//! The letter that loses the fewest of the words that still fit.
//!
//! Every word is taken as equally likely. The usual solver plays the letter in
//! most words. This one plays that strategy out, then again with more and more
//! detours from it (a limited discrepancy search), until the result is exact or
//! the budget is spent. Work is counted, never timed, so a hint is repeatable.
//!
//! Solving is never tried: the letters of a word cost no more and tell more.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use super::{Letter, Word, cells};

/// The work after which no more is begun: one for each word sorted into a
/// family, and `POSITION_COST` for each position examined.
const BUDGET: usize = 1_500_000;
const POSITION_COST: usize = 16;

/// This many first letters are played out, whatever that costs.
const ALWAYS_TRIED: usize = 5;

/// A set of letters is a `u64`, so a larger alphabet is cut to its most used.
const MAX_LETTERS: usize = 64;

/// `None` if `words` hold no letter but those `tried`.
pub(super) fn best_letter(
    words: &[Word],
    tried: impl Fn(Letter) -> bool,
    lives: usize,
) -> Option<Letter> {
    let letters = by_use(words, tried);
    let mut search = Search::new(words, &letters);
    let mut words = search.items(words.len());
    let open = words.iter().fold(0, |open, word| open | word.letters);
    // A letter in every word is free, so nothing can beat it.
    let choices = if words.iter().all(|word| word.letters & 1 == 1) { 1 } else { letters.len() };
    let (mut best, mut fewest) = (0, usize::MAX);
    for detours in 0.. {
        search.start_round(if detours == 0 { usize::MAX } else { BUDGET });
        let width = choices.min(ALWAYS_TRIED + detours);
        for letter in [best]
            .into_iter()
            .chain((0..width).filter(|&letter| letter != best))
            .collect::<Vec<_>>()
        {
            if choices <= 1 || fewest == 0 {
                return letters.get(best).copied();
            }
            match search.after(
                letter,
                &mut words,
                open,
                Allowance { lives, detours, losses: fewest },
            ) {
                Some(lost) if lost < fewest => (best, fewest) = (letter, lost),
                Some(_) => {}
                None => return letters.get(best).copied(),
            }
        }
        if search.exhaustive && width == choices {
            break;
        }
    }
    letters.get(best).copied()
}

/// The untried letters, those in most words first.
fn by_use(words: &[Word], tried: impl Fn(Letter) -> bool) -> Vec<Letter> {
    let mut uses: BTreeMap<Letter, (usize, Option<usize>)> = BTreeMap::new();
    for (index, word) in words.iter().enumerate() {
        for letter in word.letters() {
            let (count, last_word) = uses.entry(letter).or_default();
            *count += usize::from(last_word.replace(index) != Some(index));
        }
    }
    let mut letters: Vec<Letter> = uses.keys().copied().filter(|&letter| !tried(letter)).collect();
    letters.sort_by_key(|letter| Reverse(uses[letter].0));
    letters.truncate(MAX_LETTERS);
    letters
}

/// A word as the search moves it about.
#[derive(Clone, Copy)]
struct Item {
    index: usize,
    letters: u64,
}

/// What a line of play may still use up.
#[derive(Clone, Copy)]
struct Allowance {
    lives: usize,
    /// Playing the letter of rank n, counted from 0, takes n detours.
    detours: usize,
    /// A line that loses this many words is no better than one already found.
    losses: usize,
}

struct Search {
    /// By letter, then word: a hash of what the guess reveals, or 0 for a miss.
    answers: Vec<Vec<u32>>,
    /// By set of words and lives: the allowance it was searched with, and the result.
    known: HashMap<(u64, usize), (Allowance, usize)>,
    work: usize,
    budget: usize,
    /// Whether this round has skipped no letter for lack of detours.
    exhaustive: bool,
}

impl Search {
    fn new(words: &[Word], letters: &[Letter]) -> Self {
        let mut answers = vec![vec![0_u32; words.len()]; letters.len()];
        for (index, word) in words.iter().enumerate() {
            for (place, cell) in (0_u32..).zip(cells(word.as_str())) {
                let letter = cell.chars().next().and_then(Letter::of);
                if let Some(letter) = letters.iter().position(|&other| Some(other) == letter) {
                    let answer = &mut answers[letter][index];
                    let shown = cell.chars().map(u32::from).chain([place]);
                    *answer = shown
                        .fold(*answer, |hash, part| {
                            (hash.rotate_left(13) ^ part).wrapping_mul(0x9E37_79B1)
                        })
                        .max(1);
                }
            }
        }
        Self { answers, known: HashMap::new(), work: 0, budget: 0, exhaustive: false }
    }

    fn items(&self, count: usize) -> Vec<Item> {
        let letters = |index| {
            self.answers
                .iter()
                .rev()
                .fold(0, |set, answers: &Vec<u32>| set << 1 | u64::from(answers[index] != 0))
        };
        (0..count).map(|index| Item { index, letters: letters(index) }).collect()
    }

    fn start_round(&mut self, budget: usize) {
        self.known.clear();
        (self.budget, self.exhaustive) = (budget, true);
    }

    /// How many of `words` are lost by guessing `letter` and playing on: at
    /// least `left.losses` if that is no better, and `None` past the budget.
    fn after(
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
    let mut ranked = Vec::with_capacity(open.count_ones() as usize);
    ranked.extend(counts.into_iter().zip(0..).filter(|&(count, _)| count > 0));
    ranked.sort_unstable_by_key(|&(count, letter)| (Reverse(count), letter));
    ranked
}

/// Random-looking bits for a word, so that their sum stands for a set of words.
fn scatter(index: usize) -> u64 {
    let bits = (index as u64 + 1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    let bits = (bits ^ bits >> 32).wrapping_mul(0xD6E8_FEB8_6659_FD93);
    bits ^ bits >> 32
}
