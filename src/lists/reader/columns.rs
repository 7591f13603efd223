//! Chooses the columns of the word and the clue, for every kind of file.

use super::Options;
use super::choice::{Column, ColumnChoice};
use super::header::Names;
use super::notice::Ambiguity;
use super::row::{Cell, Row};
use super::table::Table;
use crate::engine::Language;

/// Column indexes, counted from 0.
pub(super) struct Columns {
    pub(super) word: usize,
    /// The clue columns, in order of preference. Each row uses the first that is not empty.
    pub(super) clues: Vec<usize>,
}

impl Columns {
    /// Returns the columns that `--columns` asks for, or else those that the header names, or else
    /// the first two columns of text.
    pub(super) fn choose(table: &Table<'_>, options: Options<'_>) -> Result<Self, Ambiguity> {
        let header = table.header.as_ref().map_or(&[][..], |row| &row.cells);
        if let Some(ColumnChoice::Some { word, clue }) = options.columns
            && let Some(chosen) = Self::chosen(word, clue.as_ref(), header, table.border())
        {
            return chosen.checked(table);
        }
        let names = Names::of(header);
        let by_name = Self::named(&names, options.language);
        Ok(by_name.unwrap_or_else(|| Self::by_position(&table.rows, &names)))
    }

    /// Resolves the value of `--columns`. Numbers are counted after the first `skip` cells. Returns
    /// `None` if a chosen name is not in `header`.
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
        Some(Self { word: find(word)?, clues: clue.into_iter().map(find).collect::<Option<_>>()? })
    }

    /// Returns the columns that a header names, or `None` if no name identifies the word.
    pub(super) fn named(names: &Names, language: Option<Language>) -> Option<Self> {
        let word = names.word(language)?;
        Some(Self { word, clues: names.clues(word, language) })
    }

    /// Takes the first column of text as the word, and the next as the clue. A header without a
    /// name for the word may still have `names` for the clue.
    fn by_position(rows: &[Row<'_>], names: &Names) -> Self {
        let has_split_row = rows.iter().any(Row::is_split);
        let rows: Vec<_> = rows.iter().filter(|row| row.is_split() || !has_split_row).collect();
        let width = rows.iter().map(|row| row.width()).max().unwrap_or(0);
        let count = |column| rows.iter().filter(|row| row.cell(column).has_letter()).count();
        let with_text = (0..width).filter(|&column| count(column) > 0 && !names.is_clue(column));
        let is_usual = |&column: &usize| 2 * count(column) >= rows.len();

        let word = with_text.clone().find(is_usual).unwrap_or(0);
        let mut clues = names.clues(word, None);
        let later = with_text.filter(|&column| column > word);
        if rows.iter().any(|row| row.cells.iter().filter(|cell| cell.has_letter()).count() > 2) {
            clues.extend(later.clone().find(is_usual).or(later.min()));
        } else {
            // Tabs that align the clues put them in different columns.
            clues.extend(later);
        }
        if clues.is_empty() {
            // The clue may be a number, as in `siete,7`.
            clues.push(word + 1);
        }
        Self { word, clues }
    }

    /// Refuses columns from `--columns` that `table` does not have.
    fn checked(self, table: &Table<'_>) -> Result<Self, Ambiguity> {
        if self.clues.contains(&self.word) {
            return Err(Ambiguity::SameColumnTwice);
        }
        let border = table.border();
        // A row that ends with `|` has an empty last cell, which is not a column.
        let width = |row: &Row<'_>| if border > 0 { row.width() } else { row.cells.len() };
        match table.header.iter().chain(&table.rows).map(width).max() {
            Some(widest) if widest < self.width() => Err(Ambiguity::NoSuchColumn {
                number: self.width() - border,
                width: widest.saturating_sub(border),
            }),
            _ => Ok(self),
        }
    }

    /// Returns how many cells a row needs in order to have all of these columns.
    pub(super) fn width(&self) -> usize {
        let last = self.clues.iter().copied().fold(self.word, usize::max);
        last.saturating_add(1)
    }

    /// Returns the first clue in `cells` that is not empty, or else an empty text.
    pub(super) fn clue_in<'c>(&self, cells: &'c [Cell<'_>]) -> &'c str {
        let mut clues = self.clues.iter().filter_map(|&column| cells.get(column)).map(Cell::text);
        clues.find(|text| !text.is_empty()).unwrap_or_default()
    }

    /// Returns whether `cells` has text that is in none of these columns.
    pub(super) fn leaves_out_text(&self, cells: &[Cell<'_>]) -> bool {
        let is_read = |column| column == self.word || self.clues.contains(&column);
        cells.iter().enumerate().any(|(column, cell)| cell.has_letter() && !is_read(column))
    }
}
