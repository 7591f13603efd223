//! Builds the plan for a file that has no header of columns, from the shape of its rows.

use super::shape::{self, count};
use super::title::{self, Start};
use super::{ExtraCells, Layout, RowPlan, TableLayout, separator};
use crate::engine::Word;
use crate::lists::reader::columns::Columns;
use crate::lists::reader::notice::{Ambiguity, Refusal, Warning};
use crate::lists::reader::row::Row;
use crate::lists::reader::sample::Sample;
use crate::lists::reader::split::{Cells, Separator};

/// The result of trying one format. `None` means that the file is not in that format.
type Attempt<'a> = Option<Result<RowPlan<'a>, Refusal>>;

/// The rows of a file below any title.
struct Body<'s, 'a> {
    sample: &'s Sample<'a>,
    first: &'s Row<'a>,
    rows: Vec<&'s Row<'a>>,
    /// Set if it is uncertain whether the first line is a title.
    title_warning: Option<Warning>,
}

pub(super) fn plan<'a>(sample: &Sample<'a>) -> Result<RowPlan<'a>, Refusal> {
    let body = Body::new(sample, title::below_title(&sample.lines)).ok_or(Refusal::Empty)?;
    under_single_column_header(&body)
        .or_else(|| single_line(&body))
        .or_else(|| separated_pairs(&body))
        .or_else(|| sentences(&body))
        .or_else(|| frequency_list(&body))
        .unwrap_or_else(|| one_entry_per_line(&body))
}

impl<'s, 'a> Body<'s, 'a> {
    fn new(sample: &'s Sample<'a>, Start { line, warning }: Start) -> Option<Self> {
        let rows = sample.lines.entries_from(line);
        Some(Self { sample, first: rows.first()?, rows, title_warning: warning })
    }

    fn plan(&self, separator: Separator, layout: Layout<'a>) -> RowPlan<'a> {
        RowPlan::new(self.first.line, separator, layout).with(self.title_warning.clone())
    }
}

/// Tries a first line of just `word` or `phrase`, followed by one entry per line.
fn under_single_column_header<'a>(body: &Body<'_, 'a>) -> Attempt<'a> {
    let has_phrases = shape::single_column_header(body.first)?.is_phrase();
    let line = body.first.line + 1;
    let mut warning = body.title_warning.clone();
    if warning.is_none() && !has_phrases && separator::best_table(body.sample, line, 2).is_some() {
        warning = Some(Ambiguity::ReadAsPhrases.into());
    }
    let Some(below) = Body::new(body.sample, Start { line, warning }) else {
        return Some(Err(Refusal::Empty));
    };
    Some(one_entry_per_line(&below).map(|plan| RowPlan { has_phrases, ..plan }))
}

/// Tries a file with a single line, such as `badger, otter` or `badger otter`.
fn single_line<'a>(body: &Body<'_, 'a>) -> Attempt<'a> {
    if body.rows.len() > 1 || body.first.is_split() || body.sample.declares_separator() {
        return None;
    }
    let line = body.first.entry();
    let separator = separator_of_single_line(line);
    if separator == Separator::COMMA_OR_SEMICOLON && line.contains(": ") {
        return Some(Err(Ambiguity::Label.into()));
    }
    let may_be_phrase =
        separator == Separator::SPACES && splits(separator, line) && line.parse::<Word>().is_ok();
    let plan = body.plan(separator, Layout::SingleLine);
    Some(Ok(plan.with(may_be_phrase.then_some(Ambiguity::SplitAtSpaces))))
}

pub(super) fn separator_of_single_line(line: &str) -> Separator {
    let commas = Separator::COMMA_OR_SEMICOLON;
    if splits(commas, line) { commas } else { Separator::SPACES }
}

fn splits(separator: Separator, line: &str) -> bool {
    Cells::new(line, separator).nth(1).is_some()
}

/// Tries a file where most lines are like `otter;swims` or `otter - swims`. The first cell is the
/// word, and the rest of the line is its clue.
fn separated_pairs<'a>(body: &Body<'_, 'a>) -> Attempt<'a> {
    let table = separator::best_table(body.sample, body.first.line, 2)?;
    // Look for the title again with this separator. A line that looked like a title when it was
    // split at tabs may now be a word and its clue.
    let Start { line, warning } = title::below_title(table);
    let rows = table.entries_from(line);
    let first_line = rows.first()?.line;
    let plan = |layout| RowPlan::new(first_line, table.separator, layout).with(warning);
    let word = shape::word_column(&rows, table.separator);
    let columns = Columns::at(word, word + 1);
    let width = columns.width();

    let is_pair = |row: &Row<'_>| (2..=width).contains(&row.width());
    let is_wider = |row: &Row<'_>| row.width() > width;
    if table.separator == Separator::COMMA && count(&rows, is_pair) <= count(&rows, is_wider) {
        return Some(Err(Ambiguity::SeveralCommas.into()));
    }
    if word == 0 && shape::is_frequency_list(&rows) {
        let ambiguity = Ambiguity::NumbersDropped(first_line);
        return Some(Ok(plan(Layout::WordWithNumber).with(Some(ambiguity))));
    }
    let has_clues = rows.iter().any(|row| row.width() >= width);
    let layout = TableLayout::new(columns, None, ExtraCells::JoinBeyond(width), table.border());
    let ambiguity = has_clues.then_some(Ambiguity::ReadAsPairs(first_line));
    Some(Ok(plan(Layout::Table(layout)).with(ambiguity)))
}

/// Refuses a file with five or more words on every line, which is probably ordinary text.
fn sentences<'a>(body: &Body<'_, 'a>) -> Attempt<'a> {
    let is_sentence =
        |row: &&Row<'_>| !row.is_split() && row.entry().split_whitespace().count() > 4;
    body.rows.iter().all(is_sentence).then(|| Err(Ambiguity::Sentences.into()))
}

/// Tries lines such as `ant 9000` or `11111 ant`, as found in frequency and Diceware lists.
fn frequency_list<'a>(body: &Body<'_, 'a>) -> Attempt<'a> {
    let ambiguity = Ambiguity::NumbersDropped(body.first.line);
    shape::is_frequency_list(&body.rows)
        .then(|| Ok(body.plan(Separator::TAB, Layout::WordWithNumber).with(Some(ambiguity))))
}

/// Builds the plan for one word or phrase per line, with an optional clue after a tab.
fn one_entry_per_line<'a>(body: &Body<'_, 'a>) -> Result<RowPlan<'a>, Refusal> {
    if !body.sample.has_tab {
        return Ok(body.plan(Separator::TAB, Layout::WholeLine));
    }
    if let Some(line) = clue_without_word(body) {
        return Err(Refusal::ClueWithoutWord(line));
    }
    let skip = usize::from(shape::has_row_numbers(&body.rows, Separator::TAB));
    let Some(wide) = body.rows.iter().find(|row| row.filled().count() > skip + 2) else {
        let layout = TableLayout::new(Columns::at(skip, skip + 1), None, ExtraCells::Ignore, 0);
        return Ok(
            body.plan(Separator::TAB, Layout::Table(TableLayout { is_aligned: true, ..layout }))
        );
    };
    let word = shape::word_column(&body.rows, Separator::TAB);
    let columns = Columns::at(word, word + 1);
    let ambiguity = Ambiguity::ColumnsIgnored { first: body.first.line, wide: wide.line };
    let layout = TableLayout::new(columns, None, ExtraCells::Ignore, 0);
    Ok(body.plan(Separator::TAB, Layout::Table(layout)).with(Some(ambiguity)))
}

/// Returns the first line that has only a second column, if most lines have two columns.
fn clue_without_word(body: &Body<'_, '_>) -> Option<usize> {
    let is_indented = |row: &Row<'_>| row.text.starts_with('\t') && !row.has_list_marker();
    let split = count(&body.rows, Row::is_split);
    // The first row breaks a tie.
    let has_clues = 2 * split + usize::from(body.first.is_split()) > body.rows.len();
    if is_indented(body.first) || !has_clues {
        return None;
    }
    body.rows.iter().find(|row| is_indented(row) && !row.is_split()).map(|row| row.line)
}
