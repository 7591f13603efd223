//! A part of a save that is parsed only by the commands that use it.

/// A value that may still be in its saved form. A move copies the value back to the save without
/// parsing it, so a move is as fast after 10,000 games as after one.
#[derive(Clone, Debug)]
pub(crate) enum Deferred<T> {
    /// Only `parse`, which the store supplies, knows what `text` means.
    Saved {
        text: String,
        parse: fn(&str) -> T,
    },
    Parsed(T),
}

impl<T> Deferred<T> {
    pub(crate) fn into_value(self) -> T {
        match self {
            Self::Saved { text, parse } => parse(&text),
            Self::Parsed(value) => value,
        }
    }
}

impl<T: Default> Default for Deferred<T> {
    fn default() -> Self {
        Self::Parsed(T::default())
    }
}
