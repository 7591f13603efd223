//! Builds the plan for a file that Anki exported.

use super::{ExtraCells, Layout, RowPlan, TableLayout, separator, shape};
use crate::engine::Language;
use crate::lists::reader::columns::Columns;
use crate::lists::reader::header_columns::{self, Naming};
use crate::lists::reader::notice::Ambiguity;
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
    let names = names.map(|row| fields(&row, anki)).unwrap_or_default();
    let columns = header_columns::columns_under(&names, &anki.metadata_columns, language)
        .unwrap_or_else(|| first_two_fields(table, anki));
    let ambiguity = match header_columns::recognize(&names, language) {
        Some(_) => None,
        None => ignored_columns(table, anki, &columns),
    };
    let layout = TableLayout::new(columns, header, ExtraCells::Ignore, 0);
    RowPlan::new(1, table.separator, Layout::Table(layout)).with(ambiguity)
}

/// Reports the first row that has more than two filled fields, not counting any before the word.
/// The clue could then be in a column that was left out.
fn ignored_columns(table: &Table<'_>, anki: &Anki<'_>, columns: &Columns) -> Option<Ambiguity> {
    let rows = table.entries_from(1);
    let wide = rows.iter().find(|row| {
        let fields = fields(row, anki);
        fields.iter().skip(columns.word).filter(|cell| !cell.text().is_empty()).count() > 2
    })?;
    Some(Ambiguity::ColumnsIgnored { first: rows.first()?.line, wide: wide.line })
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
