//! Counting the words that a line of play loses, by branch and bound.

use rustc_hash::FxHashMap;

use super::table::{Item, LetterSet, Ranked, Table, rank};

/// Work is one for each word sorted into a family, and this for each position.
const POSITION_COST: usize = 16;

/// What a line of play may still use up.
#[derive(Clone, Copy)]
pub(super) struct Allowance {
    pub(super) lives: usize,
    /// Playing the letter in most words takes no detour, the next best takes one, and so on.
    pub(super) detours: usize,
    /// A line that loses this many words is no better than one already found, so
    /// counting stops there.
    pub(super) losses: usize,
}

pub(super) struct OutOfBudget;

/// The words that still fit, and the lives left to find one of them.
#[derive(PartialEq, Eq, Hash)]
struct Position {
    fingerprint: u64,
    lives: usize,
}

/// What came of searching a position.
struct Finding {
    allowance: Allowance,
    lost: usize,
}

impl Finding {
    /// Whether searching again with `allowance` could tell nothing new.
    fn settles(&self, allowance: Allowance) -> bool {
        let was_as_wide = self.allowance.detours >= allowance.detours;
        let was_counted_to_the_end = self.lost < self.allowance.losses;
        let is_too_many_anyway = self.lost >= allowance.losses;
        self.lost == 0 || (was_as_wide && (was_counted_to_the_end || is_too_many_anyway))
    }
}

pub(super) struct Search<'a> {
    table: &'a Table,
    findings: FxHashMap<Position, Finding>,
    work: usize,
    budget: usize,
    is_exhaustive: bool,
}

impl<'a> Search<'a> {
    pub(super) fn new(table: &'a Table) -> Self {
        Self { table, findings: FxHashMap::default(), work: 0, budget: 0, is_exhaustive: false }
    }

    /// `budget` includes the work of earlier rounds.
    pub(super) fn start_round(&mut self, budget: usize) {
        self.findings.clear();
        self.budget = budget;
        self.is_exhaustive = true;
    }

    /// Whether this round has passed over no letter for lack of detours.
    pub(super) fn is_exhaustive(&self) -> bool {
        self.is_exhaustive
    }

    /// How many of `words` are lost by guessing `letter` and playing on as well as possible.
    pub(super) fn lost_after(
        &mut self,
        letter: usize,
        words: &mut [Item],
        untried: LetterSet,
        allowance: Allowance,
    ) -> Result<usize, OutOfBudget> {
        self.work += words.len();
        if self.work > self.budget {
            return Err(OutOfBudget);
        }
        let untried = untried.without(letter);
        let (misses, hits) = split_by_letter(words, letter);

        // The miss goes first: it loses the most, so it often settles the matter.
        let after_miss = Allowance { lives: allowance.lives - 1, ..allowance };
        let mut lost = self.fewest_lost(misses, untried, after_miss)?;
        if lost >= allowance.losses || hits.len() <= allowance.lives {
            return Ok(lost);
        }

        let table = self.table;
        hits.sort_unstable_by_key(|word| table.answer(letter, word));
        for family in hits.chunk_by_mut(|a, b| table.answer(letter, a) == table.answer(letter, b)) {
            let rest = Allowance { losses: allowance.losses - lost, ..allowance };
            lost += self.fewest_lost(family, untried, rest)?;
            if lost >= allowance.losses {
                break;
            }
        }
        Ok(lost)
    }

    /// How many of `words` are lost with the best of the `untried` letters.
    fn fewest_lost(
        &mut self,
        words: &mut [Item],
        untried: LetterSet,
        allowance: Allowance,
    ) -> Result<usize, OutOfBudget> {
        if allowance.lives == 0 {
            return Ok(words.len());
        }
        // Each miss rules out a word, so with a life for each none is lost.
        if words.len() <= allowance.lives {
            return Ok(0);
        }
        self.work += POSITION_COST;
        let position =
            Position { fingerprint: self.table.fingerprint(words), lives: allowance.lives };
        if let Some(finding) = self.findings.get(&position)
            && finding.settles(allowance)
        {
            return Ok(finding.lost);
        }
        let lost = self.try_each_letter(words, untried, allowance)?;
        self.findings.insert(position, Finding { allowance, lost });
        Ok(lost)
    }

    fn try_each_letter(
        &mut self,
        words: &mut [Item],
        untried: LetterSet,
        allowance: Allowance,
    ) -> Result<usize, OutOfBudget> {
        let ranked = rank(words, untried);
        if ranked.is_empty() {
            return Ok(0);
        }
        let mut fewest = allowance.losses;
        for (detours_taken, &choice) in ranked.iter().enumerate() {
            let surely_lost =
                words.len().saturating_sub(most_saved(choice, &ranked, allowance.lives));
            if surely_lost >= fewest {
                break;
            }
            let Some(detours) = allowance.detours.checked_sub(detours_taken) else {
                self.is_exhaustive = false;
                break;
            };
            let rest = Allowance { lives: allowance.lives, detours, losses: fewest };
            fewest = fewest.min(self.lost_after(choice.letter, words, untried, rest)?);
            // A letter in every word is free, so no other can do better.
            if choice.words == words.len() {
                break;
            }
        }
        Ok(fewest)
    }
}

/// The words that lack `letter`, and those that hold it.
fn split_by_letter(words: &mut [Item], letter: usize) -> (&mut [Item], &mut [Item]) {
    let mut misses = 0;
    for index in 0..words.len() {
        if !words[index].letters.contains(letter) {
            words.swap(misses, index);
            misses += 1;
        }
    }
    words.split_at_mut(misses)
}

/// A bound on the words that can be saved by starting with `choice`. A word is lost if the
/// next `lives` letters all miss it, and the best that those can be is the top of the ranking.
fn most_saved(choice: Ranked, ranked: &[Ranked], lives: usize) -> usize {
    let by_the_others: usize = ranked.iter().take(lives - 1).map(|it| it.words).sum();
    let next_best = ranked.get(lives - 1).map_or(0, |it| it.words);
    by_the_others + choice.words.min(next_best)
}
