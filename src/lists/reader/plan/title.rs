//! The title of a file that has no header.

use super::looks::lone_name;
use crate::lists::reader::notice::Warning;
use crate::lists::reader::row::Row;
use crate::lists::reader::sample::Table;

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

/// The line below a sure title, or else the first.
pub(super) fn first_line(table: &Table<'_>) -> usize {
    let top = table.entries_from(1).first().map(|row| row.line);
    match below_title(table) {
        Some(start) if start.doubt.is_none() && Some(start.line) != top => start.line,
        _ => 1,
    }
}
