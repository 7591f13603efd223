//! Splits text into lines, and a line into cells.
//!
//! This is the only module that decides which quotes keep a cell together. The `csv` crate
//! cannot do this job, because it has only one-byte separators and quotes, ignores a quote after
//! `, `, and lets an unclosed quote swallow the following rows without an error.

use std::ops::Range;

use memchr::{memchr, memchr2};

use super::tidy;

/// The text between two cells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Separator {
    Char(char),
    AnyOf(&'static [&'static str]),
}

impl Separator {
    pub(super) const TAB: Self = Self::Char('\t');
    const SEMICOLON: Self = Self::Char(';');
    pub(super) const COMMA: Self = Self::Char(',');
    pub(super) const PIPE: Self = Self::Char('|');
    const EQUALS: Self = Self::Char('=');
    pub(super) const COLON: Self = Self::Char(':');
    /// A hyphen between spaces, and the forms into which word processors autocorrect it.
    const DASH: Self =
        Self::AnyOf(&[" - ", " – ", " — ", "\u{A0}- ", " -\u{A0}", "\u{A0}-\u{A0}", "\u{A0}– "]);

    pub(super) const COMMA_OR_SEMICOLON: Self = Self::AnyOf(&[",", ";"]);
    pub(super) const SPACES: Self = Self::AnyOf(&[" ", "\u{A0}", "\u{3000}"]);

    /// The separators that a table may use instead of tabs. If two fit a file equally well, the
    /// earlier one is chosen.
    pub(super) const OTHERS: [Self; 6] =
        [Self::SEMICOLON, Self::COMMA, Self::PIPE, Self::EQUALS, Self::COLON, Self::DASH];

    /// Returns whether this separator is also common in ordinary sentences. People do not put
    /// quotes around a clue that contains one.
    pub(super) fn is_prose(self) -> bool {
        [Self::EQUALS, Self::COLON, Self::DASH].contains(&self)
    }

    pub(super) fn occurs_in(self, text: &str) -> bool {
        match self {
            Self::Char(c) => text.contains(c),
            Self::AnyOf(forms) => forms.iter().any(|form| text.contains(form)),
        }
    }

    /// Returns the separator's length in bytes, if `text` starts with it.
    fn length_at_start(self, text: &str) -> Option<usize> {
        match self {
            Self::Char(c) => text.starts_with(c).then_some(c.len_utf8()),
            Self::AnyOf(forms) => {
                forms.iter().find(|form| text.starts_with(**form)).map(|it| it.len())
            }
        }
    }

    /// Returns whether a cell ends where `rest` begins.
    fn ends_cell(self, rest: &str) -> bool {
        rest.is_empty() || rest.starts_with('\n') || self.length_at_start(rest).is_some()
    }

    /// Returns the length of `text` up to the first separator or line break.
    fn cell_length(self, text: &str) -> usize {
        let end = match self {
            Self::Char(c) if c.is_ascii() => memchr2(c as u8, b'\n', text.as_bytes()),
            _ => text.char_indices().map(|(at, _)| at).find(|&at| self.ends_cell(&text[at..])),
        };
        end.unwrap_or(text.len())
    }
}

/// One line of the file. If a quoted cell contains line breaks, this covers several lines.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    /// The line number, counted from 1.
    pub(super) number: usize,
    pub(super) text: &'a str,
    /// The rest of the file.
    pub(super) below: &'a str,
}

impl Line<'_> {
    pub(super) fn is_above_blank_line(self) -> bool {
        tidy::entry(self.below.lines().next().unwrap_or_default()).is_empty()
    }
}

/// An iterator over every line of a text, including blank lines and comments.
#[derive(Clone)]
pub(super) struct Lines<'a> {
    rest: &'a str,
    number: usize,
    /// The separator, if a quoted cell may contain line breaks.
    separator: Option<Separator>,
}

impl<'a> Lines<'a> {
    pub(super) fn new(text: &'a str, separator: Separator) -> Self {
        Self { rest: text, number: 1, separator: Some(separator) }
    }

    /// Splits `text` at every line break, whatever quotes it has. The first line has this `number`.
    pub(super) fn literal(text: &'a str, number: usize) -> Self {
        Self { rest: text, number, separator: None }
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    fn next(&mut self) -> Option<Line<'a>> {
        if self.rest.is_empty() {
            return None;
        }
        let number = self.number;
        let end = memchr(b'\n', self.rest.as_bytes()).unwrap_or(self.rest.len());
        let mut text = &self.rest[..end];
        if let Some(separator) = self.separator
            && memchr(b'"', text.as_bytes()).is_some()
            && !tidy::is_comment(text)
        {
            text = &self.rest[..Cells::new(self.rest, separator).last()?.end];
            self.number += text[end..].matches('\n').count();
        }
        self.number += 1;
        self.rest = self.rest.get(text.len() + 1..).unwrap_or_default();
        Some(Line { number, text, below: self.rest })
    }
}

/// An iterator over the byte range of each cell in the first line of a text.
pub(super) struct Cells<'a> {
    text: &'a str,
    separator: Separator,
    /// `None` once the line has ended.
    next_start: Option<usize>,
}

impl<'a> Cells<'a> {
    pub(super) fn new(text: &'a str, separator: Separator) -> Self {
        Self { text, separator, next_start: Some(0) }
    }

    /// Returns the length of the quoted part at the start of `cell`, or 0 if there is none.
    /// Separators and line breaks inside that part are ordinary text.
    fn quoted_length(&self, cell: &str) -> usize {
        if let Some(length) = curly_quoted_length(cell) {
            return length;
        }
        let Some(length) = straight_quoted_length(cell) else { return 0 };
        // A stray quote must not swallow the following rows, so a quoted part may span lines only
        // if its closing quote also ends the cell.
        let closes_cell = self.separator.ends_cell(cell[length..].trim_start_matches(' '));
        if closes_cell || !cell[..length].contains('\n') { length } else { 0 }
    }
}

impl Iterator for Cells<'_> {
    type Item = Range<usize>;

    fn next(&mut self) -> Option<Range<usize>> {
        let mut cell = &self.text[self.next_start?..];
        if self.separator != Separator::Char(' ') {
            cell = cell.trim_start_matches(' ');
        }
        let start = self.text.len() - cell.len();
        let quoted = self.quoted_length(cell);
        let end = start + quoted + self.separator.cell_length(&cell[quoted..]);
        self.next_start =
            self.separator.length_at_start(&self.text[end..]).map(|length| end + length);
        Some(start..end)
    }
}

/// Returns the length of the `"…"` at the start of `text`, including both quotes, or `None` if
/// there is no closed pair. A doubled quote inside it is ordinary text.
pub(super) fn straight_quoted_length(text: &str) -> Option<usize> {
    let (_, mut rest) = text.strip_prefix('"')?.split_once('"')?;
    while let Some(after_doubled) = rest.strip_prefix('"') {
        (_, rest) = after_doubled.split_once('"')?;
    }
    Some(text.len() - rest.len())
}

/// Returns the length up to the next curly quote on the same line, if `text` starts with a curly
/// quote.
fn curly_quoted_length(text: &str) -> Option<usize> {
    let inside = text.strip_prefix(['“', '„'])?;
    let rest = inside.trim_start_matches(|c| !['”', '“', '„', '\n'].contains(&c));
    let is_closed = !rest.is_empty() && !rest.starts_with('\n');
    is_closed.then_some(text.len() - rest.len())
}
