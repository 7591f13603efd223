//! The supported languages. Each language is one row of `alphabets.tsv`.

use std::fmt;
use std::str::FromStr;
use std::sync::{LazyLock, OnceLock};

use super::spelling::{Spelling, fold};

static TABLE: LazyLock<Vec<Row>> =
    LazyLock::new(|| include_str!("alphabets.tsv").lines().skip(1).filter_map(Row::new).collect());

/// One row of the table. Most commands load the table, so its rules are parsed only when they are
/// first needed.
#[derive(Debug)]
struct Row {
    name: &'static str,
    /// The name that the language's speakers use for it.
    own_name: &'static str,
    /// The ISO 639-1 codes, separated by spaces. The usual code comes first.
    codes: &'static str,
    letters: &'static str,
    /// The articles that may come before a noun, separated by spaces.
    articles: &'static str,
    /// The text of the columns `spelling`, `forms` and `plain`.
    rule_texts: [&'static str; 3],
    rules: OnceLock<Rules>,
}

#[derive(Debug)]
struct Rules {
    alphabet: Vec<char>,
    spelling: Spelling,
    /// Maps each variant form of a letter to the letter that reveals it. Unlike `spelling`, these
    /// rules do not change how a word is written.
    forms: Spelling,
    /// Maps a letter to the way in which it is typed without its key.
    plain: Spelling,
    /// The rules of `spelling` that only choose a capital, as for the Turkish `i` and `ı`.
    capitals: Spelling,
}

impl Row {
    fn new(line: &'static str) -> Option<Self> {
        let cells: Vec<&str> = line.split('\t').collect();
        let [name, own_name, codes, letters, spelling, forms, articles, plain] = cells[..] else {
            return None;
        };
        let rule_texts = [spelling, forms, plain];
        Some(Self { name, own_name, codes, letters, articles, rule_texts, rules: OnceLock::new() })
    }

    fn rules(&self) -> &Rules {
        self.rules.get_or_init(|| {
            let [spelling, forms, plain] = self.rule_texts.map(Spelling::parse);
            let capitals = spelling.only_capitals();
            Rules { alphabet: self.letters.chars().collect(), spelling, forms, plain, capitals }
        })
    }
}

/// A language and its alphabet.
///
/// A language is parsed from its English name, its native name, its ISO 639-1 code or a locale,
/// ignoring case. It is displayed as its English name in lower case.
///
/// ```
/// use hangman::engine::Language;
///
/// for text in ["German", "Deutsch", "de", "de-AT", "de_DE.UTF-8"] {
///     assert_eq!(text.parse::<Language>()?.to_string(), "german");
/// }
/// # Ok::<(), hangman::engine::LanguageError>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Language(&'static Row);

impl Eq for Language {}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        self.name() == other.name()
    }
}

impl Language {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        TABLE.iter().map(Self)
    }

    /// Returns English, which must be the first row of the table.
    pub(crate) fn english() -> Self {
        Self(&TABLE[0])
    }

    /// Looks up a language by its English name, ignoring case.
    pub(crate) fn from_english_name(name: &str) -> Option<Self> {
        Self::all().find(|language| name.eq_ignore_ascii_case(language.name()))
    }

    /// Looks up a language by a code or locale such as `de`, `pt-BR`, `de_DE.UTF-8` or
    /// `de_DE@euro`.
    fn from_locale(locale: &str) -> Option<Self> {
        let tag = locale.split(['.', '@']).next()?;
        let code = match tag.split_once(['_', '-']) {
            Some((code, region)) if is_region(region) => code,
            Some(_) => return None,
            None => tag,
        };
        Self::all().find(|Self(row)| row.codes.split(' ').any(|it| it.eq_ignore_ascii_case(code)))
    }

    /// Returns the name that the language's speakers use for it.
    pub(crate) fn own_name(self) -> &'static str {
        self.0.own_name
    }

    /// Returns the English name in lower case.
    pub(crate) fn name(self) -> &'static str {
        self.0.name
    }

    pub(crate) fn is_english(self) -> bool {
        self.code() == "en"
    }

    /// Returns the usual ISO 639-1 code.
    pub(crate) fn code(self) -> &'static str {
        self.0.codes.split(' ').next().unwrap_or_default()
    }

    /// Returns the upper-case letters in alphabetical order.
    pub(crate) fn alphabet(self) -> &'static [char] {
        &self.0.rules().alphabet
    }

    pub(super) fn spelling(self) -> &'static Spelling {
        &self.0.rules().spelling
    }

    /// Returns only the rules for capitals. A saved game that predates the other rules uses these.
    pub(super) fn capitals(self) -> &'static Spelling {
        &self.0.rules().capitals
    }

    /// Returns each letter that can be typed without its key, with that spelling in upper case.
    pub(crate) fn plain_spellings(self) -> impl Iterator<Item = (char, &'static str)> {
        self.0.rules().plain.rules()
    }

    /// Returns the ordinary letter if `c` is a variant form, such as a Hebrew final form.
    pub(super) fn letter_of_form(self, c: char) -> Option<char> {
        self.0.rules().forms.replacement(c)?.chars().next()
    }

    /// Returns the rest of `text` if it starts with one of this language's articles, as in
    /// `der Hund` or `l'eau`. Case does not matter.
    pub(in crate::engine) fn strip_article(self, text: &str) -> Option<&str> {
        let is_break = |c: char| c.is_whitespace() || matches!(c, '\'' | '’' | 'ʼ');
        let text = text.trim_start();
        let first_piece = text.split_inclusive(is_break).next()?;
        let typed = first_piece.trim_end().replace(['’', 'ʼ'], "'").to_lowercase();
        let is_article = self.0.articles.split_whitespace().any(|article| article == typed);
        is_article.then(|| &text[first_piece.len()..])
    }
}

/// Returns whether `text` has the form of a region code: two letters such as `BR`, or three digits
/// such as `419` (Latin America).
fn is_region(text: &str) -> bool {
    match text.len() {
        2 => text.bytes().all(|byte| byte.is_ascii_alphabetic()),
        3 => text.bytes().all(|byte| byte.is_ascii_digit()),
        _ => false,
    }
}

impl FromStr for Language {
    type Err = LanguageError;

    fn from_str(text: &str) -> Result<Self, LanguageError> {
        let name = fold(text);
        Self::from_locale(text.trim())
            .or_else(|| Self::from_english_name(&name))
            .or_else(|| Self::all().find(|it| name == fold(it.own_name())))
            .ok_or(LanguageError)
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.name().fmt(f)
    }
}

/// The error returned when text does not name a supported [`Language`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the languages are {}", Language::all().map(Language::name).collect::<Vec<_>>().join(", "))]
pub struct LanguageError;
