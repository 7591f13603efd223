//! The languages, each a row of `alphabets.tsv`. Its letters and their order were
//! compared with Unicode's CLDR 48.

use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use super::spelling::Spelling;

static TABLE: LazyLock<Vec<Row>> =
    LazyLock::new(|| include_str!("alphabets.tsv").lines().skip(1).filter_map(Row::new).collect());

#[derive(Debug, PartialEq, Eq)]
struct Row {
    name: &'static str,
    code: &'static str,
    alphabet: Vec<char>,
    spelling: Spelling,
    code_page: &'static str,
}

impl Row {
    fn new(line: &'static str) -> Option<Self> {
        let [name, code, letters, spelling, code_page] =
            line.split('\t').collect::<Vec<_>>().try_into().ok()?;
        let spelling = Spelling::parse(spelling)?;
        Some(Self { name, code, alphabet: letters.chars().collect(), spelling, code_page })
    }
}

/// A language with its alphabet, parsed from its English name or its ISO 639-1 code, in any case.
/// It displays as its name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language(&'static Row);

impl Language {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        TABLE.iter().map(Self)
    }

    /// By its name alone, where a code such as `no` could mean something else.
    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::all().find(|language| name.eq_ignore_ascii_case(language.name()))
    }

    pub(crate) fn name(self) -> &'static str {
        self.0.name
    }

    pub(crate) fn is_english(self) -> bool {
        self.code() == "en"
    }

    pub(crate) fn code(self) -> &'static str {
        self.0.code
    }

    /// The capital letters, in order.
    pub(crate) fn alphabet(self) -> &'static [char] {
        &self.0.alphabet
    }

    pub(super) fn spelling(self) -> &'static Spelling {
        &self.0.spelling
    }

    /// The WHATWG label of the encoding in which Windows saves this language.
    pub(crate) fn code_page(self) -> &'static str {
        self.0.code_page
    }
}

impl FromStr for Language {
    type Err = LanguageError;

    fn from_str(text: &str) -> Result<Self, LanguageError> {
        let by_code = || Self::all().find(|it| text.trim().eq_ignore_ascii_case(it.code()));
        Self::named(text.trim()).or_else(by_code).ok_or(LanguageError)
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.name().fmt(f)
    }
}

/// The text names no [`Language`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the languages are {}", Language::all().map(Language::name).collect::<Vec<_>>().join(", "))]
#[non_exhaustive]
pub struct LanguageError;
