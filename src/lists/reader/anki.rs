//! Reads an Anki export, which starts with lines such as `#separator:tab`.
//!
//! A program wrote such a file, so there is little to guess: it has no titles, each row is a card,
//! and only the first row can be a header.

use super::collector::{Collector, Origin};
use super::input::{Input, split_first_line};
use super::notice::{Ambiguity, Refusal};
use super::options::{ColumnChoice, Options};
use super::row::{Cell, Row};
use super::rows::RowReader;
use super::separator;
use super::split::{Line, Separator};
use super::table::{self, Table};

const SEPARATORS: [(&str, char); 6] = [
    ("comma", ','),
    ("semicolon", ';'),
    ("tab", '\t'),
    ("space", ' '),
    ("pipe", '|'),
    ("colon", ':'),
];

pub(super) struct Export<'a> {
    pub(super) input: Input<'a>,
    /// The value of `#columns:`, which is used as the header row.
    names: Option<Line<'a>>,
    /// The columns, counted from 0, that contain a note's ID, type, deck or tags.
    metadata_columns: Vec<usize>,
}

impl<'a> Export<'a> {
    /// Parses the lines at the top. Returns `None` if `input` does not start with any of Anki's.
    pub(super) fn parse(input: Input<'a>) -> Result<Option<Self>, Refusal> {
        let (first, below) = split_first_line(input.text);
        let mut is_export = is_tags_line(first, below);
        let text = if is_export { below } else { input.text };
        let input = Input { text, ..input };
        let mut export = Self { input, names: None, metadata_columns: Vec::new() };
        let is_blank_or_fence = |line: &str| line.trim().is_empty() || line.starts_with("```");
        for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| !is_blank_or_fence(line)) {
            let Some(comment) = line.trim_start().strip_prefix('#') else { break };
            if let Some((key, text)) = comment.split_once(':') {
                is_export |= export.set(&key.to_lowercase(), Line { number, text, below: "" })?;
            }
        }
        export.metadata_columns.sort_unstable();
        export.metadata_columns.dedup();
        Ok(is_export.then_some(export))
    }

    /// Applies one `#key:value` line, and returns whether `key` marks the file as an Anki export.
    fn set(&mut self, key: &str, value: Line<'a>) -> Result<bool, Refusal> {
        // If the file was saved again by a spreadsheet, each line is padded with empty cells.
        let bare = value.text.trim().trim_end_matches([',', ';']);
        match key {
            "separator" => {
                let separator = parse_separator(value.text, bare);
                self.input.separator = Some(separator.ok_or(Refusal::AnkiSeparator(value.number))?);
            }
            "columns" => self.names = Some(value),
            "guid column" | "notetype column" | "deck column" | "tags column" => {
                let index = bare.parse::<u8>().ok().and_then(|number| number.checked_sub(1));
                self.metadata_columns.extend(index.map(usize::from));
            }
            // The value is not needed, because HTML is recognised in the cells of any file.
            _ => return Ok(key == "html"),
        }
        Ok(true)
    }

    /// Returns the header and the first cards.
    pub(super) fn table(&self, options: Options<'_>) -> Result<Table<'a>, Ambiguity> {
        let separator = separator::of_most_rows(self.input);
        let table = Table::new(separator, self.rows(separator));
        match options.columns {
            Some(choice @ ColumnChoice::Some { word, clue }) if choice.has_name() => {
                separator::with_chosen_names(vec![table], word, clue.as_ref())
            }
            _ if self.names.is_some() => Ok(table.with_header(0)),
            Some(ColumnChoice::All) => Ok(table),
            _ if table.rows.len() > 1 && table.has_names_of_header(0) => Ok(table.with_header(0)),
            _ => Ok(table),
        }
    }

    /// Adds the cards to `collector`, and returns where their words were found.
    pub(super) fn collect(
        &self,
        options: Options<'_>,
        collector: &mut Collector,
    ) -> Result<Origin, Refusal> {
        let table = self.table(options)?;
        let reader = RowReader::new(&table, options)?;
        collector.guess = reader.ignored_columns(&table.rows);
        for row in self.rows(table.separator).filter(|row| row.line.number > table.start()) {
            reader.add(&row, collector);
        }
        Ok(reader.origin())
    }

    /// Returns the row of `#columns:` and then the cards, with their cells of metadata emptied.
    fn rows(&self, separator: Separator) -> impl Iterator<Item = Row<'a>> {
        let names = self.names.map(|line| Row::new(line, separator));
        names.into_iter().chain(table::rows(self.input.text, separator)).map(|mut row| {
            let width = row.cells.len();
            for &column in self.metadata_columns.iter().filter(|&&column| column < width) {
                row.cells[column] = Cell::BLANK.clone();
            }
            row
        })
    }
}

/// Returns whether `line` is the list of tags in an old export, such as `tags:english week3`. If
/// the line `below` is also split by a colon, `line` is an ordinary row instead.
fn is_tags_line(line: &str, below: &str) -> bool {
    let cell = below.trim_start().split(['\t', ';', ',', '\n']).next().unwrap_or_default();
    line.starts_with("tags:") && (cell.starts_with('#') || !cell.contains(':'))
}

/// Parses a separator given by name (`Comma`) or literally. Trimming removes a literal `,` from
/// `bare`, so fall back to `value`.
fn parse_separator(value: &str, bare: &str) -> Option<Separator> {
    let named = SEPARATORS.iter().find(|(name, _)| bare.eq_ignore_ascii_case(name));
    let c = match named {
        Some(&(_, c)) => c,
        None if bare.is_empty() => value.trim().chars().next().or(value.chars().next())?,
        None => bare.parse().ok()?,
    };
    Some(Separator::Char(c))
}
