//! Helpers that lay text out in 80 columns and make untrusted text safe to print.

use std::fmt::Display;

use anstream::adapter::strip_str;
use textwrap::core::Word;
use textwrap::{Options, WordSeparator, WordSplitter};
use unicode_width::UnicodeWidthStr;

use crate::engine::{Guess, Letter};
use crate::error::excerpt;

/// The width, in terminal columns, at which text is wrapped.
pub(super) const WIDTH: usize = 80;

/// The height, in lines, of the smallest terminal that a board should fit.
pub(super) const HEIGHT: usize = 24;

/// A zero-width character that makes the blanks next to it run from right to left.
const RIGHT_TO_LEFT_MARK: char = '\u{200F}';

/// A zero-width character that makes the digits after it run from left to right.
const LEFT_TO_RIGHT_MARK: char = '\u{200E}';

/// The maximum width to which a table column is padded. A longer cell shifts the rest of its own
/// row instead of widening every row.
pub(super) const MAX_COLUMN: usize = 24;

/// Appends spaces to `text` until it is at least `width` columns wide.
pub(super) fn pad(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(text.width())))
}

/// Wraps `prose` to [`WIDTH`] columns. A line is never broken inside a word, at a hyphen, or inside
/// a suggested command, so that options and commands can be copied in one piece.
pub(super) fn wrap(prose: &str) -> String {
    let options = Options::new(WIDTH)
        .break_words(false)
        .word_separator(WordSeparator::Custom(|line| {
            Box::new(unbreakable_pieces(line).into_iter())
        }))
        .word_splitter(WordSplitter::NoHyphenation);
    textwrap::fill(prose, options)
}

/// Splits `line` after each run of spaces, except inside a `hangman` command in backticks.
fn unbreakable_pieces(line: &str) -> Vec<Word<'_>> {
    let mut pieces = Vec::new();
    let mut rest = line;
    while !rest.is_empty() {
        let command = rest.strip_prefix("`hangman ").and_then(|inside| inside.split_once('`'));
        let after_command = command.map_or(rest, |(_, after)| after);
        let next = after_command.trim_start_matches(|c| c != ' ').trim_start_matches(' ');
        pieces.push(Word::from(&rest[..rest.len() - next.len()]));
        rest = next;
    }
    pieces
}

/// Packs `pieces` into rows of at most [`WIDTH`] columns, with `gap` between the pieces.
///
/// Unlike the words in [`wrap`], a piece may contain spaces or colour codes, or be blank. A piece
/// that is wider than a row gets a row to itself.
pub(super) fn pack_rows(
    pieces: impl IntoIterator<Item = impl AsRef<str>>,
    gap: &str,
) -> Vec<String> {
    let mut rows: Vec<String> = Vec::new();
    let mut row_width = 0;
    for piece in pieces {
        let piece = piece.as_ref();
        let width = strip_str(piece).to_string().width();
        row_width += gap.len() + width;
        match rows.last_mut() {
            Some(row) if row_width <= WIDTH => row.extend([gap, piece]),
            _ => {
                rows.push(piece.to_owned());
                row_width = width;
            }
        }
    }
    rows
}

/// Adds a [`RIGHT_TO_LEFT_MARK`] at each end of a right-to-left row.
///
/// Blanks have no direction of their own, so without the marks they could run from left to right.
pub(super) fn with_direction_marks(text: &str, is_right_to_left: bool) -> String {
    if is_right_to_left {
        format!("{RIGHT_TO_LEFT_MARK}{text}{RIGHT_TO_LEFT_MARK}")
    } else {
        text.to_owned()
    }
}

/// Keeps the columns of `table` in order, in the rows that have a right-to-left cell.
///
/// A mark at the start sets the direction of the row. A mark at the end of the cell stops the
/// figures after it from taking its direction.
pub(super) fn left_to_right(table: &str) -> String {
    let is_right_to_left = |c: char| c.to_string().parse().is_ok_and(Letter::is_right_to_left);
    let marked = |row: &str| {
        let Some(last) = row.rfind(is_right_to_left) else { return row.to_owned() };
        let (start, rest) =
            row.split_at(row[last..].find("  ").map_or(row.len(), |gap| last + gap));
        format!("{LEFT_TO_RIGHT_MARK}{start}{LEFT_TO_RIGHT_MARK}{rest}")
    };
    join(table.lines().map(marked), "\n")
}

/// Removes blank lines from `screen`, starting at the bottom, until the terminal has room for
/// `reserved` more lines below it. The first line, which says what happened, then stays in view.
pub(super) fn fit_height(screen: &str, reserved: usize) -> String {
    let mut lines: Vec<&str> = screen.lines().collect();
    while lines.len() + reserved > HEIGHT
        && let Some(blank) = lines.iter().rposition(|line| line.is_empty())
    {
        lines.remove(blank);
    }
    lines.join("\n")
}

pub(super) fn join(items: impl IntoIterator<Item = impl Display>, gap: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(gap)
}

/// Joins `guesses` with `gap`. A phrase is put in quotes so that it reads as a single guess.
pub(super) fn join_guesses<'a>(guesses: impl IntoIterator<Item = &'a Guess>, gap: &str) -> String {
    let texts = guesses.into_iter().map(Guess::to_string);
    join(texts.map(|text| if text.contains(' ') { format!("\"{text}\"") } else { text }), gap)
}

/// Returns the letter for an example command, in lower case as a player would type it. `None`, as
/// when there is no game, gives `e`, which suits the default game.
pub(super) fn as_typed(example: Option<Letter>) -> String {
    example.map_or('E', Letter::as_char).to_lowercase().to_string()
}

/// Replaces each character that could control a terminal with `\uXXXX`, except those in `keep`.
///
/// JSON uses the same escape syntax, so escaping a line of JSON does not change its meaning.
pub(super) fn escape(text: &str, keep: &[char]) -> String {
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        if is_unsafe_to_print(c) && !keep.contains(&c) {
            safe.extend(format!("\\u{:04x}", u32::from(c)).chars());
        } else {
            safe.push(c);
        }
    }
    safe
}

/// Shortens the name of a user's file, and makes it safe to print.
pub(super) fn printable_name(name: &str) -> String {
    escape(&excerpt(name.to_owned()), &[])
}

/// Returns whether `c` is a control character, a Unicode line or paragraph separator, or a
/// character that overrides the direction of text.
fn is_unsafe_to_print(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}
