//! The word lists that are compiled into the binary: themed English lists, and lists in several
//! languages that are built from the [`vocabulary`] table.
//!
//! The word that a seed picks depends on these lists, so change a list only to remove a word that
//! is unsuitable.

pub(crate) mod vocabulary;

use std::collections::BTreeSet;

use rustc_hash::FxHashSet;

use crate::engine::letters::clue::{Clue, ClueKind};
use crate::engine::letters::language::Language;
use crate::engine::letters::list::{Entry, WordList};
use crate::engine::letters::rules::LetterRules;
use crate::engine::letters::word::Word;
use vocabulary::Selection;

/// The name of the list that combines all of the themed English lists.
pub(crate) const ALL: &str = "all";

/// One of the themed English lists.
struct Theme {
    name: &'static str,
    /// The clue for every word of the list, or an empty string for no clue.
    clue: &'static str,
    /// The words, one per line.
    text: &'static str,
}

#[rustfmt::skip]
const THEMED_LISTS: [Theme; 15] = [
    Theme { name: "animals", clue: "animals", text: include_str!("english/animals.txt") },
    Theme { name: "body", clue: "body", text: include_str!("english/body.txt") },
    Theme { name: "clothing", clue: "clothing", text: include_str!("english/clothing.txt") },
    Theme { name: "computing", clue: "computing", text: include_str!("english/computing.txt") },
    Theme { name: "food", clue: "food", text: include_str!("english/food.txt") },
    Theme { name: "home", clue: "home", text: include_str!("english/home.txt") },
    Theme { name: "jobs", clue: "jobs", text: include_str!("english/jobs.txt") },
    Theme { name: "music", clue: "music", text: include_str!("english/music.txt") },
    Theme { name: "nature", clue: "nature", text: include_str!("english/nature.txt") },
    Theme { name: "places", clue: "places", text: include_str!("english/places.txt") },
    Theme { name: "science", clue: "science", text: include_str!("english/science.txt") },
    Theme { name: "sports", clue: "sports", text: include_str!("english/sports.txt") },
    Theme { name: "transport", clue: "transport", text: include_str!("english/transport.txt") },
    Theme { name: "hard", clue: "a hard word", text: include_str!("english/hard.txt") },
    Theme { name: "classic", clue: "", text: include_str!("english/classic.txt") },
];

/// Returns the names of the built-in lists, except for the vocabulary lists whose names have the
/// form `LANGUAGE-THEME` or `LANGUAGE-all`.
pub(crate) fn names() -> impl Iterator<Item = &'static str> {
    [ALL].into_iter().chain(THEMED_LISTS.iter().map(|list| list.name)).chain(vocabulary::names())
}

/// Returns whether `name` is one of the themed English lists, or their combination.
pub(super) fn is_themed_english(name: &str) -> bool {
    name == ALL || THEMED_LISTS.iter().any(|list| list.name == name)
}

/// Returns each name in [`names`] with the number of distinct words in that list.
pub(crate) fn sizes() -> impl Iterator<Item = (&'static str, usize)> {
    names().filter_map(|name| {
        // Choosing the clues of a vocabulary list would take most of the time.
        let words: FxHashSet<Word> = match parse_vocabulary_name(name) {
            Some((language, selection)) => {
                vocabulary::selected(language, selection, language.into())?
                    .map(|(_, word)| word)
                    .collect()
            }
            None => load(name, LetterRules::default())?.words().cloned().collect(),
        };
        Some((name, words.len()))
    })
}

/// Returns the language of the list called `name`, or `None` if there is no such list.
pub(crate) fn language(name: &str) -> Option<Language> {
    let is_listed = names().any(|known| name.eq_ignore_ascii_case(known));
    vocabulary_language(name).or(is_listed.then(Language::english))
}

/// Returns the language of the list called `name`, or `None` if it is not a vocabulary list.
pub(crate) fn vocabulary_language(name: &str) -> Option<Language> {
    parse_vocabulary_name(name).map(|(language, _)| language)
}

/// Returns the vocabulary's themes as they are written in list names, such as `free-time`.
pub(crate) fn themes() -> Vec<String> {
    vocabulary::themes().into_iter().map(hyphenate).collect()
}

fn hyphenate(theme: &str) -> String {
    theme.replace(' ', "-")
}

/// Returns the name of the list in `language` that has the same theme as the list called `name`, if
/// there is one. For example, `food` in German is `german-food`.
pub(crate) fn translated(name: &str, language: Language) -> Option<String> {
    let theme = name.split_once('-').map_or(name, |(_language, theme)| theme);
    let translated = format!("{language}-{}", theme.to_ascii_lowercase());
    parse_vocabulary_name(&translated).map(|_| translated)
}

/// Parses the name of a vocabulary list, such as `german`, `german-all` or `german-free-time`.
fn parse_vocabulary_name(name: &str) -> Option<(Language, Selection)> {
    let name = name.to_ascii_lowercase();
    let (language, selection) = match name.split_once('-') {
        None => (name.as_str(), Selection::Starred),
        Some((language, ALL)) => (language, Selection::All),
        Some((language, wanted)) => {
            let mut themes = vocabulary::themes().into_iter();
            (language, Selection::Theme(themes.find(|theme| hyphenate(theme) == wanted)?))
        }
    };
    let language = vocabulary::names().find(|known| *known == language)?;
    Some((Language::from_english_name(language)?, selection))
}

/// Loads the list called `name`, ignoring case. Returns `None` if there is no such list.
pub(crate) fn load(name: &str, rules: LetterRules) -> Option<WordList> {
    if let Some((language, selection)) = parse_vocabulary_name(name) {
        return vocabulary::list(language, selection, rules);
    }
    let is_wanted = |list: &&Theme| [ALL, list.name].iter().any(|it| it.eq_ignore_ascii_case(name));
    let mut entries = Vec::new();
    for list in THEMED_LISTS.iter().filter(is_wanted) {
        let clue = Clue::of_kind(ClueKind::Theme, list.clue).ok()?;
        for line in list.text.lines() {
            entries.push(Entry { word: rules.word(line).ok()?, clue: clue.clone() });
        }
    }
    (!entries.is_empty()).then_some(WordList { entries })
}

/// Returns the built-in words that could have `clue`, if that clue is a built-in theme. For any
/// other clue the result is empty.
pub(super) fn words_of_theme(clue: &Clue, rules: LetterRules) -> BTreeSet<Word> {
    let texts = match (clue.kind(), rules.language) {
        (ClueKind::Theme, _) => {
            let lists = THEMED_LISTS.iter().filter(|list| list.clue == clue.as_str());
            lists.flat_map(|list| list.text.lines()).collect()
        }
        // The vocabulary shows a word's theme when its meaning would give the word away.
        (ClueKind::Meaning, Some(language)) => vocabulary::words_of_theme(language, clue.as_str()),
        _ => Vec::new(),
    };
    texts.into_iter().filter_map(|text| rules.word(text).ok()).collect()
}

/// Returns every built-in word in the language of `rules`, or in English if there is no language.
pub(super) fn words(rules: LetterRules) -> Vec<Word> {
    let language = rules.language.unwrap_or_else(Language::english);
    let mut texts = vocabulary::words(language);
    if language.is_english() {
        texts.extend(THEMED_LISTS.iter().flat_map(|list| list.text.lines()));
    }
    texts.into_iter().filter_map(|text| rules.word(text).ok()).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::{ALL, THEMED_LISTS, sizes};

    fn size(list: &str) -> usize {
        sizes().find(|&(name, _)| name == list).unwrap().1
    }

    #[test]
    fn every_line_is_a_unique_lowercase_ascii_word() {
        for list in &THEMED_LISTS {
            let is_plain = list.text.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'\n');
            assert!(is_plain, "{}", list.name);
            assert_eq!(size(list.name), list.text.lines().count(), "{}", list.name);
        }
    }

    #[test]
    fn themes_are_large_and_share_no_word_or_plural() {
        let mut seen = HashSet::new();
        for list in THEMED_LISTS.iter().filter(|list| !list.clue.is_empty()) {
            assert!(list.text.lines().count() >= 100, "{}", list.name);
            for word in list.text.lines() {
                assert!(seen.insert(word.strip_suffix('s').unwrap_or(word)), "{word}");
            }
        }
        assert!(size(ALL) >= 1500);
    }
}
