//! The secrets of recent games, which a random deal avoids.

use std::collections::HashSet;

use crate::engine::letters::word::Word;

/// The number of secrets that are remembered. A random deal from a long list does not repeat a word
/// within this many games.
pub(in crate::engine) const MAX_RECENT: usize = 200;

/// The secrets of recent games, one per line and oldest first.
///
/// The secrets are stored as text rather than as [`Word`]s, because each was normalised by the
/// rules of its own game, and they are only ever compared.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct RecentWords(String);

impl RecentWords {
    pub(crate) fn from_lines(lines: String) -> Self {
        Self(lines)
    }

    pub(crate) fn as_lines(&self) -> &str {
        &self.0
    }

    pub(in crate::engine) fn push(&mut self, secret: &Word) {
        *self = Self::from_newest_first([secret.as_str()].into_iter().chain(self.newest_first()));
    }

    fn newest_first(&self) -> impl Iterator<Item = &str> {
        self.0.lines().rev().take(MAX_RECENT)
    }

    pub(super) fn contains(&self, word: &Word) -> bool {
        self.newest_first().any(|secret| secret == word.as_str())
    }

    /// Returns the `words` that have not been played recently.
    pub(in crate::engine) fn exclude_from<'a>(
        &self,
        words: impl Iterator<Item = &'a Word>,
    ) -> impl Iterator<Item = &'a Word> {
        let recent: HashSet<&str> = self.newest_first().collect();
        words.filter(move |word| !recent.contains(word.as_str()))
    }

    /// Removes `words` from the recent words, and returns whichever of them was played last.
    pub(super) fn forget(&mut self, words: &HashSet<&str>) -> Option<String> {
        let last = self.newest_first().find(|secret| words.contains(secret)).map(str::to_owned);
        *self =
            Self::from_newest_first(self.newest_first().filter(|secret| !words.contains(secret)));
        last
    }

    /// Keeps the first [`MAX_RECENT`] secrets of `newest_first`.
    fn from_newest_first<'a>(newest_first: impl Iterator<Item = &'a str>) -> Self {
        let kept: Vec<&str> = newest_first.take(MAX_RECENT).collect();
        Self(kept.into_iter().rev().flat_map(|secret| [secret, "\n"]).collect())
    }
}
