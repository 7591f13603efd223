//! How much of a list the player knows.

use super::PlayerState;
use super::finished_game::FinishedGame;
use crate::engine::deal::played::{Index, Scope};
use crate::engine::letters::language::Language;
use crate::engine::letters::list::{Entry, WordList};

/// A list without duplicates, and the language to which the results of its words belong.
pub(crate) struct Lesson {
    pub(super) list: WordList,
    pub(super) language: Option<Language>,
}

/// The words of a list, divided by their results.
pub(crate) struct ListProgress {
    /// The words that wait to be practised, in the order in which they would be dealt.
    pub(crate) missed: Vec<Entry>,
    /// The number of other words that have been won.
    pub(crate) won: usize,
    pub(crate) unplayed: usize,
}

impl Lesson {
    pub(crate) fn new(mut list: WordList, language: Option<Language>) -> Self {
        list.sort_and_dedup();
        Self { list, language }
    }

    /// Works out the progress of a player who has finished `games`.
    ///
    /// The secret of a running game counts as unplayed, so that the missed words never show it.
    pub(crate) fn progress(
        &self,
        state: Option<&PlayerState>,
        games: &[FinishedGame],
    ) -> ListProgress {
        let (list, scope) = (&self.list, Scope::results(self.language));
        let size = list.entries.len();
        let Some(state) = state else {
            return ListProgress { missed: Vec::new(), won: 0, unplayed: size };
        };

        let missed = state.missed_words_without_secret();
        let is_missed = missed.index(&scope);
        let wins = games.iter().filter(|game| game.is_won());
        let is_won =
            Index::of_results(wins.map(|game| (&game.word, game.language())), self.language);
        let running = state.is_playing().then(|| state.game.data());
        let running = running.map(|data| (&data.secret, data.language()));
        let is_running = Index::of_results(running.into_iter(), self.language);
        let won = list.words().filter(|word| {
            is_won.contains(word) && !is_missed.contains(word) && !is_running.contains(word)
        });
        let won = won.count();
        let entry_of = |word| {
            let at = list.entries.binary_search_by_key(&word, |entry| &entry.word).ok()?;
            list.entries.get(at).cloned()
        };
        let missed: Vec<Entry> =
            missed.among(list.words(), &scope).into_iter().filter_map(entry_of).collect();
        ListProgress { unplayed: size - won - missed.len(), missed, won }
    }
}

impl ListProgress {
    pub(crate) fn size(&self) -> usize {
        self.missed.len() + self.won + self.unplayed
    }
}
