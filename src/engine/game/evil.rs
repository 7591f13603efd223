//! The evil host, who swaps the secret to give the least helpful true answer.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::guess::Guess;
use crate::engine::letters::rules::LetterRules;
use crate::engine::letters::word::{BLANK, Word};

/// What the host would answer if some word were the secret.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Answer {
    Miss,
    /// With the places that it would fill in.
    Hit(String),
}

/// How much an answer suits the host. The first field that differs decides.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Appeal {
    is_decisive_miss: bool,
    words_left: usize,
    is_miss: bool,
    blanks_left: usize,
}

/// The family of `words`, all of which give one answer to `guess`, that the host keeps.
pub(super) fn dodge<'a>(
    words: &'a [Word],
    guess: &Guess,
    rules: LetterRules,
    is_last_life: bool,
) -> Vec<&'a Word> {
    let mut families: BTreeMap<Answer, Vec<&Word>> = BTreeMap::new();
    for word in words {
        families.entry(answer(word, guess, rules)).or_default().push(word);
    }
    // A miss on the last life wins the game, and a hit on a whole word would lose it.
    let is_decisive = is_last_life || matches!(guess, Guess::Word(_));
    let appeal = |answer: &Answer, family: &[&Word]| Appeal {
        is_decisive_miss: is_decisive && *answer == Answer::Miss,
        words_left: family.len(),
        is_miss: *answer == Answer::Miss,
        blanks_left: match answer {
            Answer::Miss => 0,
            Answer::Hit(pattern) => pattern.matches(BLANK).count(),
        },
    };
    // Of equals, `min_by_key` keeps the first, as seeded games expect.
    let best = families.into_iter().min_by_key(|(answer, family)| Reverse(appeal(answer, family)));
    best.map(|(_, family)| family).unwrap_or_default()
}

fn answer(word: &Word, guess: &Guess, rules: LetterRules) -> Answer {
    match guess {
        _ if !guess.hits(word, rules) => Answer::Miss,
        Guess::Letter(letter) => Answer::Hit(word.masked(rules, |it| it == *letter).collect()),
        Guess::Word(_) => Answer::Hit(String::new()),
    }
}
