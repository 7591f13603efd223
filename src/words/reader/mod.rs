//! Reads a word file as people really save one: decode it, split it into rows of
//! cells, choose the columns, and take an entry from each row.
//!
//! A silent misread is the worst result. So a reading is sure (silent), likely
//! (a warning) or ambiguous (refused).

mod code_page;
mod columns;
mod decode;
mod entries;
mod header;
mod json;
mod layout;
mod notice;
mod rows;
mod survey;
#[cfg(test)]
mod tests;
mod tidy;

use crate::engine::{Language, WordList};
use entries::Entries;
use notice::{Refusal, Warning};

pub(super) fn read(
    bytes: &[u8],
    language: Option<Language>,
) -> Result<(WordList, Vec<Warning>), Refusal> {
    let mut entries = Entries::new(language);
    let text = decode::text(bytes, language, &mut entries)?;
    let text = tidy::without_sep_line(&text);
    if let Some(json) = json::find(text) {
        json::read(text, json, &mut entries)?;
    } else if let Some(header) = header::find(text, language)? {
        header.read(&mut entries)?;
    } else {
        layout::read(text, &mut entries)?;
    }
    entries.finish()
}
