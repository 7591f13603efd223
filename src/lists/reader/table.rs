//! The start of a text as a table: its titles, its header and its first rows.

use std::collections::HashSet;

use super::header::Names;
use super::input::Input;
use super::names::{self, Name, Role};
use super::row::Row;
use super::split::{Lines, Separator};
use super::tidy;

/// The number of rows that decide how a file is read. This covers a whole vocabulary sheet, but
/// avoids splitting a whole dictionary once for each separator.
const SAMPLED_ROWS: usize = 2000;

/// The maximum number of title lines.
pub(super) const MAX_TITLES: usize = 10;

#[derive(Clone)]
pub(super) struct Table<'a> {
    pub(super) separator: Separator,
    /// The lines above the header or the first row. They are not played.
    pub(super) titles: Vec<Row<'a>>,
    pub(super) header: Option<Row<'a>>,
    /// The first rows, without blank lines, comments and headings.
    pub(super) rows: Vec<Row<'a>>,
}

impl<'a> Table<'a> {
    /// Creates a table that has no titles and no header.
    pub(super) fn new(separator: Separator, rows: Vec<Row<'a>>) -> Self {
        Self { separator, titles: Vec::new(), header: None, rows }
    }

    /// Splits the first rows of `input`. Anki's `#columns:` line counts as the first row.
    pub(super) fn sample(input: &Input<'a>, separator: Separator) -> Self {
        let names = input.anki.as_ref().and_then(|anki| anki.names);
        let lines = Lines::new(input.text, separator).filter(|line| !tidy::is_comment(line.text));
        let rows = lines.map(|line| input.row(line, separator)).filter(|row| !row.is_filler());
        let names = names.map(|line| input.row(line, separator));
        Self::new(separator, names.into_iter().chain(rows.take(SAMPLED_ROWS)).collect())
    }

    /// Makes the row at `index` the header, and the rows above it titles.
    pub(super) fn with_header(mut self, index: usize) -> Self {
        self.titles = self.rows.drain(..=index).collect();
        self.header = self.titles.pop();
        self
    }

    /// Returns the index of the row that is a header.
    ///
    /// That is the first row above a Markdown rule. Without one, it is a row near the top with exact
    /// names for both columns, or else the first row that is split if its names make it a header.
    pub(super) fn find_header(&self) -> Option<usize> {
        if let Some(index) = self.rows.iter().position(|row| self.starts_markdown_table(row)) {
            return Some(index);
        }
        let top = &self.rows[..self.rows.len().min(MAX_TITLES + 1)];
        let exact = top.iter().position(|row| Names::of(&row.cells).is_exact_header());
        let index = exact.or_else(|| top.iter().position(Row::is_split))?;
        let (row, below) = (&self.rows[index], &self.rows[index + 1..]);
        let names = Names::of(&row.cells);
        // A title such as `Spelling, week 3` has names too, but the rows below lack its separator.
        let has_separator = |row: &&Row<'_>| row.cells.len() > 1;
        let fits_rows = match below.first() {
            Some(next) => {
                has_separator(&next)
                    || 2 * below.iter().filter(has_separator).count() >= below.len()
            }
            // With no row below it, `word,clue` is an empty sheet, but `word, clue` is two words.
            None => exact == top.iter().position(Row::is_split) && !row.is_split_like_a_sentence(),
        };
        // `Topic: Spelling words` is a title even above rows such as `otter: swims`.
        let is_label = self.separator.is_prose()
            && names.word(None) != Some(0)
            && (exact.is_none() || row.line.is_above_blank_line());
        (names.is_header() && fits_rows && !is_label).then_some(index)
    }

    pub(super) fn starts_markdown_table(&self, row: &Row<'_>) -> bool {
        self.separator == Separator::PIPE && tidy::is_markdown_rule(row.line.next_text())
    }

    pub(super) fn has_split_row(&self) -> bool {
        self.header.is_some() || self.rows.iter().any(Row::is_split)
    }

    pub(super) fn is_markdown(&self) -> bool {
        self.header.as_ref().is_some_and(|header| self.starts_markdown_table(header))
    }

    /// Returns whether the last title is an exact name for the word, like the header of one column.
    pub(super) fn is_under_column_name(&self) -> bool {
        self.titles.last().is_some_and(|row| Name::is_exact(row.entry(), Role::Word))
    }

    /// Returns whether the last title is `phrase`, which says that only a tab splits a line.
    pub(super) fn declares_phrases(&self) -> bool {
        self.titles.last().is_some_and(|row| names::is_phrase(row.entry()))
    }

    /// Returns whether there are at least 20 rows, and 90% of them are a new word and a number.
    pub(super) fn is_frequency_list(&self) -> bool {
        let words = self.rows.iter().filter_map(|row| tidy::word_without_number(row.entry()));
        let is_numbered = 10 * words.collect::<HashSet<_>>().len() >= 9 * self.rows.len();
        self.rows.len() >= 20 && is_numbered && !self.declares_phrases()
    }

    /// Returns 1 if the rows start with `|`, as in Markdown, and otherwise 0. Such rows have an
    /// empty first cell, which the user does not count as a column.
    pub(super) fn border(&self) -> usize {
        let first = self.header.iter().chain(&self.rows).find(|row| row.cells.len() > 1);
        let has_border = first.is_some_and(|row| tidy::trim(row.line.text).starts_with('|'));
        usize::from(
            self.separator == Separator::PIPE
                && has_border
                && self.rows.iter().all(|row| !row.is_split() || row.cell(0).text().is_empty()),
        )
    }
}
