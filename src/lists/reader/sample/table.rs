//! The first rows of a text, split by one separator.

use crate::lists::reader::row::Row;
use crate::lists::reader::split::{Lines, Separator};
use crate::lists::reader::tidy;

/// The number of rows that decide the plan. This covers a whole vocabulary sheet, but avoids
/// splitting a whole dictionary once per separator.
const SAMPLED_ROWS: usize = 2000;

pub(in crate::lists::reader) struct Table<'a> {
    pub(in crate::lists::reader) separator: Separator,
    /// The rows, without blank lines and comments.
    pub(in crate::lists::reader) rows: Vec<Row<'a>>,
    /// The line number at which each run of blank lines starts.
    blank_lines: Vec<usize>,
}

impl<'a> Table<'a> {
    /// Splits the first rows of `text`. Also returns the part of `text` that was consumed.
    pub(super) fn from_start_of(text: &'a str, separator: Separator) -> (Self, &'a str) {
        let mut table = Self { separator, rows: Vec::new(), blank_lines: Vec::new() };
        let mut lines = Lines::new(text, separator);
        let mut is_after_blank = false;
        while table.rows.len() < SAMPLED_ROWS
            && let Some(line) = lines.next()
        {
            if tidy::entry(line.text).is_empty() {
                if !is_after_blank {
                    table.blank_lines.push(line.number);
                }
                is_after_blank = true;
            } else if !tidy::is_comment(line.text) {
                table.rows.push(Row::new(line, separator));
                is_after_blank = false;
            }
        }
        (table, &text[..text.len() - lines.unread().len()])
    }

    /// Returns the rows from line `first` onward that could be entries in a file with no header.
    pub(in crate::lists::reader) fn entries_from(&self, first: usize) -> Vec<&Row<'a>> {
        let is_entry = |row: &&Row<'_>| {
            !tidy::starts_with_hash(row.text) && !row.is_filler(row.first_filled().entry())
        };
        self.rows.iter().filter(|row| row.line >= first).filter(is_entry).collect()
    }

    pub(in crate::lists::reader) fn has_blank_between(&self, above: usize, below: usize) -> bool {
        self.blank_lines.iter().any(|line| (above..below).contains(line))
    }

    /// Returns 1 if every row with several cells starts with `|`, as in Markdown, and otherwise
    /// 0. Each of those rows has an empty first cell, which is not a column.
    pub(in crate::lists::reader) fn border(&self) -> usize {
        let mut split_rows = self.rows.iter().filter(|row| row.cells.len() > 1);
        let has_border = self.separator == Separator::PIPE
            && split_rows.all(|row| tidy::trim(row.text).starts_with('|'));
        usize::from(has_border)
    }
}
