//! What rows look like when no header explains them.

use std::cmp::Reverse;
use std::collections::HashSet;

use crate::lists::reader::names::{Name, Role};
use crate::lists::reader::notice::Warning;
use crate::lists::reader::row::{Cell, Row};
use crate::lists::reader::sample::{Sample, Table};
use crate::lists::reader::split::{Cells, Separator};
use crate::lists::reader::tidy;

pub(super) fn most(rows: &[&Row<'_>], holds: impl Fn(&Row<'_>) -> bool) -> bool {
    2 * rows.iter().filter(|row| holds(row)).count() > rows.len()
}

/// Where the entries of a table start.
pub(super) struct Start {
    pub(super) line: usize,
    pub(super) doubt: Option<Warning>,
}

/// Passes over a title: a first line of several words that a blank line sets off from a
/// list of another look. `None` if there is no entry at all.
pub(super) fn below_title(table: &Table<'_>) -> Option<Start> {
    let rows = table.entries_from(1);
    let (top, rest) = rows.split_first()?;
    let could_be_title =
        top.entry().contains(char::is_whitespace) && !top.is_marked() && !top.is_split();
    let second = match rest.first() {
        Some(second) if could_be_title && table.has_blank_between(top, second) => second,
        _ => return Some(Start { line: top.line, doubt: None }),
    };
    if lone_name(second).is_some() || rest.iter().all(|row| row.is_marked() || row.is_split()) {
        return Some(Start { line: second.line, doubt: None });
    }
    let phrases = rest.iter().filter(|row| starts_with_phrase(row)).count();
    if phrases == 0 {
        // If a blank line follows every entry, the one under the title says nothing.
        let is_double_spaced =
            rest.len() > 1 && rest.windows(2).all(|pair| table.has_blank_between(pair[0], pair[1]));
        let doubt = is_double_spaced.then_some(Warning::TakenAsTitle(top.line));
        return Some(Start { line: second.line, doubt });
    }
    let stands_out = 2 * phrases <= rest.len() || rest.len() == 1;
    Some(Start { line: top.line, doubt: stands_out.then_some(Warning::TakenAsPhrase(top.line)) })
}

fn starts_with_phrase(row: &Row<'_>) -> bool {
    let first = row.first_filled().entry().split([',', ';']).next().unwrap_or_default();
    first.contains(char::is_whitespace)
}

/// The name of a header that has one column: `word` or `phrase`.
pub(super) fn lone_name(row: &Row<'_>) -> Option<Name> {
    let name = Name::of(row.first_filled().entry())?;
    (name.role == Role::Word && !row.is_split() && !row.is_marked()).then_some(name)
}

/// The table, other than that of tabs, whose separator splits most entries from line
/// `first` on, and gives some row `width` cells.
pub(super) fn best_table<'s, 'a>(
    sample: &'s Sample<'a>,
    first: usize,
    width: usize,
) -> Option<&'s Table<'a>> {
    let tabbed: HashSet<usize> =
        sample.lines.rows.iter().filter(|row| row.is_split()).map(|row| row.line).collect();
    let mut ranked = Vec::new();
    for table in &sample.others {
        let entries = table.entries_from(first);
        let is_split = |row: &&Row<'_>| {
            !tabbed.contains(&row.line) && is_split_before_comment(row, table.separator)
        };
        let split: Vec<&Row<'_>> = entries.iter().copied().filter(is_split).collect();
        if 2 * split.len() <= entries.len() || split.iter().all(|row| row.cells.len() < width) {
            continue;
        }
        // Of two that split as many rows, `, ` is more likely prose, and so is the later one.
        let is_prose = table.separator == Separator::COMMA && entries[0].text.contains(", ");
        let first_cell_length = split[0].first_filled().text().len();
        ranked.push(((Reverse(split.len()), is_prose, first_cell_length), table));
    }
    ranked.into_iter().min_by_key(|&(rank, _)| rank).map(|(_, table)| table)
}

/// The comma of `otter # swims, dives` splits nothing.
fn is_split_before_comment(row: &Row<'_>, separator: Separator) -> bool {
    let uncommented = tidy::uncomment(row.text);
    if uncommented.len() == row.text.len() {
        return row.is_split();
    }
    let cells = Cells::new(uncommented, separator).map(|range| Cell::new(&uncommented[range]));
    cells.filter(|cell| !tidy::unmark(cell.text()).is_empty()).count() > 1
}

/// Whether twenty rows or more are, nine in ten, a different word and a number.
pub(super) fn is_frequency_list(rows: &[&Row<'_>]) -> bool {
    let words: HashSet<&str> =
        rows.iter().filter_map(|row| tidy::unnumbered(row.entry())).collect();
    rows.len() >= 20 && 10 * words.len() >= 9 * rows.len()
}

/// Whether the first filled column numbers the rows, and is not the start of `10:30 train`.
pub(super) fn has_row_numbers(rows: &[&Row<'_>], separator: Separator) -> bool {
    most(rows, |row| {
        let mut filled = row.filled().map(Cell::text);
        let (Some(first), Some(second)) = (filled.next(), filled.next()) else { return false };
        tidy::is_number(first) && (separator == Separator::TAB || !tidy::starts_with_digit(second))
    })
}

/// The column of the words: the first after any of blanks, bullets or row numbers.
pub(super) fn word_column(rows: &[&Row<'_>], separator: Separator) -> usize {
    let blanks = rows.first().map_or(0, |row| row.blank_lead());
    blanks + usize::from(has_row_numbers(rows, separator))
}
