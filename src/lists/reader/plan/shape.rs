//! Checks on the shape of rows, for files that have no header to explain them.

use std::collections::HashSet;

use crate::lists::reader::names::{Name, Role};
use crate::lists::reader::row::{Cell, Row};
use crate::lists::reader::split::Separator;
use crate::lists::reader::tidy;

/// Returns whether `predicate` is true for more than half of the rows.
pub(super) fn most(rows: &[&Row<'_>], predicate: impl Fn(&Row<'_>) -> bool) -> bool {
    2 * count(rows, predicate) > rows.len()
}

pub(super) fn count<'a>(rows: &[&Row<'a>], predicate: impl Fn(&Row<'a>) -> bool) -> usize {
    rows.iter().filter(|row| predicate(row)).count()
}

/// Returns the name if `row` is a header with one column: `word` or `phrase`.
pub(super) fn single_column_header(row: &Row<'_>) -> Option<Name> {
    let name = Name::of(row.first_filled().entry())?;
    (name.role == Role::Word && !row.is_split() && !row.has_list_marker()).then_some(name)
}

/// Returns whether there are at least 20 rows, and at least 90% of them consist of a distinct
/// word and a number.
pub(super) fn is_frequency_list(rows: &[&Row<'_>]) -> bool {
    let words: HashSet<&str> =
        rows.iter().filter_map(|row| tidy::word_without_number(row.entry())).collect();
    rows.len() >= 20 && 10 * words.len() >= 9 * rows.len()
}

/// Returns whether the first filled column contains row numbers. The `10` of `10:30 train` does
/// not count as one.
pub(super) fn has_row_numbers(rows: &[&Row<'_>], separator: Separator) -> bool {
    most(rows, |row| {
        let mut filled = row.filled().map(Cell::text);
        let (Some(first), Some(second)) = (filled.next(), filled.next()) else { return false };
        let is_never_in_a_number = [Separator::TAB, Separator::PIPE].contains(&separator);
        tidy::is_number(first) && (is_never_in_a_number || !tidy::starts_with_digit(second))
    })
}

/// Returns the word column, which is the first after any blank cells, bullets or row numbers.
pub(super) fn word_column(rows: &[&Row<'_>], separator: Separator) -> usize {
    let blanks = rows.first().map_or(0, |row| row.leading_blanks());
    blanks + usize::from(has_row_numbers(rows, separator))
}
