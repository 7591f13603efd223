//! The positions of the word and the clue in a row.

use super::choice::Column;
use super::row::Cell;

/// Column indexes, counted from 0.
#[derive(Clone)]
pub(super) struct Columns {
    pub(super) word: usize,
    /// The clue columns, in order of preference. Each row uses the first that is not empty.
    pub(super) clues: Vec<usize>,
}

impl Columns {
    pub(super) fn at(word: usize, clue: usize) -> Self {
        Self { word, clues: vec![clue] }
    }

    /// Resolves the columns that the user chose with `--columns`. Numbers are counted after the
    /// first `skip` cells. Returns `None` if a chosen name is not in `header`.
    pub(super) fn chosen(
        word: &Column,
        clue: Option<&Column>,
        header: &[Cell<'_>],
        skip: usize,
    ) -> Option<Self> {
        let find = |column: &Column| match column {
            Column::Index(index) => Some(index.saturating_add(skip)),
            Column::Name(_) => header.iter().position(|cell| {
                column.matches_name(cell.text())
                    || column.matches_name(cell.entry().trim_end_matches(':'))
            }),
        };
        let clues = match clue {
            Some(clue) => vec![find(clue)?],
            None => Vec::new(),
        };
        Some(Self { word: find(word)?, clues })
    }

    /// Returns how many cells a row needs in order to have all of these columns.
    pub(super) fn width(&self) -> usize {
        let last = self.clues.iter().copied().fold(self.word, usize::max);
        last.saturating_add(1)
    }

    /// Returns the text of the first clue column that is not empty in `cells`.
    pub(super) fn clue_in<'a>(&self, cells: &'a [Cell<'_>]) -> Option<&'a str> {
        let mut texts = self.clues.iter().filter_map(|&column| cells.get(column)).map(Cell::text);
        texts.find(|text| !text.is_empty())
    }
}
