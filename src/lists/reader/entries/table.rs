//! Reads entries from rows that have the word and the clue in fixed columns.

use super::collector::{Collector, ParsedClue};
use super::html;
use crate::lists::reader::Options;
use crate::lists::reader::columns::Columns;
use crate::lists::reader::notice::{Ambiguity, Refusal};
use crate::lists::reader::plan::{ExtraCells, MarkdownTable, RowPlan, TableLayout};
use crate::lists::reader::row::{Cell, Row};
use crate::lists::reader::split::{Line, Separator};
use crate::lists::reader::tidy;

struct TableReader<'r> {
    plan: &'r RowPlan<'r>,
    options: Options<'r>,
    layout: &'r TableLayout<'r>,
    /// The current columns. They start as the plan's, and change at each new Markdown table.
    columns: &'r Columns,
    extra_cells: ExtraCells,
}

pub(super) fn collect<'a>(
    lines: impl Iterator<Item = Line<'a>>,
    plan: &RowPlan<'_>,
    layout: &TableLayout<'_>,
    options: Options<'_>,
    collector: &mut Collector,
) -> Result<(), Refusal> {
    let TableLayout { columns, extra_cells, .. } = layout;
    let mut reader = TableReader { plan, options, layout, columns, extra_cells: *extra_cells };
    let mut other_tables = layout.other_tables.iter().peekable();
    let mut lines = lines.peekable();
    let mut is_markdown = false;
    let mut is_in_table = false;
    while let Some(line) = lines.next() {
        let row = reader.split(line);
        // A Markdown table ends at a blank line. One with a border ends at any line without `|`.
        is_in_table = line.text.contains('|')
            || (is_in_table && layout.border == 0 && !tidy::trim(line.text).is_empty());
        if reader.is_comment(&row) {
            if reader.could_be_entry(&row) {
                collector.note_ambiguous_comment(row.line);
            }
        } else if lines.next_if(|next| reader.is_markdown_rule(next.text)).is_some() {
            is_markdown = true;
            while let Some(table) = other_tables.next_if(|table| table.line <= row.line) {
                if table.line == row.line {
                    reader.start(table);
                }
            }
        } else if (is_in_table || !is_markdown)
            && !layout.header.as_ref().is_some_and(|header| header.matches(&row, reader.columns))
        {
            reader.check(&row, lines.peek().is_some())?;
            reader.add(&row, collector);
        }
    }
    Ok(())
}

impl<'r> TableReader<'r> {
    fn split<'a>(&self, line: Line<'a>) -> Row<'a> {
        let mut row = Row::new(line, self.plan.separator);
        // The empty cells that a spreadsheet adds at the end of a row are not part of the clue.
        if let ExtraCells::JoinBeyond(count) = self.extra_cells
            && (self.plan.separator.is_prose() || row.width() > count)
        {
            row.join_beyond(count);
        }
        if self.layout.is_aligned {
            row.cells = row.filled().cloned().collect();
        }
        if self.plan.is_html {
            for (column, cell) in row.cells.iter_mut().enumerate() {
                *cell = html::plain_text(cell, column == self.columns.word);
            }
        }
        row
    }

    /// Returns whether the columns come from a header or from `--columns`, and not from a guess.
    fn has_explicit_columns(&self) -> bool {
        self.layout.header.is_some() || self.options.columns.is_some()
    }

    /// Returns whether `row` is a comment. If the columns are explicit, `#1` may be a row number.
    fn is_comment(&self, row: &Row<'_>) -> bool {
        if self.has_explicit_columns() {
            tidy::is_comment(row.text)
        } else {
            tidy::starts_with_hash(row.text)
        }
    }

    /// Returns whether a comment has the shape of an entry, like `# of days in a week,seven`.
    fn could_be_entry(&self, comment: &Row<'_>) -> bool {
        match &self.layout.header {
            Some(header) => {
                comment.line > header.line && comment.is_split() && comment.width() >= header.width
            }
            None => {
                self.options.columns.is_some()
                    && self.columns.word > 0
                    && !comment.cell(self.columns.word).entry().is_empty()
            }
        }
    }

    fn is_markdown_rule(&self, line: &str) -> bool {
        self.plan.separator == Separator::PIPE && tidy::is_markdown_rule(line)
    }

    fn start(&mut self, table: &'r MarkdownTable) {
        self.columns = &table.columns;
        if let ExtraCells::RefuseBeyond(count) = &mut self.extra_cells {
            *count = table.width;
        }
    }

    /// Refuses a row whose cells were probably not split as its author intended.
    fn check(&self, row: &Row<'_>, has_next: bool) -> Result<(), Refusal> {
        if self.layout.header.is_some() && has_next && row.cells.iter().any(Cell::has_open_quote) {
            return Err(Refusal::OpenQuote(row.line));
        }
        if let ExtraCells::RefuseBeyond(count) = self.extra_cells
            && row.cells.iter().skip(count).any(|cell| !cell.entry().is_empty())
        {
            return Err(Ambiguity::ExtraCells(row.line).into());
        }
        Ok(())
    }

    fn add(&self, row: &Row<'_>, collector: &mut Collector) {
        let word = row.cell(self.columns.word).entry();
        let is_title = word.is_empty()
            && self.layout.header.as_ref().is_some_and(|header| row.line < header.line);
        if is_title || row.is_filler(word) || self.is_markdown_rule(row.text) {
            return;
        }
        // Like other CSV readers, read `"Jaws" film` as one cell and remove its quotes.
        let word = if self.has_explicit_columns() && word.starts_with('"') {
            &word.replacen('"', "", 2)
        } else {
            word
        };
        let clue = self.columns.clue_in(&row.cells);
        let is_vocabulary = clue.is_some() || self.options.columns.is_some();
        let word = if is_vocabulary { &tidy::headword(word) } else { word };
        let clue = clue.map_or(ParsedClue::Missing, |text| collector.parse_clue(text));
        collector.add(word, clue, || row.line);
    }
}
