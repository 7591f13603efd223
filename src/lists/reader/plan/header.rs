//! Finds a header row, which may be below a few title lines, and builds the plan from it.

use super::title::MAX_TITLES;
use super::{ExtraCells, Layout, RowPlan, TableLayout, markdown, separator};
use crate::engine::Language;
use crate::lists::reader::columns::Columns;
use crate::lists::reader::header_columns::{self, Naming, count_of};
use crate::lists::reader::names::{Name, Role};
use crate::lists::reader::notice::{Ambiguity, Refusal};
use crate::lists::reader::row::Row;
use crate::lists::reader::sample::{Sample, Table};
use crate::lists::reader::split::{Line, Separator};
use crate::lists::reader::tidy;

/// With this many lines above a header, the lines may be words, so the reader warns.
const TOO_MANY_TITLES: usize = 3;

/// A row that may be a header, with the rows above and below it.
pub(super) struct Candidate<'s, 'a> {
    pub(super) table: &'s Table<'a>,
    pub(super) row: &'s Row<'a>,
    above: &'s [Row<'a>],
    below: &'s [Row<'a>],
    language: Option<Language>,
}

pub(super) struct FoundHeader<'s, 'a> {
    pub(super) header: Candidate<'s, 'a>,
    columns: Columns,
}

/// Returns the header nearest to the top of the file, trying every separator.
pub(super) fn find<'s, 'a>(
    sample: &'s Sample<'a>,
    language: Option<Language>,
) -> Option<FoundHeader<'s, 'a>> {
    let found = sample.tables().filter_map(|table| find_in(table, language));
    found.min_by_key(|found| found.header.row.line)
}

fn find_in<'s, 'a>(
    table: &'s Table<'a>,
    language: Option<Language>,
) -> Option<FoundHeader<'s, 'a>> {
    for (index, row) in table.rows.iter().enumerate().take(MAX_TITLES + 1) {
        let (above, below) = (&table.rows[..index], &table.rows[index + 1..]);
        let header = Candidate { table, row, above, below, language };
        if let Some(columns) = markdown_table(&header).or_else(|| known_names(&header)) {
            return Some(FoundHeader { header, columns });
        }
    }
    None
}

/// Returns the columns if the row is directly above a `|---|---|` line.
fn markdown_table(header: &Candidate<'_, '_>) -> Option<Columns> {
    let rule = header.markdown_rule()?;
    markdown::columns(header.row, &header.table.entries_from(rule.line + 1), header.language)
}

/// Returns the columns if the row is a header of known names. A name such as `word` can also be
/// an entry, so the surrounding rows must fit a header too.
fn known_names(header: &Candidate<'_, '_>) -> Option<Columns> {
    let (naming, columns) = header_columns::recognize(&header.row.cells, header.language)?;
    let is_prose = header.table.separator.is_prose();
    let is_header = match naming {
        Naming::TwoLanguages => header.is_first_row_of_table(),
        Naming::TranslatedLanguages => header.is_first_row_of_table() && !header.is_above_header(),
        // `Topic: Spelling words` is a title.
        Naming::LongerWordName | Naming::WordOnly if is_prose && columns.word > 0 => false,
        Naming::LongerWordName => header.next().is_some() && !header.is_above_header(),
        Naming::WordAndClue if is_prose => {
            is_prose_separated_header(header, &columns) || is_word_and_clue_header(header)
        }
        Naming::WordAndClue => is_word_and_clue_header(header) || is_word_only_header(header),
        Naming::WordOnly => {
            is_word_only_header(header) || is_longer_clue_name_header(header, &columns)
        }
        Naming::Translated if is_prose => {
            columns.word == 0 || header.next().is_some_and(Row::is_split)
        }
        // If this is the file's only row, more than two cells are more likely a list of words.
        Naming::Translated => header.next().is_some() || header.row.cells.len() == 2,
    };
    is_header.then_some(columns)
}

/// Accepts a header such as `word: clue`, `word = clue` or `word - clue`.
fn is_prose_separated_header(header: &Candidate<'_, '_>, columns: &Columns) -> bool {
    let Some(next) = header.next() else { return false };
    let next_row_has_tabs =
        Row::new(Line { number: next.line, text: next.text }, Separator::TAB).is_split();
    // `Topic: Words` is a title, unless the very next line is split in the same way.
    let is_next_row_split = next.is_split() && next.line == header.row.line + 1;
    !next_row_has_tabs && (columns.word == 0 || is_next_row_split)
}

/// Accepts `word,clue`. Weaker names such as `term,meaning` need columns in the next row too.
fn is_word_and_clue_header(header: &Candidate<'_, '_>) -> bool {
    let cells = &header.row.cells;
    let are_strong = count_of(Role::Word, cells) > 0
        && cells.iter().any(|cell| Name::is_strong_clue_name(cell.entry()));
    let separator = header.table.separator;
    if header.next().is_none() {
        // If this is the file's only row, more than two cells are more likely a list of words.
        return are_strong && (cells.len() == 2 || !header.above.is_empty());
    }
    // With tabs, `word` and `meaning` may be an entry and its clue.
    !separator.is_prose()
        && (are_strong || (header.has_columns_below() && separator != Separator::TAB))
}

/// Accepts a header such as `no,word,level`.
fn is_word_only_header(header: &Candidate<'_, '_>) -> bool {
    let cells = &header.row.cells;
    if header.table.separator.is_prose()
        || cells.len() < 2
        || header_columns::by_english_names(cells).is_none()
        || header.next().is_none()
        || header.possible_entry_above().is_some()
    {
        return false;
    }
    let is_first_in_file = header.above.is_empty() && header.row.is_split();
    header.has_columns_below() || is_first_in_file
}

/// Accepts a header such as `Term,English translation`. If the clue column's cell has more than two
/// words, it is more likely a clue than a column name.
fn is_longer_clue_name_header(header: &Candidate<'_, '_>, columns: &Columns) -> bool {
    let Some(name) = columns.clue_in(&header.row.cells) else { return false };
    name.split_whitespace().count() <= 2 && header.is_first_row_of_table()
}

impl<'s, 'a> Candidate<'s, 'a> {
    fn next(&self) -> Option<&'s Row<'a>> {
        self.below.first()
    }

    fn markdown_rule(&self) -> Option<&'s Row<'a>> {
        self.next().filter(|next| {
            self.table.separator == Separator::PIPE && tidy::is_markdown_rule(next.text)
        })
    }

    fn has_columns_below(&self) -> bool {
        self.next().is_some_and(|next| next.cells.len() > 1)
    }

    /// Returns whether this is the first row with several cells, and the next row has several
    /// too.
    fn is_first_row_of_table(&self) -> bool {
        !self.above.iter().any(Row::is_split) && self.next().is_some_and(Row::is_split)
    }

    /// Returns whether the next row also names both columns. This row is then a title, or the file
    /// is a list of languages.
    fn is_above_header(&self) -> bool {
        let next = self.next().and_then(|row| header_columns::recognize(&row.cells, self.language));
        next.is_some_and(|(naming, _)| naming != Naming::WordOnly)
    }

    /// Returns the first line above the header that has at least as many filled cells, and so might
    /// be an entry.
    fn possible_entry_above(&self) -> Option<&'s Row<'a>> {
        let filled = self.row.filled().count();
        self.above.iter().find(|title| title.filled().count() >= filled)
    }

    /// Returns the first line above the header that may be an entry instead of a title.
    pub(super) fn ambiguous_title(&self) -> Option<&'s Row<'a>> {
        let titles: Vec<&Row<'_>> =
            self.above.iter().filter(|row| !row.is_filler(row.entry())).collect();
        if titles.len() >= TOO_MANY_TITLES {
            titles.first().copied()
        } else if self.markdown_rule().is_some() {
            None
        } else {
            self.possible_entry_above()
        }
    }

    pub(super) fn splits_a_row_below(&self) -> bool {
        self.below.iter().any(Row::is_split)
    }
}

impl<'a> FoundHeader<'_, 'a> {
    pub(super) fn plan(self, sample: &Sample<'a>) -> Result<RowPlan<'a>, Refusal> {
        let Self { header, columns } = self;
        let Candidate { table, row, .. } = header;
        let word_name = Name::of(row.cell(columns.word).entry());
        if word_name.is_some_and(|name| count_of(name.role, &row.cells) > 1) {
            return Err(Ambiguity::TwoWordColumns(row.line).into());
        }
        let extra_cells = if table.separator.is_prose() {
            ExtraCells::JoinBeyond(row.cells.len())
        } else {
            ExtraCells::RefuseBeyond(row.cells.len())
        };
        let layout = TableLayout::new(columns, Some(row), extra_cells, table.border());
        let above = |title: &Row<'_>| Ambiguity::AboveHeader { line: title.line, header: row.line };
        let has_other_separator = !header.splits_a_row_below()
            && separator::best_table(sample, row.line + 1, 2).is_some();
        let plan = RowPlan::new(row.line, table.separator, Layout::Table(layout))
            .with(header.ambiguous_title().map(above))
            .with(has_other_separator.then_some(Ambiguity::ReadAsPhrases));
        Ok(RowPlan { has_phrases: word_name.is_some_and(Name::is_phrase), ..plan })
    }
}
