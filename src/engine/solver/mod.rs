//! The letter that loses the fewest of the words that still fit.
//!
//! Every word is taken as equally likely. The usual solver plays the letter in
//! most words. This one plays that strategy out, then again with more and more
//! detours from it (a limited discrepancy search), until the result is exact or
//! the budget is spent. Work is counted, never timed, so a hint is repeatable.
//!
//! Solving is never tried: the letters of a word cost no more and tell more.

mod search;

use std::cmp::Reverse;

use crate::engine::words::letter::Letter;
use crate::engine::words::list::words_with_each_letter;
use crate::engine::words::rules::LetterRules;
use crate::engine::words::word::Word;
use search::{Allowance, Item, MAX_LETTERS, Search};

/// The work after which the search stops. It keeps a hint to hundredths of a second.
const BUDGET: usize = 1_500_000;

/// This many first letters are played out, whatever that costs.
const ALWAYS_TRIED: usize = 5;

/// Of more words than this, an even sample is weighed. No length of an English dictionary has as many.
const MAX_WORDS: usize = 12_000;

/// `None` if `words` hold no letter but those `tried`.
pub(super) fn best_letter(
    words: &[Word],
    rules: LetterRules,
    tried: impl Fn(Letter) -> bool,
    lives: usize,
) -> Option<Letter> {
    let sample: Vec<&Word> = words.iter().step_by(words.len().div_ceil(MAX_WORDS).max(1)).collect();
    let words = &sample[..];
    let letters = by_use(words, rules, tried);
    let first = *letters.first()?;
    // A letter in every word is free, so nothing can beat it.
    if words.iter().all(|word| word.letters(rules).any(|letter| letter == first)) {
        return Some(first);
    }
    let (mut search, mut items) = Search::new(words, rules, &letters);
    letters.get(deepen(&mut search, &mut items, letters.len(), lives)).copied()
}

/// The rank of the best first letter found. Each round allows one more detour,
/// and starts with the best so far, whose losses then cut the others short.
fn deepen(search: &mut Search, words: &mut [Item], letters: usize, lives: usize) -> usize {
    let (mut best, mut fewest) = (0, usize::MAX);
    for detours in 0.. {
        search.start_round(if detours == 0 { usize::MAX } else { BUDGET });
        let (width, leader) = (letters.min(ALWAYS_TRIED + detours), best);
        for letter in [leader].into_iter().chain((0..width).filter(|&other| other != leader)) {
            let left = Allowance { lives, detours, losses: fewest };
            match search.after(letter, words, u64::MAX, left) {
                None => return best,
                Some(0) => return letter,
                Some(lost) if lost < fewest => (best, fewest) = (letter, lost),
                Some(_) => {}
            }
        }
        if search.is_exhaustive() && width == letters {
            break;
        }
    }
    best
}

/// The untried letters, those in most words first.
fn by_use(words: &[&Word], rules: LetterRules, tried: impl Fn(Letter) -> bool) -> Vec<Letter> {
    let uses = words_with_each_letter(words.iter().copied(), rules);
    let mut letters: Vec<Letter> = uses.keys().copied().filter(|&letter| !tried(letter)).collect();
    letters.sort_by_key(|letter| Reverse(uses[letter]));
    letters.truncate(MAX_LETTERS);
    letters
}
