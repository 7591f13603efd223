//! Finds a hint: the letter that loses the fewest games among the words that still fit the board.
//!
//! Every word is assumed to be equally likely. A greedy solver always guesses the letter that
//! occurs in the most words. This solver first simulates the greedy strategy to the end of the
//! game. It then repeats the simulation, allowing more and more detours from the greedy choice (a
//! limited discrepancy search), until the result is exact or the budget runs out. The budget counts
//! steps rather than time, so the same board always gets the same hint.
//!
//! The solver never considers guessing a whole word. Guessing that word's letters one at a time
//! costs no more lives and reveals more.

mod search;
pub(super) mod spelling;
mod table;

use std::cmp::Reverse;

use crate::engine::letters::letter::Letter;
use crate::engine::letters::list::words_with_each_letter;
use crate::engine::letters::rules::LetterRules;
use crate::engine::letters::word::Word;
use search::{Limits, OutOfBudget, Search};
use table::{IndexedWord, LetterSet, Table};

/// The amount of work after which the search stops. This limits a hint to hundredths of a second.
const BUDGET: usize = 1_500_000;

/// The number of opening letters that the first round simulates, regardless of the budget.
const ALWAYS_TRIED: usize = 5;

/// The maximum number of words to search. A longer list is reduced to an evenly spaced sample. An
/// English dictionary has fewer words than this of any one length.
const MAX_WORDS: usize = 12_000;

/// Returns the best letter to guess when the secret is one of `words` and the player has `lives`
/// left. Returns `None` if the words contain no untried letter.
pub(super) fn best_letter(
    words: &[Word],
    rules: LetterRules,
    is_tried: impl Fn(Letter) -> bool,
    lives: usize,
) -> Option<Letter> {
    let step = words.len().div_ceil(MAX_WORDS).max(1);
    let sample: Vec<&Word> = words.iter().step_by(step).collect();

    let word_counts = words_with_each_letter(sample.iter().copied(), rules);
    let mut letters: Vec<Letter> =
        word_counts.keys().copied().filter(|&letter| !is_tried(letter)).collect();
    letters.sort_by_key(|letter| Reverse(word_counts[letter]));
    letters.truncate(LetterSet::CAPACITY);

    // A letter that is in every word cannot cost a life, so no other letter is better.
    let most_common = *letters.first()?;
    if word_counts[&most_common] == sample.len() {
        return Some(most_common);
    }
    let (table, mut indexed_words) = Table::new(&sample, &letters, rules);
    let best = best_opening(Search::new(&table), &mut indexed_words, letters.len(), lives);
    letters.get(best).copied()
}

/// Returns the index of the best opening letter that the search finds. Letters are numbered from 0
/// to `letter_count - 1`, starting with the one that is in the most words.
///
/// Each round allows one more detour and tries one more opening letter. A round starts with the
/// best letter so far, because a low loss count lets the search abandon the other letters early.
fn best_opening(
    mut search: Search<'_>,
    words: &mut [IndexedWord],
    letter_count: usize,
    lives: usize,
) -> usize {
    let mut best = 0;
    let mut fewest_lost = usize::MAX;
    for detours in 0.. {
        search.start_round(if detours == 0 { usize::MAX } else { BUDGET });
        let mut openings: Vec<usize> = (0..letter_count.min(ALWAYS_TRIED + detours)).collect();
        openings.sort_by_key(|&letter| letter != best);
        for &letter in &openings {
            let limits = Limits { lives, detours, losses: fewest_lost };
            match search.lost_after(letter, words, LetterSet::ALL, limits) {
                Err(OutOfBudget) => return best,
                Ok(0) => return letter,
                Ok(lost) if lost < fewest_lost => {
                    best = letter;
                    fewest_lost = lost;
                }
                Ok(_) => {}
            }
        }
        if search.is_exhaustive() && openings.len() == letter_count {
            break;
        }
    }
    best
}
