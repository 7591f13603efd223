//! The forms of a header, which may stand below some lines of title.

use super::{ExtraCells, Layout, RowPlan, TableLayout, markdown, separator};
use crate::engine::Language;
use crate::lists::reader::columns::Columns;
use crate::lists::reader::heading::{self, Naming, count_of};
use crate::lists::reader::names::{Name, Role};
use crate::lists::reader::notice::{Doubt, Refusal};
use crate::lists::reader::row::Row;
use crate::lists::reader::sample::{Sample, Table};
use crate::lists::reader::split::{Line, Separator};
use crate::lists::reader::tidy;

/// How many lines of title may stand above a header.
const MAX_TITLES: usize = 10;

/// From this many lines above a header on, they may well be words.
const TOO_MANY_TITLES: usize = 3;

/// A row that may be a header, with its surroundings.
pub(super) struct Candidate<'s, 'a> {
    pub(super) table: &'s Table<'a>,
    pub(super) row: &'s Row<'a>,
    above: &'s [Row<'a>],
    below: &'s [Row<'a>],
    language: Option<Language>,
}

pub(super) struct Found<'s, 'a> {
    pub(super) header: Candidate<'s, 'a>,
    columns: Columns,
}

/// The topmost header, by any separator.
pub(super) fn find<'s, 'a>(
    sample: &'s Sample<'a>,
    language: Option<Language>,
) -> Option<Found<'s, 'a>> {
    let found = sample.tables().filter_map(|table| find_in(table, language));
    found.min_by_key(|found| found.header.row.line)
}

fn find_in<'s, 'a>(table: &'s Table<'a>, language: Option<Language>) -> Option<Found<'s, 'a>> {
    for (index, row) in table.rows.iter().enumerate().take(MAX_TITLES + 1) {
        let (above, below) = (&table.rows[..index], &table.rows[index + 1..]);
        let header = Candidate { table, row, above, below, language };
        if let Some(columns) = markdown_table(&header).or_else(|| known_names(&header)) {
            return Some(Found { header, columns });
        }
    }
    None
}

/// Any row over a line of `|---|---|`.
fn markdown_table(header: &Candidate<'_, '_>) -> Option<Columns> {
    let rule = header.markdown_rule()?;
    markdown::columns(header.row, &header.table.entries_from(rule.line + 1), header.language)
}

/// A row of known names. As a name may be an entry too, the lines round it must agree.
fn known_names(header: &Candidate<'_, '_>) -> Option<Columns> {
    let (naming, columns) = heading::known(&header.row.cells, header.language)?;
    let is_header = match naming {
        Naming::TwoLanguages => header.tops_the_columns(),
        Naming::WordAndClue if header.table.separator.is_prose() => {
            names_in_prose(header, &columns) || word_and_clue_names(header)
        }
        Naming::WordAndClue => word_and_clue_names(header) || word_name_over_columns(header),
        Naming::WordAlone => word_name_over_columns(header) || longer_clue_name(header, &columns),
        Naming::Translated => translated_names(header, &columns),
    };
    is_header.then_some(columns)
}

/// `word: clue`, `word = clue` or `word - clue`
fn names_in_prose(header: &Candidate<'_, '_>, columns: &Columns) -> bool {
    let Some(next) = header.next() else { return false };
    let is_over_tabs =
        Row::new(Line { number: next.line, text: next.text }, Separator::TAB).is_split();
    // `Topic: Words` is a title, unless a row like it comes right after.
    let is_next_alike = next.is_split() && next.line == header.row.line + 1;
    !is_over_tabs && (columns.word == 0 || is_next_alike)
}

/// `word,clue`, or weaker names such as `term,meaning` over rows of the same shape.
fn word_and_clue_names(header: &Candidate<'_, '_>) -> bool {
    let cells = &header.row.cells;
    let are_strong = count_of(Role::Word, cells) > 0
        && cells.iter().any(|cell| Name::is_plainly_a_clue(cell.entry()));
    let separator = header.table.separator;
    if header.next().is_none() {
        // Alone in its file, a longer line is more likely a row of words.
        return are_strong && (cells.len() == 2 || !header.above.is_empty());
    }
    // Between tabs, `word` and `meaning` may be an entry and its clue.
    !separator.is_prose()
        && (are_strong || (header.is_over_columns() && separator != Separator::TAB))
}

/// `no,word,level`
fn word_name_over_columns(header: &Candidate<'_, '_>) -> bool {
    let cells = &header.row.cells;
    if header.table.separator.is_prose()
        || cells.len() < 2
        || heading::english(cells).is_none()
        || header.next().is_none()
        || header.row_like_title().is_some()
    {
        return false;
    }
    let opens_the_file = header.above.is_empty() && header.row.is_split();
    header.is_over_columns() || opens_the_file
}

/// `Term,English translation`. A clue's name in a longer sentence is more likely a clue.
fn longer_clue_name(header: &Candidate<'_, '_>, columns: &Columns) -> bool {
    if header.table.separator.is_prose() && columns.word > 0 {
        return false;
    }
    let Some(name) = columns.clue_in(&header.row.cells) else { return false };
    name.split_whitespace().count() <= 2 && header.tops_the_columns()
}

/// `palabra,pista`, or the like in any language of the host.
fn translated_names(header: &Candidate<'_, '_>, columns: &Columns) -> bool {
    if header.table.separator.is_prose() {
        columns.word == 0 || header.next().is_some_and(Row::is_split)
    } else {
        // Alone in its file, a longer line is more likely a row of words.
        header.next().is_some() || header.row.cells.len() == 2
    }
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

    fn is_over_columns(&self) -> bool {
        self.next().is_some_and(|next| next.cells.len() > 1)
    }

    /// Whether it is the first row to be split, and the next is split too.
    fn tops_the_columns(&self) -> bool {
        !self.above.iter().any(Row::is_split) && self.next().is_some_and(Row::is_split)
    }

    /// A line above that is as wide as the header, and so might be an entry.
    fn row_like_title(&self) -> Option<&'s Row<'a>> {
        let filled = self.row.filled().count();
        self.above.iter().find(|title| title.filled().count() >= filled)
    }

    /// The first line above that may be an entry and not a title.
    pub(super) fn doubtful_title(&self) -> Option<&'s Row<'a>> {
        let titles: Vec<&Row<'_>> =
            self.above.iter().filter(|row| !row.is_filler(row.entry())).collect();
        if titles.len() >= TOO_MANY_TITLES {
            titles.first().copied()
        } else if self.markdown_rule().is_some() {
            None
        } else {
            self.row_like_title()
        }
    }

    pub(super) fn splits_a_row_below(&self) -> bool {
        self.below.iter().any(Row::is_split)
    }
}

impl<'a> Found<'_, 'a> {
    pub(super) fn plan(self, sample: &Sample<'a>) -> Result<RowPlan<'a>, Refusal> {
        let Self { header, columns } = self;
        let Candidate { table, row, .. } = header;
        let word_name = Name::of(row.cell(columns.word).entry());
        if word_name.is_some_and(|name| count_of(name.role, &row.cells) > 1) {
            return Err(Doubt::TwoWordColumns(row.line).into());
        }
        let extra_cells = if table.separator.is_prose() {
            ExtraCells::JoinBeyond(row.cells.len())
        } else {
            ExtraCells::RefuseBeyond(row.cells.len())
        };
        let layout = TableLayout::new(columns, Some(row), extra_cells, table.border());
        let mut plan = RowPlan::sure(row.line, table.separator, Layout::Table(layout));
        if let Some(title) = header.doubtful_title() {
            plan = plan.doubting(Doubt::AboveHeader { line: title.line, header: row.line });
        }
        if !header.splits_a_row_below() && separator::best_table(sample, row.line + 1, 2).is_some()
        {
            plan = plan.doubting(Doubt::TakenAsPhrases);
        }
        plan.has_phrases = word_name.is_some_and(Name::is_phrase);
        Ok(plan)
    }
}
