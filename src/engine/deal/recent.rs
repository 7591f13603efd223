//! The secrets that a random deal avoids.

use std::collections::HashSet;

use crate::engine::words::word::Word;

/// How many games pass before a word of a long list may come back.
pub(crate) const RECENT_GAMES: usize = 200;

/// The secrets of earlier games, oldest first. They are kept as text, since each
/// was spelled by the rules of its own game and is only ever compared.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Recent(Vec<String>);

impl Recent {
    /// The last [`RECENT_GAMES`] lines of `text`.
    pub(crate) fn from_lines(text: &str) -> Self {
        let mut secrets: Vec<String> =
            text.lines().rev().take(RECENT_GAMES).map(str::to_owned).collect();
        secrets.reverse();
        Self(secrets)
    }

    pub(crate) fn secrets(&self) -> impl DoubleEndedIterator<Item = &str> {
        self.0.iter().map(String::as_str)
    }

    pub(in crate::engine) fn push(&mut self, secret: &Word) {
        self.0.push(secret.to_string());
        if self.0.len() > RECENT_GAMES {
            self.0.remove(0);
        }
    }

    pub(super) fn contains(&self, word: &Word) -> bool {
        self.secrets().any(|secret| secret == word.as_str())
    }

    /// Forgets these words, and gives the one of them that was played last.
    pub(super) fn forget(&mut self, words: &HashSet<&str>) -> Option<String> {
        let last = self.secrets().rfind(|secret| words.contains(secret)).map(str::to_owned);
        self.0.retain(|secret| !words.contains(secret.as_str()));
        last
    }
}
