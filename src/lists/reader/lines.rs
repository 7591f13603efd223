//! Reads a text file, either by its columns or as one of the simpler kinds of list.

use super::choice::ColumnChoice;
use super::collector::{Collector, Origin};
use super::input::Input;
use super::notice::{Ambiguity, Refusal};
use super::row::{Cell, Row};
use super::split::{Cells, Line, Lines, Separator};
use super::{rows, separator, tidy, titles};
use crate::engine::{Clue, Word};

/// Adds the entries of `input` to `collector`, and returns where they were found.
pub(super) fn collect(input: &Input<'_>, collector: &mut Collector) -> Result<Origin, Refusal> {
    let table = separator::find_table(input)?;
    let (first, others) = table.rows.split_first().ok_or(Refusal::Empty)?;
    if input.anki.is_none() {
        collector.warnings.extend(titles::warnings(&table));
    }
    collector.allows_separators |= table.declares_phrases();
    let start = table.header.as_ref().or(table.titles.last()).map_or(0, |row| row.line.number);
    let lines = Lines::new(input.text, table.separator).skip_while(|line| line.number <= start);
    // Outside a table, any line that starts with `#` is a comment, even `#1 fan`.
    let entries = lines.clone().filter(|line| !tidy::starts_with_hash(line.text));

    let is_all = input.options.columns == Some(&ColumnChoice::All);
    let is_plain =
        table.header.is_none() && input.anki.is_none() && input.options.columns.is_none();
    let is_one_line = others.is_empty()
        && !(table.has_split_row() || input.is_declared_table() || table.is_under_column_name());
    if is_one_line && (is_plain || is_all) {
        let (separator, ambiguity) = split_only_line(first.entry());
        match ambiguity.filter(|_| is_plain) {
            Some(Ambiguity::Label) => return Err(Ambiguity::Label.into()),
            ambiguity => collector.warnings.extend(ambiguity.map(Into::into)),
        }
        every_cell(Line { text: first.entry(), ..first.line }, separator, input, collector);
        Ok(Origin::new("one line", ""))
    } else if is_all {
        entries.for_each(|line| every_cell(line, table.separator, input, collector));
        Ok(Origin::new("every column", ""))
    } else if is_plain && table.is_frequency_list() && !first.has_row_number() {
        collector.warn(Ambiguity::NumbersDropped(first.line.number));
        for row in entries.map(|line| Row::new(line, table.separator)) {
            let word = tidy::word_without_number(row.entry()).unwrap_or(row.entry());
            collector.add_word(tidy::entry(word), row.line.number);
        }
        Ok(Origin::new("a list with numbers", ""))
    } else if is_plain && !table.has_split_row() {
        let is_sentence = |row: &Row<'_>| row.entry().split_whitespace().count() > 4;
        if !collector.allows_separators && table.rows.iter().all(is_sentence) {
            collector.warn(Ambiguity::Sentences);
        }
        entries.for_each(|line| whole_line(line, table.separator, collector));
        Ok(Origin::new("one column", "a second column"))
    } else {
        rows::collect(table, lines, input, collector)
    }
}

/// Returns the separator between the words of a file's only line: commas and semicolons, or spaces
/// if it has neither. Also returns the reason why that may be wrong, if there is one.
fn split_only_line(line: &str) -> (Separator, Option<Ambiguity>) {
    let splits = |separator| Cells::new(line, separator).nth(1).is_some();
    if !splits(Separator::COMMA_OR_SEMICOLON) {
        let may_be_phrase = splits(Separator::SPACES) && line.parse::<Word>().is_ok();
        return (Separator::SPACES, may_be_phrase.then_some(Ambiguity::SplitAtSpaces));
    }
    let mixed =
        (line.contains(',') && line.contains(';')).then_some(Ambiguity::CommasAndSemicolons);
    (Separator::COMMA_OR_SEMICOLON, line.contains(": ").then_some(Ambiguity::Label).or(mixed))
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

/// Adds each cell as a word. The cells are not collected into a row first, because a single line
/// may contain a whole dictionary.
fn every_cell<'a>(line: Line<'a>, by: Separator, input: &Input<'a>, collector: &mut Collector) {
    for (column, range) in Cells::new(line.text, by).enumerate() {
        let cell = input.content(column, Cell::new(&line.text[range]));
        collector.add_word(cell.entry(), line.number);
    }
}
