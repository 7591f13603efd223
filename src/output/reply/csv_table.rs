//! Exports finished games as a CSV table (RFC 4180) for use in a spreadsheet.

use std::str::FromStr;

use csv::{Terminator, Writer, WriterBuilder};
use unicode_normalization::UnicodeNormalization;

use super::history::status;
use crate::engine::{Clue, FinishedGame, ListName};
use crate::error::Result;
use crate::output::limit::{LimitedBuffer, too_long};
use crate::output::text::{escape, join};

const HEADER: [&str; 12] = [
    "player", "game", "day", "status", "word", "clue", "wrong", "misses", "lives", "date", "list",
    "hints",
];

/// The byte order mark. Without it, Excel does not recognize the file as UTF-8.
const BOM: &str = "\u{FEFF}";

/// The character between cells. Spreadsheets expect different separators in different regions.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Separator(u8);

impl Default for Separator {
    fn default() -> Self {
        Self(b',')
    }
}

impl FromStr for Separator {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text {
            "," => Ok(Self(b',')),
            ";" => Ok(Self(b';')),
            "tab" => Ok(Self(b'\t')),
            _ => Err(
                "the separator must be `,`, `;` or `tab`. Put `;` in quotes, so that the shell does not read it",
            ),
        }
    }
}

/// A CSV table that is being built in memory. Writing to it can fail only by exceeding the output
/// size limit, so every CSV error is reported as that.
pub(crate) struct CsvTable(Writer<LimitedBuffer>);

impl CsvTable {
    /// Starts a table with the byte order mark and the header row.
    pub(crate) fn new(Separator(separator): Separator) -> Result<Self> {
        let mut text = LimitedBuffer::default();
        text.push(BOM)?;
        let mut writer = WriterBuilder::new()
            .delimiter(separator)
            .terminator(Terminator::CRLF)
            .from_writer(text);
        writer.write_record(HEADER).map_err(|_| too_long())?;
        Ok(Self(writer))
    }

    /// Adds one row for each of `games`, with `player` in the first column.
    pub(crate) fn add(&mut self, player: &str, games: &[FinishedGame]) -> Result<()> {
        for game in games {
            let cells: [String; HEADER.len()] = [
                player.to_owned(),
                game.number.to_string(),
                game.day.map(|day| day.to_string()).unwrap_or_default(),
                status(game).to_owned(),
                game.word.to_string(),
                game.clue.as_ref().map_or("", Clue::as_str).to_owned(),
                join(game.wrong(), " "),
                game.wrong().count().to_string(),
                game.lives.get().to_string(),
                game.date().map(|date| date.to_string()).unwrap_or_default(),
                game.list().map_or("", ListName::as_str).to_owned(),
                game.hints().map(|hints| hints.to_string()).unwrap_or_default(),
            ];
            self.0
                .write_record(cells.iter().map(|cell| escape_cell(cell)))
                .map_err(|_| too_long())?;
        }
        Ok(())
    }

    pub(crate) fn finish(self) -> Result<String> {
        self.0.into_inner().map_err(|_| too_long())?.finish()
    }
}

/// Escapes `cell` so that a spreadsheet cannot run any part of it as a formula, and so that it
/// cannot control a terminal.
///
/// An apostrophe is inserted before each character that would start a formula. A spreadsheet may
/// split the row at a different separator from ours, ignoring our quotes, so the text after each
/// `,` and `;` is also treated as the start of a cell.
fn escape_cell(cell: &str) -> String {
    let mut text = String::new();
    let mut at_cell_start = true;
    for c in escape(cell, &[]).chars() {
        if at_cell_start && starts_a_formula(c) {
            text.push('\'');
        }
        text.push(c);
        let is_padding = c.is_whitespace() || c == '"';
        at_cell_start = matches!(c, ',' | ';') || (at_cell_start && is_padding);
    }
    text
}

/// Returns whether `c` can start a formula. Full-width forms such as `＝` count too.
fn starts_a_formula(c: char) -> bool {
    c.nfkc().any(|normalized| matches!(normalized, '=' | '+' | '-' | '@'))
}
