//! A line that has been split into cells.

use std::borrow::Cow;

use super::split::{Cells, Line, Separator, straight_quoted_length};
use super::tidy;

/// The limit on cells in a row, which bounds memory use. The last cell takes the rest of the
/// line.
const MAX_COLUMNS: usize = 256;

#[derive(Clone)]
pub(super) struct Row<'a> {
    pub(super) line: usize,
    pub(super) text: &'a str,
    pub(super) cells: Vec<Cell<'a>>,
    /// The byte offset of each cell in `text`.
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

    /// Reduces the row to at most `count` cells. The last one then extends to the end of the
    /// line.
    pub(super) fn join_beyond(&mut self, count: usize) {
        if let Some(last) = count.checked_sub(1)
            && self.cells.len() > count
        {
            self.cells.truncate(last);
            self.cells.push(Cell::new(&self.text[self.starts[last]..]));
        }
    }

    /// Returns the cell in `column`, or a blank cell if the row is too short.
    pub(super) fn cell(&self, column: usize) -> &Cell<'a> {
        self.cells.get(column).unwrap_or(Cell::BLANK)
    }

    /// Returns how many cells at the start are empty or contain only a list marker.
    pub(super) fn leading_blanks(&self) -> usize {
        self.cells.iter().take_while(|cell| tidy::strip_list_marker(cell.text()).is_empty()).count()
    }

    /// Returns the cells that are not empty, except for leading cells with only a list marker.
    pub(super) fn filled(&self) -> impl Iterator<Item = &Cell<'a>> {
        self.cells[self.leading_blanks()..].iter().filter(|cell| !cell.text().is_empty())
    }

    pub(super) fn first_filled(&self) -> &Cell<'a> {
        self.filled().next().unwrap_or(Cell::BLANK)
    }

    /// Returns the number of cells, not counting empty ones at the end.
    pub(super) fn width(&self) -> usize {
        self.cells.iter().rposition(|cell| !cell.text().is_empty()).map_or(0, |last| last + 1)
    }

    /// Returns whether the row has more than one filled cell.
    pub(super) fn is_split(&self) -> bool {
        self.filled().count() > 1
    }

    /// Returns whether the row starts with a bullet, or a number such as `1.`.
    pub(super) fn has_list_marker(&self) -> bool {
        let text = tidy::trim(self.text);
        tidy::strip_list_marker(text) != text
    }

    /// Returns the whole row as one entry, without decoration or a trailing comment.
    pub(super) fn entry(&self) -> &'a str {
        tidy::entry(tidy::strip_comment(self.text))
    }

    /// Returns whether the whole row is a heading, such as `Animals:` or `[week 2, animals]`.
    pub(super) fn is_heading(&self) -> bool {
        let text = self.text.trim_ascii();
        (text.ends_with(':') && !self.is_split()) || tidy::is_bracketed_heading(text)
    }

    /// Returns whether the row has nothing to play because it is blank, a heading, or only a row
    /// number. `word` is the entry in the row's word column.
    pub(super) fn is_filler(&self, word: &str) -> bool {
        let is_empty_or_number = |cell: &Cell<'_>| {
            tidy::is_blank_or_heading(cell.entry()) || tidy::is_number(cell.entry())
        };
        self.is_heading()
            || (tidy::is_blank_or_heading(word) && self.cells.iter().all(is_empty_or_number))
    }
}

#[derive(Clone)]
pub(super) enum Cell<'a> {
    Bare(&'a str),
    /// The text inside quotes, or a JSON string. A `#` here does not start a comment.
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

    /// Returns the cell's full text, which is how a clue is read.
    pub(super) fn text(&self) -> &str {
        match self {
            Self::Bare(text) => text,
            Self::Quoted(text) => tidy::trim(text),
        }
    }

    /// Returns the text without decoration, which is how a word or a column name is read.
    pub(super) fn entry(&self) -> &str {
        match self {
            Self::Bare(text) => tidy::entry(tidy::strip_comment(text)),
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
