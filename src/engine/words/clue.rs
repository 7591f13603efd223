//! The text shown beside the blanks.

use std::sync::Arc;

use unicode_normalization::UnicodeNormalization;

/// One line of any text, of 1 to 200 characters. Cheap to clone, and one
/// pointer wide (`Arc<str>` is two), as every entry of a dictionary has room for one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Clue(Arc<String>);

impl Clue {
    const MAX_CHARS: usize = 200;

    /// Evens out white space, line breaks included. Blank text is no clue.
    pub(crate) fn new(text: &str) -> Result<Option<Self>, ClueTooLong> {
        if text.is_empty() {
            return Ok(None);
        }
        let spaced = text.split_whitespace().flat_map(|part| [" ", part]).skip(1);
        // Cut far past the limit, since normalising holds a run of marks in memory.
        let line: String = spaced.flat_map(str::chars).take(10 * Self::MAX_CHARS).nfc().collect();
        match line.chars().count() {
            0 => Ok(None),
            1..=Self::MAX_CHARS => Ok(Some(Self(line.into()))),
            _ => Err(ClueTooLong),
        }
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }
}

#[derive(Debug, thiserror::Error)]
#[error("the clue is over the limit of {} characters", Clue::MAX_CHARS)]
pub(crate) struct ClueTooLong;
