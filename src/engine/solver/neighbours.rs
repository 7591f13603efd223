//! Finds a hint for a secret that is not in the word list, from the neighbours of each blank.
//!
//! Known words are masked in the same way as the board, with a blank for each untried letter. Each
//! blank in a known word then votes for the letter that it hides. The more closely its neighbours
//! match those of a blank on the board, the more its vote counts for that blank.
//!
//! A context is a number of positions to the left and to the right of a blank. A wide context
//! predicts better, but has fewer votes, so its estimate is smoothed with those of narrower ones.

use rustc_hash::FxHashMap;

use crate::engine::letters::letter::Letter;
use crate::engine::letters::rules::LetterRules;
use crate::engine::letters::word::{BLANK, Word, cells};

/// The maximum number of positions that are compared on each side of a blank.
const REACH: usize = 5;

/// The weight, in votes, that the estimates from narrower contexts have in a wider context.
const NARROWER_WEIGHT: f64 = 2.5;

/// A vote count or probability for each letter, in the same order as the choices.
type Scores = Vec<f64>;

/// The scores for each context, indexed by its width to the left and then its width to the right.
type Grid = Vec<Vec<Scores>>;

/// One position of a masked word.
#[derive(Clone, Copy, PartialEq)]
enum Cell {
    Blank,
    Shown(Letter),
    /// The start or end of a word. Spaces, digits and punctuation in a phrase count as edges too.
    Edge,
}

/// The known words, masked and joined into one sequence.
struct Examples {
    cells: Vec<Cell>,
    /// For each blank, its index in `cells` and the index of its hidden letter in the choices.
    blanks: Vec<(usize, usize)>,
}

/// Returns the letter in `choices` that is most likely to fill a blank of `pattern`, judging by
/// `words`. Ties go to the earlier choice, so the first choice is returned if there are no words.
/// Returns `None` if there are no choices.
pub(in crate::engine) fn likeliest_letter<'a>(
    pattern: &str,
    words: impl Iterator<Item = &'a Word>,
    choices: &[Letter],
    rules: LetterRules,
) -> Option<Letter> {
    let board = to_cells(pattern, rules);
    let examples = Examples::new(words, choices, rules);
    let mut miss_chances = vec![1.0; choices.len()];
    for blank in (0..board.len()).filter(|&index| board[index] == Cell::Blank) {
        let chances = estimate(examples.votes(&board, blank, choices.len()));
        for (miss_chance, chance) in miss_chances.iter_mut().zip(chances) {
            *miss_chance *= 1.0 - chance;
        }
    }
    let best = choices.iter().zip(miss_chances).min_by(|(_, a), (_, b)| a.total_cmp(b));
    best.map(|(&letter, _)| letter)
}

/// Converts `text` to cells, and adds an edge at each end.
fn to_cells(text: &str, rules: LetterRules) -> Vec<Cell> {
    let classify = |c: char| match rules.letter_of(c) {
        Some(letter) => Cell::Shown(letter),
        None if c == BLANK => Cell::Blank,
        None => Cell::Edge,
    };
    let inside = cells(text).into_iter().filter_map(|cell| cell.chars().next()).map(classify);
    [Cell::Edge].into_iter().chain(inside).chain([Cell::Edge]).collect()
}

impl Examples {
    fn new<'a>(
        words: impl Iterator<Item = &'a Word>,
        choices: &[Letter],
        rules: LetterRules,
    ) -> Self {
        let choice_indices: FxHashMap<Letter, usize> = choices.iter().copied().zip(0..).collect();
        let mut cells: Vec<Cell> = words.flat_map(|word| to_cells(word.as_str(), rules)).collect();
        let mut blanks = Vec::new();
        for (index, cell) in cells.iter_mut().enumerate() {
            if let Cell::Shown(letter) = cell
                && let Some(&choice) = choice_indices.get(letter)
            {
                *cell = Cell::Blank;
                blanks.push((index, choice));
            }
        }
        Self { cells, blanks }
    }

    /// Counts, for each context of the blank at `board[blank]`, how often each letter appears in
    /// the same context in the examples. `choice_count` is the number of letters to choose from.
    fn votes(&self, board: &[Cell], blank: usize, choice_count: usize) -> Grid {
        let mut votes = vec![vec![vec![0.0; choice_count]; REACH + 1]; REACH + 1];
        for &(index, choice) in &self.blanks {
            let left =
                matching_cells(board[..blank].iter().rev(), self.cells[..index].iter().rev());
            let right = matching_cells(board[blank + 1..].iter(), self.cells[index + 1..].iter());
            for narrower in votes[..=left].iter_mut().flat_map(|row| &mut row[..=right]) {
                narrower[choice] += 1.0;
            }
        }
        votes
    }
}

/// Counts how many cells match, moving away from a blank. Counting stops at the first difference,
/// after the edge of the word, or after [`REACH`] cells.
fn matching_cells<'a>(
    ours: impl Iterator<Item = &'a Cell>,
    theirs: impl Iterator<Item = &'a Cell>,
) -> usize {
    let mut count = 0;
    for (cell, _) in ours.zip(theirs).take(REACH).take_while(|(our, their)| our == their) {
        count += 1;
        if *cell == Cell::Edge {
            break;
        }
    }
    count
}

/// Converts vote counts to the probability of each letter in the widest context.
///
/// Working outwards, each context's votes are blended with the estimates of the contexts that are
/// one position narrower on the left or right. The fewer votes it has, the more those estimates
/// count.
fn estimate(mut grid: Grid) -> Scores {
    for left in 0..=REACH {
        for right in 0..=REACH {
            let mut scores = grid[left][right].clone();
            let mut narrower = Vec::new();
            if left > 0 {
                narrower.push(&grid[left - 1][right]);
            }
            if right > 0 {
                narrower.push(&grid[left][right - 1]);
            }
            let weight = if narrower.len() == 2 { NARROWER_WEIGHT / 2.0 } else { NARROWER_WEIGHT };
            for (choice, score) in scores.iter_mut().enumerate() {
                *score += narrower.iter().map(|chances| weight * chances[choice]).sum::<f64>();
            }
            let total = scores.iter().sum::<f64>().max(1.0);
            grid[left][right] = scores.iter().map(|score| score / total).collect();
        }
    }
    grid[REACH][REACH].clone()
}
