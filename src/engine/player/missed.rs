//! The words that are waiting to be practised with `--missed`.

use std::collections::{HashMap, HashSet};

use super::finished_game::FinishedGame;
use crate::engine::letters::word::Word;

/// The number of missed words that are kept. When there are more, the oldest are dropped.
const MAX_MISSED: usize = 1000;

/// The words that were lost and have not been won since, one per line and oldest loss first.
///
/// The words are stored as text, so that a command that does not need them does not parse them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct MissedWords(String);

impl MissedWords {
    pub(crate) fn from_lines(lines: String) -> Self {
        Self(lines)
    }

    /// Works out the missed words from `games`, which must be in the order played.
    pub(crate) fn from_games(games: impl IntoIterator<Item = FinishedGame>) -> Self {
        let mut missed = Self::default();
        for game in games {
            missed.record(&game);
        }
        missed
    }

    pub(crate) fn as_lines(&self) -> &str {
        &self.0
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Removes the word of `game` if the game was won, and otherwise adds or moves it to the end of
    /// the list.
    pub(super) fn record(&mut self, game: &FinishedGame) {
        let word = game.word.as_str();
        let mut words: Vec<&str> = self.0.lines().filter(|&missed| missed != word).collect();
        if !game.is_won() {
            words.push(word);
        }
        let dropped = words.len().saturating_sub(MAX_MISSED);
        self.0 = words.into_iter().skip(dropped).flat_map(|missed| [missed, "\n"]).collect();
    }

    pub(super) fn contains(&self, word: &Word) -> bool {
        self.0.lines().any(|missed| missed == word.as_str())
    }

    /// Returns whichever of `words` was missed the longest ago, or `None` if none was missed.
    pub(in crate::engine) fn oldest_of<'a>(
        &self,
        words: impl Iterator<Item = &'a Word>,
    ) -> Option<&'a Word> {
        let ages: HashMap<&str, usize> = self.0.lines().rev().zip(0..).collect();
        let missed = words.filter_map(|word| Some((ages.get(word.as_str())?, word)));
        missed.max().map(|(_, word)| word)
    }

    /// Returns how many different words among `words` were missed.
    pub(crate) fn count_among<'a>(&self, words: impl Iterator<Item = &'a Word>) -> usize {
        let mut missed: HashSet<&str> = self.0.lines().collect();
        words.filter(|word| missed.remove(word.as_str())).count()
    }
}
