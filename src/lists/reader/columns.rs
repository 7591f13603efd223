//! Which cells of a row are its word and its clue.

use super::choice::Column;
use super::row::Cell;

/// Columns count from 0.
#[derive(Clone)]
pub(super) struct Columns {
    pub(super) word: usize,
    /// The best first. A row's clue is the first of these that it fills.
    pub(super) clues: Vec<usize>,
}

impl Columns {
    pub(super) fn at(word: usize, clue: usize) -> Self {
        Self { word, clues: vec![clue] }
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
            Some(clue) => vec![find(clue)?],
            None => Vec::new(),
        };
        Some(Self { word: find(word)?, clues })
    }

    /// The same columns of rows that start with `count` more cells.
    pub(super) fn shifted_by(&self, count: usize) -> Self {
        let mut shifted = self.clone();
        shifted.word = self.word.saturating_add(count);
        for clue in &mut shifted.clues {
            *clue = clue.saturating_add(count);
        }
        shifted
    }

    /// How many cells a row needs to have them all.
    pub(super) fn width(&self) -> usize {
        let last = self.clues.iter().copied().fold(self.word, usize::max);
        last.saturating_add(1)
    }

    /// The text of the best clue that `cells` have.
    pub(super) fn clue_in<'a>(&self, cells: &'a [Cell<'_>]) -> Option<&'a str> {
        let mut texts = self.clues.iter().filter_map(|&column| cells.get(column)).map(Cell::text);
        texts.find(|text| !text.is_empty())
    }
}
