//! Stage 3: turns the sample into a plan for reading the file.
//!
//! All guessing about a file's format happens here. Each format in `docs/word-lists.md` is a
//! function in one of the submodules.

mod anki;
mod explicit;
mod header;
mod headerless;
mod markdown;
mod separator;
mod shape;
mod title;

use super::Options;
use super::columns::Columns;
use super::names::{Name, Role};
use super::notice::{Refusal, Warning};
use super::row::Row;
use super::sample::Sample;
use super::split::Separator;
pub(super) use explicit::preview_rows;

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
    /// Whether the file declares that its entries are phrases, with a header named `phrase`.
    pub(super) has_phrases: bool,
    pub(super) warnings: Vec<Warning>,
}

/// Where the word and the clue are in each row.
pub(super) enum Layout<'a> {
    /// The word is the whole line.
    WholeLine,
    /// Each line is a word and a number, in either order.
    WordWithNumber,
    /// The file is one line, possibly in quotes, and each of its cells is a word.
    SingleLine,
    /// Every cell is a word, except for the cells in these columns.
    EveryCell {
        except: Vec<usize>,
    },
    Table(TableLayout<'a>),
}

pub(super) struct TableLayout<'a> {
    pub(super) columns: Columns,
    pub(super) header: Option<Header<'a>>,
    pub(super) extra_cells: ExtraCells,
    /// The number of cells at the start of a row that the user does not count as columns. This is
    /// 1 for the empty cell before a Markdown table's leading `|`.
    pub(super) border: usize,
    /// Whether repeated tabs only align the columns, in which case empty cells are ignored.
    pub(super) is_aligned: bool,
    /// The file's other Markdown tables, sorted by line.
    pub(super) other_tables: Vec<MarkdownTable>,
}

/// A Markdown table whose columns apply from its header on `line`.
pub(super) struct MarkdownTable {
    pub(super) line: usize,
    pub(super) columns: Columns,
    /// The number of cells in the header.
    pub(super) width: usize,
}

/// The header row. It is not played, and neither is a later copy of a header with several cells.
pub(super) struct Header<'a> {
    pub(super) line: usize,
    text: &'a str,
    /// The number of cells, not counting empty ones at the end.
    pub(super) width: usize,
}

/// What to do when a row has more than the given number of cells.
#[derive(Clone, Copy)]
pub(super) enum ExtraCells {
    Ignore,
    /// The extra cells are part of the last cell, which extends to the end of the line.
    JoinBeyond(usize),
    /// Extra cells mean that a cell should have been quoted, so the file is refused.
    RefuseBeyond(usize),
}

/// Chooses how to read the file. `--columns` overrides Anki's header lines, which override a
/// header row. A file with none of these is judged by the shape of its rows.
pub(super) fn choose<'a>(sample: &Sample<'a>, options: Options<'_>) -> Result<Plan<'a>, Refusal> {
    if let Some(json) = sample.json {
        return Ok(Plan::Json(json));
    }
    let header = header::find(sample, options.language);
    let mut plan = match (options.columns, &sample.anki, header) {
        (Some(choice), _, header) => explicit::plan(sample, choice, header, options.language)?,
        (None, Some(anki), _) => anki::export(sample, anki, options.language),
        (None, None, Some(header)) => header.plan(sample)?,
        (None, None, None) => headerless::plan(sample)?,
    };
    if let Layout::Table(layout) = &mut plan.layout
        && plan.separator == Separator::PIPE
    {
        layout.other_tables = markdown::other_tables(sample, layout, options);
    }
    plan.is_html = sample.anki.as_ref().is_some_and(|anki| anki.is_html);
    Ok(Plan::Rows(plan))
}

impl<'a> RowPlan<'a> {
    fn new(first_line: usize, separator: Separator, layout: Layout<'a>) -> Self {
        Self {
            first_line,
            separator,
            layout,
            is_html: false,
            has_phrases: false,
            warnings: Vec::new(),
        }
    }

    fn with(mut self, warning: Option<impl Into<Warning>>) -> Self {
        self.warnings.extend(warning.map(Into::into));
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
        Self { columns, header, extra_cells, border, is_aligned: false, other_tables: Vec::new() }
    }
}

impl Header<'_> {
    /// Returns whether `row` is this header, or a second header left by joining two sheets.
    pub(super) fn matches(&self, row: &Row<'_>, columns: &Columns) -> bool {
        let word = Name::of(row.cell(columns.word).entry());
        // A single cell such as `word` may also be a real entry further down.
        row.line == self.line
            || (row.text == self.text && self.width > 1)
            || (word.is_some_and(|name| name.role == Role::Word)
                && columns.clue_in(&row.cells).is_some_and(Name::is_strong_clue_name))
    }
}
