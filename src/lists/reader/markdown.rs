//! Reads the tables of a Markdown file, as GitHub shows them. Each table has its own header.
//!
//! Only cells with markup are passed to `pulldown-cmark`, because it builds a tree of its whole
//! input, which for a large file would exceed the limit on memory.

use pulldown_cmark::{Options as Extensions, Parser};

use super::collector::{Collector, Origin};
use super::header::Names;
use super::notice::{Ambiguity, Refusal, Warning};
use super::options::{ColumnChoice, Options};
use super::row::{Cell, MAX_COLUMNS, Row};
use super::rows::RowReader;
use super::split::{Line, Lines, Separator};
use super::table::{self, Table};
use super::{html, tidy, titles};

/// The number of rows that decide the columns of a table.
const SAMPLED_ROWS: usize = 50;

/// Returns the first table in `text`, with the lines above it as its titles.
pub(super) fn first_table(text: &str) -> Option<Table<'_>> {
    // Reading the lines as CSV passes over a table that is inside a quoted cell of a spreadsheet.
    let mut lines = Lines::new(text, Separator::COMMA).take(table::SAMPLED_ROWS);
    let header = lines.find(|&line| is_header(line) && !split(line).is_filler())?;
    let rows = table::rows(text, Separator::PIPE);
    let titles = rows.take_while(|row| row.line.number < header.number).collect();
    Some(Table { titles, ..table_at(header) })
}

/// Adds the rows of every table, starting with the `first`. Returns where the words were found.
pub(super) fn collect(
    text: &str,
    first: &Table<'_>,
    options: Options<'_>,
    collector: &mut Collector,
) -> Result<Origin, Refusal> {
    collector.warnings.extend(titles::warnings(first));
    // A table that lacks the columns of `--columns` is left out, unless they all lack them.
    let mut origin = RowReader::new(first, options).map(|reader| reader.origin());
    let mut reader = None;
    let (mut is_in_table, mut has_border) = (false, false);
    for line in Lines::literal(text, 1).skip_while(|line| line.number < first.start()) {
        // A row with a `|` may follow a blank line, but any other row must follow the table directly.
        let has_pipe = line.text.contains('|');
        let row = split(line);
        // Inside a table, dashes are empty cells. A new table starts only at known names above `---`.
        let is_long_rule = || line.below.lines().next().is_some_and(|rule| rule.contains("---"));
        let starts_table = is_header(line)
            && (!is_in_table || (is_long_rule() && Names::of(&row.cells).is_header()));
        is_in_table = has_pipe || (is_in_table && !starts_other_block(line.text));
        if starts_table {
            let table = table_at(line);
            reader = RowReader::new(&table, options).ok();
            if let Some(reader) = &reader {
                origin = origin.or_else(|_| Ok(reader.origin()));
                collector.guess = reader.ignored_columns(&table.rows);
                if options.columns == Some(&ColumnChoice::All) {
                    reader.add(&row, collector);
                }
            }
            has_border = tidy::trim(line.text).starts_with('|');
        } else if tidy::is_comment(line.text) || row.is_filler() {
            // There is nothing to play.
        } else if let Some(reader) = reader.as_ref().filter(|_| is_in_table) {
            if reader.has_extra_cells(&row) {
                collector.warn(Ambiguity::ExtraMarkdownCells(line.number));
            }
            if reader.add(&row, collector) && has_border && !has_pipe {
                collector.warn(Warning::NoClue(line.number));
            }
        } else {
            collector.unread_rows += 1;
            collector.warn(Warning::OutsideTable(line.number));
        }
    }
    Ok(origin?)
}

fn table_at(header: Line<'_>) -> Table<'_> {
    let lines = Lines::literal(header.below, header.number + 1).skip(1);
    let lines = lines.take_while(|&line| line.text.contains('|') && !is_header(line));
    let rows = lines.take(SAMPLED_ROWS).map(split).filter(|row| !row.is_filler());
    Table { header: Some(split(header)), ..Table::new(Separator::PIPE, rows) }
}

/// Returns whether `line` is above a rule such as `|---|---|`.
fn is_header(line: Line<'_>) -> bool {
    // Stop at the first other character, so that the next line is not searched for its end.
    let after = line.below.trim_start_matches(['|', '-', ':', ' ', '\t']);
    let rule = &line.below[..line.below.len() - after.len()];
    let is_whole_line = after.is_empty() || after.starts_with('\n');
    is_whole_line && rule.contains('|') && rule.contains('-')
}

/// Returns whether `line` is blank, or starts a list, a quotation, a heading or a block of code.
fn starts_other_block(line: &str) -> bool {
    let text = tidy::trim(line);
    tidy::is_decoration(text) || tidy::has_list_marker(text) || text.starts_with(['>', '#'])
}

/// Splits `line` at each `|` that has no backslash before it. Quotes do not keep a cell together.
fn split(line: Line<'_>) -> Row<'_> {
    let text = tidy::trim(line.text);
    let text = text.strip_prefix('|').unwrap_or(text);
    let mut previous = ' ';
    let cells = text.split_terminator(|c| std::mem::replace(&mut previous, c) != '\\' && c == '|');
    Row { line, cells: cells.take(MAX_COLUMNS).map(cell).collect() }
}

/// Returns the text that a browser would show for a cell.
fn cell(written: &str) -> Cell<'_> {
    let has_markup = written.bytes().any(|byte| b"*_`[\\~".contains(&byte));
    if !has_markup || written.len() > html::MAX_BYTES {
        return Cell::new(written);
    }
    // Parse the cell as a table of its own, so that a `#` or a `1.` does not start another block.
    let table = format!("|{written} |\n|-|");
    let events =
        Parser::new_ext(&table, Extensions::ENABLE_TABLES | Extensions::ENABLE_STRIKETHROUGH);
    let mut markup = String::new();
    pulldown_cmark::html::push_html(&mut markup, events);
    Cell::from_html(&markup)
}
