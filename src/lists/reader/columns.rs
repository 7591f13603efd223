//! Which cells of a row are its word and its clue.

use std::fmt;

use super::choice::Column;
use super::row::Cell;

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
    pub(super) fn optional(index: usize) -> Self {
        Self { index, if_too_long: IfTooLong::DropTheClue }
    }
}

impl Columns {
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

    /// The `--columns` that chooses these. Its numbers start after the first `skip` cells.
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
