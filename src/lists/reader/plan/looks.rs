//! What rows look like when no header explains them.

use std::collections::HashSet;

use crate::lists::reader::names::{Name, Role};
use crate::lists::reader::row::{Cell, Row};
use crate::lists::reader::split::Separator;
use crate::lists::reader::tidy;

pub(super) fn most(rows: &[&Row<'_>], holds: impl Fn(&Row<'_>) -> bool) -> bool {
    2 * rows.iter().filter(|row| holds(row)).count() > rows.len()
}

/// The name of a header that has one column: `word` or `phrase`.
pub(super) fn lone_name(row: &Row<'_>) -> Option<Name> {
    let name = Name::of(row.first_filled().entry())?;
    (name.role == Role::Word && !row.is_split() && !row.is_marked()).then_some(name)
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
        let is_never_in_a_number = [Separator::TAB, Separator::PIPE].contains(&separator);
        tidy::is_number(first) && (is_never_in_a_number || !tidy::starts_with_digit(second))
    })
}

/// The column of the words: the first after any of blanks, bullets or row numbers.
pub(super) fn word_column(rows: &[&Row<'_>], separator: Separator) -> usize {
    let blanks = rows.first().map_or(0, |row| row.blank_lead());
    blanks + usize::from(has_row_numbers(rows, separator))
}
