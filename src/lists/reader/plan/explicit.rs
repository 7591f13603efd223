//! Builds the plan when `--columns` says where the words are.
//!
//! The option does not name the separator, or say which lines at the top are a title or a header,
//! so this module still detects those.

use super::header::{self, FoundHeader};
use super::separator::{self, table_for, table_with_most_splits};
use super::title::{Start, below_title, count_titles};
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
    let ColumnChoice::Some { word, clue } = choice else { return Ok(every_cell(sample)) };
    let after_border = |border| Columns::chosen(word, clue.as_ref(), &[], border);
    let Some(numbered) = after_border(0) else { return by_names(sample, word, clue.as_ref()) };

    // With numbers, as in `--columns 2,1`, every row is an entry except for a title and a header.
    let (table, header, start) = find_rows(sample, &numbered, header, language);
    let columns = after_border(table.border()).unwrap_or(numbered);
    // A title that is left out cannot be an entry if it has nothing in the word column.
    let mut titles = table.rows.iter().take_while(|row| row.line < start.line);
    let warns = start.line == 1 || titles.any(|row| !row.cell(columns.word).entry().is_empty());
    Ok(table_plan(table, columns, header, start.line)?.with(start.warning.filter(|_| warns)))
}

/// Builds the plan for `--columns all`.
fn every_cell<'a>(sample: &Sample<'a>) -> RowPlan<'a> {
    if let Some(anki) = &sample.anki {
        let layout = Layout::EveryCell { except: anki.metadata_columns.clone() };
        return RowPlan::new(1, anki::table(sample).separator, layout);
    }
    let Start { line: start, warning } = below_title(&sample.lines);
    if let [only] = sample.lines.entries_from(start)[..]
        && only.cells.len() == 1
        && !only.text.contains('|')
        && !sample.declares_separator()
    {
        let separator = headerless::separator_of_single_line(only.entry());
        return RowPlan::new(start, separator, Layout::SingleLine).with(warning);
    }
    let table = separator::best_table(sample, start, 2)
        .or_else(|| {
            table_with_most_splits(sample.tables().filter(|table| !table.separator.is_prose()))
        })
        .unwrap_or(&sample.lines);
    let Start { line, warning } = below_title(table);
    RowPlan::new(line, table.separator, Layout::EveryCell { except: Vec::new() }).with(warning)
}

/// Returns the sampled rows below any title that have something to show, each with the cells that
/// `--columns` would number from 1.
pub(in crate::lists::reader) fn preview_rows<'s, 'a>(
    sample: &'s Sample<'a>,
    language: Option<Language>,
) -> Vec<&'s [Cell<'a>]> {
    let header = header::find(sample, language);
    let (table, _, start) = find_rows(sample, &Columns::at(0, 1), header, language);
    let rows = &table.rows[count_titles(&table.rows, Row::is_split)..];
    let border = table.border();
    rows.iter()
        .filter(|row| {
            row.line >= start.line && !row.is_heading() && !tidy::is_markdown_rule(row.text)
        })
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
) -> (&'s Table<'a>, Option<&'s Row<'a>>, Start) {
    let width = numbered.width();
    if let Some(lines) = &sample.anki {
        let table = anki::table(sample);
        return (table, anki::header(table, lines, language), Start { line: 1, warning: None });
    }
    if let Some(FoundHeader { header, .. }) = found {
        let line = header.row.line;
        let table = if header.splits_a_row_below() {
            header.table
        } else {
            separator::best_table(sample, line + 1, width).unwrap_or(header.table)
        };
        let start = header.ambiguous_title().map(|_| below_title(table));
        return (table, Some(header.row), start.unwrap_or(Start { line, warning: None }));
    }
    let start = below_title(&sample.lines);
    if let Some(&row) = sample.lines.entries_from(start.line).first()
        && let Some(name) = shape::single_column_header(row)
    {
        let is_whole_lines = width == 1 && name.is_phrase();
        let table =
            if is_whole_lines { &sample.lines } else { table_for(sample, row.line + 1, width) };
        return (table, Some(row), start);
    }
    let table = table_for(sample, start.line, width);
    let start = below_title(table);
    let first = table.entries_from(start.line).first().copied();
    (table, first.filter(|row| names_chosen_columns(row, numbered)), start)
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
    let headers = sample.tables().filter_map(|table| {
        let border = table.border();
        let anki_row = anki_names.map(|line| Row::new(line, table.separator));
        anki_row.iter().chain(&table.rows).find_map(|row| {
            Some((Columns::chosen(word, clue, &row.cells, border)?, table, row.clone()))
        })
    });
    let Some((columns, table, row)) = headers.min_by_key(|(_, _, row)| row.line) else {
        let missing = missing_name(sample, word, clue);
        return Err(Ambiguity::NoSuchName(excerpt(missing.to_string())).into());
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
    if columns.clues.contains(&columns.word) {
        return Err(Ambiguity::SameColumnTwice.into());
    }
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
