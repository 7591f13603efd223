//! The secrets that a random deal avoids.

use std::collections::HashSet;

use crate::engine::letters::word::Word;

/// How many games pass before a word of a long list may come back.
pub(in crate::engine) const MAX_RECENT: usize = 200;

/// The secrets of earlier games, a line each and oldest first. They are kept as text,
/// since each was spelled by the rules of its own game and is only ever compared.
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
        *self = Self::of([secret.as_str()].into_iter().chain(self.newest_first()));
    }

    fn newest_first(&self) -> impl Iterator<Item = &str> {
        self.0.lines().rev().take(MAX_RECENT)
    }

    pub(super) fn contains(&self, word: &Word) -> bool {
        self.newest_first().any(|secret| secret == word.as_str())
    }

    /// Those of `words` that have not been used.
    pub(in crate::engine) fn leaving_out<'a>(
        &self,
        words: impl Iterator<Item = &'a Word>,
    ) -> impl Iterator<Item = &'a Word> {
        let used: HashSet<&str> = self.newest_first().collect();
        words.filter(move |word| !used.contains(word.as_str()))
    }

    /// Forgets these words, and gives the one of them that was played last.
    pub(super) fn forget(&mut self, words: &HashSet<&str>) -> Option<String> {
        let last = self.newest_first().find(|secret| words.contains(secret)).map(str::to_owned);
        *self = Self::of(self.newest_first().filter(|secret| !words.contains(secret)));
        last
    }

    fn of<'a>(newest_first: impl Iterator<Item = &'a str>) -> Self {
        let kept: Vec<&str> = newest_first.take(MAX_RECENT).collect();
        Self(kept.into_iter().rev().flat_map(|secret| [secret, "\n"]).collect())
    }
}
