//! Finds the titles of a file that has no header, and says when a title may be an entry.

use super::names::{self, Name, Role};
use super::notice::Warning;
use super::row::Row;
use super::table::{MAX_TITLES, Table};

/// Moves the titles of `table` out of its rows.
pub(super) fn take(mut table: Table<'_>) -> Table<'_> {
    table.titles = table.rows.drain(..count(&table.rows)).collect();
    table
}

/// Returns how many of the first `rows` are titles.
///
/// In a table, these are the lines above the first row that is split, if all the rows below are
/// split, and either outnumber them or are numbered. Otherwise they are the first lines that differ
/// from the rest.
fn count(rows: &[Row<'_>]) -> usize {
    if let Some(above) = rows.iter().position(Row::is_split) {
        let below = &rows[above..];
        let is_clear = below.len() > above || below[0].has_row_number();
        if above <= MAX_TITLES && is_clear && below.iter().all(Row::is_split) {
            return above;
        }
    }
    // An exact name for the word is a header, so no title can follow it.
    let follows_name = |at: usize| at > 0 && Name::is_exact(rows[at - 1].entry(), Role::Word);
    (0..MAX_TITLES).take_while(|&at| starts_with_title(&rows[at..]) && !follows_name(at)).count()
}

/// Returns whether the first of `rows` is a name for the word, or is the only one that has a digit
/// or that is a phrase above a blank line.
fn starts_with_title(rows: &[Row<'_>]) -> bool {
    let Some((first, others)) = rows.split_first() else { return false };
    if first.is_split() || first.has_list_marker() {
        return false;
    }
    let Some((_, all_but_last)) = others.split_last() else {
        return Name::is_exact(first.entry(), Role::Word);
    };
    let has_digit = |row: &&Row<'_>| row.entry().contains(|c: char| c.is_ascii_digit());
    // A title may have several lines with a digit, such as `Year 5` and `Week 1`.
    let (with_digit, rest) = rows.split_at(rows.iter().take_while(has_digit).count());
    let is_above_gap = |row: &Row<'_>| row.line.is_above_blank_line();
    names::mentions_the_word(first.entry())
        || ((1..=rest.len()).contains(&with_digit.len()) && !rest.iter().any(|it| has_digit(&it)))
        || (first.entry().contains(' ')
            && is_above_gap(first)
            && !all_but_last.iter().any(is_above_gap))
}

/// Returns the warnings about a title that may be an entry, and an entry that may be a title.
pub(super) fn warnings(table: &Table<'_>) -> Vec<Warning> {
    let mut titles = table.titles.iter();
    let is_under_name = table.column_name().is_some();
    let left_out = match &table.header {
        Some(header) => {
            let too_many = table.titles.len() > MAX_TITLES;
            titles.find(|title| too_many || looks_like_entry(title, header))
        }
        None => titles.next().filter(|_| !is_under_name),
    };
    let last = table.titles.last().map_or(0, |row| row.line.number);
    let left_out = left_out.map(|row| Warning::ReadAsTitle { first: row.line.number, last });

    let is_capital = |row: &Row<'_>| row.entry().starts_with(char::is_uppercase);
    let played = table.rows.split_first().filter(|(first, others)| {
        let stands_out = if is_under_name {
            starts_with_title(&table.rows) && is_capital(first)
        } else {
            is_capital(first) && !first.has_list_marker() && !others.iter().any(is_capital)
        };
        stands_out && !others.is_empty() && !table.has_split_row() && !table.is_marked_list()
    });
    let played = played.map(|(first, _)| Warning::MayBeTitle(first.line.number));
    left_out.into_iter().chain(played).collect()
}

/// Returns whether a line above `header` starts in lower case or with a bullet, has several cells of
/// text, or fills the header's columns. That happens when a sheet is sorted with its header.
fn looks_like_entry(title: &Row<'_>, header: &Row<'_>) -> bool {
    let is_wide = title.cells.iter().filter(|cell| cell.has_letter()).count() > 1
        || title.filled().count() >= header.filled().count();
    title.entry().starts_with(char::is_lowercase)
        || title.has_list_marker()
        || (is_wide && !title.is_split_like_a_sentence())
}
