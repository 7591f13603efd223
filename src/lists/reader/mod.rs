//! Reads a user's word file, in any of the formats that people commonly save.
//!
//! [`text`] decodes the bytes. For a text file, [`separator`] then turns the first rows into a
//! [`table`], [`columns`] chooses its word and its clue, and [`lines`] reads the whole file that
//! way. In [`json`], each object is a row, and its keys are the header. All entries go to the
//! [`collector`], which tidies them.
//!
//! The reader makes the obvious choice by the rules in `docs/word-lists.md`, and warns when that
//! choice may be wrong. When the columns are in doubt, [`advice()`] helps the user to fix that.

mod advice;
mod anki;
mod choice;
mod collector;
mod columns;
mod header;
mod html;
mod input;
mod json;
mod lines;
mod names;
mod notice;
mod row;
mod rows;
mod separator;
mod split;
mod table;
#[cfg(test)]
mod tests;
mod text;
mod tidy;
mod titles;

use crate::engine::{Language, WordList};
pub(super) use advice::advice;
pub(crate) use choice::ColumnChoice;
use collector::Collector;
pub(super) use collector::Origin;
use input::Input;
pub(super) use notice::{Refusal, Warning};

/// The command-line options that affect how a file is read.
#[derive(Clone, Copy, Default)]
pub(crate) struct Options<'a> {
    pub(crate) language: Option<Language>,
    pub(crate) columns: Option<&'a ColumnChoice>,
    /// Whether the command prints the words anyway. Only then may a message quote entries,
    /// because any entry could be the secret.
    pub(crate) shows_words: bool,
}

/// The result of reading a word file.
pub(super) struct Reading {
    pub(super) list: WordList,
    pub(super) origin: Origin,
    pub(super) warnings: Vec<Warning>,
}

pub(super) fn read(bytes: &[u8], options: Options<'_>) -> Result<Reading, Refusal> {
    let text = text::decode(bytes)?;
    let input = Input::new(&text, options)?;
    let mut collector = Collector::new(options);
    let origin = match input.json {
        Some(json) => json::collect(input.text, json, options, &mut collector)?,
        None => lines::collect(&input, &mut collector)?,
    };
    let (list, warnings) = collector.finish()?;
    Ok(Reading { list, origin, warnings })
}
