//! Reads a word file as people really save one: decode it, split it into rows of
//! cells, choose the columns, and take an entry from each row.
//!
//! A silent misread is the worst result. So a reading is sure (silent), likely
//! (a warning) or ambiguous (refused).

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

use crate::engine::WordList;
use entries::Entries;
use notice::{Refusal, Warning};

pub(super) fn read(bytes: &[u8]) -> Result<(WordList, Vec<Warning>), Refusal> {
    let text = decode::text(bytes)?;
    let text = tidy::without_sep_line(&text);
    let mut entries = Entries::default();
    if let Some(json) = json::find(text) {
        json::read(text, json, &mut entries)?;
    } else if let Some(header) = header::find(text)? {
        header.read(&mut entries)?;
    } else {
        layout::read(text, &mut entries)?;
    }
    entries.finish()
}
