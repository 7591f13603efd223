//! Chooses the separator of a text, which turns the text into a [`Table`].

use std::cmp::Reverse;
use std::collections::HashSet;

use super::columns::Columns;
use super::header::Names;
use super::input::Input;
use super::notice::Ambiguity;
use super::options::{Column, ColumnChoice};
use super::row::Row;
use super::split::{Line, Separator};
use super::table::{MAX_TITLES, Table};
use super::{tidy, titles};
use crate::error::excerpt;

/// How well a separator fits a text, where greater is better. The derived ordering compares the
/// fields from top to bottom, so they are listed by priority.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Fit {
    splits_most_rows: bool,
    split_rows: usize,
    /// False if the first split is at the comma of a sentence, as in `hi, you - a greeting`.
    is_not_punctuation: bool,
    /// A shorter first cell is more likely to be a word.
    first_cell_length: Reverse<usize>,
}

/// Splits `input` by the separator that it declares, or else by the one that gives a header, or else
/// by the one that splits the most rows. `choice` is the value of `--columns`.
pub(super) fn find_table<'a>(
    input: Input<'a>,
    choice: Option<&ColumnChoice>,
) -> Result<Table<'a>, Ambiguity> {
    let mut tables = candidates(input);
    let header = match choice {
        Some(ColumnChoice::All) => None,
        Some(choice @ ColumnChoice::Some { word, clue }) if choice.has_name() => {
            return with_chosen_names(tables, word, clue.as_ref());
        }
        _ => best_header(&tables),
    };
    if let Some((index, header)) = header {
        return Ok(tables.swap_remove(index).with_header(header));
    }
    // A file of one line is a list of words, unless the file or the user asks for columns.
    let is_one_line = tables[0].rows.len() == 1 && input.separator.is_none() && choice.is_none();
    Ok(titles::take(match best_fit(&tables, choice).filter(|_| !is_one_line) {
        Some(index) => tables.swap_remove(index),
        None if choice.is_some() && tables[0].is_frequency_list() => {
            Table::sample(input.text, input.separator.unwrap_or(Separator::SPACES))
        }
        None => tables.swap_remove(0),
    }))
}

/// Returns the separator that `input` declares, or else the one that splits the most rows.
pub(super) fn of_most_rows(input: Input<'_>) -> Separator {
    input.separator.unwrap_or_else(|| {
        let tables = candidates(input);
        tables[best_fit(&tables, None).unwrap_or(0)].separator
    })
}

/// Returns `input` split by each separator that it may use. There is always a first table, which is
/// split by the declared separator or by tabs.
fn candidates(input: Input<'_>) -> Vec<Table<'_>> {
    let first = Table::sample(input.text, input.separator.unwrap_or(Separator::TAB));
    let is_certain = input.separator.is_some()
        || first.rows.iter().all(Row::is_split)
        || titles::take(first.clone()).declares_phrases();
    let is_used =
        |it: &Separator| !is_certain && first.rows.iter().any(|row| it.occurs_in(row.line.text));
    let others: Vec<Separator> = Separator::OTHERS.into_iter().filter(is_used).collect();
    [first].into_iter().chain(others.into_iter().map(|it| Table::sample(input.text, it))).collect()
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

/// Returns the index of the table whose separator fits best, if it splits most rows. `None` means
/// the first table, which has the declared separator or tabs. Tabs need to split only one row.
///
/// If `choice` needs several columns and no tab gives them, a separator may split fewer rows.
fn best_fit(tables: &[Table<'_>], choice: Option<&ColumnChoice>) -> Option<usize> {
    let tabbed = tables[0].rows.iter().filter(|row| row.is_split());
    let tabbed: HashSet<usize> = tabbed.map(|row| row.line.number).collect();
    let is_needed = |separator: Separator| match choice {
        Some(ColumnChoice::Some { word: Column::Index(0), clue: None }) | None => false,
        Some(ColumnChoice::All) => tabbed.is_empty() && !separator.is_prose(),
        Some(_) => tabbed.is_empty(),
    };
    let usable = (0..).zip(tables).skip(1).filter_map(|(index, table)| {
        let fit = Fit::of(table, &tabbed)?;
        (fit.splits_most_rows || is_needed(table.separator)).then_some((fit, Reverse(index)))
    });
    usable.max().map(|(_, Reverse(index))| index)
}

impl Fit {
    /// Returns `None` if the separator splits no row. The `tabbed` lines, which a tab splits, count
    /// for no other separator.
    fn of(table: &Table<'_>, tabbed: &HashSet<usize>) -> Option<Self> {
        let rows = table.rows.iter().filter(|row| !tabbed.contains(&row.line.number));
        let split: Vec<&Row<'_>> = rows.filter(|row| is_split(row, table.separator)).collect();
        let first = split.first()?;
        let is_punctuation = first.is_split_like_a_sentence();
        // Titles are not counted, unless the separator is `:` or `, `, which may be punctuation.
        let titles = table.rows.iter().take_while(|row| !row.is_split()).count();
        let splits_all_but_titles = titles <= MAX_TITLES
            && split.len() > 1
            && titles + split.len() == table.rows.len()
            && !(is_punctuation || table.separator == Separator::COLON);
        // A spreadsheet pads a short row with separators, as in `Year 5;;`.
        let padded = table.rows.iter().filter(|row| row.cells.len() > 1 && !row.is_split()).count();
        Some(Self {
            splits_most_rows: splits_all_but_titles || 2 * split.len() + padded > table.rows.len(),
            split_rows: split.len() + padded,
            is_not_punctuation: !is_punctuation,
            first_cell_length: Reverse(first.first_filled().text().len()),
        })
    }
}

/// Returns whether `row` is split, not counting the colon of a time such as `10:30 train`.
fn is_split(row: &Row<'_>, separator: Separator) -> bool {
    let is_time = separator == Separator::COLON
        && tidy::is_number(row.cell(0).text())
        && tidy::starts_with_digit(row.cell(1).text());
    // A separator in a comment does not count either, as in `otter # swims, dives`.
    let line = Line { text: tidy::strip_comment(row.line.text), ..row.line };
    let has_comment = !line.text.is_empty() && line.text.len() < row.line.text.len();
    row.is_split() && !is_time && (!has_comment || Row::new(line, separator).is_split())
}

/// Returns the table whose header is the first row with the names that `--columns` gave.
pub(super) fn with_chosen_names<'a>(
    mut tables: Vec<Table<'a>>,
    word: &Column,
    clue: Option<&Column>,
) -> Result<Table<'a>, Ambiguity> {
    let first_with = |clue| {
        let found = tables.iter().enumerate().filter_map(|(index, table)| {
            let has_names = |row: &Row<'_>| Columns::chosen(word, clue, &row.cells).is_some();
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
