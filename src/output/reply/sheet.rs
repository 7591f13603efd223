//! Finished games as one table for a spreadsheet, in CSV by RFC 4180.

use std::str::FromStr;

use csv::{Terminator, Writer, WriterBuilder};
use unicode_normalization::UnicodeNormalization;

use super::history::status;
use crate::engine::{Clue, FinishedGame};
use crate::error::Result;
use crate::output::limit::{Capped, too_long};
use crate::output::text::{escape, join};

const HEADER: [&str; 9] =
    ["player", "game", "day", "status", "word", "clue", "wrong", "misses", "lives"];

/// Without it, Excel does not take the file for UTF-8.
const BOM: &str = "\u{FEFF}";

/// What stands between two cells. Spreadsheets expect the one of their region.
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
            _ => Err("give `,`, `tab`, or `;` in quotes"),
        }
    }
}

/// Writing it can fail only by passing the cap.
pub(crate) struct Sheet(Writer<Capped>);

impl Sheet {
    pub(crate) fn new(Separator(separator): Separator) -> Result<Self> {
        let mut text = Capped::default();
        text.push(BOM)?;
        let mut writer = WriterBuilder::new()
            .delimiter(separator)
            .terminator(Terminator::CRLF)
            .from_writer(text);
        writer.write_record(HEADER).map_err(|_| too_long())?;
        Ok(Self(writer))
    }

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
            ];
            self.0.write_record(cells.iter().map(|cell| as_text(cell))).map_err(|_| too_long())?;
        }
        Ok(())
    }

    pub(crate) fn finish(self) -> Result<String> {
        self.0.into_inner().map_err(|_| too_long())?.finish()
    }
}

/// Keeps a spreadsheet from running any part of `cell` as a formula, and a terminal from
/// obeying it. A spreadsheet may split at another separator than the table's, and then pay
/// no heed to quotes, so a part starts after each `,` and `;`.
fn as_text(cell: &str) -> String {
    let mut text = String::new();
    let mut starts_a_part = true;
    for c in escape(cell, &[]).chars() {
        if starts_a_part && starts_a_formula(c) {
            text.push('\'');
        }
        text.push(c);
        let is_padding = c.is_whitespace() || c == '"';
        starts_a_part = matches!(c, ',' | ';') || (starts_a_part && is_padding);
    }
    text
}

/// In any width: `＝` does as well as `=`.
fn starts_a_formula(c: char) -> bool {
    c.nfkc().any(|plain| matches!(plain, '=' | '+' | '-' | '@'))
}
