//! The names by which a header, or a JSON key, says what a column holds.

use std::sync::LazyLock;

use crate::engine::{Language, fold};

/// What a name says of its column. The better claim comes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Role {
    Word,
    /// The word, but only beside a clue's column and where nothing is a `Word`.
    Term,
    Clue,
}

/// The better name first. Each may be plural, and in any case.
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

/// Anything longer is a sentence, whatever names it holds.
const MAX_BYTES: usize = 100;

/// A known name. The better one sorts first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Name {
    pub(super) role: Role,
    rank: usize,
}

impl Name {
    /// The name that is the whole of `text`.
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

    /// The best name of a clue inside a longer one, such as `English translation`.
    pub(super) fn of_clue_inside(text: &str) -> Option<Self> {
        words(text).filter_map(Self::of).filter(|name| name.role == Role::Clue).min()
    }

    /// Whether it names a clue so plainly that it is hardly an entry, as `meaning` may be.
    pub(super) fn is_plainly_a_clue(text: &str) -> bool {
        Self::of(text)
            .is_some_and(|name| ["clue", "hint", "category"].contains(&NAMES[name.rank].0))
    }

    /// Whether it is `phrase`, which vouches for entries that look like columns.
    pub(super) fn is_phrase(self) -> bool {
        NAMES[self.rank].0 == "phrase"
    }
}

/// The language that `text` names with nothing else but known names: `Spanish`, `Spanish word`.
pub(super) fn language_named(text: &str) -> Option<Language> {
    let mut others = words(text).filter(|word| Name::of(word).is_none());
    match (others.next(), others.next()) {
        (Some(name), None) => Language::from_english_or_own_name(name),
        _ => None,
    }
}

/// The names of the two columns in one of the host's other languages, folded and the best first.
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

/// `text` in the form of the [`TRANSLATED`] names.
pub(super) fn folded(text: &str) -> String {
    if text.len() <= MAX_BYTES { fold(text.trim_end_matches(':')) } else { String::new() }
}

/// The first language that is named anywhere in `text`.
pub(super) fn language_inside(text: &str) -> Option<Language> {
    words(text).find_map(Language::from_english_or_own_name)
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    let name = if text.len() <= MAX_BYTES { text } else { "" };
    name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty())
}
