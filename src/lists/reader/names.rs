//! The known words that make a cell the name of a column, such as `Word` or `English meaning`.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::LazyLock;

use unicode_normalization::char::is_combining_mark;

use crate::engine::{Language, fold};

/// A longer cell is never a name.
const MAX_BYTES: usize = 100;
/// A longer cell is never a name of one word.
const MAX_EXACT_BYTES: usize = 30;

/// What a column contains, according to its name.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Role {
    Word,
    /// The word, but only if the row also names a clue, because `term` is also a common entry.
    Term,
    Clue,
    /// The name has a language and no other known word, as in `English` or `In English`.
    Language,
    /// A sentence with the word in it, which is the clue of last resort.
    Example,
    /// A fact about the word, as in `Word class`. Such a column is never the word.
    Detail,
}

/// How much of a cell is the known word.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fit {
    Exact,
    /// The cell has two or three words.
    Short,
    /// The cell has more words. It can name the clue in a header, but cannot make a row a header.
    Long,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Name {
    pub(super) role: Role,
    pub(super) fit: Fit,
    /// The position of the known word in its cell of `names.tsv`. An earlier word is preferred.
    pub(super) rank: usize,
    /// The row of `names.tsv` that has the known word, which tells the language that it is in.
    pub(super) table_row: usize,
    /// The language that the cell mentions, such as Spanish in `Spanish word`.
    pub(super) language: Option<Language>,
}

impl Name {
    /// Returns the name in `text`, or `None` if `text` has no known word.
    pub(super) fn of(text: &str) -> Option<Self> {
        let words: Vec<String> = words(text).map(fold).collect();
        let fit = match words.len() {
            1 => Fit::Exact,
            2 | 3 => Fit::Short,
            _ => Fit::Long,
        };
        let language = words.iter().find_map(|word| LANGUAGES.get(word).copied());
        let look_up =
            |word: &String| KNOWN.get(word).or_else(|| KNOWN.get(word.strip_suffix('s')?));
        let known = words.iter().filter_map(look_up);
        // The last `Role` wins, so `Word meaning` is a clue and `Example translation` an example.
        let name = known.copied().max_by_key(|name| (name.role, Reverse(name.rank)));
        let only_language = Self { role: Role::Language, fit, rank: 0, table_row: 0, language };
        match name {
            Some(Self { role: Role::Detail, .. }) => None,
            Some(name) => Some(Self { fit, language, ..name }),
            None => language.map(|_| only_language),
        }
    }

    /// Returns the role of `text` if it is only a known word.
    pub(super) fn exact_role(text: &str) -> Option<Role> {
        // Most cells are sentences, and are ruled out without looking up their words.
        let is_short = text.len() <= MAX_EXACT_BYTES && words(text).take(2).count() == 1;
        is_short.then(|| Self::of(text))?.map(|name| name.role)
    }

    pub(super) fn is_exact(text: &str, role: Role) -> bool {
        Self::exact_role(text) == Some(role)
    }
}

/// Returns whether `text` has at most three words, and one of them is a name for the word.
pub(super) fn mentions_the_word(text: &str) -> bool {
    words(text).count() <= 3 && words(text).any(|word| Name::is_exact(word, Role::Word))
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    let text = if text.len() <= MAX_BYTES { text } else { "" };
    text.split(|c: char| !c.is_alphanumeric() && !is_combining_mark(c)).filter(|it| !it.is_empty())
}

/// Returns whether `text` is `phrase`, which declares that separators are part of the entries.
pub(super) fn is_phrase(text: &str) -> bool {
    ["phrase", "phrases"].iter().any(|name| text.eq_ignore_ascii_case(name))
}

/// The known words, in lower case and without accents. A plural in `s` needs no entry of its own.
static KNOWN: LazyLock<HashMap<String, Name>> = LazyLock::new(|| {
    let roles = [Role::Word, Role::Term, Role::Clue, Role::Example, Role::Detail];
    let mut known = HashMap::new();
    for (table_row, line) in include_str!("names.tsv").lines().enumerate().skip(1) {
        for (role, words) in roles.into_iter().zip(line.split('\t').skip(1)) {
            for (rank, word) in words.split_terminator(',').enumerate() {
                let name = Name { role, fit: Fit::Exact, rank, table_row, language: None };
                known.entry(fold(word)).or_insert(name);
            }
        }
    }
    known
});

/// The names of the languages, in lower case and without accents. In `language_names.tsv`, a row is
/// the language that is named, and a column is the language in which its name is written.
static LANGUAGES: LazyLock<HashMap<String, Language>> = LazyLock::new(|| {
    let mut languages = HashMap::new();
    for language in Language::all() {
        languages.extend([language.name(), language.own_name()].map(|name| (fold(name), language)));
    }
    for line in include_str!("language_names.tsv").lines().skip(1) {
        let mut cells = line.split(['\t', ',']);
        if let Some(language) = cells.next().and_then(Language::from_english_name) {
            languages.extend(cells.map(|name| (fold(name), language)));
        }
    }
    languages
});
