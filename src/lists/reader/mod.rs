//! Reads a user's word file, in any of the formats that people commonly save.
//!
//! [`text`] decodes the bytes, and [`format`](mod@format) says which module reads them: [`json`],
//! [`anki`], [`markdown`], or [`lines`] for any other text. In each format, [`columns`] chooses the
//! word and the clue. All entries go to the [`collector`], which tidies them and checks the result.
//!
//! The reader makes the obvious choice by the rules in `docs/word-lists.md`, and warns when that
//! choice may be wrong. When the columns are in doubt, [`advice()`] helps the user to fix that.

mod advice;
mod anki;
mod checks;
mod collector;
mod columns;
mod delimited;
mod format;
mod header;
mod html;
mod input;
mod json;
mod lines;
mod markdown;
mod names;
mod notice;
mod options;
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

use crate::engine::WordList;
pub(super) use advice::advice;
use collector::Collector;
pub(super) use collector::Origin;
use format::Format;
pub(super) use notice::{Refusal, Warning};
pub(crate) use options::{ColumnChoice, Options};

/// The result of reading a word file.
pub(super) struct Reading {
    pub(super) list: WordList,
    pub(super) origin: Origin,
    pub(super) warnings: Vec<Warning>,
}

pub(super) fn read(bytes: &[u8], options: Options<'_>) -> Result<Reading, Refusal> {
    let text = text::decode(bytes)?;
    let mut collector = Collector::new(options);
    let origin = match Format::of(&text)? {
        Format::Json(json) => json::collect(&text, json, options, &mut collector),
        Format::Anki(export) => export.collect(options, &mut collector),
        Format::Markdown(table) => markdown::collect(&text, &table, options, &mut collector),
        Format::Text(input) => lines::collect(input, options, &mut collector),
    }?;
    let (list, warnings) = collector.finish()?;
    Ok(Reading { list, origin, warnings })
}
