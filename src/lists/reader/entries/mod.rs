//! Stage 4: applies the plan to the whole text.

mod collector;
mod html;
mod json;
mod json_keys;
mod table;

use super::Options;
use super::notice::{Refusal, Warning};
use super::plan::{Layout, Plan, RowPlan};
use super::row::{Cell, Row};
use super::split::{Cells, Line, Lines, Separator};
use super::tidy;
use crate::engine::WordList;
use collector::{Collector, ParsedClue};
pub(super) use json_keys::JsonKeys;

/// Returns the list, with warnings about unplayable entries, over-long clues and likely
/// misreadings.
pub(super) fn collect(
    text: &str,
    plan: &Plan<'_>,
    options: Options<'_>,
) -> Result<(WordList, Vec<Warning>), Refusal> {
    let mut collector = Collector::new(options.language);
    collector.allows_separators =
        options.columns.is_some() || matches!(plan, Plan::Rows(plan) if plan.has_phrases);
    match plan {
        Plan::Json(json) => json::collect(text, json, options.columns, &mut collector)?,
        Plan::Rows(plan) => collect_rows(text, plan, options, &mut collector)?,
    }
    collector.finish()
}

fn collect_rows(
    text: &str,
    plan: &RowPlan<'_>,
    options: Options<'_>,
    collector: &mut Collector,
) -> Result<(), Refusal> {
    let lines = Lines::new(text, plan.separator).filter(|line| line.number >= plan.first_line);
    // Outside a table, any line that starts with `#` is a comment, even `#1 fan`.
    let is_entry = |line: &Line<'_>| !tidy::starts_with_hash(line.text);
    match &plan.layout {
        Layout::Table(layout) => table::collect(lines, plan, layout, options, collector)?,
        Layout::WholeLine => {
            for line in lines {
                add_word(line, Cell::new(line.text).entry(), collector);
            }
        }
        Layout::WordWithNumber => {
            for line in lines.filter(is_entry) {
                word_with_number(line, plan.separator, collector);
            }
        }
        Layout::SingleLine => {
            for line in lines {
                let text = tidy::entry(tidy::strip_comment(line.text));
                if !tidy::is_blank_or_heading(text) {
                    every_cell(Line { text, ..line }, plan, &[], collector);
                }
            }
        }
        Layout::EveryCell { except } => {
            for line in lines.filter(is_entry) {
                every_cell(line, plan, except, collector);
            }
        }
    }
    Ok(())
}

fn add_word(line: Line<'_>, word: &str, collector: &mut Collector) {
    if !tidy::is_blank_or_heading(word) {
        collector.add(word, ParsedClue::Missing, || line.number);
    }
}

fn word_with_number(line: Line<'_>, separator: Separator, collector: &mut Collector) {
    let row = Row::new(line, separator);
    let word = tidy::entry(tidy::word_without_number(row.entry()).unwrap_or(row.entry()));
    if !row.is_filler(word) {
        collector.add(word, ParsedClue::Missing, || line.number);
    }
}

/// Adds each cell as a word. The cells are not collected into a row first, because a single line
/// may contain a whole dictionary.
fn every_cell(line: Line<'_>, plan: &RowPlan<'_>, except: &[usize], collector: &mut Collector) {
    if plan.separator == Separator::PIPE && tidy::is_markdown_rule(line.text) {
        return;
    }
    for (column, range) in Cells::new(line.text, plan.separator).enumerate() {
        if !except.contains(&column) {
            let cell = Cell::new(&line.text[range]);
            let cell = if plan.is_html { html::plain_text(&cell, true) } else { cell };
            add_word(line, cell.entry(), collector);
        }
    }
}
