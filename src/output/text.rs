//! Laying text out in 80 columns, and making foreign text safe to print.

use std::fmt::Display;

use unicode_width::UnicodeWidthStr;

pub(super) const WIDTH: usize = 80;

/// The widest that a column is padded. A longer cell pushes its own line along, not every line.
pub(super) const MAX_COLUMN: usize = 24;

/// `text` with spaces after it, up to `width` columns.
pub(super) fn pad(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(text.width())))
}

/// Joins `pieces` by `gap` into lines of at most [`WIDTH`] columns. A piece that
/// is wider still gets a line to itself.
pub(super) fn fill(pieces: impl IntoIterator<Item = impl AsRef<str>>, gap: &str) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    let mut used = 0;
    for piece in pieces {
        let piece = piece.as_ref();
        used += gap.len() + piece.width();
        match lines.last_mut() {
            Some(line) if used <= WIDTH => line.extend([gap, piece]),
            _ => {
                lines.push(piece.to_owned());
                used = piece.width();
            }
        }
    }
    lines
}

/// Wraps prose at its spaces.
pub(super) fn wrap(prose: &str) -> String {
    let lines = fill(prose.split(' '), " ");
    join(lines.iter().map(|line| line.trim()), "\n")
}

pub(super) fn join(items: impl IntoIterator<Item = impl Display>, gap: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(gap)
}

/// `1 life`, `2 lives`.
pub(super) fn count<N: Copy + Display + PartialEq + From<u8>>(
    number: N,
    one: &str,
    many: &str,
) -> String {
    let noun = if number == N::from(1) { one } else { many };
    format!("{number} {noun}")
}

/// Writes each character that could steer a terminal as `\uXXXX`, but for those
/// in `keep`. That is also JSON's escape, so JSON keeps its meaning.
pub(super) fn escape(text: &str, keep: &[char]) -> String {
    let steers =
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        if steers(c) && !keep.contains(&c) {
            safe.extend(format!("\\u{:04x}", u32::from(c)).chars());
        } else {
            safe.push(c);
        }
    }
    safe
}
