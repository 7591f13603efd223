//! The name of the word list that a game was dealt from.

use crate::engine::builtin;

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

    /// Returns whether this is the list that the game uses when no list is chosen.
    pub(crate) fn is_default(&self) -> bool {
        self.0 == builtin::ALL
    }
}
