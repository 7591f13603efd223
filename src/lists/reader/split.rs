//! The one splitter: text into lines, and a line into cells.
//!
//! It alone knows which quotes hold a cell together.

use std::ops::Range;

use memchr::memchr;

use super::tidy;

/// What stands between two cells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Separator {
    Char(char),
    AnyOf(&'static [&'static str]),
}

impl Separator {
    pub(super) const TAB: Self = Self::Char('\t');
    pub(super) const SEMICOLON: Self = Self::Char(';');
    pub(super) const COMMA: Self = Self::Char(',');
    pub(super) const PIPE: Self = Self::Char('|');
    const EQUALS: Self = Self::Char('=');
    const COLON: Self = Self::Char(':');
    /// As typed, then as word processors correct it.
    const DASH: Self =
        Self::AnyOf(&[" - ", " – ", " — ", "\u{A0}- ", " -\u{A0}", "\u{A0}-\u{A0}", "\u{A0}– "]);

    pub(super) const COMMA_OR_SEMICOLON: Self = Self::AnyOf(&[",", ";"]);
    pub(super) const SPACES: Self = Self::AnyOf(&[" ", "\u{A0}", "\u{3000}"]);

    /// The separators of columns. Where two fit a file equally well, the earlier wins.
    pub(super) const OF_COLUMNS: [Self; 7] = [
        Self::TAB,
        Self::SEMICOLON,
        Self::COMMA,
        Self::PIPE,
        Self::EQUALS,
        Self::COLON,
        Self::DASH,
    ];

    /// Whether it is one that people type in running text, and never quote in a clue.
    pub(super) fn is_prose(self) -> bool {
        [Self::EQUALS, Self::COLON, Self::DASH].contains(&self)
    }

    pub(super) fn occurs_in(self, text: &str) -> bool {
        match self {
            Self::Char(c) => text.contains(c),
            Self::AnyOf(forms) => forms.iter().any(|form| text.contains(form)),
        }
    }

    /// Its length in bytes, if `text` starts with it.
    fn length_at_start(self, text: &str) -> Option<usize> {
        match self {
            Self::Char(c) => text.starts_with(c).then_some(c.len_utf8()),
            Self::AnyOf(forms) => {
                forms.iter().find(|form| text.starts_with(**form)).map(|it| it.len())
            }
        }
    }

    /// Whether a cell ends where `rest` begins.
    fn ends_cell(self, rest: &str) -> bool {
        rest.is_empty() || rest.starts_with('\n') || self.length_at_start(rest).is_some()
    }
}

/// A line of the file, with any further lines that a quoted cell runs over.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    /// From 1.
    pub(super) number: usize,
    pub(super) text: &'a str,
}

/// Every line of a text, blanks and comments included.
pub(super) struct Lines<'a> {
    rest: &'a str,
    number: usize,
    separator: Separator,
}

impl<'a> Lines<'a> {
    pub(super) fn new(text: &'a str, separator: Separator) -> Self {
        Self { rest: text, number: 1, separator }
    }

    pub(super) fn unread(&self) -> &'a str {
        self.rest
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
        if text.as_bytes().contains(&b'"') && !tidy::is_comment(text) {
            text = &self.rest[..Cells::new(self.rest, self.separator).last()?.end];
            self.number += text.matches('\n').count();
        }
        self.number += 1;
        self.rest = self.rest.get(text.len() + 1..).unwrap_or_default();
        Some(Line { number, text })
    }
}

/// Where each cell lies in the line that a text starts with.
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

    /// How far the quote that `cell` opens with turns separators and line breaks into text.
    fn quoted_length(&self, cell: &str) -> usize {
        if let Some(length) = curly_quoted_length(cell) {
            return length;
        }
        let Some(length) = straight_quoted_length(cell) else { return 0 };
        // A stray quote must swallow no rows, so one spans lines only if it closes a cell.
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
        let mut after = cell[self.quoted_length(cell)..].chars();
        while !self.separator.ends_cell(after.as_str()) {
            after.next();
        }
        let end = self.text.len() - after.as_str().len();
        self.next_start = self.separator.length_at_start(after.as_str()).map(|length| end + length);
        Some(start..end)
    }
}

/// Up to and with the `"` that closes the one that `text` starts with. A doubled one is text.
pub(super) fn straight_quoted_length(text: &str) -> Option<usize> {
    let (_, mut rest) = text.strip_prefix('"')?.split_once('"')?;
    while let Some(after_doubled) = rest.strip_prefix('"') {
        (_, rest) = after_doubled.split_once('"')?;
    }
    Some(text.len() - rest.len())
}

/// Up to the next curly quote on the line, if `text` starts with one.
fn curly_quoted_length(text: &str) -> Option<usize> {
    let inside = text.strip_prefix(['“', '„'])?;
    let rest = inside.trim_start_matches(|c| !['”', '“', '„', '\n'].contains(&c));
    let is_closed = !rest.is_empty() && !rest.starts_with('\n');
    is_closed.then_some(text.len() - rest.len())
}
