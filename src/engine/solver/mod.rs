//! The letter that loses the fewest of the words that still fit.
//!
//! Every word is taken as equally likely. The usual solver plays the letter in
//! most words. This one plays that strategy out, then again with more and more
//! detours from it (a limited discrepancy search), until the result is exact or
//! the budget is spent. Work is counted, never timed, so a hint is repeatable.
//!
//! Solving is never tried: the letters of a word cost no more and tell more.

mod neighbours;
mod search;
mod table;

use std::cmp::Reverse;

use crate::engine::letters::letter::Letter;
use crate::engine::letters::list::words_with_each_letter;
use crate::engine::letters::rules::LetterRules;
use crate::engine::letters::word::Word;
pub(super) use neighbours::likeliest_letter;
use search::{Allowance, OutOfBudget, Search};
use table::{Item, LetterSet, Table};

/// The work after which the search stops. It keeps a hint to hundredths of a second.
const BUDGET: usize = 1_500_000;

/// This many first letters are played out, whatever that costs.
const ALWAYS_TRIED: usize = 5;

/// Of more words than this, an even sample is weighed. No length of an English dictionary has as many.
pub(super) const MAX_WORDS: usize = 12_000;

/// `None` if `words` hold no letter that has not been tried.
pub(super) fn best_letter(
    words: &[Word],
    rules: LetterRules,
    is_tried: impl Fn(Letter) -> bool,
    lives: usize,
) -> Option<Letter> {
    let step = words.len().div_ceil(MAX_WORDS).max(1);
    let sample: Vec<&Word> = words.iter().step_by(step).collect();

    let uses = words_with_each_letter(sample.iter().copied(), rules);
    let mut letters: Vec<Letter> =
        uses.keys().copied().filter(|&letter| !is_tried(letter)).collect();
    letters.sort_by_key(|letter| Reverse(uses[letter]));
    letters.truncate(LetterSet::CAPACITY);

    // A letter in every word is free, so nothing can beat it.
    let most_used = *letters.first()?;
    if uses[&most_used] == sample.len() {
        return Some(most_used);
    }
    let (table, mut items) = Table::new(&sample, &letters, rules);
    let best = best_opening(Search::new(&table), &mut items, letters.len(), lives);
    letters.get(best).copied()
}

/// The best first letter found, of `letters` that are numbered from the most used.
///
/// Each round allows one more detour and one more first letter. It starts with the best
/// so far, whose losses then cut the others short.
fn best_opening(mut search: Search<'_>, words: &mut [Item], letters: usize, lives: usize) -> usize {
    let mut best = 0;
    let mut fewest_lost = usize::MAX;
    for detours in 0.. {
        search.start_round(if detours == 0 { usize::MAX } else { BUDGET });
        let mut openings: Vec<usize> = (0..letters.min(ALWAYS_TRIED + detours)).collect();
        openings.sort_by_key(|&letter| letter != best);
        for &letter in &openings {
            let allowance = Allowance { lives, detours, losses: fewest_lost };
            match search.lost_after(letter, words, LetterSet::ALL, allowance) {
                Err(OutOfBudget) => return best,
                Ok(0) => return letter,
                Ok(lost) if lost < fewest_lost => {
                    best = letter;
                    fewest_lost = lost;
                }
                Ok(_) => {}
            }
        }
        if search.is_exhaustive() && openings.len() == letters {
            break;
        }
    }
    best
}
