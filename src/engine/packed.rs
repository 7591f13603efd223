//! Words that a save carries along.

use super::Word;

/// Words as lines of text, which are parsed only on use: there may be many
/// thousands, and showing a board needs none. A line that is no word is dropped then.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Packed(pub(crate) String);

impl Packed {
    pub(crate) fn new<'a>(words: impl IntoIterator<Item = &'a Word>) -> Self {
        Self(words.into_iter().flat_map(|word| [word.as_str(), "\n"]).collect())
    }

    pub(super) fn words(&self) -> impl Iterator<Item = Word> {
        self.0.lines().flat_map(str::parse)
    }
}
