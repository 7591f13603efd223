//! Detects a file's separator when there is no header to show it.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::shape::{self, count};
use super::title::count_titles;
use crate::lists::reader::row::Row;
use crate::lists::reader::sample::{Sample, Table};
use crate::lists::reader::split::{Line, Separator};
use crate::lists::reader::tidy;

/// Returns the table whose separator is declared, or splits the most entries from line `first` on.
///
/// A declared separator only has to split one entry. Any other must split more than half of them,
/// and produce `width` cells in at least one row. Titles do not count as entries, unless the
/// separator is `:` or a comma and a space. Tabs are not a candidate, and a row that tabs split does
/// not count.
pub(super) fn best_table<'s, 'a>(
    sample: &'s Sample<'a>,
    first: usize,
    width: usize,
) -> Option<&'s Table<'a>> {
    if sample.lines.separator != Separator::TAB {
        let is_used = sample.lines.entries_from(first).into_iter().any(Row::is_split);
        return is_used.then_some(&sample.lines);
    }
    let tabbed: HashSet<usize> =
        sample.lines.rows.iter().filter(|row| row.is_split()).map(|row| row.line).collect();
    let mut ranked = Vec::new();
    for table in &sample.others {
        let entries = table.entries_from(first);
        let is_split = |row: &&Row<'_>| {
            !tabbed.contains(&row.line) && is_split_before_comment(row, table.separator)
        };
        let split: Vec<&Row<'_>> = entries.iter().copied().filter(is_split).collect();
        let Some(top) = split.first() else { continue };
        // A spreadsheet pads a title with empty cells. Other titles are above all the split rows.
        let padded = count(&entries, |row| row.cells.len() > 1 && !row.is_split());
        let titles = count_titles(&entries, |row| row.is_split() || tabbed.contains(&row.line));
        let is_below_titles = split.len() > 1 && titles + split.len() == entries.len();
        // A short list may just end with phrases such as `yes, please` or `Alien: Covenant`.
        let is_sentence_comma = table.separator == Separator::COMMA
            && top.text.split(',').nth(1).is_some_and(|rest| rest.starts_with(' '));
        let may_be_phrases = is_sentence_comma || table.separator == Separator::COLON;
        let is_table = 2 * split.len() > entries.len()
            || (!may_be_phrases && (is_below_titles || 2 * split.len() + padded > entries.len()));
        if is_table && split.iter().any(|row| row.cells.len() >= width) {
            // To break a tie, avoid a comma in a sentence, and then prefer the shorter first cell.
            let first_cell_length = top.first_filled().text().len();
            let rank = (Reverse(split.len() + padded), is_sentence_comma, first_cell_length);
            ranked.push((rank, table));
        }
    }
    ranked.into_iter().min_by_key(|&(rank, _)| rank).map(|(_, table)| table)
}

/// Returns whether the row is split outside its comment. The comma in `otter # swims, dives` does
/// not count.
fn is_split_before_comment(row: &Row<'_>, separator: Separator) -> bool {
    let uncommented = tidy::strip_comment(row.text);
    let line = Line { number: row.line, text: uncommented };
    row.is_split() && (uncommented == row.text || Row::new(line, separator).is_split())
}

/// Returns the most likely way to split the lines from `first` onward into `width` columns.
pub(super) fn table_for<'s, 'a>(
    sample: &'s Sample<'a>,
    first: usize,
    width: usize,
) -> &'s Table<'a> {
    let lines = sample.lines.entries_from(first);
    if let Some(table) = best_table(sample, first, width).or(best_table(sample, first, 2)) {
        table
    } else if shape::is_frequency_list(&lines) {
        &sample.split_at_spaces
    } else if width == 1 || lines.iter().any(|row| row.is_split()) {
        &sample.lines
    } else {
        table_with_most_splits(sample.tables()).unwrap_or(&sample.lines)
    }
}

pub(super) fn table_with_most_splits<'s, 'a>(
    tables: impl Iterator<Item = &'s Table<'a>>,
) -> Option<&'s Table<'a>> {
    let split_rows = |table: &Table<'_>| table.rows.iter().filter(|row| row.is_split()).count();
    tables.filter(|table| split_rows(table) > 0).min_by_key(|table| Reverse(split_rows(table)))
}
