//! Evil mode, in which the host (the voice that answers the player) keeps changing the secret. The
//! host gives the least helpful answer that is consistent with all of its earlier answers.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::guess::Guess;
use crate::engine::letters::rules::LetterRules;
use crate::engine::letters::word::{BLANK, Word};

/// The answer that a guess would get if a particular word were the secret.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Answer {
    Miss,
    /// A hit, with a pattern that shows only the guessed letter. The pattern is empty for a guess
    /// of the whole word.
    Hit(String),
}

/// How good an answer is for the host, where greater is better. The derived ordering compares the
/// fields from top to bottom, so they are listed by priority.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Score {
    is_decisive_miss: bool,
    words_left: usize,
    is_miss: bool,
    blanks_left: usize,
}

/// Groups `words` into families that give the same answer to `guess`, and returns the family that
/// is best for the host.
pub(super) fn best_family<'a>(
    words: &'a [Word],
    guess: &Guess,
    rules: LetterRules,
    is_last_life: bool,
) -> Vec<&'a Word> {
    let mut families: BTreeMap<Answer, Vec<&Word>> = BTreeMap::new();
    for word in words {
        families.entry(answer(word, guess, rules)).or_default().push(word);
    }
    // Always prefer a miss when the game depends on it. A miss on the player's last life wins the
    // game for the host, and a hit on the whole word would lose it.
    let is_decisive = is_last_life || matches!(guess, Guess::Word(_));
    let score = |answer: &Answer, family: &[&Word]| Score {
        is_decisive_miss: is_decisive && *answer == Answer::Miss,
        words_left: family.len(),
        is_miss: *answer == Answer::Miss,
        blanks_left: match answer {
            Answer::Miss => 0,
            Answer::Hit(pattern) => pattern.matches(BLANK).count(),
        },
    };
    // On a tie, `min_by_key` returns the first family, whereas `max_by_key` would return the last.
    // Seeded games depend on getting the first.
    let best = families.into_iter().min_by_key(|(answer, family)| Reverse(score(answer, family)));
    best.map(|(_, family)| family).unwrap_or_default()
}

fn answer(word: &Word, guess: &Guess, rules: LetterRules) -> Answer {
    match guess {
        _ if !guess.hits(word, rules) => Answer::Miss,
        Guess::Letter(letter) => Answer::Hit(word.masked(rules, |it| it == *letter).collect()),
        Guess::Word(_) => Answer::Hit(String::new()),
    }
}
