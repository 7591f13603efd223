//! The lists inside the binary: one lower-case word a line.
//!
//! Seeds depend on these words, so a list changes only to strike an unfit one.

use crate::engine::{Clue, Entry, WordList};

/// The name of the union of all lists.
pub(super) const ALL: &str = "all";

struct Builtin {
    name: &'static str,
    clue: &'static str,
    text: &'static str,
}

#[rustfmt::skip]
const LISTS: [Builtin; 15] = [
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
];

pub(crate) fn names() -> impl Iterator<Item = &'static str> {
    [ALL].into_iter().chain(LISTS.iter().map(|list| list.name))
}

pub(crate) fn sizes() -> impl Iterator<Item = (&'static str, usize)> {
    names().filter_map(|name| {
        let mut list = load(name)?;
        list.sort_and_dedup();
        Some((name, list.entries.len()))
    })
}

pub(super) fn load(name: &str) -> Option<WordList> {
    let wanted =
        |list: &&Builtin| [ALL, list.name].iter().any(|known| name.eq_ignore_ascii_case(known));
    let mut entries = Vec::new();
    for list in LISTS.iter().filter(wanted) {
        let clue = Clue::new(list.clue).ok().flatten();
        let words = list.text.lines().flat_map(str::parse);
        entries.extend(words.map(|word| Entry { word, clue: clue.clone() }));
    }
    (!entries.is_empty()).then_some(WordList { entries })
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::{ALL, LISTS, sizes};

    fn size(list: &str) -> usize {
        sizes().find(|&(name, _)| name == list).unwrap().1
    }

    #[test]
    fn every_line_is_a_different_plain_word() {
        for list in &LISTS {
            assert!(
                list.text.lines().flat_map(str::bytes).all(|byte| byte.is_ascii_lowercase()),
                "{}",
                list.name
            );
            assert_eq!(size(list.name), list.text.lines().count(), "{}", list.name);
        }
    }

    #[test]
    fn themes_are_large_and_share_no_word_or_plural() {
        let mut seen = HashSet::new();
        for list in LISTS.iter().filter(|list| list.name != "classic") {
            assert!(list.text.lines().count() >= 100, "{}", list.name);
            for word in list.text.lines() {
                assert!(seen.insert(word.strip_suffix('s').unwrap_or(word)), "{word}");
            }
        }
        assert!(size(ALL) >= 1500);
    }
}
