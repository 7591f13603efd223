//! Finding a header that names the column of words, below any titles.

use super::Refusal;
use super::tidy::{self, Name};

const DELIMITERS: [u8; 3] = [b'\t', b';', b','];

/// How many lines of title may stand above a header.
const MAX_TITLES: usize = 10;

pub(super) struct Header<'a> {
    pub(super) line: usize,
    pub(super) columns: Columns,
    /// A line above that is as wide as the header, and so might be a row.
    pub(super) doubtful_title: Option<usize>,
    /// The text below the header.
    pub(super) rows: &'a str,
}

pub(super) struct Columns {
    pub(super) delimiter: u8,
    pub(super) width: usize,
    pub(super) word: usize,
    /// Those that may hold a clue, the best first.
    pub(super) clues: Vec<usize>,
    has_second_word: bool,
}

struct Line<'a> {
    number: usize,
    text: &'a str,
    below: &'a str,
}

pub(super) fn find(text: &str) -> Result<Option<Header<'_>>, Refusal> {
    let mut below = text;
    let lines = (1..).zip(text.split_inclusive('\n')).map(|(number, text)| {
        below = &below[text.len()..];
        Line { number, text, below }
    });
    let top: Vec<_> = lines.filter(Line::has_content).take(MAX_TITLES + 2).collect();
    let header = top.iter().enumerate().take(MAX_TITLES + 1).find_map(|(at, line)| {
        DELIMITERS
            .into_iter()
            .find_map(|delimiter| line.as_header(delimiter, &top[..at], top.get(at + 1)))
    });
    match header {
        Some(header) if header.columns.has_second_word => Err(Refusal::TwoWordColumns(header.line)),
        header => Ok(header),
    }
}

impl<'a> Line<'a> {
    /// `#,Word` heads a column of numbers; it is no comment.
    fn has_content(&self) -> bool {
        matches!(self.text.as_bytes(), [b'#', next, ..] if DELIMITERS.contains(next))
            || !tidy::entry(self.text).is_empty()
    }

    fn as_header(&self, delimiter: u8, above: &[Self], next: Option<&Self>) -> Option<Header<'a>> {
        let columns = self.columns(delimiter)?;
        let filled = self.filled(delimiter);
        let doubtful_title =
            above.iter().find(|title| title.filled(delimiter) >= filled).map(|title| title.number);
        let is_header = match (next, columns.clues.is_empty()) {
            (Some(_), false) => true,
            // Alone in its file, the line is more likely a row of words.
            (None, no_clue) => !no_clue && (columns.width == 2 || !above.is_empty()),
            // With no clue column, `word` may be an entry, so the lines round it must agree.
            (Some(next), true) => {
                let over_columns = next.cells(delimiter).nth(1).is_some();
                doubtful_title.is_none() && (over_columns || (above.is_empty() && filled > 1))
            }
        };
        is_header.then_some(Header { line: self.number, columns, doubtful_title, rows: self.below })
    }

    /// What the cells name, if there are several and one is for the words.
    fn columns(&self, delimiter: u8) -> Option<Columns> {
        let name_and_place = |(at, cell)| Some((Name::of(cell)?, at));
        let mut names: Vec<_> =
            self.cells(delimiter).enumerate().filter_map(name_and_place).collect();
        names.sort_unstable();
        let (words, clues) = names.split_at(names.partition_point(|(name, _)| name.is_entry()));
        Some(Columns {
            delimiter,
            word: words.first()?.1,
            width: Some(self.cells(delimiter).count()).filter(|&width| width > 1)?,
            clues: clues.iter().map(|&(_, at)| at).collect(),
            has_second_word: words.len() > 1,
        })
    }

    fn cells(&self, delimiter: u8) -> impl Iterator<Item = &'a str> {
        tidy::split(self.text, [char::from(delimiter)])
    }

    fn filled(&self, delimiter: u8) -> usize {
        self.cells(delimiter).filter(|cell| !tidy::trim(cell).is_empty()).count()
    }
}
