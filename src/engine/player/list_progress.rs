//! How much of a list the player knows.

use super::PlayerState;
use super::finished_game::FinishedGame;
use crate::engine::deal::played::Index;
use crate::engine::game::provenance::ListName;
use crate::engine::letters::language::Language;
use crate::engine::letters::list::{Entry, WordList};

/// A list without duplicates, and the language to which the results of its words belong.
pub(crate) struct Lesson {
    pub(super) name: Option<ListName>,
    pub(super) list: WordList,
    pub(super) language: Option<Language>,
}

/// The words of a list, divided by their results.
pub(crate) struct ListProgress {
    /// The name of the list, or `None` for standard input.
    pub(crate) name: Option<ListName>,
    /// The words that wait to be practised, in the order in which they would be dealt.
    pub(crate) missed: Vec<Entry>,
    /// The number of other words that have been won.
    pub(crate) won: usize,
    pub(crate) unplayed: usize,
}

impl Lesson {
    pub(crate) fn new(
        name: Option<ListName>,
        mut list: WordList,
        language: Option<Language>,
    ) -> Self {
        list.sort_and_dedup();
        Self { language: ListName::language_of_results(name.as_ref(), language), name, list }
    }

    /// Works out the progress of a player who has finished `games`.
    ///
    /// An unfinished game is ignored. If it changed the result, it would give its secret away.
    pub(crate) fn progress(
        &self,
        state: Option<&PlayerState>,
        games: &[FinishedGame],
    ) -> ListProgress {
        let Self { name, list, language } = self;
        let missed = state.map(PlayerState::missed_words).unwrap_or_default();
        let missed = missed.among(list.words(), *language);
        let wins = games.iter().filter(|game| game.is_won()).map(FinishedGame::played_word);
        let wins = Index::new(wins.enumerate(), *language);
        let won = list.words().filter(|word| wins.contains(word)).count()
            - missed.iter().filter(|word| wins.contains(word)).count();
        let entry_of = |word| {
            let at = list.entries.binary_search_by_key(&word, |entry| &entry.word).ok()?;
            list.entries.get(at).cloned()
        };
        let missed: Vec<Entry> = missed.into_iter().filter_map(entry_of).collect();
        let unplayed = list.entries.len() - won - missed.len();
        ListProgress { name: name.clone(), missed, won, unplayed }
    }
}

impl ListProgress {
    pub(crate) fn size(&self) -> usize {
        self.missed.len() + self.won + self.unplayed
    }
}
