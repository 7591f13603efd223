//! What the names in a row say: whether the row is a header, and where the word and the clue are.

use super::names::{self, Fit, Name, Role};
use super::row::Cell;
use crate::engine::Language;

/// The cells of a row that are names, in order.
pub(super) struct Names(Vec<Named>);

#[derive(Clone, Copy)]
struct Named {
    column: usize,
    name: Name,
    is_phrase: bool,
}

impl Names {
    pub(super) fn of(cells: &[Cell<'_>]) -> Self {
        let named = |(column, cell): (usize, &Cell<'_>)| {
            let text = cell.entry();
            Some(Named { column, name: Name::of(text)?, is_phrase: names::is_phrase(text) })
        };
        Self(cells.iter().enumerate().filter_map(named).collect())
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Returns whether each of these names is also in `others`. Names in long cells do not count.
    pub(super) fn are_among(&self, others: &Self) -> bool {
        self.short().all(|own| others.short().any(|other| other.name == own.name))
    }

    /// Keeps only the names whose column passes `keeps`.
    pub(super) fn retain(&mut self, keeps: impl Fn(usize) -> bool) {
        self.0.retain(|it| keeps(it.column));
    }

    /// Returns whether the row has an exact name for the word, or two names of which one is for
    /// the word or a language. Two names that translate each other are an entry instead, as in
    /// `español,Spanish` or `das Wort,word`.
    pub(super) fn is_header(&self) -> bool {
        match self.short().collect::<Vec<_>>()[..] {
            [only] => only.name.role == Role::Word && only.name.fit == Fit::Exact,
            [one, other] if one.translates(other) => false,
            _ => self.word(None).is_some(),
        }
    }

    /// Returns whether the row has exact names for both the word and the clue.
    pub(super) fn is_exact_header(&self) -> bool {
        let exact = Self(self.short().filter(|it| it.name.fit == Fit::Exact).collect());
        self.is_header() && exact.word(None).is_some_and(|word| !exact.clues(word, None).is_empty())
    }

    /// Returns the column that is named as the word, or else the first language. A column in the
    /// game's `language` comes before the other languages.
    pub(super) fn word(&self, language: Option<Language>) -> Option<usize> {
        let language_count = self.languages().count();
        let has_clue = language_count == 1
            || self.short().any(|it| matches!(it.name.role, Role::Clue | Role::Example));
        let named = self
            .short()
            .filter(|it| it.name.role == Role::Word || (it.name.role == Role::Term && has_clue))
            // In `English,German,Related words`, the languages say more than the longer name.
            .filter(|it| it.name.fit == Fit::Exact || language_count < 2)
            .min_by_key(|it| (it.name.fit, it.name.role, it.name.rank));
        let by_language = self
            .languages()
            .filter(|it| it.name.role != Role::Clue || language_count > 1)
            .min_by_key(|it| (it.name.language != language, it.name.role == Role::Clue));
        named.or(by_language).map(|it| it.column)
    }

    /// Returns the clue columns for the `word` column, best first. If the word is a language, the
    /// clue is the other language. Otherwise it is a name for the clue, a language (with the game's
    /// `language` last), a second name for the word, or an example, in that order.
    pub(super) fn clues(&self, word: usize, language: Option<Language>) -> Vec<usize> {
        if let Some(own) = self.languages().find(|it| it.column == word)
            && let Some(other) = self.languages().find(|it| it.name.language != own.name.language)
        {
            return vec![other.column];
        }
        let mut clues: Vec<Named> = self.0.iter().copied().filter(|it| it.column != word).collect();
        // A second column of words may be a translation, but `Easy words,Hard words` has no clue.
        let has_meanings =
            self.0.iter().any(|it| it.name.role == Role::Example || it.name.language.is_some());
        clues
            .retain(|it| it.clue_rank().is_some_and(|rank| has_meanings || rank != ClueRank::Word));
        clues.sort_by_key(|it| {
            let is_in_words_language = language.is_some() && it.name.language == language;
            (it.clue_rank(), is_in_words_language, it.name.fit, it.name.rank)
        });
        // A row whose best clue is empty may use another column, if its name is surely a clue's.
        let is_sure = |it: &&Named| it.name.role == Role::Clue && it.name.fit == Fit::Exact;
        let others = clues.iter().skip(1).filter(is_sure);
        clues.first().into_iter().chain(others).map(|it| it.column).collect()
    }

    pub(super) fn is_clue(&self, column: usize) -> bool {
        self.short().any(|it| it.column == column && it.name.role == Role::Clue)
    }

    fn short(&self) -> impl Iterator<Item = Named> {
        self.0.iter().copied().filter(|it| it.name.fit != Fit::Long)
    }

    fn languages(&self) -> impl Iterator<Item = Named> {
        self.short().filter(|it| it.name.language.is_some() && it.name.role != Role::Example)
    }
}

impl Named {
    fn translates(self, other: Self) -> bool {
        let (one, two) = (self.name, other.name);
        (one.role, one.language) == (two.role, two.language)
            && (one.role == Role::Language || one.table_row != two.table_row)
            && !(self.is_phrase || other.is_phrase)
    }

    /// Returns how good a clue this column is when another column is the word, or `None` if it
    /// cannot be the clue. `Phrase` is then an example, as in the French `Mot,Phrase`.
    fn clue_rank(&self) -> Option<ClueRank> {
        match self.name.role {
            Role::Clue => Some(ClueRank::Clue),
            Role::Example => Some(ClueRank::Example),
            _ if self.is_phrase => Some(ClueRank::Example),
            _ if self.name.language.is_some() => Some(ClueRank::Language),
            role => (role == Role::Word).then_some(ClueRank::Word),
        }
    }
}

/// The kinds of column that can be the clue, best first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum ClueRank {
    Clue,
    Language,
    Word,
    Example,
}
