//! The letter for a secret that is not listed, judged by what stands beside each blank.
//!
//! Known words are masked as the board is, with a blank for each untried letter. Each of
//! their blanks then votes for the letter that it hides, and the further the places round
//! it agree with those round a blank of the board, the more its vote counts there.

use rustc_hash::FxHashMap;

use crate::engine::letters::letter::Letter;
use crate::engine::letters::rules::LetterRules;
use crate::engine::letters::word::{BLANK, Word, cells};

/// How many places are compared on each side of a blank.
const REACH: usize = 5;

/// How many votes the estimate from a narrower neighbourhood is worth in a wider one.
const NARROWER_WEIGHT: f64 = 2.5;

/// A number for each choice of letter.
type Scores = Vec<f64>;

/// Scores by how many places agree to the left, and then to the right.
type Grid = Vec<Vec<Scores>>;

#[derive(Clone, Copy, PartialEq)]
enum Place {
    Blank,
    Shown(Letter),
    /// The end of a word, or a space or sign in a phrase.
    Edge,
}

/// The words to learn from, as one masked text.
struct Examples {
    places: Vec<Place>,
    /// Each blank's index in `places`, with that of its letter among the choices.
    blanks: Vec<(usize, usize)>,
}

/// Of `choices`, the likeliest to be in `pattern`. A tie goes to the earlier one, so with
/// nothing to learn from that is the first.
pub(in crate::engine) fn likeliest_letter<'a>(
    pattern: &str,
    words: impl Iterator<Item = &'a Word>,
    choices: &[Letter],
    rules: LetterRules,
) -> Option<Letter> {
    let board = places(pattern, rules);
    let examples = Examples::new(words, choices, rules);
    let mut chances_of_a_miss = vec![1.0; choices.len()];
    for blank in (0..board.len()).filter(|&at| board[at] == Place::Blank) {
        let chances = estimate(examples.votes(&board, blank, choices.len()));
        for (of_a_miss, chance) in chances_of_a_miss.iter_mut().zip(chances) {
            *of_a_miss *= 1.0 - chance;
        }
    }
    let best = choices.iter().zip(chances_of_a_miss).min_by(|(_, a), (_, b)| a.total_cmp(b));
    best.map(|(&letter, _)| letter)
}

/// The places of `text`, between two edges.
fn places(text: &str, rules: LetterRules) -> Vec<Place> {
    let place = |c: char| match rules.letter_of(c) {
        Some(letter) => Place::Shown(letter),
        None if c == BLANK => Place::Blank,
        None => Place::Edge,
    };
    let inside = cells(text).into_iter().filter_map(|cell| cell.chars().next()).map(place);
    [Place::Edge].into_iter().chain(inside).chain([Place::Edge]).collect()
}

impl Examples {
    fn new<'a>(
        words: impl Iterator<Item = &'a Word>,
        choices: &[Letter],
        rules: LetterRules,
    ) -> Self {
        let numbers: FxHashMap<Letter, usize> = choices.iter().copied().zip(0..).collect();
        let mut places: Vec<Place> = words.flat_map(|word| places(word.as_str(), rules)).collect();
        let mut blanks = Vec::new();
        for (at, place) in places.iter_mut().enumerate() {
            if let Place::Shown(letter) = place
                && let Some(&choice) = numbers.get(letter)
            {
                *place = Place::Blank;
                blanks.push((at, choice));
            }
        }
        Self { places, blanks }
    }

    /// For each neighbourhood of the `blank` of `board`, how often each choice stands in it.
    fn votes(&self, board: &[Place], blank: usize, choices: usize) -> Grid {
        let mut votes = vec![vec![vec![0.0; choices]; REACH + 1]; REACH + 1];
        for &(at, choice) in &self.blanks {
            let left = agreeing(board[..blank].iter().rev(), self.places[..at].iter().rev());
            let right = agreeing(board[blank + 1..].iter(), self.places[at + 1..].iter());
            for narrower in votes[..=left].iter_mut().flat_map(|row| &mut row[..=right]) {
                narrower[choice] += 1.0;
            }
        }
        votes
    }
}

/// How many places agree, going away from a blank as far as the edge of its word.
fn agreeing<'a>(
    ours: impl Iterator<Item = &'a Place>,
    theirs: impl Iterator<Item = &'a Place>,
) -> usize {
    let mut count = 0;
    for (place, _) in ours.zip(theirs).take(REACH).take_while(|(our, their)| our == their) {
        count += 1;
        if *place == Place::Edge {
            break;
        }
    }
    count
}

/// The chance of each choice in the widest neighbourhood. Where that has few votes, it leans
/// on the two that are one place narrower, and so on inwards.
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
