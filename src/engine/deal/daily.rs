//! The word of the day.

use jiff::civil::{Date, date};

use crate::engine::builtin;
use crate::engine::letters::rules::LetterRules;
use crate::engine::letters::seed::sort_by_hash;
use crate::engine::letters::word::Word;

/// Returns the word of `day`, or `None` if there are no words.
///
/// The words are shuffled in a fixed way, and each day takes the next one. No word therefore comes
/// twice until every word has been used.
pub(super) fn word_of<'a>(day: Date, words: impl Iterator<Item = &'a Word>) -> Option<&'a Word> {
    let mut words: Vec<&Word> = words.collect();
    sort_by_hash("daily", &mut words);
    words.dedup();
    let days = i64::from(day.since(date(1970, 1, 1)).ok()?.get_days());
    let index = days.checked_rem_euclid(words.len().try_into().ok()?)?;
    words.get(usize::try_from(index).ok()?).copied()
}

/// Returns whether `hangman new --daily --list LIST` deals `word` on `day`, where `list` is the
/// name of a built-in list. Returns false for any other name.
pub(in crate::engine) fn is_word_of_builtin_list(word: &Word, day: Date, list: &str) -> bool {
    let rules = LetterRules::new(builtin::vocabulary_language(list), false);
    builtin::load(list, rules).is_some_and(|list| word_of(day, list.words()) == Some(word))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use jiff::ToSpan;
    use jiff::civil::date;

    use super::{LetterRules, builtin, word_of};

    #[test]
    fn no_word_comes_twice_until_the_list_has_been_used() {
        // The default list has some words twice, because they are in two of its themes.
        let list = builtin::load("all", LetterRules::default()).unwrap();
        let all: BTreeSet<_> = list.words().collect();
        let days = date(2027, 1, 1).series(1.day()).take(all.len());
        let dealt: BTreeSet<_> = days.map(|day| word_of(day, list.words()).unwrap()).collect();
        assert_eq!(dealt, all);
        assert!(word_of(date(1969, 12, 31), list.words()).is_some());
        assert_eq!(word_of(date(2027, 1, 1), [].iter()), None);
    }
}
