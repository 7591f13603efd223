//! Finished games as one table for a spreadsheet, in CSV by RFC 4180.

use std::io;

use csv::{Terminator, Writer, WriterBuilder};

use super::history::status;
use crate::engine::{Clue, Record};
use crate::error::{Error, Result};
use crate::output::text::{escape, join};

const HEADER: [&str; 9] =
    ["player", "game", "day", "status", "word", "clue", "wrong", "misses", "lives"];

/// Without it, Excel does not take the file for UTF-8.
const BOM: &str = "\u{FEFF}";

pub(crate) struct Sheet(Writer<Vec<u8>>);

impl Sheet {
    pub(crate) fn new() -> Result<Self> {
        let mut writer = WriterBuilder::new().terminator(Terminator::CRLF).from_writer(BOM.into());
        writer.write_record(HEADER).map_err(failure)?;
        Ok(Self(writer))
    }

    pub(crate) fn add(&mut self, player: &str, games: &[Record]) -> Result<()> {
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
            self.0.write_record(cells.iter().map(|cell| as_text(cell))).map_err(failure)?;
        }
        Ok(())
    }

    pub(crate) fn finish(self) -> Result<String> {
        let bytes = self.0.into_inner().map_err(|error| failure(error.into_error()))?;
        String::from_utf8(bytes).map_err(failure)
    }
}

/// Keeps a spreadsheet from running `cell` as a formula, and a terminal from obeying it.
fn as_text(cell: &str) -> String {
    let text = escape(cell, &[]);
    if text.starts_with(['=', '+', '-', '@']) { format!("'{text}") } else { text }
}

fn failure(error: impl std::error::Error + Send + Sync + 'static) -> Error {
    Error::Output(io::Error::other(error))
}
