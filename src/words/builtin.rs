//! The lists inside the binary: a word a line, perhaps with its own clue after a tab.
//!
//! Seeds depend on these words, so a list changes only to strike an unfit one.

use crate::engine::{Clue, Entry, Language, LetterRules, WordList};

/// The name of the union of the English lists.
pub(super) const ALL: &str = "all";

struct Builtin {
    name: &'static str,
    clue: &'static str,
    text: &'static str,
}

#[rustfmt::skip]
const LISTS: [Builtin; 18] = [
    Builtin { name: "animals", clue: "animals", text: include_str!("lists/animals.txt") },
    Builtin { name: "body", clue: "body", text: include_str!("lists/body.txt") },
    Builtin { name: "clothing", clue: "clothing", text: include_str!("lists/clothing.txt") },
    Builtin { name: "computing", clue: "computing", text: include_str!("lists/computing.txt") },
    Builtin { name: "food", clue: "food", text: include_str!("lists/food.txt") },
    Builtin { name: "home", clue: "home", text: include_str!("lists/home.txt") },
    Builtin { name: "jobs", clue: "jobs", text: include_str!("lists/jobs.txt") },
    Builtin { name: "music", clue: "music", text: include_str!("lists/music.txt") },
    Builtin { name: "nature", clue: "nature", text: include_str!("lists/nature.txt") },
    Builtin { name: "places", clue: "places", text: include_str!("lists/places.txt") },
    Builtin { name: "science", clue: "science", text: include_str!("lists/science.txt") },
    Builtin { name: "sports", clue: "sports", text: include_str!("lists/sports.txt") },
    Builtin { name: "transport", clue: "transport", text: include_str!("lists/transport.txt") },
    Builtin { name: "hard", clue: "a hard word", text: include_str!("lists/hard.txt") },
    Builtin { name: "classic", clue: "", text: include_str!("lists/classic.txt") },
    // A list with a language's name is in that language.
    Builtin { name: "spanish", clue: "", text: include_str!("lists/spanish.tsv") },
    Builtin { name: "french", clue: "", text: include_str!("lists/french.tsv") },
    Builtin { name: "german", clue: "", text: include_str!("lists/german.tsv") },
];

pub(crate) fn names() -> impl Iterator<Item = &'static str> {
    [ALL].into_iter().chain(LISTS.iter().map(|list| list.name))
}

pub(crate) fn sizes() -> impl Iterator<Item = (&'static str, usize)> {
    names().filter_map(|name| {
        let mut list = load(name, language(name)?.into())?;
        list.sort_and_dedup();
        Some((name, list.entries.len()))
    })
}

/// The language of the list `name`, if there is such a list.
pub(super) fn language(name: &str) -> Option<Language> {
    let name = names().find(|known| name.eq_ignore_ascii_case(known))?;
    Language::named(name).or_else(|| Language::named("english"))
}

pub(super) fn load(name: &str, rules: LetterRules) -> Option<WordList> {
    let is_all = name.eq_ignore_ascii_case(ALL);
    let is_wanted = |list: &&Builtin| {
        if is_all {
            Language::named(list.name).is_none()
        } else {
            name.eq_ignore_ascii_case(list.name)
        }
    };
    let mut entries = Vec::new();
    for list in LISTS.iter().filter(is_wanted) {
        let theme = Clue::new(list.clue).ok().flatten();
        entries.extend(list.text.lines().filter_map(|line| {
            let (word, clue) = line.split_once('\t').unwrap_or((line, ""));
            let clue = Clue::new(clue).ok()?.or_else(|| theme.clone());
            Some(Entry { word: rules.word(word).ok()?, clue })
        }));
    }
    (!entries.is_empty()).then_some(WordList { entries })
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::{ALL, LISTS, Language, sizes};

    fn size(list: &str) -> usize {
        sizes().find(|&(name, _)| name == list).unwrap().1
    }

    #[test]
    fn every_line_is_a_different_plain_word() {
        for list in &LISTS {
            let is_plain = list.text.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'\n');
            assert!(is_plain || Language::named(list.name).is_some(), "{}", list.name);
            assert_eq!(size(list.name), list.text.lines().count(), "{}", list.name);
        }
    }

    #[test]
    fn themes_are_large_and_share_no_word_or_plural() {
        let mut seen = HashSet::new();
        for list in LISTS.iter().filter(|list| !list.clue.is_empty()) {
            assert!(list.text.lines().count() >= 100, "{}", list.name);
            for word in list.text.lines() {
                assert!(seen.insert(word.strip_suffix('s').unwrap_or(word)), "{word}");
            }
        }
        assert!(size(ALL) >= 1500);
    }
}
