//! A decoded file, together with what the file and the user declare about it.

use super::anki::Anki;
use super::notice::Refusal;
use super::row::{Cell, Row};
use super::split::{Line, Separator};
use super::text::Text;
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
    pub(super) fn new(text: &'a Text, options: Options<'a>) -> Result<Self, Refusal> {
        let anki = Anki::read(&text.content)?;
        let json = json::find(&text.content).filter(|_| anki.is_none());
        let separator = anki.as_ref().and_then(|anki| anki.separator).or(text.separator);
        Ok(Self { text: &text.content, json, anki, separator, options })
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
