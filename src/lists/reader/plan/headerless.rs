//! The forms of a file that has no header of columns, known by the look of its rows.

use super::looks::{self, most};
use super::title::{self, Start};
use super::{ExtraCells, Layout, RowPlan, TableLayout, separator};
use crate::engine::Word;
use crate::lists::reader::columns::Columns;
use crate::lists::reader::notice::{Doubt, Refusal, Warning};
use crate::lists::reader::row::Row;
use crate::lists::reader::sample::Sample;
use crate::lists::reader::split::{Cells, Separator};

/// What a form makes of a file: `None` if it is not of that form.
type Offer<'a> = Option<Result<RowPlan<'a>, Refusal>>;

/// A file's rows from below any title.
struct Body<'s, 'a> {
    sample: &'s Sample<'a>,
    first: &'s Row<'a>,
    rows: Vec<&'s Row<'a>>,
    /// About the line that was, or was not, taken for a title.
    title_doubt: Option<Warning>,
}

pub(super) fn plan<'a>(sample: &Sample<'a>) -> Result<RowPlan<'a>, Refusal> {
    let Start { line, doubt } = title::below_title(&sample.lines).ok_or(Refusal::Empty)?;
    let body = Body::new(sample, line, doubt).ok_or(Refusal::Empty)?;
    under_a_lone_name(&body)
        .or_else(|| single_line(&body))
        .or_else(|| separated_pairs(&body))
        .or_else(|| sentences(&body))
        .or_else(|| frequency_list(&body))
        .unwrap_or_else(|| entry_a_line(&body))
}

impl<'s, 'a> Body<'s, 'a> {
    fn new(sample: &'s Sample<'a>, line: usize, title_doubt: Option<Warning>) -> Option<Self> {
        let rows = sample.lines.entries_from(line);
        Some(Self { sample, first: rows.first()?, rows, title_doubt })
    }

    fn plan(&self, separator: Separator, layout: Layout<'a>) -> RowPlan<'a> {
        let mut plan = RowPlan::sure(self.first.line, separator, layout);
        plan.warnings.extend(self.title_doubt.clone());
        plan
    }
}

/// A first line of just `word` or `phrase`, over an entry a line.
fn under_a_lone_name<'a>(body: &Body<'_, 'a>) -> Offer<'a> {
    let has_phrases = looks::lone_name(body.first)?.is_phrase();
    let line = body.first.line + 1;
    let mut doubt = body.title_doubt.clone();
    if doubt.is_none() && !has_phrases && separator::best_table(body.sample, line, 2).is_some() {
        doubt = Some(Doubt::TakenAsPhrases.into());
    }
    let Some(below) = Body::new(body.sample, line, doubt) else { return Some(Err(Refusal::Empty)) };
    Some(entry_a_line(&below).map(|plan| RowPlan { has_phrases, ..plan }))
}

/// `badger, otter` or `badger otter`, and nothing else.
fn single_line<'a>(body: &Body<'_, 'a>) -> Offer<'a> {
    if body.rows.len() > 1 || body.first.is_split() {
        return None;
    }
    let line = body.first.entry();
    let separator = separator_of_single_line(line);
    let plan = body.plan(separator, Layout::SingleLine);
    Some(if separator == Separator::COMMA_OR_SEMICOLON && line.contains(": ") {
        Err(Doubt::Label.into())
    } else if separator == Separator::SPACES
        && splits(separator, line)
        && line.parse::<Word>().is_ok()
    {
        Ok(plan.doubting(Doubt::SplitAtSpaces))
    } else {
        Ok(plan)
    })
}

pub(super) fn separator_of_single_line(line: &str) -> Separator {
    let commas = Separator::COMMA_OR_SEMICOLON;
    if splits(commas, line) { commas } else { Separator::SPACES }
}

fn splits(separator: Separator, line: &str) -> bool {
    Cells::new(line, separator).nth(1).is_some()
}

/// `otter;swims` or `otter - swims` on most lines: a word, then the rest as its clue.
fn separated_pairs<'a>(body: &Body<'_, 'a>) -> Offer<'a> {
    let table = separator::best_table(body.sample, body.first.line, 2)?;
    // What looked like a title may be a row of two columns.
    let first_line = title::below_title(table)?.line;
    let rows = table.entries_from(first_line);
    let word = looks::word_column(&rows, table.separator);
    let columns = Columns::at(word, word + 1);
    let width = columns.width();

    let is_pair = |row: &Row<'_>| (2..=width).contains(&row.width());
    if table.separator == Separator::COMMA && !most(&rows, is_pair) {
        return Some(Err(Doubt::SeveralCommas.into()));
    }
    if word == 0 && looks::is_frequency_list(&rows) {
        let doubt = Doubt::NumbersDropped(first_line);
        return Some(Ok(
            RowPlan::sure(first_line, table.separator, Layout::BesideNumber).doubting(doubt)
        ));
    }
    let has_clues = rows.iter().any(|row| row.width() >= width);
    let layout = TableLayout::new(columns, None, ExtraCells::JoinBeyond(width), table.border());
    let plan = RowPlan::sure(first_line, table.separator, Layout::Table(layout));
    Some(Ok(if has_clues { plan.doubting(Doubt::TakenAsPairs(first_line)) } else { plan }))
}

/// Five words or more on every line, which is more likely prose than phrases.
fn sentences<'a>(body: &Body<'_, 'a>) -> Offer<'a> {
    let is_sentence =
        |row: &&Row<'_>| !row.is_split() && row.entry().split_whitespace().count() > 4;
    body.rows.iter().all(is_sentence).then(|| Err(Doubt::Sentences.into()))
}

/// `ant 9000` or `11111 ant`, as in lists of frequencies or for dice.
fn frequency_list<'a>(body: &Body<'_, 'a>) -> Offer<'a> {
    if !looks::is_frequency_list(&body.rows) {
        return None;
    }
    let plan = RowPlan::sure(body.first.line, Separator::TAB, Layout::BesideNumber);
    Some(Ok(plan.doubting(Doubt::NumbersDropped(body.first.line))))
}

/// A word or phrase a line, perhaps with a clue after a tab.
fn entry_a_line<'a>(body: &Body<'_, 'a>) -> Result<RowPlan<'a>, Refusal> {
    if !body.sample.has_tab {
        return Ok(body.plan(Separator::TAB, Layout::WholeLine));
    }
    if let Some(line) = clue_without_word(body) {
        return Err(Refusal::ClueAlone(line));
    }
    let skip = usize::from(looks::has_row_numbers(&body.rows, Separator::TAB));
    let Some(wide) = body.rows.iter().find(|row| row.filled().count() > skip + 2) else {
        let layout = TableLayout::new(Columns::at(skip, skip + 1), None, ExtraCells::Ignore, 0);
        return Ok(
            body.plan(Separator::TAB, Layout::Table(TableLayout { is_aligned: true, ..layout }))
        );
    };
    let word = looks::word_column(&body.rows, Separator::TAB);
    let columns = Columns::at(word, word + 1);
    let doubt = Doubt::ColumnsIgnored { first: body.first.line, wide: wide.line };
    let layout = TableLayout::new(columns, None, ExtraCells::Ignore, 0);
    Ok(body.plan(Separator::TAB, Layout::Table(layout)).doubting(doubt))
}

/// The first line that has only a second column, in a file whose lines mostly have two.
fn clue_without_word(body: &Body<'_, '_>) -> Option<usize> {
    let is_indented = |row: &Row<'_>| row.text.starts_with('\t') && !row.is_marked();
    let split = body.rows.iter().filter(|row| row.is_split()).count();
    // The first row casts a second vote, which breaks a tie.
    let has_clues = 2 * split + usize::from(body.first.is_split()) > body.rows.len();
    if is_indented(body.first) || !has_clues {
        return None;
    }
    body.rows.iter().find(|row| is_indented(row) && !row.is_split()).map(|row| row.line)
}
