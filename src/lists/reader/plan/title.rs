//! Detects a title at the top of a file that has no header.

use super::shape::single_column_header;
use crate::lists::reader::notice::Warning;
use crate::lists::reader::row::Row;
use crate::lists::reader::sample::Table;

/// The line on which the entries start, with a warning if the title is uncertain.
pub(super) struct Start {
    pub(super) line: usize,
    pub(super) warning: Option<Warning>,
}

/// Finds where the entries start, below any title. Returns `None` if there are no entries.
///
/// A title is a first line of several words, followed by a blank line and then by entries that
/// look different from it.
pub(super) fn below_title(table: &Table<'_>) -> Option<Start> {
    let rows = table.entries_from(1);
    let (top, rest) = rows.split_first()?;
    let could_be_title =
        top.entry().contains(char::is_whitespace) && !top.has_list_marker() && !top.is_split();
    let second = match rest.first() {
        Some(second) if could_be_title && table.has_blank_between(top, second) => second,
        _ => return Some(Start { line: top.line, warning: None }),
    };
    if single_column_header(second).is_some()
        || rest.iter().all(|row| row.has_list_marker() || row.is_split())
    {
        return Some(Start { line: second.line, warning: None });
    }
    let phrases = rest.iter().filter(|row| starts_with_phrase(row)).count();
    if phrases == 0 {
        // If every entry is followed by a blank line, the first blank line is no evidence of a
        // title.
        let is_double_spaced =
            rest.len() > 1 && rest.windows(2).all(|pair| table.has_blank_between(pair[0], pair[1]));
        let warning = is_double_spaced.then_some(Warning::ReadAsTitle(top.line));
        return Some(Start { line: second.line, warning });
    }
    let stands_out = 2 * phrases <= rest.len() || rest.len() == 1;
    Some(Start { line: top.line, warning: stands_out.then_some(Warning::ReadAsPhrase(top.line)) })
}

fn starts_with_phrase(row: &Row<'_>) -> bool {
    let first = row.first_filled().entry().split([',', ';']).next().unwrap_or_default();
    first.contains(char::is_whitespace)
}

/// Returns the first line below a clear title, or 1 if there is no such title.
pub(super) fn first_line(table: &Table<'_>) -> usize {
    let top = table.entries_from(1).first().map(|row| row.line);
    match below_title(table) {
        Some(start) if start.warning.is_none() && Some(start.line) != top => start.line,
        _ => 1,
    }
}
