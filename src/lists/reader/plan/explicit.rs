//! Builds the plan when `--columns` says where the words are.
//!
//! The option does not name the separator, or say which lines at the top are a title or a header,
//! so this module still detects those.

use super::header::{self, FoundHeader};
use super::separator::{self, table_for, table_with_most_splits};
use super::title::first_line;
use super::{ExtraCells, Layout, RowPlan, TableLayout, anki, headerless, shape};
use crate::engine::Language;
use crate::error::excerpt;
use crate::lists::reader::choice::{Column, ColumnChoice};
use crate::lists::reader::columns::Columns;
use crate::lists::reader::names::Name;
use crate::lists::reader::notice::{Ambiguity, Refusal};
use crate::lists::reader::row::{Cell, Row};
use crate::lists::reader::sample::{Sample, Table};
use crate::lists::reader::tidy;

pub(super) fn plan<'a>(
    sample: &Sample<'a>,
    choice: &ColumnChoice,
    header: Option<FoundHeader<'_, 'a>>,
    language: Option<Language>,
) -> Result<RowPlan<'a>, Refusal> {
    if sample.lines.rows.is_empty() {
        return Err(Refusal::Empty);
    }
    match choice {
        ColumnChoice::All => Ok(every_cell(sample)),
        ColumnChoice::Some { word, clue } => match Columns::chosen(word, clue.as_ref(), &[], 0) {
            Some(numbered) => by_numbers(sample, &numbered, header, language),
            None => by_names(sample, word, clue.as_ref()),
        },
    }
}

/// Builds the plan for `--columns all`.
fn every_cell<'a>(sample: &Sample<'a>) -> RowPlan<'a> {
    if let Some(anki) = &sample.anki {
        let layout = Layout::EveryCell { except: anki.metadata_columns.clone() };
        return RowPlan::new(1, anki::table(sample).separator, layout);
    }
    let start = first_line(&sample.lines);
    if let [only] = sample.lines.entries_from(start)[..]
        && only.cells.len() == 1
        && !only.text.contains('|')
        && !sample.declares_separator()
    {
        let separator = headerless::separator_of_single_line(only.entry());
        return RowPlan::new(start, separator, Layout::SingleLine);
    }
    let table = separator::best_table(sample, start, 2)
        .or_else(|| {
            table_with_most_splits(sample.tables().filter(|table| !table.separator.is_prose()))
        })
        .unwrap_or(&sample.lines);
    RowPlan::new(first_line(table), table.separator, Layout::EveryCell { except: Vec::new() })
}

/// Builds the plan for numbers, as in `--columns 2,1`. Every row is an entry, except for a header
/// of known names and the title above it.
fn by_numbers<'a>(
    sample: &Sample<'a>,
    numbered: &Columns,
    header: Option<FoundHeader<'_, 'a>>,
    language: Option<Language>,
) -> Result<RowPlan<'a>, Refusal> {
    let (table, header, start) = find_rows(sample, numbered, header, language);
    table_plan(table, numbered.shifted_by(table.border()), header, start)
}

/// Returns the sampled rows that have something to show, each with the cells that `--columns`
/// would number from 1.
pub(in crate::lists::reader) fn preview_rows<'s, 'a>(
    sample: &'s Sample<'a>,
    language: Option<Language>,
) -> Vec<&'s [Cell<'a>]> {
    let header = header::find(sample, language);
    let (table, _, start) = find_rows(sample, &Columns::at(0, 1), header, language);
    let border = table.border();
    table
        .rows
        .iter()
        .filter(|row| row.line >= start && !row.is_heading() && !tidy::is_markdown_rule(row.text))
        .filter_map(|row| row.cells.get(border..row.width()))
        .filter(|cells| !cells.is_empty())
        .collect()
}

/// Returns the table that best fits the `numbered` columns, its header row if it has one, and the
/// first line below any title.
fn find_rows<'s, 'a>(
    sample: &'s Sample<'a>,
    numbered: &Columns,
    found: Option<FoundHeader<'s, 'a>>,
    language: Option<Language>,
) -> (&'s Table<'a>, Option<&'s Row<'a>>, usize) {
    if let Some(lines) = &sample.anki {
        let table = anki::table(sample);
        return (table, anki::header(table, lines, language), first_line(table));
    }
    let header_line_if_titles_are_clear = found
        .as_ref()
        .filter(|found| found.header.ambiguous_title().is_none())
        .map(|found| found.header.row.line);
    let (table, header) = table_and_header(sample, numbered, found);
    (table, header, header_line_if_titles_are_clear.unwrap_or_else(|| first_line(table)))
}

fn table_and_header<'s, 'a>(
    sample: &'s Sample<'a>,
    numbered: &Columns,
    header: Option<FoundHeader<'s, 'a>>,
) -> (&'s Table<'a>, Option<&'s Row<'a>>) {
    let width = numbered.width();
    if let Some(FoundHeader { header, .. }) = header {
        if header.splits_a_row_below() {
            return (header.table, Some(header.row));
        }
        let table =
            separator::best_table(sample, header.row.line + 1, width).unwrap_or(header.table);
        return (table, Some(header.row));
    }
    let start = first_line(&sample.lines);
    let first = sample.lines.entries_from(start).first().copied();
    if let Some(row) = first
        && let Some(name) = shape::single_column_header(row)
    {
        let is_whole_lines = width == 1 && name.is_phrase();
        let table =
            if is_whole_lines { &sample.lines } else { table_for(sample, row.line + 1, width) };
        return (table, first);
    }
    let table = table_for(sample, start, width);
    let first = table.entries_from(first_line(table)).first().copied();
    (table, first.filter(|row| names_chosen_columns(row, numbered)))
}

/// Returns whether a first row, such as `,meaning` or `topic,hint`, has known names in the chosen
/// word and clue columns.
fn names_chosen_columns(row: &Row<'_>, columns: &Columns) -> bool {
    let word = row.cell(columns.word).entry();
    let is_named = |text| Name::of(text).is_some();
    if word.is_empty() {
        return row.cells.iter().any(|cell| is_named(cell.entry()));
    }
    is_named(word) && columns.clue_in(&row.cells).is_some_and(is_named)
}

/// Builds the plan for names, as in `--columns espanol,ingles` or `--columns 1,meaning`. The
/// first row that has those names is the header.
fn by_names<'a>(
    sample: &Sample<'a>,
    word: &Column,
    clue: Option<&Column>,
) -> Result<RowPlan<'a>, Refusal> {
    let anki_names = sample.anki.as_ref().and_then(|anki| anki.names);
    let mut headers = Vec::new();
    for table in sample.tables() {
        let border = table.border();
        let anki_row = anki_names.map(|line| Row::new(line, table.separator));
        for row in anki_row.iter().chain(&table.rows) {
            if let Some(columns) = Columns::chosen(word, clue, &row.cells, border) {
                headers.push((table, row.clone(), columns));
                break;
            }
        }
    }
    let Some((table, row, columns)) = headers.into_iter().min_by_key(|(_, row, _)| row.line) else {
        return Err(
            Ambiguity::NoSuchName(excerpt(missing_name(sample, word, clue).to_string())).into()
        );
    };
    table_plan(table, columns, Some(&row), row.line)
}

/// Returns the column to report as missing when no row has both names.
fn missing_name<'c>(sample: &Sample<'_>, word: &'c Column, clue: Option<&'c Column>) -> &'c Column {
    let mut rows = sample.tables().flat_map(|table| &table.rows);
    let has_word = rows.any(|row| Columns::chosen(word, None, &row.cells, 0).is_some());
    clue.filter(|_| has_word).unwrap_or(word)
}

fn table_plan<'a>(
    table: &Table<'a>,
    columns: Columns,
    header: Option<&Row<'a>>,
    first_line: usize,
) -> Result<RowPlan<'a>, Refusal> {
    let border = table.border();
    let rows = || table.rows.iter().filter(|row| row.line >= first_line);
    // A row that ends with `|` has an empty last cell, which is not a column.
    let cells = rows().map(|row| if border > 0 { row.width() } else { row.cells.len() });
    let widest = cells.max().unwrap_or(columns.width());
    if columns.width() > widest {
        let (number, width) = (columns.width() - border, widest.saturating_sub(border));
        return Err(Ambiguity::NoSuchColumn { number, width }.into());
    }
    // In `otter - swims - and dives`, the second dash is part of the clue if other rows have only
    // one dash.
    let narrowest = rows().filter(|row| row.is_split()).map(|row| row.cells.len()).min();
    let extra_cells = match narrowest {
        Some(width) if table.separator.is_prose() => {
            ExtraCells::JoinBeyond(width.max(columns.width()))
        }
        _ => ExtraCells::Ignore,
    };
    let layout = TableLayout::new(columns, header, extra_cells, border);
    Ok(RowPlan::new(first_line, table.separator, Layout::Table(layout)))
}
