//! Laying text out in 80 columns, and making foreign text safe to print.

use std::fmt::Display;

use textwrap::{Options, WordSplitter};
use unicode_width::UnicodeWidthStr;

use crate::engine::{Guess, Letter};

pub(super) const WIDTH: usize = 80;

/// The widest that a column is padded. A longer cell pushes its own line along, not every line.
pub(super) const MAX_COLUMN: usize = 24;

/// `text` with spaces after it, up to `width` columns.
pub(super) fn pad(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(text.width())))
}

/// Wraps prose at its spaces, and never inside a word, an option or a path.
pub(super) fn wrap(prose: &str) -> String {
    let options = Options::new(WIDTH).break_words(false).word_splitter(WordSplitter::NoHyphenation);
    textwrap::fill(prose, options)
}

/// Sets `pieces` in rows of at most [`WIDTH`] columns, with `gap` between them. Unlike
/// words, they may hold spaces or be blank. One that is too wide gets a row to itself.
pub(super) fn rows(pieces: impl IntoIterator<Item = impl AsRef<str>>, gap: &str) -> Vec<String> {
    let mut rows: Vec<String> = Vec::new();
    let mut used = 0;
    for piece in pieces {
        let piece = piece.as_ref();
        used += gap.len() + piece.width();
        match rows.last_mut() {
            Some(row) if used <= WIDTH => row.extend([gap, piece]),
            _ => {
                rows.push(piece.to_owned());
                used = piece.width();
            }
        }
    }
    rows
}

pub(super) fn join(items: impl IntoIterator<Item = impl Display>, gap: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(gap)
}

/// Guesses in a row, with quotes round a phrase so that it reads as one.
pub(super) fn listed<'a>(guesses: impl IntoIterator<Item = &'a Guess>, gap: &str) -> String {
    let texts = guesses.into_iter().map(Guess::to_string);
    join(texts.map(|text| if text.contains(' ') { format!("\"{text}\"") } else { text }), gap)
}

/// The letter of an example guess. With no game, it is one of the default game.
pub(super) fn as_typed(example: Option<Letter>) -> String {
    example.map_or('E', Letter::as_char).to_lowercase().to_string()
}

/// Writes each character that could steer a terminal as `\uXXXX`, but for those
/// in `keep`. That is also JSON's escape, so JSON keeps its meaning.
pub(super) fn escape(text: &str, keep: &[char]) -> String {
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        if could_steer(c) && !keep.contains(&c) {
            safe.extend(format!("\\u{:04x}", u32::from(c)).chars());
        } else {
            safe.push(c);
        }
    }
    safe
}

/// Controls, Unicode's own line breaks, and what overrides the direction of text.
fn could_steer(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}
