//! The lists inside the binary: English ones by theme, and the vocabulary's by language.
//!
//! Seeds depend on these words, so a list changes only to strike an unfit one.

pub(crate) mod vocabulary;

use std::collections::BTreeSet;

use crate::engine::letters::clue::{Clue, ClueKind};
use crate::engine::letters::language::Language;
use crate::engine::letters::list::{Entry, WordList};
use crate::engine::letters::rules::LetterRules;
use crate::engine::letters::word::Word;
use vocabulary::Selection;

/// The name of the union of the themed lists.
pub(crate) const ALL: &str = "all";

struct Themed {
    name: &'static str,
    clue: &'static str,
    /// A word a line.
    text: &'static str,
}

#[rustfmt::skip]
const THEMED: [Themed; 15] = [
    Themed { name: "animals", clue: "animals", text: include_str!("english/animals.txt") },
    Themed { name: "body", clue: "body", text: include_str!("english/body.txt") },
    Themed { name: "clothing", clue: "clothing", text: include_str!("english/clothing.txt") },
    Themed { name: "computing", clue: "computing", text: include_str!("english/computing.txt") },
    Themed { name: "food", clue: "food", text: include_str!("english/food.txt") },
    Themed { name: "home", clue: "home", text: include_str!("english/home.txt") },
    Themed { name: "jobs", clue: "jobs", text: include_str!("english/jobs.txt") },
    Themed { name: "music", clue: "music", text: include_str!("english/music.txt") },
    Themed { name: "nature", clue: "nature", text: include_str!("english/nature.txt") },
    Themed { name: "places", clue: "places", text: include_str!("english/places.txt") },
    Themed { name: "science", clue: "science", text: include_str!("english/science.txt") },
    Themed { name: "sports", clue: "sports", text: include_str!("english/sports.txt") },
    Themed { name: "transport", clue: "transport", text: include_str!("english/transport.txt") },
    Themed { name: "hard", clue: "a hard word", text: include_str!("english/hard.txt") },
    Themed { name: "classic", clue: "", text: include_str!("english/classic.txt") },
];

/// All but the vocabulary's lists by theme, which are `LANGUAGE-THEME`.
pub(crate) fn names() -> impl Iterator<Item = &'static str> {
    [ALL].into_iter().chain(THEMED.iter().map(|list| list.name)).chain(vocabulary::names())
}

pub(crate) fn sizes() -> impl Iterator<Item = (&'static str, usize)> {
    names().filter_map(|name| {
        let mut list = load(name, language(name)?.into())?;
        list.sort_and_dedup();
        Some((name, list.entries.len()))
    })
}

/// The language of the list `name`, if there is such a list.
pub(crate) fn language(name: &str) -> Option<Language> {
    let is_listed = names().any(|known| name.eq_ignore_ascii_case(known));
    vocabulary_language(name).or(is_listed.then(Language::english))
}

/// The language of the list `name`, if that is from the vocabulary.
pub(crate) fn vocabulary_language(name: &str) -> Option<Language> {
    in_vocabulary(name).map(|(language, _)| language)
}

/// The vocabulary's themes, as they are written in the names of lists.
pub(crate) fn themes() -> Vec<String> {
    vocabulary::themes().into_iter().map(as_in_a_name).collect()
}

fn as_in_a_name(theme: &str) -> String {
    theme.replace(' ', "-")
}

/// The list in `language` that has the theme of the list `name`: `german-food` for `food`.
pub(crate) fn translated(name: &str, language: Language) -> Option<String> {
    let theme = name.split_once('-').map_or(name, |(_language, theme)| theme);
    let translated = format!("{language}-{}", theme.to_ascii_lowercase());
    in_vocabulary(&translated).map(|_| translated)
}

/// `german`, `german-all` or `german-free-time`.
fn in_vocabulary(name: &str) -> Option<(Language, Selection)> {
    let name = name.to_ascii_lowercase();
    let (language, selection) = match name.split_once('-') {
        None => (name.as_str(), Selection::Starred),
        Some((language, ALL)) => (language, Selection::All),
        Some((language, wanted)) => {
            let mut themes = vocabulary::themes().into_iter();
            (language, Selection::Theme(themes.find(|theme| as_in_a_name(theme) == wanted)?))
        }
    };
    let language = vocabulary::names().find(|known| *known == language)?;
    Some((Language::from_english_name(language)?, selection))
}

pub(crate) fn load(name: &str, rules: LetterRules) -> Option<WordList> {
    if let Some((language, selection)) = in_vocabulary(name) {
        return vocabulary::list(language, selection, rules);
    }
    let is_wanted =
        |list: &&Themed| [ALL, list.name].iter().any(|it| it.eq_ignore_ascii_case(name));
    let mut entries = Vec::new();
    for list in THEMED.iter().filter(is_wanted) {
        let clue = Clue::of_kind(ClueKind::Theme, list.clue).ok()?;
        for line in list.text.lines() {
            entries.push(Entry { word: rules.word(line).ok()?, clue: clue.clone() });
        }
    }
    (!entries.is_empty()).then_some(WordList { entries })
}

/// Every built-in word of the language of `rules`, once. With no language, that is English.
pub(super) fn words(rules: LetterRules) -> BTreeSet<Word> {
    let language = rules.language.unwrap_or_else(Language::english);
    let mut texts = vocabulary::words(language);
    if language.is_english() {
        texts.extend(THEMED.iter().flat_map(|list| list.text.lines()));
    }
    texts.into_iter().filter_map(|text| rules.word(text).ok()).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::{ALL, THEMED, sizes};

    fn size(list: &str) -> usize {
        sizes().find(|&(name, _)| name == list).unwrap().1
    }

    #[test]
    fn every_line_is_a_different_plain_word() {
        for list in &THEMED {
            let is_plain = list.text.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'\n');
            assert!(is_plain, "{}", list.name);
            assert_eq!(size(list.name), list.text.lines().count(), "{}", list.name);
        }
    }

    #[test]
    fn themes_are_large_and_share_no_word_or_plural() {
        let mut seen = HashSet::new();
        for list in THEMED.iter().filter(|list| !list.clue.is_empty()) {
            assert!(list.text.lines().count() >= 100, "{}", list.name);
            for word in list.text.lines() {
                assert!(seen.insert(word.strip_suffix('s').unwrap_or(word)), "{word}");
            }
        }
        assert!(size(ALL) >= 1500);
    }
}
