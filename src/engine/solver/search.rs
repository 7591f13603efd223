//! A branch-and-bound search that counts how many words a strategy loses.
//!
//! A word is lost if the player would run out of lives with that word as the secret. A family is a
//! group of words that all produce the same board after a guess.

use rustc_hash::FxHashMap;

use super::table::{IndexedWord, LetterSet, RankedLetter, Table, rank};

/// The work that is charged for visiting a search state. By comparison, sorting one word into its
/// family costs 1.
const STATE_COST: usize = 16;

/// The limits on a branch of the search.
#[derive(Clone, Copy)]
pub(super) struct Limits {
    pub(super) lives: usize,
    /// The number of detours left. Guessing the letter that is in the most words uses none,
    /// guessing the second most common letter uses one, and so on.
    pub(super) detours: usize,
    /// The cutoff. A branch that loses this many words is no better than one that has already been
    /// found, so counting stops there.
    pub(super) losses: usize,
}

pub(super) struct OutOfBudget;

/// The cache key for a search state: the set of words that still fit, and the remaining lives.
#[derive(PartialEq, Eq, Hash)]
struct State {
    fingerprint: u64,
    lives: usize,
}

/// The number of words lost from a state, and the limits under which that state was searched.
struct CachedResult {
    limits: Limits,
    lost: usize,
}

impl CachedResult {
    /// Returns whether this result can be reused, because a search with `limits` would learn
    /// nothing new.
    fn is_reusable_for(&self, limits: Limits) -> bool {
        let had_enough_detours = self.limits.detours >= limits.detours;
        let was_not_cut_off = self.lost < self.limits.losses;
        let reaches_new_cutoff = self.lost >= limits.losses;
        self.lost == 0 || (had_enough_detours && (was_not_cut_off || reaches_new_cutoff))
    }
}

pub(super) struct Search<'a> {
    table: &'a Table,
    cache: FxHashMap<State, CachedResult>,
    work: usize,
    budget: usize,
    is_exhaustive: bool,
}

impl<'a> Search<'a> {
    pub(super) fn new(table: &'a Table) -> Self {
        Self { table, cache: FxHashMap::default(), work: 0, budget: 0, is_exhaustive: false }
    }

    /// Clears the cache and starts a new round. `budget` limits the total work, including the work
    /// of earlier rounds.
    pub(super) fn start_round(&mut self, budget: usize) {
        self.cache.clear();
        self.budget = budget;
        self.is_exhaustive = true;
    }

    /// Returns whether this round has never had to skip a letter because it ran out of detours.
    pub(super) fn is_exhaustive(&self) -> bool {
        self.is_exhaustive
    }

    /// Returns how many of `words` are lost by guessing `letter` and then playing as well as
    /// `limits` allows. Counting may stop early once the result reaches `limits.losses`.
    pub(super) fn lost_after(
        &mut self,
        letter: usize,
        words: &mut [IndexedWord],
        untried: LetterSet,
        limits: Limits,
    ) -> Result<usize, OutOfBudget> {
        self.work += words.len();
        if self.work > self.budget {
            return Err(OutOfBudget);
        }
        let untried = untried.without(letter);
        let (misses, hits) = split_by_letter(words, letter);

        // Search the miss first. It tends to lose the most words, so it often reaches the cutoff
        // before the hits have to be searched.
        let after_miss = Limits { lives: limits.lives - 1, ..limits };
        let mut lost = self.fewest_lost(misses, untried, after_miss)?;
        if lost >= limits.losses || hits.len() <= limits.lives {
            return Ok(lost);
        }

        let table = self.table;
        hits.sort_unstable_by_key(|word| table.answer(letter, word));
        for family in hits.chunk_by_mut(|a, b| table.answer(letter, a) == table.answer(letter, b)) {
            let rest = Limits { losses: limits.losses - lost, ..limits };
            lost += self.fewest_lost(family, untried, rest)?;
            if lost >= limits.losses {
                break;
            }
        }
        Ok(lost)
    }

    /// Returns how many of `words` are lost by guessing the best of the `untried` letters next.
    fn fewest_lost(
        &mut self,
        words: &mut [IndexedWord],
        untried: LetterSet,
        limits: Limits,
    ) -> Result<usize, OutOfBudget> {
        if limits.lives == 0 {
            return Ok(words.len());
        }
        // Each miss rules out at least one word, so nothing is lost if there is a life per word.
        if words.len() <= limits.lives {
            return Ok(0);
        }
        self.work += STATE_COST;
        let state = State { fingerprint: self.table.fingerprint(words), lives: limits.lives };
        if let Some(cached) = self.cache.get(&state)
            && cached.is_reusable_for(limits)
        {
            return Ok(cached.lost);
        }
        let lost = self.try_each_letter(words, untried, limits)?;
        self.cache.insert(state, CachedResult { limits, lost });
        Ok(lost)
    }

    fn try_each_letter(
        &mut self,
        words: &mut [IndexedWord],
        untried: LetterSet,
        limits: Limits,
    ) -> Result<usize, OutOfBudget> {
        let ranked = rank(words, untried);
        if ranked.is_empty() {
            return Ok(0);
        }
        let mut fewest = limits.losses;
        for (detours_taken, &choice) in ranked.iter().enumerate() {
            let min_lost = words.len().saturating_sub(max_words_won(choice, &ranked, limits.lives));
            if min_lost >= fewest {
                break;
            }
            let Some(detours) = limits.detours.checked_sub(detours_taken) else {
                self.is_exhaustive = false;
                break;
            };
            let rest = Limits { lives: limits.lives, detours, losses: fewest };
            fewest = fewest.min(self.lost_after(choice.letter, words, untried, rest)?);
            // A letter that is in every word cannot cost a life, so no other letter is better.
            if choice.words == words.len() {
                break;
            }
        }
        Ok(fewest)
    }
}

/// Partitions `words` in place, and returns the words without `letter` and the words with it.
fn split_by_letter(
    words: &mut [IndexedWord],
    letter: usize,
) -> (&mut [IndexedWord], &mut [IndexedWord]) {
    let mut misses = 0;
    for index in 0..words.len() {
        if !words[index].letters.contains(letter) {
            words.swap(misses, index);
            misses += 1;
        }
    }
    words.split_at_mut(misses)
}

/// Returns an upper bound on the number of words that can be won by guessing `choice` first.
///
/// A word is lost if the next `lives` guesses all miss it. At best, those guesses are `choice` and
/// the highest-ranked other letters, and no two of them hit the same word.
fn max_words_won(choice: RankedLetter, ranked: &[RankedLetter], lives: usize) -> usize {
    let hit_by_top_letters: usize = ranked.iter().take(lives - 1).map(|it| it.words).sum();
    let next_best = ranked.get(lives - 1).map_or(0, |it| it.words);
    hit_by_top_letters + choice.words.min(next_best)
}
