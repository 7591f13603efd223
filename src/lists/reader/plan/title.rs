//! Detects a title at the top of a file that has no header.

use super::shape::{count, has_row_numbers, most, single_column_header};
use crate::lists::reader::notice::Warning;
use crate::lists::reader::row::Row;
use crate::lists::reader::sample::Table;

/// The maximum number of title lines above a header or a table.
pub(super) const MAX_TITLES: usize = 10;

/// The first line below any title, with a warning if the title may be an entry.
pub(super) struct Start {
    pub(super) line: usize,
    pub(super) warning: Option<Warning>,
}

/// Finds where the entries start. A title either lacks the columns or bullets that every later row
/// has, or is followed by a blank line and then by single words. At least half of the titles must
/// have several words, unless the rows below them are numbered.
pub(super) fn below_title(table: &Table<'_>) -> Start {
    let rows = table.entries_from(1);
    let below = |title: &Row<'_>, warning| Start { line: title.line + 1, warning };
    let is_structured = |row: &&Row<'_>| row.is_split() || row.has_list_marker();
    let is_table = |rows| most(rows, |row| is_structured(&row));
    let above_gap = rows.split_first().filter(|(top, rest)| {
        let has_gap = rest.first().is_some_and(|next| table.has_blank_between(top.line, next.line));
        has_gap && !is_structured(top) && has_several_words(top)
    });
    if let Some((top, rest)) = above_gap
        && (single_column_header(rest[0]).is_some() || rest.iter().all(|row| row.has_list_marker()))
    {
        return below(top, None);
    }
    let (titles, body) = rows.split_at(count_titles(&rows, is_structured));
    if let Some(last) = titles.last()
        && titles.iter().all(|row| single_column_header(row).is_none())
        && is_table(body)
        && (above_gap.is_some() || body.len() > 1)
    {
        // A first line above a gap already looks like a title, so judge only the other lines.
        let unsure = &titles[usize::from(above_gap.is_some())..];
        let are_phrases = 2 * count(unsure, has_several_words) >= unsure.len();
        if has_row_numbers(body, table.separator) || (are_phrases && body.iter().all(is_structured))
        {
            return below(last, Some(Warning::ReadAsTitles(body[0].line)));
        } else if are_phrases && above_gap.is_none() {
            return Start { line: 1, warning: Some(Warning::ReadAsPhrase(titles[0].line)) };
        }
    }
    let Some((top, rest)) = above_gap else { return Start { line: 1, warning: None } };
    let phrases = count(rest, starts_with_phrase);
    if phrases == 0 {
        return below(top, Some(Warning::ReadAsTitle(top.line)));
    }
    let stands_out = 2 * phrases <= rest.len() || rest.len() == 1 || is_table(rest);
    Start { line: 1, warning: stands_out.then_some(Warning::ReadAsPhrase(top.line)) }
}

/// Counts the rows above the first row of a table. Returns 0 if there are too many to be titles.
pub(super) fn count_titles<T>(rows: &[T], is_in_table: impl Fn(&T) -> bool) -> usize {
    rows.iter().take(MAX_TITLES + 1).position(is_in_table).unwrap_or(0)
}

fn has_several_words(row: &Row<'_>) -> bool {
    row.first_filled().entry().contains(char::is_whitespace)
}

fn starts_with_phrase(row: &Row<'_>) -> bool {
    let first = row.first_filled().entry().split([',', ';']).next().unwrap_or_default();
    first.contains(char::is_whitespace)
}
