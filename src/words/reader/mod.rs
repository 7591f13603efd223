//! Reads a word file as people really save one.
//!
//! The steps are: decode the bytes, find the shape, clean the entries. A silent
//! misread is the worst result, so a file that could mean two things is refused,
//! and a reading that is only likely comes with a warning.

mod clean;
mod decode;
mod header;
mod json;
mod lines;
mod notice;
mod table;
#[cfg(test)]
mod tests;
mod tidy;

use crate::engine::WordList;
use clean::Entries;
use notice::{Refusal, Warning};

pub(super) fn read(bytes: &[u8]) -> Result<(WordList, Vec<Warning>), Refusal> {
    let text = decode::text(bytes)?;
    let mut entries = Entries::default();
    if let Some(start) = json::find(&text) {
        json::read(&text, start, &mut entries)?;
    } else if let Some(header) = header::find(&text)? {
        table::read(&header, &mut entries)?;
    } else {
        lines::read(&text, &mut entries)?;
    }
    entries.finish()
}
