//! A line that has been split into cells.

use super::split::{Cells, Line, Separator, straight_quoted_length};
use super::tidy;

/// The limit on cells in a row, which bounds memory use. The last cell takes the rest of the
/// line.
pub(super) const MAX_COLUMNS: usize = 256;

#[derive(Clone)]
pub(super) struct Row<'a> {
    pub(super) line: Line<'a>,
    pub(super) cells: Vec<Cell<'a>>,
    /// The byte offset of each cell in the line.
    starts: Vec<usize>,
}

impl<'a> Row<'a> {
    pub(super) fn new(line: Line<'a>, separator: Separator) -> Self {
        let mut row = Self { line, cells: Vec::new(), starts: Vec::new() };
        for range in Cells::new(line.text, separator).take(MAX_COLUMNS + 1) {
            row.starts.push(range.start);
            row.cells.push(Cell::new(&line.text[range]));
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
            self.cells.push(Cell::new(&self.line.text[self.starts[last]..]));
        }
    }

    /// Returns the cell in `column`, or a blank cell if the row is too short.
    pub(super) fn cell(&self, column: usize) -> &Cell<'a> {
        self.cells.get(column).unwrap_or(Cell::BLANK)
    }

    /// Returns the cells that are not empty, except for leading cells with only a list marker.
    pub(super) fn filled(&self) -> impl Iterator<Item = &Cell<'a>> {
        let cells =
            self.cells.iter().skip_while(|it| tidy::strip_list_marker(it.text()).is_empty());
        cells.filter(|cell| !cell.text().is_empty())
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

    /// Returns whether a space follows the first separator, as in `Spelling, week 3`.
    pub(super) fn is_split_like_a_sentence(&self) -> bool {
        self.starts.get(1).is_some_and(|&start| self.line.text[..start].ends_with(' '))
    }

    /// Returns whether the first of several cells is a number, as in `1,otter`.
    pub(super) fn has_row_number(&self) -> bool {
        self.is_split() && !self.first_filled().has_letter()
    }

    /// Returns whether the row starts with a bullet, or a number such as `1.`.
    pub(super) fn has_list_marker(&self) -> bool {
        let text = tidy::trim(self.line.text);
        tidy::strip_list_marker(text) != text
    }

    /// Returns the whole row as one entry, without decoration or a trailing comment.
    pub(super) fn entry(&self) -> &'a str {
        tidy::entry(tidy::strip_comment(self.line.text))
    }

    /// Returns whether the row has nothing to play: it is blank, a heading such as `Animals:`, a
    /// comment of one cell such as `#1 fan`, or a row number whose other cells are empty.
    pub(super) fn is_filler(&self) -> bool {
        let text = tidy::trim(self.line.text);
        let is_decoration = |cell: &Cell<'_>| tidy::is_decoration(cell.entry());
        let is_numbered = self.cells.len() > 1 && tidy::is_number(self.first_filled().entry());
        if self.is_split() {
            return tidy::is_bracketed_heading(text) || self.cells.iter().all(is_decoration);
        }
        is_numbered
            || text.ends_with(':')
            || tidy::starts_with_hash(text)
            || is_decoration(self.first_filled())
    }
}

#[derive(Clone)]
pub(super) enum Cell<'a> {
    Bare(&'a str),
    /// The text inside quotes, or a JSON string. A `#` here does not start a comment.
    Quoted(String),
    /// Text from HTML. A word ends at the first line break, which is after `first_line` bytes.
    Html {
        text: String,
        first_line: usize,
    },
}

impl<'a> Cell<'a> {
    pub(super) const BLANK: &'static Cell<'static> = &Cell::Bare("");

    pub(super) fn new(written: &'a str) -> Self {
        let text = tidy::trim(written);
        if straight_quoted_length(text) != Some(text.len()) {
            return Self::Bare(text);
        }
        let inside = &text[1..text.len() - 1];
        Self::Quoted(inside.replace("\"\"", "\"").replace('\n', " "))
    }

    /// Returns the cell's full text, which is how a clue is read.
    pub(super) fn text(&self) -> &str {
        match self {
            Self::Bare(text) => text,
            Self::Quoted(text) => tidy::trim(text),
            Self::Html { text, .. } => text,
        }
    }

    /// Returns the text without decoration, which is how a word or a column name is read.
    pub(super) fn entry(&self) -> &str {
        match self {
            Self::Bare(text) => tidy::entry(tidy::strip_comment(text)),
            Self::Quoted(text) => tidy::entry(text),
            Self::Html { text, first_line } => tidy::entry(&text[..*first_line]),
        }
    }

    pub(super) fn has_letter(&self) -> bool {
        self.text().contains(char::is_alphabetic)
    }

    pub(super) fn has_open_quote(&self) -> bool {
        matches!(self, Self::Bare(it) if it.starts_with('"') && straight_quoted_length(it).is_none())
    }
}
