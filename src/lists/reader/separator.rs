//! Chooses the separator of a text, which turns the text into a [`Table`].

use std::cmp::Reverse;
use std::collections::HashSet;

use super::choice::{Column, ColumnChoice};
use super::columns::Columns;
use super::header::Names;
use super::input::Input;
use super::notice::Ambiguity;
use super::row::Row;
use super::split::{Line, Separator};
use super::table::{MAX_TITLES, Table};
use super::{tidy, titles};
use crate::error::excerpt;

/// Splits `input` by the separator that it declares, or else by the one that gives a header, or else
/// by the one that splits the most rows.
pub(super) fn find_table<'a>(input: &Input<'a>) -> Result<Table<'a>, Ambiguity> {
    let choice = input.options.columns;
    let mut tables = candidates(input);
    let header = match choice {
        Some(ColumnChoice::All) => None,
        // If the chosen columns cannot be found without a header, at least one of them is a name.
        Some(ColumnChoice::Some { word, clue })
            if Columns::chosen(word, clue.as_ref(), &[], 0).is_none() =>
        {
            return with_chosen_names(tables, word, clue.as_ref());
        }
        _ => best_header(&tables),
    };
    if let Some((index, header)) = header {
        return Ok(tables.swap_remove(index).with_header(header));
    }
    // A file of one line is a list of words, unless the file or the user asks for columns.
    let is_one_line = tables[0].rows.len() == 1 && !input.is_declared_table() && choice.is_none();
    let table = match most_splits(&tables, choice).filter(|_| !is_one_line) {
        Some(index) => tables.swap_remove(index),
        None if choice.is_some() && tables[0].is_frequency_list() => {
            Table::sample(input, input.separator.unwrap_or(Separator::SPACES))
        }
        None => tables.swap_remove(0),
    };
    Ok(match &input.anki {
        Some(anki) if anki.names.is_some() => table.with_header(0),
        Some(_) => table,
        None => titles::take(table),
    })
}

/// Returns `input` split by each separator that it may use. There is always a first table, which is
/// split by the declared separator or by tabs.
fn candidates<'a>(input: &Input<'a>) -> Vec<Table<'a>> {
    let first = Table::sample(input, input.separator.unwrap_or(Separator::TAB));
    if input.separator.is_some() || titles::take(first.clone()).declares_phrases() {
        return vec![first];
    }
    let is_used = |it: &Separator| first.rows.iter().any(|row| it.occurs_in(row.line.text));
    let others: Vec<Separator> = Separator::OTHERS.into_iter().filter(is_used).collect();
    [first].into_iter().chain(others.into_iter().map(|it| Table::sample(input, it))).collect()
}

/// Returns the index of the table with the best header, and the index of that header's row. Exact
/// names are best, and then the header nearest to the top.
fn best_header(tables: &[Table<'_>]) -> Option<(usize, usize)> {
    let headers =
        (0..).zip(tables).filter_map(|(index, table)| Some((index, table.find_header()?)));
    headers.min_by_key(|&(index, header)| {
        let row = &tables[index].rows[header];
        (!Names::of(&row.cells).is_exact_header(), row.line.number)
    })
}

/// Returns the index of the table with the most split rows, if they are over half. `None` means that
/// tabs are used, which need to split only one row. A row with a tab counts for no other separator.
///
/// If `choice` needs several columns and no tab gives them, a separator may split fewer rows.
fn most_splits(tables: &[Table<'_>], choice: Option<&ColumnChoice>) -> Option<usize> {
    let tabbed = tables[0].rows.iter().filter(|row| row.is_split());
    let tabbed: HashSet<usize> = tabbed.map(|row| row.line.number).collect();
    let rank = |(index, table): (usize, &Table<'_>)| {
        let rows = table.rows.iter().filter(|row| !tabbed.contains(&row.line.number));
        let split: Vec<&Row<'_>> = rows.filter(|row| is_split(row, table.separator)).collect();
        let top = split.first()?;
        let is_sentence = table.separator == Separator::COMMA && top.is_split_like_a_sentence();
        // Titles are not counted, unless the separator is `:` or `, `, which may be punctuation. A row
        // that a spreadsheet pads, such as `Year 5;;`, counts as split.
        let above = table.rows.iter().take_while(|row| !row.is_split()).count();
        let is_below_titles = above <= MAX_TITLES
            && split.len() > 1
            && above + split.len() == table.rows.len()
            && !(is_sentence || table.separator == Separator::COLON);
        let padded = table.rows.iter().filter(|row| row.cells.len() > 1 && !row.is_split()).count();
        let is_most = is_below_titles || 2 * split.len() + padded > table.rows.len();
        let is_needed = match choice {
            Some(ColumnChoice::Some { word: Column::Index(0), clue: None }) | None => false,
            Some(ColumnChoice::All) => tabbed.is_empty() && !table.separator.is_prose(),
            Some(_) => tabbed.is_empty(),
        };
        // In a tie, avoid the comma of a sentence, and then prefer the shorter first cell.
        let tie = (is_sentence, top.first_filled().text().len());
        let rank = (!is_most, Reverse(split.len() + padded), tie);
        (is_most || is_needed).then_some((rank, index))
    };
    tables.iter().enumerate().skip(1).filter_map(rank).min().map(|(_, index)| index)
}

/// Returns whether `row` is split by more than a time. The colon in `10:30 train` does not count.
fn is_split(row: &Row<'_>, separator: Separator) -> bool {
    let is_time = separator == Separator::COLON
        && tidy::is_number(row.cell(0).text())
        && tidy::starts_with_digit(row.cell(1).text());
    // A separator in a comment does not count either, as in `otter # swims, dives`.
    let line = Line { text: tidy::strip_comment(row.line.text), ..row.line };
    row.is_split() && !is_time && (line.text.is_empty() || Row::new(line, separator).is_split())
}

/// Returns the table whose header is the first row with the names that `--columns` gave.
fn with_chosen_names<'a>(
    mut tables: Vec<Table<'a>>,
    word: &Column,
    clue: Option<&Column>,
) -> Result<Table<'a>, Ambiguity> {
    let first_with = |clue| {
        let found = tables.iter().enumerate().filter_map(|(index, table)| {
            let has_names = |row: &Row<'_>| Columns::chosen(word, clue, &row.cells, 0).is_some();
            let header = table.rows.iter().position(has_names)?;
            let row = &table.rows[header];
            Some((row.line.number, row.cells.len() == 1, index, header))
        });
        found.min()
    };
    let Some((_, _, index, header)) = first_with(clue) else {
        let missing = clue.filter(|_| first_with(None).is_some()).unwrap_or(word);
        return Err(Ambiguity::NoSuchName(excerpt(missing.to_string())));
    };
    // The user has said where the table starts, so the lines above it need no warning.
    Ok(Table { titles: Vec::new(), ..tables.swap_remove(index).with_header(header) })
}
