//! The heads of a file's Markdown tables, wherever they stand.

use crate::lists::reader::split::{Line, Lines, Separator};
use crate::lists::reader::tidy;

/// Any further table is read by the header of the last of these.
const MAX_TABLES: usize = 10_000;

/// Enough rows to tell whether a table numbers them.
const SAMPLED_ROWS: usize = 10;

pub(in crate::lists::reader) struct TableHead<'a> {
    pub(in crate::lists::reader) header: Line<'a>,
    pub(in crate::lists::reader) first_rows: Vec<Line<'a>>,
}

pub(super) fn table_heads(text: &str) -> Vec<TableHead<'_>> {
    let mut heads: Vec<TableHead<'_>> = Vec::new();
    let mut is_in_table = false;
    let mut lines = Lines::new(text, Separator::PIPE).peekable();
    while heads.len() < MAX_TABLES
        && let Some(line) = lines.next()
    {
        if lines.next_if(|next| tidy::is_markdown_rule(next.text)).is_some() {
            heads.push(TableHead { header: line, first_rows: Vec::new() });
            is_in_table = true;
        } else if !line.text.contains('|') {
            is_in_table = false;
        } else if let Some(head) = heads.last_mut()
            && is_in_table
            && head.first_rows.len() < SAMPLED_ROWS
        {
            head.first_rows.push(line);
        }
    }
    heads
}
