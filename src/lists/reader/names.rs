//! The names that identify a column in a header, or a key in JSON.

use std::collections::HashMap;
use std::sync::LazyLock;

use unicode_normalization::char::is_combining_mark;

use crate::engine::{Language, fold};

/// What a column with a given name contains. The variants are in order of preference.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Role {
    Word,
    /// The word, but only if there is also a clue column and no column is a `Word`.
    Term,
    Clue,
}

/// The English names, in order of preference. Each also matches in the plural and in any case.
const NAMES: [(&str, Role); 14] = [
    ("word", Role::Word),
    ("phrase", Role::Word),
    ("term", Role::Term),
    ("answer", Role::Term),
    ("clue", Role::Clue),
    ("hint", Role::Clue),
    ("category", Role::Clue),
    ("translation", Role::Clue),
    ("meaning", Role::Clue),
    ("definition", Role::Clue),
    ("question", Role::Clue),
    ("theme", Role::Clue),
    ("topic", Role::Clue),
    ("genre", Role::Clue),
];

/// A name that contains one of these, such as `Word class`, is for a detail about the word.
const DETAILS: [&str; 8] = ["class", "count", "example", "id", "length", "no", "number", "type"];

/// A longer cell is treated as a sentence, even if it contains known names.
const MAX_BYTES: usize = 100;

/// A known column name. Preferred names sort first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Name {
    pub(super) role: Role,
    rank: usize,
}

impl Name {
    /// Returns the name that matches the whole of `text`.
    pub(super) fn of(text: &str) -> Option<Self> {
        let text = text.trim_end_matches(':');
        let singular = if text.eq_ignore_ascii_case("categories") {
            "category"
        } else {
            text.strip_suffix(['s', 'S']).unwrap_or(text)
        };
        let rank = NAMES.iter().position(|(name, _)| singular.eq_ignore_ascii_case(name))?;
        Some(Self { role: NAMES[rank].1, rank })
    }

    /// Returns the preferred clue name inside a longer name, such as `English translation`.
    pub(super) fn find_clue_name(text: &str) -> Option<Self> {
        words(text).filter_map(Self::of).filter(|name| name.role == Role::Clue).min()
    }

    /// Returns whether `text` is a clue name that is very unlikely to be part of an entry. `clue`
    /// is such a name, but `meaning` is not.
    pub(super) fn is_strong_clue_name(text: &str) -> bool {
        Self::of(text)
            .is_some_and(|name| ["clue", "hint", "category"].contains(&NAMES[name.rank].0))
    }

    /// Returns whether this is `phrase`, which declares that separators are part of the entries.
    pub(super) fn is_phrase(self) -> bool {
        NAMES[self.rank].0 == "phrase"
    }
}

/// Returns the word that is left in `text` after any known column names, if there is exactly
/// one. This is `Spanish` for both `Spanish` and `Spanish word`.
pub(super) fn only_other_word(text: &str) -> Option<&str> {
    let mut others = words(text).filter(|word| Name::of(word).is_none());
    others.next().filter(|_| others.next().is_none())
}

/// Returns whether `text` is a longer name for the word column, such as `Spelling word`.
pub(super) fn contains_word_name(text: &str) -> bool {
    let is_word_name = |word: &str| {
        Name::of(word).is_some_and(|name| name.role != Role::Clue)
            || TRANSLATED.iter().any(|names| names.word.contains(&fold(word)))
    };
    let is_detail = |word: &str| is_clue_name(word) || DETAILS.contains(&fold(word).as_str());
    words(text).any(is_word_name) && !words(text).any(is_detail)
}

/// Returns whether the whole of `text` is a name for the clue column, in any language.
pub(super) fn is_clue_name(text: &str) -> bool {
    Name::of(text).is_some_and(|name| name.role == Role::Clue)
        || TRANSLATED.iter().any(|names| names.clue.contains(&folded(text)))
}

/// The folded name of each language in each of the others. In the table, a row is the language
/// that is named, and a column is the language in which its name is written.
static LANGUAGE_NAMES: LazyLock<HashMap<String, Language>> = LazyLock::new(|| {
    let mut languages = HashMap::new();
    for line in include_str!("language_names.tsv").lines().skip(1) {
        let mut cells = line.split(['\t', ',']);
        if let Some(language) = cells.next().and_then(Language::from_english_name) {
            languages.extend(cells.map(|name| (fold(name), language)));
        }
    }
    languages
});

/// Returns the language that has this English name, own name or translated name.
pub(super) fn language_by_any_name(name: &str) -> Option<Language> {
    Language::from_english_or_own_name(name).or_else(|| LANGUAGE_NAMES.get(&fold(name)).copied())
}

/// The names of the word and clue columns in one language other than English. They are folded
/// (lower case, without accents) and in order of preference.
pub(super) struct Translated {
    pub(super) word: Vec<String>,
    pub(super) clue: Vec<String>,
}

pub(super) static TRANSLATED: LazyLock<Vec<Translated>> = LazyLock::new(|| {
    let folded = |names: &str| names.split(',').map(fold).collect();
    let mut languages = Vec::new();
    for line in include_str!("names.tsv").lines().skip(1) {
        if let [_, word, clue] = line.split('\t').collect::<Vec<_>>()[..] {
            languages.push(Translated { word: folded(word), clue: folded(clue) });
        }
    }
    languages
});

/// Folds `text` so that it can be compared with the [`TRANSLATED`] names.
pub(super) fn folded(text: &str) -> String {
    if text.len() <= MAX_BYTES { fold(text.trim_end_matches(':')) } else { String::new() }
}

/// Returns the first language that is named anywhere in `text`.
pub(super) fn find_language(text: &str) -> Option<Language> {
    words(text).find_map(language_by_any_name)
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    let name = if text.len() <= MAX_BYTES { text } else { "" };
    name.split(|c: char| !c.is_alphanumeric() && !is_combining_mark(c))
        .filter(|word| !word.is_empty())
}
