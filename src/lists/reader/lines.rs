//! Reads a text file, either by its columns or as one of the simpler kinds of list.

use super::collector::{Collector, Origin};
use super::input::Input;
use super::notice::{Ambiguity, Guess, Refusal, Warning};
use super::options::{ColumnChoice, Options};
use super::row::{Cell, Row};
use super::split::{Cells, Line, Lines, Separator};
use super::{delimited, separator, tidy, titles};
use crate::engine::{Clue, Word};

/// Adds the entries of `input` to `collector`, and returns where they were found.
pub(super) fn collect(
    input: Input<'_>,
    options: Options<'_>,
    collector: &mut Collector,
) -> Result<Origin, Refusal> {
    let table = separator::find_table(input, options.columns)?;
    let (first, others) = table.rows.split_first().ok_or(Refusal::Empty)?;
    collector.warnings.extend(titles::warnings(&table));
    collector.allows_separators |= table.declares_phrases();
    let start = table.start();
    let lines = Lines::new(input.text, table.separator).skip_while(|line| line.number <= start);

    let is_all = options.columns == Some(&ColumnChoice::All);
    let is_plain = table.header.is_none() && options.columns.is_none();
    let is_one_line = others.is_empty()
        && !(table.has_split_row() || input.separator.is_some() || table.column_name().is_some());
    let (origin, add_line): (_, fn(Line<'_>, Separator, &mut Collector)) =
        if is_one_line && (is_plain || is_all) {
            return only_line(first, is_plain, collector);
        } else if is_all || (is_plain && table.has_only_numbered_cells()) {
            ("every column".into(), every_cell)
        } else if is_plain && table.is_frequency_list() && !first.has_row_number() {
            collector.guess = Some(Guess::NumbersDropped);
            ("a list with numbers".into(), word_with_number)
        } else if is_plain && !table.has_split_row() {
            let is_sentence = |row: &Row<'_>| row.entry().split_whitespace().count() > 4;
            if !collector.allows_separators && table.rows.iter().all(is_sentence) {
                collector.warn(Ambiguity::Sentences);
            }
            let named = table.column_name().map(|name| format!("column `{name}`"));
            (named.unwrap_or("one column".into()), whole_line)
        } else {
            return delimited::collect(&table, lines, options, collector);
        };
    let has_headings = table.is_marked_list();
    // Outside a table, any line that starts with `#` is a comment, even `#1 fan`.
    for line in lines.filter(|line| !tidy::starts_with_hash(line.text)) {
        if has_headings && table.is_heading(&Row::new(line, table.separator)) {
            collector.warn(Warning::ReadAsHeading(line.number));
        } else {
            add_line(line, table.separator, collector);
        }
    }
    Ok(Origin::new(&origin, "a second column"))
}

/// Adds the words of a file's only line, which are split at commas and semicolons, or else at
/// spaces. When `is_guess` is true, it also reports why the split may be wrong.
fn only_line(row: &Row<'_>, is_guess: bool, collector: &mut Collector) -> Result<Origin, Refusal> {
    let text = row.entry();
    let splits = |separator| Cells::new(text, separator).nth(1).is_some();
    let (separator, ambiguity) = if !splits(Separator::COMMA_OR_SEMICOLON) {
        let may_be_phrase = splits(Separator::SPACES) && text.parse::<Word>().is_ok();
        (Separator::SPACES, may_be_phrase.then_some(Ambiguity::SplitAtSpaces))
    } else if is_guess && text.contains(": ") {
        return Err(Ambiguity::Label.into());
    } else {
        let is_mixed = text.contains(',') && text.contains(';');
        (Separator::COMMA_OR_SEMICOLON, is_mixed.then_some(Ambiguity::CommasAndSemicolons))
    };
    collector.warnings.extend(ambiguity.filter(|_| is_guess).map(Into::into));
    every_cell(Line { text, ..row.line }, separator, collector);
    Ok(Origin::new("one line", ""))
}

/// Adds a line of a plain list. It can still have a clue if it is below the rows that were sampled.
fn whole_line(line: Line<'_>, separator: Separator, collector: &mut Collector) {
    if !separator.occurs_in(line.text) {
        return collector.add_word(Cell::new(line.text).entry(), line.number);
    }
    let row = Row::new(line, separator);
    if !row.is_filler() {
        let clue = Clue::new(row.filled().nth(1).map_or("", Cell::text));
        collector.add(row.first_filled().entry(), clue, line.number);
    }
}

/// Adds a line of a frequency list, without its number.
fn word_with_number(line: Line<'_>, _: Separator, collector: &mut Collector) {
    let entry = tidy::entry(tidy::strip_comment(line.text));
    collector.add_word(tidy::entry(tidy::word_without_number(entry).unwrap_or(entry)), line.number);
}

/// Adds each cell as a word. The cells are not collected into a row first, because a single line
/// may contain a whole dictionary.
fn every_cell(line: Line<'_>, separator: Separator, collector: &mut Collector) {
    for range in Cells::new(line.text, separator) {
        collector.add_word(Cell::new(&line.text[range]).entry(), line.number);
    }
}
