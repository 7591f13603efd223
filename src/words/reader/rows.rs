//! The one splitter: text into rows, and a row into cells. Both are cut on demand,
//! so that a row of any width takes no memory.

use std::borrow::Cow;
use std::iter;

use super::tidy;

/// What parts a row into cells.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Dialect {
    pub(super) signs: &'static [&'static str],
    /// The last of this many cells runs to the end of the row.
    pub(super) max_cells: usize,
}

pub(super) const UNLIMITED: usize = usize::MAX;
pub(super) const TAB: Dialect = Dialect::new(&["\t"], UNLIMITED);
pub(super) const COMMA: Dialect = Dialect::new(&[","], UNLIMITED);
pub(super) const PIPE: Dialect = Dialect::new(&["|"], UNLIMITED);

/// The dialects of columns, in the order that a header is tried in.
pub(super) const DIALECTS: [Dialect; 7] = [
    TAB,
    Dialect::new(&[";"], UNLIMITED),
    COMMA,
    PIPE,
    Dialect::new(&["="], 2),
    Dialect::new(&[":"], 2),
    // As typed, then as word processors correct it.
    Dialect::new(&[" - ", " – ", " — ", "\u{A0}- ", " -\u{A0}", "\u{A0}-\u{A0}", "\u{A0}– "], 2),
];

impl Dialect {
    pub(super) const fn new(signs: &'static [&'static str], max_cells: usize) -> Self {
        Self { signs, max_cells }
    }

    /// The rows of `text`, whose first line has the number `line`, blanks and comments included.
    pub(super) fn rows(self, mut text: &str, mut line: usize) -> impl Rows<'_> {
        iter::from_fn(move || {
            let end = text.bytes().position(|byte| byte == b'\n').unwrap_or(text.len());
            let mut row = Row { line, dialect: self, text: &text[..end], onward: text };
            if row.text.as_bytes().contains(&b'"') && !row.is_comment() {
                row.text = &text[..offset(text, self.split(text).last()?).end];
                line += row.text.matches('\n').count();
            }
            (text, line) = (text.get(row.text.len() + 1..).unwrap_or_default(), line + 1);
            (!row.onward.is_empty()).then_some(row)
        })
    }

    /// The cells of the row that `text` starts with, as they are written.
    fn split(self, text: &str) -> impl Iterator<Item = &str> {
        let (mut rest, mut count) = (Some(text), 0);
        iter::from_fn(move || {
            let text = rest?.trim_start_matches(' ');
            count += 1;
            let sign = |at| self.sign(&text.as_bytes()[at..]).filter(|_| count < self.max_cells);
            let ends_cell = |&at: &usize| text.as_bytes()[at] == b'\n' || sign(at).is_some();
            let end = (self.quoted_len(text)..text.len()).find(ends_cell).unwrap_or(text.len());
            rest = sign(end).map(|sign| &text[end + sign.len()..]);
            Some(&text[..end])
        })
    }

    /// The sign that `text` starts with.
    fn sign(self, text: &[u8]) -> Option<&'static str> {
        self.signs.iter().copied().find(|sign| text.iter().take(sign.len()).eq(sign.as_bytes()))
    }

    /// How far an opening quote makes signs and line breaks into text. It spans lines only
    /// if it closes at the end of a cell, so that a stray one swallows no rows.
    fn quoted_len(self, text: &str) -> usize {
        if let Some(inside) = text.strip_prefix(['“', '„']) {
            let close =
                inside.find(['”', '“', '„', '\n']).filter(|&at| !inside[at..].starts_with('\n'));
            return close.map_or(0, |at| text.len() - inside.len() + at);
        }
        let Some(end) = closing_quote(text) else { return 0 };
        let after = text[end..].trim_start_matches(' ').as_bytes();
        let ends_cell = matches!(after, [] | [b'\n', ..]) || self.sign(after).is_some();
        if ends_cell || !text[..end].contains('\n') { end } else { 0 }
    }
}

/// Just past the `"` that closes the one that `text` starts with. A doubled one is text.
fn closing_quote(text: &str) -> Option<usize> {
    let mut rest = text.strip_prefix('"')?.split_once('"')?.1;
    while let Some(more) = rest.strip_prefix('"') {
        rest = more.split_once('"')?.1;
    }
    Some(text.len() - rest.len())
}

/// Where `part`, a slice of `text`, lies in it.
pub(super) fn offset(text: &str, part: &str) -> std::ops::Range<usize> {
    let start = part.as_ptr().addr() - text.as_ptr().addr();
    start..start + part.len()
}

/// Rows that can be gone through more than once.
pub(super) trait Rows<'a>: Iterator<Item = Row<'a>> + Clone {}
impl<'a, T: Iterator<Item = Row<'a>> + Clone> Rows<'a> for T {}

#[derive(Clone, Copy)]
pub(super) struct Row<'a> {
    pub(super) line: usize,
    pub(super) dialect: Dialect,
    pub(super) text: &'a str,
    /// This row and all below it.
    onward: &'a str,
}

impl<'a> Row<'a> {
    pub(super) fn cells(self) -> impl Iterator<Item = Cell<'a>> {
        self.dialect.split(self.text).map(Cell::new)
    }

    /// The cells that hold more than padding, leaving out a bullet's own.
    pub(super) fn filled(self) -> impl Iterator<Item = Cell<'a>> {
        let cells = self.cells().skip_while(|cell| tidy::unmark(cell.text()).is_empty());
        cells.filter(|cell| !cell.text().is_empty())
    }

    /// How many cells there are, up to the last filled one.
    pub(super) fn width(self) -> usize {
        let filled = self.cells().zip(1..).filter(|(cell, _)| !cell.text().is_empty());
        filled.last().map_or(0, |(_, at)| at)
    }

    pub(super) fn first_filled(self) -> Cell<'a> {
        self.filled().next().unwrap_or(Cell::EMPTY)
    }

    /// Whether it starts with a bullet or a number.
    pub(super) fn is_marked(self) -> bool {
        tidy::unmark(tidy::trim(self.text)) != tidy::trim(self.text)
    }

    pub(super) fn is_parted(self) -> bool {
        self.filled().nth(1).is_some()
    }

    /// The whole row as one entry.
    pub(super) fn entry(self) -> &'a str {
        tidy::entry(tidy::uncomment(self.text))
    }

    /// This row and all below it, in any dialect.
    pub(super) fn onward(self, dialect: Dialect) -> impl Rows<'a> {
        dialect.rows(self.onward, self.line)
    }

    /// `#,Word` heads a column, and `#1` may number a row.
    pub(super) fn is_comment(self) -> bool {
        let is_cell = |c: char| c.is_ascii_digit() || "\t;,".contains(c);
        tidy::trim(self.text).strip_prefix('#').is_some_and(|rest| !rest.starts_with(is_cell))
    }

    /// With no header, `#1 fan` is a comment too.
    pub(super) fn is_content(self, word: &str) -> bool {
        !tidy::trim(self.text).starts_with('#') && !self.is_filler(word)
    }

    /// Whether there is nothing but blanks, headings, comments and a row's number.
    pub(super) fn is_filler(self, word: &str) -> bool {
        let is_filler = |entry: &str| tidy::is_blank_or_heading(entry) || tidy::is_number(entry);
        (tidy::is_blank_or_heading(word) && self.cells().all(|cell| is_filler(cell.entry())))
            || (self.text.trim_ascii_end().ends_with(':') && !self.is_parted())
    }
}

pub(super) enum Cell<'a> {
    Bare(&'a str),
    /// The inside of quotes, or a JSON string: a `#` in it is text.
    Quoted(Cow<'a, str>),
}

impl<'a> Cell<'a> {
    pub(super) const EMPTY: Self = Self::Bare("");

    pub(super) fn new(written: &'a str) -> Self {
        let text = tidy::trim(written);
        if closing_quote(text) != Some(text.len()) {
            return Self::Bare(text);
        }
        Self::Quoted(text[1..text.len() - 1].replace("\"\"", "\"").replace('\n', " ").into())
    }

    pub(super) fn text(&self) -> &str {
        match self {
            Self::Bare(text) => text,
            Self::Quoted(text) => tidy::trim(text),
        }
    }

    pub(super) fn entry(&self) -> &str {
        tidy::entry(if let Self::Bare(text) = self { tidy::uncomment(text) } else { self.text() })
    }

    pub(super) fn has_open_quote(&self) -> bool {
        matches!(self, Self::Bare(text) if text.starts_with('"') && closing_quote(text).is_none())
    }
}
