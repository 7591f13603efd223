//! A line that has been split into cells.

use std::borrow::Cow;
use std::ops::Range;

use super::split::{Cells, Line, Separator, straight_quoted_length};
use super::{html, tidy};

/// The limit on cells in a row, which bounds memory use. The last cell takes the rest of the
/// line.
pub(super) const MAX_COLUMNS: usize = 256;

#[derive(Clone)]
pub(super) struct Row<'a> {
    pub(super) line: Line<'a>,
    pub(super) cells: Vec<Cell<'a>>,
}

impl<'a> Row<'a> {
    pub(super) fn new(line: Line<'a>, separator: Separator) -> Self {
        Self::with_limit(line, separator, MAX_COLUMNS)
    }

    /// Splits `line` into at most `count` cells. The last of them extends to the end of the line.
    pub(super) fn with_limit(line: Line<'a>, separator: Separator, count: usize) -> Self {
        // The `|` at each end of `|otter|swims|` is a border, and does not make an empty cell.
        let inside = tidy::trim(line.text).strip_prefix('|').and_then(|it| it.strip_suffix('|'));
        let text = inside.filter(|_| separator == Separator::PIPE).unwrap_or(line.text);
        let ranges = (1..=count).zip(Cells::new(text, separator));
        let cell = |(number, range): (usize, Range<usize>)| {
            Cell::new(if number == count { &text[range.start..] } else { &text[range] })
        };
        Self { line, cells: ranges.map(cell).collect() }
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
        self.filled().nth(1).is_some()
    }

    /// Returns whether a comma and a space follow the first cell, as in `Spelling, week 3`.
    pub(super) fn is_split_like_a_sentence(&self) -> bool {
        let rest = tidy::trim(self.line.text).strip_prefix(self.cell(0).text());
        rest.is_some_and(|rest| rest.starts_with(", "))
    }

    /// Returns whether the first of several cells is a number, as in `1,otter`.
    pub(super) fn has_row_number(&self) -> bool {
        self.is_split() && !self.first_filled().has_letter()
    }

    /// Returns whether the row starts with a bullet, or a number such as `1.`.
    pub(super) fn has_list_marker(&self) -> bool {
        let first = self.cells.iter().map(Cell::text).find(|text| !text.is_empty());
        first.is_some_and(tidy::has_list_marker)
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
        if self.is_split() {
            return tidy::is_bracketed_heading(text) || self.cells.iter().all(is_decoration);
        }
        (self.cells.len() > 1 && tidy::is_number(self.first_filled().entry()))
            || text.ends_with(':')
            || tidy::starts_with_hash(text)
            || is_decoration(self.first_filled())
    }
}

#[derive(Clone)]
pub(super) enum Cell<'a> {
    Bare(&'a str),
    /// The text inside quotes, or a JSON string. A `#` here does not start a comment.
    Quoted(Cow<'a, str>),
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
            return if html::is_html(text) { Self::from_html(text) } else { Self::Bare(text) };
        }
        let inside = &text[1..text.len() - 1];
        let is_literal = memchr::memchr2(b'"', b'\n', inside.as_bytes()).is_none();
        let unescaped = || inside.replace("\"\"", "\"").replace('\n', " ");
        Self::quoted(if is_literal { inside.into() } else { unescaped().into() })
    }

    /// Creates a cell from the text inside quotes, after its escapes have been replaced.
    pub(super) fn quoted(text: Cow<'a, str>) -> Self {
        if html::is_html(&text) { Self::from_html(&text) } else { Self::Quoted(text) }
    }

    /// Creates a cell with the visible text of `markup`. Its lines are joined by `; `.
    pub(super) fn from_html(markup: &str) -> Self {
        let visible = html::visible_text(markup);
        let lines = visible.split('\n').map(|line| tidy::trim(line).trim_end_matches(';'));
        let mut lines = lines.filter(|line| !line.is_empty());
        let first = lines.next().unwrap_or_default();
        let text = lines.fold(first.to_owned(), |text, line| text + "; " + line);
        Self::Html { text, first_line: first.len() }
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
