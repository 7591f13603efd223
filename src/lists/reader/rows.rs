//! Reads the rows of a table, which have the word and the clue in fixed columns.

use super::collector::{Collector, Origin};
use super::columns::Columns;
use super::input::Input;
use super::names::{self, Name, Role};
use super::notice::{Ambiguity, Refusal, Warning};
use super::row::{Cell, Row};
use super::split::{Line, Separator};
use super::table::Table;
use super::tidy;
use crate::engine::Clue;

/// The number of rows that decide the columns of each further Markdown table.
const SAMPLED_MARKDOWN_ROWS: usize = 10;

/// Reads the rows of one table. A Markdown file has a reader for each of its tables.
struct TableReader<'r, 'a> {
    input: &'r Input<'a>,
    table: Table<'a>,
    columns: Columns,
    /// The most cells in a row, for a kind of table that people write without quotes. Any further
    /// separator is part of the last cell.
    last_cell: Option<usize>,
}

/// Adds `lines`, which are the rows of `table`, to `collector`. Returns where the entries were found.
pub(super) fn collect<'a>(
    table: Table<'a>,
    mut lines: impl Iterator<Item = Line<'a>> + Clone,
    input: &Input<'a>,
    collector: &mut Collector,
) -> Result<Origin, Refusal> {
    let mut reader = TableReader::new(table, input)?;
    let (origin, separator) = (reader.origin(), reader.table.separator);
    collector.allows_separators |= names::is_phrase(reader.name_of(reader.columns.word));
    collector.warnings.extend(reader.guess().map(Into::into));

    let mut is_in_table = true;
    while let Some(line) = lines.next() {
        let row = reader.split(line);
        // A Markdown table ends at a blank line. One with a border ends at any line without `|`.
        is_in_table = !reader.table.is_markdown()
            || line.text.contains('|')
            || (is_in_table && reader.table.border() == 0 && !tidy::trim(line.text).is_empty());
        if tidy::is_comment(line.text) {
            if reader.table.header.as_ref().is_some_and(|it| row.width() >= it.width().max(2)) {
                collector.warn(Warning::ReadAsComment(line.number));
            }
        } else if reader.table.starts_markdown_table(&row) {
            let below = lines.clone().skip(1).take(SAMPLED_MARKDOWN_ROWS);
            let rows = below.map(|line| Row::new(line, separator)).take_while(Row::is_split);
            let table = Table::new(separator, [row].into_iter().chain(rows).collect());
            reader = TableReader::new(table.with_header(0), input)?;
        } else if row.is_filler() || reader.is_header_again(&row) {
            // There is nothing to play.
        } else if is_in_table {
            reader.add(&row, collector)?;
        } else {
            collector.warn(Warning::OutsideTable(line.number));
        }
    }
    Ok(origin)
}

impl<'r, 'a> TableReader<'r, 'a> {
    fn new(table: Table<'a>, input: &'r Input<'a>) -> Result<Self, Ambiguity> {
        let columns = Columns::choose(&table, input.options)?;
        let is_guessed = table.header.is_none() && input.options.columns.is_none();
        let narrowest = match &table.header {
            Some(header) => Some(header.cells.len()),
            None if is_guessed && table.separator.is_prose() => None,
            None => table.rows.iter().filter(|it| it.is_split()).map(|it| it.cells.len()).min(),
        };
        let is_by_hand = input.anki.is_none()
            && (table.separator.is_prose() || (is_guessed && table.separator != Separator::TAB));
        let last_cell = is_by_hand.then(|| narrowest.unwrap_or(0).max(columns.width()));
        Ok(Self { input, table, columns, last_cell })
    }

    fn split(&self, line: Line<'a>) -> Row<'a> {
        let mut row = self.input.row(line, self.table.separator);
        // The empty cells that a spreadsheet adds at the end of a row are not part of the clue.
        if let Some(count) = self.last_cell.filter(|&count| row.width() > count) {
            row.join_beyond(count);
        }
        row
    }

    /// Returns the header's text for `column`, which is empty if there is no header.
    fn name_of(&self, column: usize) -> &str {
        self.table.header.as_ref().map_or("", |header| header.cell(column).entry())
    }

    /// Says what was guessed about a table whose columns have no names. Two columns from an export,
    /// which has tabs or Anki's lines, are not a guess.
    fn guess(&self) -> Option<Ambiguity> {
        let is_named =
            self.table.is_markdown() || Name::of(self.name_of(self.columns.word)).is_some();
        let first = self.table.rows.first()?.line.number;
        let mut rows = self.table.rows.iter().map(|row| self.split(row.line));
        if is_named || self.input.options.columns.is_some() {
            None
        } else if let Some(wide) = rows.clone().find(|it| self.columns.leaves_out_text(&it.cells)) {
            Some(Ambiguity::ColumnsIgnored { first, wide: wide.line.number })
        } else {
            let is_export = self.input.anki.is_some() || self.table.separator == Separator::TAB;
            let has_clues = rows.any(|row| !self.columns.clue_in(&row.cells).is_empty());
            (has_clues && !is_export).then_some(Ambiguity::ReadAsPairs(first))
        }
    }

    fn origin(&self) -> Origin {
        let describe = |&column: &usize| match self.name_of(column) {
            "" => format!("column {}", column.saturating_sub(self.table.border()) + 1),
            name => format!("column `{}`", tidy::truncated(name)),
        };
        let clues = self.columns.clues.first().map(describe).unwrap_or_default();
        Origin::new(&describe(&self.columns.word), &clues)
    }

    /// Returns whether `row` is a second header, as when two sheets have been joined.
    fn is_header_again(&self, row: &Row<'_>) -> bool {
        self.table.header.as_ref().is_some_and(|header| {
            (header.is_split() && row.line.text == header.line.text)
                || (Name::is_exact(row.cell(self.columns.word).entry(), Role::Word)
                    && Name::is_exact(self.columns.clue_in(&row.cells), Role::Clue))
        })
    }

    /// Adds the entry of `row`, or refuses a row that was probably not split as its author intended.
    fn add(&self, row: &Row<'_>, collector: &mut Collector) -> Result<(), Refusal> {
        let (line, clue) = (row.line.number, self.columns.clue_in(&row.cells));
        let is_chosen = self.input.options.columns.is_some();
        if let Some(header) = self.table.header.as_ref().filter(|_| self.input.anki.is_none()) {
            if !row.line.below.is_empty() && row.cells.iter().any(Cell::has_open_quote) {
                return Err(Refusal::OpenQuote(line));
            }
            let mut extra_cells = row.cells.iter().skip(header.cells.len());
            if !is_chosen && extra_cells.any(|cell| !cell.entry().is_empty()) {
                return Err(Ambiguity::ExtraCells(line).into());
            }
        } else if clue.is_empty() && self.input.anki.is_none() {
            collector.warn(Warning::NoClue(line));
        }
        if !is_chosen && self.columns.leaves_out_text(&row.cells) {
            collector.warn(Ambiguity::UnreadText(line));
        }
        // Like other CSV readers, read `"Jaws" film` as one cell and remove its quotes.
        let word = row.cell(self.columns.word).entry();
        let word = if word.starts_with('"') { &word.replacen('"', "", 2) } else { word };
        collector.add(word, Clue::new(clue), line);
        Ok(())
    }
}
