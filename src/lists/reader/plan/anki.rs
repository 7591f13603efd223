//! Builds the plan for a file that Anki exported.

use super::{ExtraCells, Layout, RowPlan, TableLayout, separator, shape};
use crate::engine::Language;
use crate::lists::reader::columns::Columns;
use crate::lists::reader::header_columns::{self, Naming};
use crate::lists::reader::row::{Cell, Row};
use crate::lists::reader::sample::{Anki, Sample, Table};
use crate::lists::reader::tidy;

/// Builds the plan from the export's header lines, which are trusted.
pub(super) fn export<'a>(
    sample: &Sample<'a>,
    anki: &Anki<'a>,
    language: Option<Language>,
) -> RowPlan<'a> {
    let table = table(sample);
    let header = header(table, anki, language);
    let names = header.cloned().or_else(|| Some(Row::new(anki.names?, table.separator)));
    let by_names = names.and_then(|row| {
        header_columns::columns_under(&fields(&row, anki), &anki.metadata_columns, language)
    });
    let columns = by_names.unwrap_or_else(|| first_two_fields(table, anki));
    let layout = TableLayout::new(columns, header, ExtraCells::Ignore, 0);
    RowPlan::new(1, table.separator, Layout::Table(layout))
}

/// Returns the rows, split by the separator that the file declares or else by a detected one.
pub(super) fn table<'s, 'a>(sample: &'s Sample<'a>) -> &'s Table<'a> {
    separator::best_table(sample, 1, 2).unwrap_or(&sample.lines)
}

/// Returns the first row if it names both the word and the clue.
pub(super) fn header<'s, 'a>(
    table: &'s Table<'a>,
    anki: &Anki<'_>,
    language: Option<Language>,
) -> Option<&'s Row<'a>> {
    let first = table.rows.first()?;
    let fields = fields(first, anki);
    let (naming, _) = header_columns::recognize(&fields, language)?;
    (naming != Naming::WordOnly).then_some(first)
}

/// Returns the cells of `row` with Anki's metadata blanked out, so that a deck called `Words` is
/// not mistaken for a column name.
fn fields<'a>(row: &Row<'a>, anki: &Anki<'_>) -> Vec<Cell<'a>> {
    let mut cells = row.cells.clone();
    for &column in &anki.metadata_columns {
        if let Some(cell) = cells.get_mut(column) {
            *cell = Cell::BLANK.clone();
        }
    }
    cells
}

/// Returns the first two columns that are not metadata, skipping a column of row numbers.
fn first_two_fields(table: &Table<'_>, anki: &Anki<'_>) -> Columns {
    let field_from = |mut column| {
        while anki.metadata_columns.contains(&column) {
            column += 1;
        }
        column
    };
    let mut word = field_from(0);
    if shape::most(&table.entries_from(1), |row| tidy::is_number(row.cell(word).text())) {
        word = field_from(word + 1);
    }
    Columns::at(word, field_from(word + 1))
}
