//! Finds the header and first rows of each Markdown table, anywhere in the file.

use crate::lists::reader::split::{Line, Lines, Separator};
use crate::lists::reader::tidy;

/// Tables beyond this limit are read with the header of the last table within it.
const MAX_TABLES: usize = 10_000;

/// This is enough rows to tell whether a table has row numbers.
const SAMPLED_ROWS: usize = 10;

pub(in crate::lists::reader) struct TableStart<'a> {
    pub(in crate::lists::reader) header: Line<'a>,
    pub(in crate::lists::reader) first_rows: Vec<Line<'a>>,
}

pub(super) fn table_starts(text: &str) -> Vec<TableStart<'_>> {
    let mut starts: Vec<TableStart<'_>> = Vec::new();
    let mut is_in_table = false;
    let mut lines = Lines::new(text, Separator::PIPE).peekable();
    while starts.len() < MAX_TABLES
        && let Some(line) = lines.next()
    {
        if lines.next_if(|next| tidy::is_markdown_rule(next.text)).is_some() {
            starts.push(TableStart { header: line, first_rows: Vec::new() });
            is_in_table = true;
        } else if !line.text.contains('|') {
            is_in_table = false;
        } else if let Some(start) = starts.last_mut()
            && is_in_table
            && start.first_rows.len() < SAMPLED_ROWS
        {
            start.first_rows.push(line);
        }
    }
    starts
}
