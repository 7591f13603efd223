//! The evil host, who swaps the secret to give the least helpful true answer.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::Facts;
use super::guess::Guess;
use crate::engine::words::seed::lowest_hash;
use crate::engine::words::word::{BLANK, Word};

/// The secret with which to answer `guess`.
///
/// The answer depends on the candidates alone. The present secret only decides
/// which word of the chosen family is next, so that lost games end in variety.
pub(super) fn dodge<'a>(facts: &'a Facts, guess: &Guess, last_life: bool) -> &'a Word {
    let Facts { secret, candidates, rules, .. } = facts;
    // A family is the words that give one answer; the answer `None` is a miss.
    let mut families: BTreeMap<Option<String>, Vec<&Word>> = BTreeMap::new();
    for word in candidates {
        let answer = guess.hits(word, *rules).then(|| match guess {
            Guess::Letter(letter) => word.masked(*rules, |other| other == *letter).collect(),
            Guess::Word(_) => String::new(),
        });
        families.entry(answer).or_default().push(word);
    }
    let any_miss_will_do = last_life || matches!(guess, Guess::Word(_));
    let best = families.into_iter().min_by_key(|(answer, family)| {
        let miss = answer.is_none();
        let blanks = answer.as_ref().map(|pattern| pattern.matches(BLANK).count());
        Reverse((miss && any_miss_will_do, family.len(), miss, blanks))
    });
    best.and_then(|(_, family)| lowest_hash(secret.as_str(), family)).unwrap_or(secret)
}
