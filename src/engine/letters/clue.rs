//! The clue that is shown next to the blanks, and how it is kept from revealing the secret.

use std::sync::Arc;

use unicode_normalization::UnicodeNormalization;

use super::mention;
use super::rules::LetterRules;
use super::unicode::{needs_no_composing, single_spaced};
use super::word::Word;

/// A single line of arbitrary text, 1 to 200 characters long.
///
/// A clue is cheap to clone. Every entry of a word list has room for a clue, so the type is kept
/// one pointer wide, whereas an `Arc<str>` would be two.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Clue(Arc<(String, ClueKind)>);

/// Where a clue comes from. Built-in clues are stored in English and translated when shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ClueKind {
    /// Text that a user wrote. This kind is never translated.
    Text,
    /// The name of a built-in theme.
    Theme,
    /// The clue that the built-in vocabulary provides for the secret.
    Meaning,
}

impl Clue {
    const MAX_CHARS: usize = 200;

    /// Creates a clue from a user's text. See [`Clue::of_kind`].
    pub(crate) fn new(text: &str) -> Result<Option<Self>, ClueTooLong> {
        Self::of_kind(ClueKind::Text, text)
    }

    /// Creates a clue in NFC, replacing each run of white space or line breaks with one space.
    /// Returns `Ok(None)` if `text` is empty or only white space.
    pub(crate) fn of_kind(kind: ClueKind, text: &str) -> Result<Option<Self>, ClueTooLong> {
        let line = single_spaced(text);
        // Reject very long text before normalising it. Normalisation could not shrink it to the limit,
        // and could use a lot of memory.
        if line.len() > 40 * Self::MAX_CHARS {
            return Err(ClueTooLong);
        }
        let is_composed = line.is_ascii() || line.chars().all(needs_no_composing);
        let line = if is_composed { line.into_owned() } else { line.nfc().collect() };
        if line.len() > Self::MAX_CHARS && line.chars().count() > Self::MAX_CHARS {
            return Err(ClueTooLong);
        }
        Ok((!line.is_empty()).then(|| Self(Arc::new((line, kind)))))
    }

    pub(crate) fn as_str(&self) -> &str {
        let (text, _) = &*self.0;
        text
    }

    pub(crate) fn kind(&self) -> ClueKind {
        let (_, kind) = *self.0;
        kind
    }

    /// Returns this clue with each mention of `secret` replaced by `…`. A user's clue also loses the
    /// other forms of the secret. A built-in meaning keeps them, because it is a translation.
    ///
    /// Returns `None` if the replacement leaves no letter or digit in the clue.
    pub(crate) fn with_secret_masked(&self, secret: &Word, rules: LetterRules) -> Option<Self> {
        let text = match self.kind() {
            ClueKind::Text => mention::hide_forms(self.as_str(), secret, rules),
            ClueKind::Theme | ClueKind::Meaning => {
                mention::hide_word(self.as_str(), secret.as_str(), rules)
            }
        };
        (text == self.as_str() || text.contains(mention::is_word_char))
            .then(|| Self(Arc::new((text, self.kind()))))
    }
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("the clue is over the limit of {} characters", Clue::MAX_CHARS)]
pub(crate) struct ClueTooLong;
