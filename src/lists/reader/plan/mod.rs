//! Stage 3: from the sample to a plan. All guessing, and so all doubt, is here.
//!
//! Each form of file in the manual is a function in one of the modules below.

mod anki;
mod header;
mod headerless;
mod looks;
mod told;

use super::Options;
use super::columns::Columns;
use super::notice::{Refusal, Warning};
use super::row::Row;
use super::sample::Sample;
use super::split::Separator;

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
    pub(super) doubts: Vec<Warning>,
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
    /// The word and then the clue come after this many filled cells. Empty cells do not
    /// count, as a run of tabs may only line the columns up.
    Aligned {
        skip: usize,
    },
    Table(TableLayout<'a>),
}

pub(super) struct TableLayout<'a> {
    pub(super) columns: Columns,
    pub(super) header: Option<Header<'a>>,
    pub(super) extra_cells: ExtraCells,
    /// How many cells at the start of a row the user does not count as columns.
    pub(super) border: usize,
}

/// A header is never played, wherever it is repeated.
pub(super) struct Header<'a> {
    pub(super) line: usize,
    pub(super) text: &'a str,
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
    let mut plan = if let Some(choice) = options.columns {
        told::plan(sample, choice, options.language)?
    } else if let Some(anki) = &sample.anki {
        anki::export(sample, anki, options.language)
    } else if let Some(found) = header::find(sample, options.language) {
        found.plan(sample)?
    } else {
        headerless::plan(sample)?
    };
    plan.is_html = sample.anki.as_ref().is_some_and(|anki| anki.is_html);
    Ok(Plan::Rows(plan))
}

impl Plan<'_> {
    pub(super) fn doubts(&self) -> Vec<Warning> {
        match self {
            Self::Json(_) => Vec::new(),
            Self::Rows(plan) => plan.doubts.clone(),
        }
    }
}

impl<'a> RowPlan<'a> {
    fn sure(first_line: usize, separator: Separator, layout: Layout<'a>) -> Self {
        Self { first_line, separator, layout, is_html: false, doubts: Vec::new() }
    }

    fn doubting(mut self, doubt: impl Into<Option<Warning>>) -> Self {
        self.doubts.extend(doubt.into());
        self
    }
}

impl<'a> Header<'a> {
    fn of(row: &Row<'a>) -> Self {
        Self { line: row.line, text: row.text, width: row.width() }
    }
}
