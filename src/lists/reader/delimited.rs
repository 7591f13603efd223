//! Reads a table whose cells are split by a separator, such as a CSV file or `otter - swims`.

use super::collector::{Collector, Origin};
use super::columns::Columns;
use super::names::{Name, Role};
use super::notice::{Ambiguity, Guess, Refusal, Warning};
use super::options::Options;
use super::row::{Cell, Row};
use super::rows::RowReader;
use super::split::{Line, Separator};
use super::table::Table;
use super::tidy;
use crate::engine::fold;

/// Adds `lines`, which are the rows of `table`, to `collector`. Returns where the entries were found.
pub(super) fn collect<'a>(
    table: &Table<'a>,
    lines: impl Iterator<Item = Line<'a>>,
    options: Options<'a>,
    collector: &mut Collector,
) -> Result<Origin, Refusal> {
    let reader = RowReader::new(table, options)?;
    let most_cells = most_cells(table, &reader);
    let split = |line| match (Row::new(line, table.separator), most_cells) {
        // The empty cells that a spreadsheet adds at the end of a row are not part of the clue.
        (row, Some(count)) if row.width() > count => Row::with_limit(line, table.separator, count),
        (row, _) => row,
    };
    if reader.is_guessing() {
        let rows: Vec<Row<'_>> = table.rows.iter().map(|row| split(row.line)).collect();
        let has_clues = rows.iter().any(|row| !reader.columns.clue_in(&row.cells).is_empty());
        // Two columns with a tab between them come from a program's export, so they are no guess.
        let pairs = (has_clues && table.separator != Separator::TAB).then_some(Guess::Pairs);
        collector.guess = reader.ignored_columns(&rows).or(pairs);
    }
    let has_headings = table.is_marked_list();
    for row in lines.map(split) {
        let (line, header) = (row.line.number, table.header.as_ref());
        if tidy::is_comment(row.line.text) {
            if header.is_some_and(|header| row.width() >= header.width().max(2)) {
                collector.warn(Warning::ReadAsComment(line));
            }
        } else if row.is_filler()
            || header.is_some_and(|it| it.is_split() && it.line.text == row.line.text)
        {
            // Skip empty rows, and the header of a second sheet that was joined to the first.
        } else if has_headings && table.is_heading(&row) {
            collector.warn(Warning::ReadAsHeading(line));
        } else if let Some(header) = header.filter(|_| is_another_header(&row, &reader.columns)) {
            let name_in = |row: &Row<'_>| fold(row.cell(reader.columns.word).entry());
            if name_in(&row) != name_in(header) {
                collector.warn(Warning::ReadAsHeader(line));
            }
        } else if header.is_some() && has_open_quote(&row) {
            return Err(Refusal::OpenQuote(line));
        } else if reader.has_extra_cells(&row) {
            return Err(Ambiguity::ExtraCells(line).into());
        } else {
            reader.add(&row, collector);
        }
    }
    Ok(reader.origin())
}

/// Returns the most cells that a row can have, if `table` is of a kind that people type without
/// quotes. Any further separator is then part of the last cell.
fn most_cells(table: &Table<'_>, reader: &RowReader<'_>) -> Option<usize> {
    let is_prose = table.separator.is_prose();
    let narrowest = match &table.header {
        Some(header) => Some(header.cells.len()),
        None if reader.is_guessing() && is_prose => None,
        None => table.rows.iter().filter(|it| it.is_split()).map(|it| it.cells.len()).min(),
    };
    let is_typed = is_prose || (reader.is_guessing() && table.separator != Separator::TAB);
    is_typed.then(|| narrowest.unwrap_or(0).max(reader.columns.width()))
}

/// Returns whether the word and the clue of `row` are exact names for those columns.
fn is_another_header(row: &Row<'_>, columns: &Columns) -> bool {
    Name::is_exact(columns.clue_in(&row.cells), Role::Clue)
        && Name::is_exact(row.cell(columns.word).entry(), Role::Word)
}

/// Returns whether `row` opens a quote that was probably meant to be closed on a later line.
fn has_open_quote(row: &Row<'_>) -> bool {
    !row.line.below.is_empty() && row.cells.iter().any(Cell::has_open_quote)
}
