//! Stage 3: from the sample to a plan. All guessing at the form of a file is here.
//!
//! Each form of file in the manual is a function in one of the modules below.

mod anki;
mod header;
mod headerless;
mod looks;
mod markdown;
mod separator;
mod title;
mod told;

use super::Options;
use super::columns::Columns;
use super::names::{Name, Role};
use super::notice::{Doubt, Refusal, Warning};
use super::row::Row;
use super::sample::Sample;
use super::split::Separator;
pub(super) use told::first_rows;

pub(super) enum Plan<'a> {
    Json(&'a str),
    Rows(RowPlan<'a>),
}

pub(super) struct RowPlan<'a> {
    /// The line on which the entries start.
    pub(super) first_line: usize,
    pub(super) separator: Separator,
    pub(super) layout: Layout<'a>,
    /// Whether the cells are HTML, as in some of Anki's exports.
    pub(super) is_html: bool,
    /// Whether the file itself says that its entries are phrases.
    pub(super) has_phrases: bool,
    pub(super) warnings: Vec<Warning>,
}

/// Where a row has its word and its clue.
pub(super) enum Layout<'a> {
    /// The word is the whole line.
    WholeLine,
    /// The word stands beside a number.
    BesideNumber,
    /// The file is one line, which may be in quotes, and each of its cells is a word.
    SingleLine,
    /// Each cell is a word, but for those in these columns.
    EveryCell {
        except: Vec<usize>,
    },
    Table(TableLayout<'a>),
}

pub(super) struct TableLayout<'a> {
    pub(super) columns: Columns,
    pub(super) header: Option<Header<'a>>,
    pub(super) extra_cells: ExtraCells,
    /// How many cells at the start of a row the user does not count as columns.
    pub(super) border: usize,
    /// Whether a run of tabs only lines the columns up, so that empty cells do not count.
    pub(super) is_aligned: bool,
    /// In the order of their lines.
    pub(super) further_tables: Vec<MarkdownTable>,
}

/// The columns from the header on this line on.
pub(super) struct MarkdownTable {
    pub(super) line: usize,
    pub(super) columns: Columns,
    /// How many cells the header has.
    pub(super) width: usize,
}

/// A header is never played, wherever it is repeated.
pub(super) struct Header<'a> {
    pub(super) line: usize,
    text: &'a str,
    /// Up to its last filled cell.
    pub(super) width: usize,
}

/// What becomes of the cells of a row beyond so many.
#[derive(Clone, Copy)]
pub(super) enum ExtraCells {
    Ignore,
    /// They are part of the last cell, which runs to the end of the line.
    JoinBeyond(usize),
    /// They show that a cell should have been in quotes, so the file is refused.
    RefuseBeyond(usize),
}

pub(super) fn choose<'a>(sample: &Sample<'a>, options: Options<'_>) -> Result<Plan<'a>, Refusal> {
    if let Some(json) = sample.json {
        return Ok(Plan::Json(json));
    }
    let header = header::find(sample, options.language);
    let mut plan = match (options.columns, &sample.anki, header) {
        (Some(choice), _, header) => told::plan(sample, choice, header, options.language)?,
        (None, Some(anki), _) => anki::export(sample, anki, options.language),
        (None, None, Some(header)) => header.plan(sample)?,
        (None, None, None) => headerless::plan(sample)?,
    };
    if let Layout::Table(layout) = &mut plan.layout
        && plan.separator == Separator::PIPE
    {
        layout.further_tables = markdown::further_tables(sample, layout, options);
    }
    plan.is_html = sample.anki.as_ref().is_some_and(|anki| anki.is_html);
    Ok(Plan::Rows(plan))
}

impl Plan<'_> {
    pub(super) fn warnings(&self) -> Vec<Warning> {
        match self {
            Self::Json(_) => Vec::new(),
            Self::Rows(plan) => plan.warnings.clone(),
        }
    }
}

impl<'a> RowPlan<'a> {
    fn sure(first_line: usize, separator: Separator, layout: Layout<'a>) -> Self {
        Self {
            first_line,
            separator,
            layout,
            is_html: false,
            has_phrases: false,
            warnings: Vec::new(),
        }
    }

    fn doubting(mut self, doubt: Doubt) -> Self {
        self.warnings.push(doubt.into());
        self
    }
}

impl<'a> TableLayout<'a> {
    fn new(
        columns: Columns,
        header: Option<&Row<'a>>,
        extra_cells: ExtraCells,
        border: usize,
    ) -> Self {
        let header =
            header.map(|row| Header { line: row.line, text: row.text, width: row.width() });
        Self { columns, header, extra_cells, border, is_aligned: false, further_tables: Vec::new() }
    }
}

impl Header<'_> {
    /// Whether `row` is this header, or a repeat of it where two sheets were joined.
    pub(super) fn matches(&self, row: &Row<'_>, columns: &Columns) -> bool {
        let Some(clue) = columns.clue_in(&row.cells) else { return row.line == self.line };
        let role = |text| Name::of(text).map(|name| name.role);
        let word = row.cell(columns.word).entry();
        row.line == self.line
            || row.text == self.text
            || (role(word) == Some(Role::Word) && Name::is_plainly_a_clue(clue))
    }
}
