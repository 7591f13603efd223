//! A line that has been split into cells.

use std::borrow::Cow;

use super::split::{Cells, Line, Separator, straight_quoted_length};
use super::tidy;

/// A row's last cell takes whatever lies beyond this many, which bounds its memory.
const MAX_COLUMNS: usize = 256;

#[derive(Clone)]
pub(super) struct Row<'a> {
    pub(super) line: usize,
    pub(super) text: &'a str,
    pub(super) cells: Vec<Cell<'a>>,
    /// Where each cell starts in `text`.
    starts: Vec<usize>,
}

impl<'a> Row<'a> {
    pub(super) fn new(Line { number, text }: Line<'a>, separator: Separator) -> Self {
        let mut row = Self { line: number, text, cells: Vec::new(), starts: Vec::new() };
        for range in Cells::new(text, separator).take(MAX_COLUMNS + 1) {
            row.starts.push(range.start);
            row.cells.push(Cell::new(&text[range]));
        }
        row.join_beyond(MAX_COLUMNS);
        row
    }

    /// Leaves at most `count` cells, the last of which runs to the end of the line.
    pub(super) fn join_beyond(&mut self, count: usize) {
        if let Some(last) = count.checked_sub(1)
            && self.cells.len() > count
        {
            self.cells.truncate(last);
            self.cells.push(Cell::new(&self.text[self.starts[last]..]));
        }
    }

    /// The cell in `column`, which is blank beyond the end of the row.
    pub(super) fn cell(&self, column: usize) -> &Cell<'a> {
        self.cells.get(column).unwrap_or(Cell::BLANK)
    }

    /// How many cells at the start hold nothing, or only a bullet.
    pub(super) fn blank_lead(&self) -> usize {
        self.cells.iter().take_while(|cell| tidy::unmark(cell.text()).is_empty()).count()
    }

    /// The cells that hold more than padding, leaving out a bullet's own.
    pub(super) fn filled(&self) -> impl Iterator<Item = &Cell<'a>> {
        self.cells[self.blank_lead()..].iter().filter(|cell| !cell.text().is_empty())
    }

    pub(super) fn first_filled(&self) -> &Cell<'a> {
        self.filled().next().unwrap_or(Cell::BLANK)
    }

    /// How many cells there are, up to the last filled one.
    pub(super) fn width(&self) -> usize {
        self.cells.iter().rposition(|cell| !cell.text().is_empty()).map_or(0, |last| last + 1)
    }

    pub(super) fn is_split(&self) -> bool {
        self.filled().count() > 1
    }

    /// Whether it starts with a bullet or a number.
    pub(super) fn is_marked(&self) -> bool {
        let text = tidy::trim(self.text);
        tidy::unmark(text) != text
    }

    /// The whole row as one entry.
    pub(super) fn entry(&self) -> &'a str {
        tidy::entry(tidy::uncomment(self.text))
    }

    /// Whether it has nothing to play: only a heading, or a row's number and no `word`.
    pub(super) fn is_filler(&self, word: &str) -> bool {
        let is_heading = self.text.trim_ascii_end().ends_with(':') && !self.is_split();
        let says_nothing = |cell: &Cell<'_>| {
            tidy::is_blank_or_heading(cell.entry()) || tidy::is_number(cell.entry())
        };
        is_heading || (tidy::is_blank_or_heading(word) && self.cells.iter().all(says_nothing))
    }
}

#[derive(Clone)]
pub(super) enum Cell<'a> {
    Bare(&'a str),
    /// The inside of quotes, or a JSON string: a `#` in it is text.
    Quoted(Cow<'a, str>),
}

impl<'a> Cell<'a> {
    pub(super) const BLANK: &'static Cell<'static> = &Cell::Bare("");

    pub(super) fn new(written: &'a str) -> Self {
        let text = tidy::trim(written);
        if straight_quoted_length(text) != Some(text.len()) {
            return Self::Bare(text);
        }
        let inside = &text[1..text.len() - 1];
        Self::Quoted(inside.replace("\"\"", "\"").replace('\n', " ").into())
    }

    /// As a clue: all that it holds.
    pub(super) fn text(&self) -> &str {
        match self {
            Self::Bare(text) => text,
            Self::Quoted(text) => tidy::trim(text),
        }
    }

    /// As a word or a column's name: without its decoration.
    pub(super) fn entry(&self) -> &str {
        match self {
            Self::Bare(text) => tidy::entry(tidy::uncomment(text)),
            Self::Quoted(text) => tidy::entry(text),
        }
    }

    pub(super) fn has_open_quote(&self) -> bool {
        match self {
            Self::Bare(text) => text.starts_with('"') && straight_quoted_length(text).is_none(),
            Self::Quoted(_) => false,
        }
    }
}
