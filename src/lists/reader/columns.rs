//! Which cells of a row are its word and its clue, and how a header says so.

use std::fmt;

use super::choice::Column;
use super::names::{Name, Role, TRANSLATED, folded, language_inside, language_named};
use super::row::Cell;
use crate::engine::Language;

/// Columns count from 0.
#[derive(Clone)]
pub(super) struct Columns {
    pub(super) word: usize,
    /// The best first. A row's clue is the first of these that it fills.
    pub(super) clues: Vec<ClueColumn>,
}

#[derive(Clone, Copy)]
pub(super) struct ClueColumn {
    pub(super) index: usize,
    pub(super) if_too_long: IfTooLong,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum IfTooLong {
    SkipTheEntry,
    DropTheClue,
}

impl ClueColumn {
    fn optional(index: usize) -> Self {
        Self { index, if_too_long: IfTooLong::DropTheClue }
    }
}

impl Columns {
    /// The word in this column, and the clue in the next.
    pub(super) fn pair(word: usize) -> Self {
        Self::at(word, word + 1)
    }

    pub(super) fn at(word: usize, clue: usize) -> Self {
        Self { word, clues: vec![ClueColumn { index: clue, if_too_long: IfTooLong::SkipTheEntry }] }
    }

    /// The columns that the user chose, whose numbers leave out the first `skip` cells.
    /// `None` if `header` lacks one of their names.
    pub(super) fn chosen(
        word: &Column,
        clue: Option<&Column>,
        header: &[Cell<'_>],
        skip: usize,
    ) -> Option<Self> {
        let find = |column: &Column| match column {
            Column::Index(index) => Some(index.saturating_add(skip)),
            Column::Name(_) => header.iter().position(|cell| {
                column.is_called(cell.text())
                    || column.is_called(cell.entry().trim_end_matches(':'))
            }),
        };
        let clues = match clue {
            Some(clue) => vec![ClueColumn::optional(find(clue)?)],
            None => Vec::new(),
        };
        Some(Self { word: find(word)?, clues })
    }

    /// By exact names, such as `word,clue`. `None` if none of them is for the words.
    pub(super) fn by_names(header: &[Cell<'_>]) -> Option<Self> {
        let &(best, word) = named_columns(header).first()?;
        let clues = named_clues(header);
        let names_word = best.role == Role::Word || (best.role == Role::Term && !clues.is_empty());
        names_word.then_some(Self { word, clues })
    }

    /// By both names in another language, such as `palabra,pista`.
    pub(super) fn by_translated_names(header: &[Cell<'_>]) -> Option<Self> {
        let cells: Vec<String> = header.iter().map(|cell| folded(cell.entry())).collect();
        let find = |name: &String| cells.iter().position(|cell| cell == name);
        TRANSLATED.iter().find_map(|names| {
            let word = names.word.iter().find_map(find)?;
            let clues: Vec<_> =
                names.clue.iter().filter_map(find).map(ClueColumn::optional).collect();
            (!clues.is_empty()).then_some(Self { word, clues })
        })
    }

    /// By whichever kind of known names `header` has.
    pub(super) fn by_known_names(header: &[Cell<'_>], language: Option<Language>) -> Option<Self> {
        Self::by_languages(header, language)
            .or_else(|| Self::by_names(header))
            .or_else(|| Self::by_translated_names(header))
    }

    /// By a word's name beside a longer name for the clue, as in `Term,English translation`.
    pub(super) fn by_longer_name(header: &[Cell<'_>], language: Option<Language>) -> Option<Self> {
        if !named_clues(header).is_empty() {
            return None;
        }
        let &(_, word) = named_columns(header).first()?;
        let clue = clue_by_longer_name(header, word, language)?;
        Some(Self { word, clues: vec![clue] })
    }

    /// In `Spanish,English` the first is the word and the second its clue, unless the second
    /// is the `language` of the game.
    pub(super) fn by_languages(header: &[Cell<'_>], language: Option<Language>) -> Option<Self> {
        if count_of(Role::Word, header) > 0 {
            return None;
        }
        let mut languages = Vec::new();
        for (index, cell) in header.iter().enumerate() {
            languages.extend(language_named(cell.entry()).map(|named| (index, named)));
        }
        let [(first, first_language), (second, second_language)] = languages[..] else {
            return None;
        };
        // `español,Spanish` is a word with its meaning.
        let is_own_name = |index: usize| Language::named(header[index].entry()).is_none();
        if first_language == second_language && is_own_name(first) != is_own_name(second) {
            return None;
        }
        let (word, meaning) =
            if language == Some(second_language) { (second, first) } else { (first, second) };
        let mut clues = named_clues(header);
        clues.push(ClueColumn::optional(meaning));
        Some(Self { word, clues })
    }

    /// For a row that is surely a header: by its names as far as they are known, and
    /// else by position among the columns that are not `skipped`.
    pub(super) fn by_any_header(
        header: &[Cell<'_>],
        skipped: &[usize],
        language: Option<Language>,
    ) -> Option<Self> {
        if let Some(columns) = Self::by_known_names(header, language) {
            return Some(columns.or_longer_name(header, language));
        }
        let clues = named_clues(header);
        let is_free = |index: &usize| {
            !skipped.contains(index) && clues.iter().all(|clue| clue.index != *index)
        };
        let mut free = (0..header.len()).filter(is_free);
        let (word, next) = (free.next()?, free.next());
        let mut columns = Self { word, clues }.or_longer_name(header, language);
        columns.clues.extend(next.map(ClueColumn::optional));
        Some(columns)
    }

    /// Where `header` names no clue exactly, a longer name will do.
    pub(super) fn or_longer_name(
        mut self,
        header: &[Cell<'_>],
        language: Option<Language>,
    ) -> Self {
        if self.clues.is_empty() {
            self.clues.extend(clue_by_longer_name(header, self.word, language));
        }
        self
    }

    /// The same columns of rows that start with `count` more cells.
    pub(super) fn shifted_by(&self, count: usize) -> Self {
        let mut shifted = self.clone();
        shifted.word = self.word.saturating_add(count);
        for clue in &mut shifted.clues {
            clue.index = clue.index.saturating_add(count);
        }
        shifted
    }

    /// How many cells a row needs to have them all.
    pub(super) fn width(&self) -> usize {
        let last = self.clues.iter().map(|clue| clue.index).fold(self.word, usize::max);
        last.saturating_add(1)
    }

    /// The text of the best clue that `cells` have.
    pub(super) fn clue_in<'a>(&self, cells: &'a [Cell<'_>]) -> Option<(&'a str, IfTooLong)> {
        self.clues.iter().find_map(|column| {
            let text = cells.get(column.index)?.text();
            (!text.is_empty()).then_some((text, column.if_too_long))
        })
    }

    /// These as the user would number them, who does not count the first `skip` cells.
    pub(super) fn as_option(&self, skip: usize) -> ColumnsOption {
        let number = |index: usize| index.saturating_sub(skip) + 1;
        let clue = self.clues.first().map(|clue| number(clue.index));
        ColumnsOption { word: number(self.word), clue }
    }
}

/// Displays as an option to type, such as `--columns 2,1`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::lists) struct ColumnsOption {
    pub(super) word: usize,
    pub(super) clue: Option<usize>,
}

impl fmt::Display for ColumnsOption {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.clue {
            Some(clue) => write!(f, "`--columns {},{clue}`", self.word),
            None => write!(f, "`--columns {}`", self.word),
        }
    }
}

/// How many cells of `header` have a name with this role.
pub(super) fn count_of(role: Role, header: &[Cell<'_>]) -> usize {
    named_columns(header).iter().filter(|(name, _)| name.role == role).count()
}

/// Each known name with its column, the best first.
fn named_columns(header: &[Cell<'_>]) -> Vec<(Name, usize)> {
    let mut named = Vec::new();
    for (index, cell) in header.iter().enumerate() {
        named.extend(Name::of(cell.entry()).map(|name| (name, index)));
    }
    named.sort_unstable();
    named
}

fn named_clues(header: &[Cell<'_>]) -> Vec<ClueColumn> {
    let clues = named_columns(header).into_iter().filter_map(|(name, index)| match name.role {
        Role::Word | Role::Term => None,
        Role::Clue => Some(ClueColumn { index, if_too_long: IfTooLong::SkipTheEntry }),
        Role::OptionalClue => Some(ClueColumn::optional(index)),
    });
    clues.collect()
}

/// The column with a clue's name inside its own, or else with the name of a language,
/// other than that of the game if there is a choice.
fn clue_by_longer_name(
    header: &[Cell<'_>],
    word: usize,
    language: Option<Language>,
) -> Option<ClueColumn> {
    let mut by_name = Vec::new();
    let mut by_language = Vec::new();
    for (index, cell) in header.iter().enumerate().filter(|&(index, _)| index != word) {
        by_name.extend(Name::of_clue_inside(cell.entry()).map(|name| (name, index)));
        by_language.extend(language_inside(cell.entry()).map(|it| (Some(it) == language, index)));
    }
    let best_name = by_name.into_iter().min().map(|(_, index)| index);
    let best_language = by_language.into_iter().min().map(|(_, index)| index);
    best_name.or(best_language).map(ClueColumn::optional)
}
