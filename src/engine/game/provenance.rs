//! When a game was dealt, and from which list.

use jiff::civil::Date;

use crate::engine::builtin;

/// The facts about a deal that do not affect play, but that a teacher wants to see in the results.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Provenance {
    /// The local date on which the game was dealt.
    pub(crate) date: Date,
    /// The list that the secret came from, or `None` for a supplied word or a piped list.
    pub(crate) list: Option<ListName>,
}

/// The name of a built-in list, or the name of a word file without its folder.
///
/// A file name is the user's own text and may contain any character, so the name must be
/// escaped before it is printed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ListName(String);

impl ListName {
    pub(crate) fn new(name: String) -> Self {
        Self(name)
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }

    /// Returns whether this is the list that the game uses when no list is chosen.
    pub(crate) fn is_default(&self) -> bool {
        self.0 == builtin::ALL
    }
}
