//! Reads the rows of a table, which have the word and the clue in fixed columns.

use super::collector::{Collector, Origin};
use super::columns::Columns;
use super::header::Names;
use super::notice::{Ambiguity, Guess, Warning};
use super::options::{ColumnChoice, Options};
use super::row::Row;
use super::table::Table;
use super::{names, tidy};
use crate::engine::Clue;

pub(super) struct RowReader<'a> {
    header: Option<Row<'a>>,
    choice: Option<&'a ColumnChoice>,
    /// Whether the word's column is named `phrase`.
    has_phrases: bool,
    pub(super) columns: Columns,
}

impl<'a> RowReader<'a> {
    pub(super) fn new(table: &Table<'a>, options: Options<'a>) -> Result<Self, Ambiguity> {
        let columns = Columns::choose(table, options)?;
        let header = table.header.clone();
        let has_phrases =
            header.as_ref().is_some_and(|it| names::is_phrase(it.cell(columns.word).entry()));
        Ok(Self { header, choice: options.columns, has_phrases, columns })
    }

    /// Returns whether the columns were chosen by their position, and not by the user or a name.
    pub(super) fn is_guessing(&self) -> bool {
        self.choice.is_none()
            && self.header.as_ref().is_none_or(|it| Names::of(&it.cells).is_empty())
    }

    /// Returns the guess to warn about, if the columns were guessed and one of `rows` has more text.
    pub(super) fn ignored_columns(&self, rows: &[Row<'_>]) -> Option<Guess> {
        let wide = rows.iter().find(|row| self.columns.leaves_out_text(&row.cells))?;
        self.is_guessing().then_some(Guess::ColumnsIgnored(wide.line.number))
    }

    /// Returns whether `row` has text beyond the header's last column, which the user did not expect.
    pub(super) fn has_extra_cells(&self, row: &Row<'_>) -> bool {
        let Some(header) = self.header.as_ref().filter(|_| self.choice.is_none()) else {
            return false;
        };
        row.cells.iter().skip(header.cells.len()).any(|cell| !cell.entry().is_empty())
    }

    /// Returns the header's text for `column`, which is empty if there is no header.
    fn name_of(&self, column: usize) -> &str {
        self.header.as_ref().map_or("", |header| header.cell(column).entry())
    }

    pub(super) fn origin(&self) -> Origin {
        let describe = |&column: &usize| match self.name_of(column) {
            _ if self.choice == Some(&ColumnChoice::All) => "every column".to_owned(),
            "" => format!("column {}", column + 1),
            name => format!("column `{}`", tidy::truncated(name)),
        };
        let clues = self.columns.clues.first().map(describe).unwrap_or_default();
        Origin::new(&describe(&self.columns.word), &clues)
    }

    /// Adds the entry of `row`, and returns whether it can be played.
    pub(super) fn add(&self, row: &Row<'_>, collector: &mut Collector) -> bool {
        let line = row.line.number;
        if self.choice == Some(&ColumnChoice::All) {
            row.cells.iter().for_each(|cell| collector.add_word(cell.entry(), line));
            return true;
        }
        collector.allows_separators |= self.has_phrases;
        // Like other CSV readers, read `"Jaws" film` as one cell and remove its quotes.
        let word = row.cell(self.columns.word).entry();
        let word = if word.starts_with('"') { &word.replacen('"', "", 2) } else { word };
        let clue = self.columns.clue_in(&row.cells);
        let is_played = collector.add(word, Clue::new(clue), line);
        if is_played && clue.is_empty() {
            if self.header.is_none() {
                collector.warn(Warning::NoClue(line));
            }
            if self.choice.is_none() && self.columns.leaves_out_text(&row.cells) {
                collector.warn(Ambiguity::UnreadText(line));
            }
        }
        is_played
    }
}
