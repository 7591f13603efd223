//! Chooses the columns of the word and the clue, for every kind of file.

use super::header::Names;
use super::notice::Ambiguity;
use super::options::{Column, ColumnChoice, Options};
use super::row::{Cell, Row};
use super::table::Table;
use crate::engine::{Language, fold};
use crate::error::excerpt;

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
        if let Some(ColumnChoice::Some { word, clue }) = options.columns {
            let missing = || Ambiguity::NoSuchName(excerpt(word.to_string()));
            return Self::chosen(word, clue.as_ref(), header).ok_or_else(missing)?.checked(table);
        }
        let has_split_row = table.rows.iter().any(Row::is_split);
        let rows: Vec<_> =
            table.rows.iter().filter(|row| row.is_split() || !has_split_row).collect();
        let mut names = Names::of(header);
        let Some(word) = names.word(options.language) else {
            return Ok(Self::by_position(&rows, &names));
        };
        names.retain(|column| column == word || !repeats(&rows, word, column));
        Ok(Self { word, clues: names.clues(word, options.language) })
    }

    /// Resolves the value of `--columns`. Returns `None` if a chosen name is not in `header`.
    pub(super) fn chosen(
        word: &Column,
        clue: Option<&Column>,
        header: &[Cell<'_>],
    ) -> Option<Self> {
        let find = |column: &Column| match column {
            Column::Index(index) => Some(*index),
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
    fn by_position(rows: &[&Row<'_>], names: &Names) -> Self {
        let width = rows.iter().map(|row| row.width()).max().unwrap_or(0);
        let count = |column| rows.iter().filter(|row| row.cell(column).has_letter()).count();
        let with_text = (0..width).filter(|&column| count(column) > 0 && !names.is_clue(column));
        let is_usual = |&column: &usize| 2 * count(column) >= rows.len();

        // A column with the same text in every row, such as the name of a language, is a label.
        let is_label = |&column: &usize| {
            rows.len() > 1
                && rows
                    .iter()
                    .all(|row| fold(row.cell(column).text()) == fold(rows[0].cell(column).text()))
        };
        let word = with_text.clone().filter(is_usual).min_by_key(is_label).unwrap_or(0);
        let mut clues = names.clues(word, None);
        let later = with_text.filter(|&column| column > word && !repeats(rows, word, column));
        if rows.iter().any(|row| row.cells.iter().filter(|cell| cell.has_letter()).count() > 2) {
            clues.extend(later.clone().find(is_usual).or(later.min()));
        } else {
            // Tabs that align the clues put them in different columns.
            clues.extend(later);
        }
        if clues.is_empty() && count(word + 1) == 0 {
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
        match table.header.iter().chain(&table.rows).map(|row| row.cells.len()).max() {
            Some(width) if width < self.width() => {
                Err(Ambiguity::NoSuchColumn { number: self.width(), width })
            }
            _ => Ok(self),
        }
    }

    /// Returns how many cells a row needs in order to have all of these columns.
    pub(super) fn width(&self) -> usize {
        let last = self.clues.iter().copied().fold(self.word, usize::max);
        last.saturating_add(1)
    }

    /// Returns the clue in `cells`, or an empty text. If the best column is empty, another can stand
    /// in for it, but not with a number such as a count of hints.
    pub(super) fn clue_in<'c>(&self, cells: &'c [Cell<'_>]) -> &'c str {
        let mut clues = self.clues.iter().map(|&column| cells.get(column).unwrap_or(Cell::BLANK));
        let best = clues.next().filter(|cell| !cell.text().is_empty());
        best.or_else(|| clues.find(|cell| cell.has_letter())).map_or("", Cell::text)
    }

    /// Returns whether `cells` has text that is in none of these columns.
    pub(super) fn leaves_out_text(&self, cells: &[Cell<'_>]) -> bool {
        let is_read = |column| column == self.word || self.clues.contains(&column);
        cells.iter().enumerate().any(|(column, cell)| cell.has_letter() && !is_read(column))
    }
}

/// Returns whether `column` has the text of the `word` column in at least 90% of `rows`.
fn repeats(rows: &[&Row<'_>], word: usize, column: usize) -> bool {
    let different = rows.iter().filter(|row| row.cell(column).entry() != row.cell(word).entry());
    !rows.is_empty() && different.take(rows.len() / 10 + 1).count() <= rows.len() / 10
}
