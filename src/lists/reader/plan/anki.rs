//! The form of a file that Anki exported.

use super::{ExtraCells, Layout, RowPlan, TableLayout, looks, separator};
use crate::engine::Language;
use crate::lists::reader::columns::Columns;
use crate::lists::reader::heading::{self, Naming};
use crate::lists::reader::row::{Cell, Row};
use crate::lists::reader::sample::{Anki, Sample, Table};
use crate::lists::reader::tidy;

/// Its own lines are believed, so the reading is sure.
pub(super) fn export<'a>(
    sample: &Sample<'a>,
    anki: &Anki<'a>,
    language: Option<Language>,
) -> RowPlan<'a> {
    let table = table(sample);
    let header = header(table, anki, language);
    let names = header.cloned().or_else(|| Some(Row::new(anki.names?, table.separator)));
    let by_names = names
        .and_then(|row| heading::columns_under(&fields(&row, anki), &anki.own_columns, language));
    let columns = by_names.unwrap_or_else(|| first_two_fields(table, anki));
    let layout = TableLayout::new(columns, header, ExtraCells::Ignore, 0);
    RowPlan::sure(1, table.separator, Layout::Table(layout))
}

/// By the separator that the file names, or else by the one that its rows show.
pub(super) fn table<'s, 'a>(sample: &'s Sample<'a>) -> &'s Table<'a> {
    separator::best_table(sample, 1, 2).unwrap_or(&sample.lines)
}

/// The first row, if it names both the word and the clue.
pub(super) fn header<'s, 'a>(
    table: &'s Table<'a>,
    anki: &Anki<'_>,
    language: Option<Language>,
) -> Option<&'s Row<'a>> {
    let first = table.rows.first()?;
    let fields = fields(first, anki);
    let (naming, _) = heading::known(&fields, language)?;
    (naming != Naming::WordAlone).then_some(first)
}

/// The cells of `row`, with Anki's own left blank, as a deck may be called `Words`.
fn fields<'a>(row: &Row<'a>, anki: &Anki<'_>) -> Vec<Cell<'a>> {
    let mut cells = row.cells.clone();
    for &column in &anki.own_columns {
        if let Some(cell) = cells.get_mut(column) {
            *cell = Cell::BLANK.clone();
        }
    }
    cells
}

/// The first two columns that are not Anki's own, after one that numbers the notes.
fn first_two_fields(table: &Table<'_>, anki: &Anki<'_>) -> Columns {
    let field_from = |mut column| {
        while anki.own_columns.contains(&column) {
            column += 1;
        }
        column
    };
    let mut word = field_from(0);
    if looks::most(&table.entries_from(1), |row| tidy::is_number(row.cell(word).text())) {
        word = field_from(word + 1);
    }
    Columns::at(word, field_from(word + 1))
}
