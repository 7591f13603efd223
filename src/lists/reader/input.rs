//! A decoded file, together with what the file and the user declare about it.

use super::anki::Anki;
use super::notice::Refusal;
use super::row::{Cell, Row};
use super::split::{Line, Separator};
use super::{Options, html, json};

pub(super) struct Input<'a> {
    pub(super) text: &'a str,
    /// The JSON in the text, or `None` if the file is not JSON.
    pub(super) json: Option<&'a str>,
    pub(super) anki: Option<Anki<'a>>,
    /// The separator that Excel's `sep=` line or Anki's `#separator:` line declares.
    pub(super) separator: Option<Separator>,
    pub(super) options: Options<'a>,
}

impl<'a> Input<'a> {
    pub(super) fn new(text: &'a str, options: Options<'a>) -> Result<Self, Refusal> {
        let (first, below) = text.split_at(text.find('\n').unwrap_or(text.len()));
        let by_excel = excel_separator(first);
        // The line break of an instruction stays, so that line numbers do not change.
        let text = if by_excel.is_some() || is_anki_tags_line(first, below) { below } else { text };
        let anki = Anki::read(text)?;
        let json = json::find(text).filter(|_| anki.is_none());
        let separator = anki.as_ref().and_then(|anki| anki.separator).or(by_excel);
        Ok(Self { text, json, anki, separator, options })
    }

    /// Returns whether the file is known to be a table, however few cells it has.
    pub(super) fn is_declared_table(&self) -> bool {
        self.separator.is_some() || self.anki.is_some()
    }

    pub(super) fn row(&self, line: Line<'a>, separator: Separator) -> Row<'a> {
        let mut row = Row::new(line, separator);
        row.cells = (0..).zip(row.cells).map(|(column, cell)| self.content(column, cell)).collect();
        row
    }

    /// Empties a cell of Anki's metadata, and turns a cell of HTML into plain text.
    pub(super) fn content(&self, column: usize, cell: Cell<'a>) -> Cell<'a> {
        match &self.anki {
            Some(anki) if anki.metadata_columns.contains(&column) => Cell::BLANK.clone(),
            Some(anki) if anki.is_html => html::plain_text(cell),
            _ => cell,
        }
    }
}

/// Parses Excel's `sep=;`. A spreadsheet that saves the file again pads the line with empty cells.
fn excel_separator(line: &str) -> Option<Separator> {
    let (key, value) = line.trim_start_matches('"').split_once('=')?;
    let separator = value.chars().find(|&c| c != ' ').or(value.chars().next())?;
    let is_only_separator = value.chars().all(|c| c == separator || "\" \t,;".contains(c));
    (key.eq_ignore_ascii_case("sep") && is_only_separator && !separator.is_alphanumeric())
        .then_some(Separator::Char(separator))
}

/// Returns whether `line` is Anki's list of tags, such as `tags:english week3`. If the line `below`
/// is also split by a colon, `line` is an ordinary row instead.
fn is_anki_tags_line(line: &str, below: &str) -> bool {
    let cell = below.trim_start().split(['\t', ';', ',', '\n']).next().unwrap_or_default();
    line.starts_with("tags:") && (cell.starts_with('#') || !cell.contains(':'))
}
