//! Finds the columns of Markdown tables. Each table is read by its own header.

use super::{MarkdownTable, TableLayout, shape};
use crate::engine::Language;
use crate::lists::reader::choice::ColumnChoice;
use crate::lists::reader::columns::Columns;
use crate::lists::reader::row::Row;
use crate::lists::reader::sample::Sample;
use crate::lists::reader::split::Separator;
use crate::lists::reader::{Options, header_columns};

/// Returns the columns of the table that has this `header` above these `rows`.
pub(super) fn columns(
    header: &Row<'_>,
    rows: &[&Row<'_>],
    language: Option<Language>,
) -> Option<Columns> {
    let rows = if rows.is_empty() { &[header] } else { rows };
    let before_the_words: Vec<usize> = (0..shape::word_column(rows, Separator::PIPE)).collect();
    header_columns::columns_under(&header.cells, &before_the_words, language)
}

/// Returns the Markdown tables in `sample`, except for the one that `layout` already describes.
pub(super) fn other_tables(
    sample: &Sample<'_>,
    layout: &TableLayout<'_>,
    options: Options<'_>,
) -> Vec<MarkdownTable> {
    let planned = layout.header.as_ref().map(|header| header.line);
    let mut tables = Vec::new();
    for start in sample.markdown_tables.iter().filter(|start| Some(start.header.number) != planned)
    {
        let header = Row::new(start.header, Separator::PIPE);
        let rows: Vec<_> =
            start.first_rows.iter().map(|&row| Row::new(row, Separator::PIPE)).collect();
        let rows: Vec<_> = rows.iter().take_while(|row| row.is_split()).collect();
        let chosen = match options.columns {
            Some(ColumnChoice::Some { word, clue }) => {
                Columns::chosen(word, clue.as_ref(), &header.cells, layout.border)
            }
            _ => None,
        };
        if let Some(columns) = chosen.or_else(|| columns(&header, &rows, options.language)) {
            tables.push(MarkdownTable { line: header.line, columns, width: header.cells.len() });
        }
    }
    tables
}
