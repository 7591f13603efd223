//! How much of a list the player knows.

use super::PlayerState;
use super::finished_game::FinishedGame;
use crate::engine::deal::played::PlayedWords;
use crate::engine::letters::language::Language;
use crate::engine::letters::list::{Entry, WordList};

/// The words of a list, divided by their results.
pub(crate) struct ListProgress {
    /// The words that wait to be practised, in the order in which they would be dealt.
    pub(crate) missed: Vec<Entry>,
    /// The number of other words that have been won.
    pub(crate) won: usize,
    pub(crate) unplayed: usize,
}

impl ListProgress {
    /// Works out the progress through `list`, whose words are in `language`. `history` has the games
    /// before the current one.
    ///
    /// The secret of a running game counts as unplayed, so that the missed words never show it.
    pub(crate) fn new(
        mut list: WordList,
        language: Option<Language>,
        state: Option<&PlayerState>,
        history: impl Iterator<Item = FinishedGame>,
    ) -> Self {
        list.sort_and_dedup();
        let size = list.entries.len();
        let Some(state) = state else { return Self { missed: Vec::new(), won: 0, unplayed: size } };

        let wins: Vec<_> =
            history.chain(state.finished_game()).filter(FinishedGame::is_won).collect();
        let mut won = PlayedWords::new(wins.iter().map(|game| (&game.word, game.rules.language)));
        let missed = state.missed_words_without_secret();
        if state.is_playing() {
            won.remove(&state.game.data().secret, state.game.data().rules.language);
        }

        let is_missed = missed.index(language);
        let won = won.among(list.words().filter(|word| !is_missed.contains(word)), language).len();
        let entry_of = |word| {
            let at = list.entries.binary_search_by_key(&word, |entry| &entry.word).ok()?;
            list.entries.get(at).cloned()
        };
        let missed: Vec<Entry> =
            missed.among(list.words(), language).into_iter().filter_map(entry_of).collect();
        Self { unplayed: size - won - missed.len(), missed, won }
    }

    pub(crate) fn size(&self) -> usize {
        self.missed.len() + self.won + self.unplayed
    }
}
