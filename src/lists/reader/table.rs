//! The start of a text as a table: its titles, its header and its first rows.

use std::collections::HashSet;

use super::header::Names;
use super::names::{self, Name, Role};
use super::row::{Cell, Row};
use super::split::{Lines, Separator};
use super::tidy;
use crate::engine::fold;

/// The number of rows that decide how a file is read. This covers a whole vocabulary sheet, but
/// avoids splitting a whole dictionary once for each separator.
pub(super) const SAMPLED_ROWS: usize = 2000;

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

/// Returns the rows of `text`, without blank lines, comments and headings such as `Animals:`.
pub(super) fn rows(text: &str, separator: Separator) -> impl Iterator<Item = Row<'_>> {
    let lines = Lines::new(text, separator).filter(|line| !tidy::is_comment(line.text));
    lines.map(move |line| Row::new(line, separator)).filter(|row| !row.is_filler())
}

impl<'a> Table<'a> {
    /// Creates a table from the first of `rows`, with no titles and no header.
    pub(super) fn new(separator: Separator, rows: impl Iterator<Item = Row<'a>>) -> Self {
        Self {
            separator,
            titles: Vec::new(),
            header: None,
            rows: rows.take(SAMPLED_ROWS).collect(),
        }
    }

    pub(super) fn sample(text: &'a str, separator: Separator) -> Self {
        Self::new(separator, rows(text, separator))
    }

    /// Makes the row at `index` the header, and the rows above it titles.
    pub(super) fn with_header(mut self, index: usize) -> Self {
        self.titles = self.rows.drain(..=index).collect();
        self.header = self.titles.pop();
        self
    }

    /// Returns the line of the header or the last title, or 0 if there is neither.
    pub(super) fn start(&self) -> usize {
        self.header.as_ref().or(self.titles.last()).map_or(0, |row| row.line.number)
    }

    /// Returns the index of the row that is a header. That is a row near the top with exact names for
    /// both columns, or else the first row that is split if its names make it a header.
    pub(super) fn find_header(&self) -> Option<usize> {
        let top = &self.rows[..self.rows.len().min(MAX_TITLES + 1)];
        let is_exact = |&at: &usize| Names::of(&top[at].cells).is_exact_header();
        let exact = (0..top.len()).filter(is_exact).find(|&at| self.has_names_of_header(at));
        let index = exact.or_else(|| top.iter().position(Row::is_split))?;
        let (row, below) = (&self.rows[index], &self.rows[index + 1..]);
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
            && Names::of(&row.cells).word(None) != Some(0)
            && (exact.is_none() || row.line.is_above_blank_line());
        (self.has_names_of_header(index) && fits_rows && !is_label).then_some(index)
    }

    /// Returns whether the row at `index` has the names of a header, and no row next to it has them
    /// too. Google Translate starts every row with the languages, as in `English,German,owl,Eule`.
    pub(super) fn has_names_of_header(&self, index: usize) -> bool {
        let row = &self.rows[index];
        let names = Names::of(&row.cells);
        let has_same_names = |other: &Row<'_>| {
            names.are_among(&Names::of(&other.cells))
                && fold(other.line.text) != fold(row.line.text)
        };
        let mut neighbours = self.rows.iter().take(index + 2).skip(index.saturating_sub(1));
        names.is_header() && !neighbours.any(has_same_names)
    }

    pub(super) fn has_split_row(&self) -> bool {
        self.header.is_some() || self.rows.iter().any(Row::is_split)
    }

    /// Returns the last title if it is an exact name for the word, like the header of one column.
    pub(super) fn column_name(&self) -> Option<&str> {
        self.titles.last().map(Row::entry).filter(|title| Name::is_exact(title, Role::Word))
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

    /// Returns whether most rows start with a number or a bullet.
    pub(super) fn is_marked_list(&self) -> bool {
        2 * self.rows.iter().filter(|row| row.has_list_marker()).count() > self.rows.len()
    }

    /// Returns whether `row` is a heading in a [marked list](Self::is_marked_list). Under a header,
    /// a row whose first cell is empty only lacks its number.
    pub(super) fn is_heading(&self, row: &Row<'_>) -> bool {
        let lacks_number = self.header.is_some() && row.cell(0).text().is_empty();
        !(row.has_list_marker() || row.is_filler() || lacks_number)
    }

    /// Returns whether the rows have several cells and each cell has a number of its own, as when
    /// a list is printed in columns. The number may be in the cell before, as in `1.<tab>otter`.
    pub(super) fn has_only_numbered_cells(&self) -> bool {
        let mut numbers = HashSet::new();
        let mut rows = self.rows.iter().filter(|row| row.has_list_marker());
        let are_numbered = rows.all(|row| {
            let mut cells = row.cells.iter().map(Cell::text).filter(|text| !text.is_empty());
            while let Some(text) = cells.next() {
                let word = tidy::strip_list_marker(text);
                let number = text.split(['.', ')']).next().unwrap_or_default();
                if word == text || !tidy::is_number(number) || !numbers.insert(number) {
                    return false;
                } else if word.is_empty() {
                    cells.next();
                }
            }
            true
        });
        are_numbered && self.has_split_row() && self.is_marked_list()
    }
}
