//! When a game was dealt, and from which list.

use jiff::civil::Date;

use crate::engine::builtin;
use crate::engine::letters::language::Language;

/// The facts about a deal that do not affect play, but that a teacher wants to see in the results.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Provenance {
    /// The local date on which the game was dealt.
    pub(crate) date: Date,
    /// The list that the secret came from, or `None` for a supplied word or a piped list.
    pub(crate) list: Option<ListName>,
}

/// The name by which a list is known. The file `./all` is not the built-in list `all`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ListName {
    Builtin(String),
    /// The name of a word file without its folder. It is the user's own text and may contain any
    /// character, so it must be escaped before it is printed.
    File(String),
}

impl ListName {
    /// Parses the result of [`ListName::to_argument`].
    pub(crate) fn from_argument(text: &str) -> Self {
        if text.contains('.') {
            Self::File(text.trim_start_matches("./").to_owned())
        } else {
            Self::Builtin(text.to_owned())
        }
    }

    /// Returns the name as `--list` would take it, with `./` before a file name that has no dot.
    pub(crate) fn to_argument(&self) -> String {
        match self {
            Self::File(name) if !name.contains('.') => format!("./{name}"),
            _ => self.as_str().to_owned(),
        }
    }

    pub(crate) fn as_str(&self) -> &str {
        let (Self::Builtin(name) | Self::File(name)) = self;
        name
    }

    /// Returns whether this is the list that the game uses when no list is chosen.
    pub(crate) fn is_default(&self) -> bool {
        matches!(self, Self::Builtin(name) if name == builtin::ALL)
    }

    /// Returns the language to which the results of a game from `list` belong. That is the game's
    /// own `language`, or English for the built-in lists that are played without one.
    pub(crate) fn language_of_results(
        list: Option<&Self>,
        language: Option<Language>,
    ) -> Option<Language> {
        let is_english =
            matches!(list, Some(Self::Builtin(name)) if builtin::is_themed_english(name));
        language.or(is_english.then(Language::english))
    }
}
