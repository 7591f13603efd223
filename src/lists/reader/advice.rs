//! Helps the user to resolve an ambiguity. The advice shows the start of the file, then suggests
//! `--columns` if that can help, and otherwise the change that the file needs.

use super::format::Format;
use super::json::Node;
use super::options::{Column, ColumnChoice, Options};
use super::row::Cell;
use super::split::Separator;
use super::table::SAMPLED_ROWS;
use super::tidy::{self, truncated};
use super::{separator, text};
use crate::engine::Word;

const SHOWN_CELLS: usize = 12;

const CHOOSE_COLUMNS: &str = "Choose the columns with --columns WORD,CLUE. Use names if the \
    first row is a header, and numbers if it is not. If every cell is a word, use `--columns all`.";
const KEEP_LINES_WHOLE: &str =
    "If each whole line is one phrase, add a first line that says `phrase`.";
const SPLIT_THE_LINE: &str = "If the line has several entries, put each on its own line.";
const REPLACE_SEPARATOR: &str = "Each row is one cell. If a row has a word and its clue, replace \
    the separator between them with a tab or one of `,` `;` `|` `=` `:` ` - `.";
const FIX_DECLARED_SEPARATOR: &str = "Each row is one cell. If a row has a word and its clue, \
    make the `sep=` or `#separator:` line name the separator between them.";
const USE_ONLY_COLUMN: &str = "If each row is one word or phrase, add `--columns 1`.";
const REMOVE_QUOTES: &str = "Each row is in quotes, so it is one cell. If a row has a word and \
    its clue, remove the quotes around whole rows.";
const NO_WORDS: &str =
    "No column contains words that can be played. Write one word per line, or `word,clue` rows.";
const CHOOSE_KEYS: &str = "--columns WORD,CLUE takes those names.";
const CHANGE_JSON: &str = "Write the JSON as an array of words, such as [\"cat\", \"dog\"], or as \
    one object that maps each word to its clue, such as {\"cat\": \"purrs\"}.";

/// Returns the advice for a file, or `None` if the file cannot be sampled.
///
/// The advice quotes entries, so a command that deals a secret must not show it.
pub(in crate::lists) fn advice(bytes: &[u8]) -> Option<String> {
    let text = text::decode(bytes).ok()?;
    // Split and number the cells as `--columns 1,2` would.
    let choice = ColumnChoice::Some { word: Column::Index(0), clue: Some(Column::Index(1)) };
    let options = Options { columns: Some(&choice), ..Options::default() };
    let (table, is_declared, can_stay_whole) = match Format::of(&text).ok()? {
        Format::Json(json) => return json_advice(json),
        Format::Anki(export) => {
            (export.table(options).ok()?, export.input.separator.is_some(), false)
        }
        Format::Markdown(table) => (table, false, false),
        Format::Text(input) => {
            let table = separator::find_table(input, options.columns).ok()?;
            let is_declared = input.separator.is_some();
            // A `phrase` line has no effect on tabs, a declared separator or a table with a header.
            let is_fixed = is_declared || table.header.is_some() || input.text.contains('\t');
            (table, is_declared, !is_fixed)
        }
    };
    let rows = table.header.iter().chain(&table.rows);
    let rows = rows.skip_while(|row| table.has_split_row() && !row.is_split());
    let rows: Vec<_> = rows.map(|row| &row.cells[..row.width()]).collect();
    let labelled = ["First row:", "Second row:"].into_iter().zip(&rows);
    let mut sentences: Vec<String> =
        labelled.map(|(label, cells)| format!("{label} {}.", numbered(cells))).collect();
    sentences.extend(fixes(&rows, is_declared, can_stay_whole).into_iter().map(str::to_owned));
    Some(sentences.join(" "))
}

/// Shows the keys of the most common kind of object, among the first objects of the file.
fn json_advice(json: &str) -> Option<String> {
    let mut objects: Vec<Vec<String>> = Vec::new();
    let mut collect = |node: &Node<'_>| {
        if !node.keys.is_empty() && objects.len() < SAMPLED_ROWS {
            objects.push(
                node.header().iter().take(SHOWN_CELLS).map(|key| truncated(key.text())).collect(),
            );
        }
    };
    Node::root(json).and_then(|root| root.walk(&mut collect)).ok()?;
    let Some(keys) =
        objects.iter().max_by_key(|keys| objects.iter().filter(|it| it == keys).count())
    else {
        return Some(format!("Its JSON has no keys. {CHANGE_JSON}"));
    };
    // A key that is in several objects names a field, so `--columns` can choose it.
    let has_field = keys.iter().any(|key| objects.iter().filter(|it| it.contains(key)).count() > 1);
    let fix =
        if has_field || keys.iter().any(|key| key == "word") { CHOOSE_KEYS } else { CHANGE_JSON };
    Some(format!("Its JSON has objects with the keys `{}`. {fix}", keys.join("`, `")))
}

/// Returns the suggestions that can help with these rows.
fn fixes(rows: &[&[Cell<'_>]], is_declared: bool, can_stay_whole: bool) -> Vec<&'static str> {
    let width = rows.iter().map(|cells| cells.len()).max().unwrap_or(0);
    let has_words = (0..width).any(|column| is_mostly_words(rows, column));
    let is_quoted = 2 * rows.iter().filter(|cells| is_quoted_row(cells)).count() > rows.len();
    let suggestions: &[(&str, bool)] = if is_quoted {
        &[(REMOVE_QUOTES, true), (KEEP_LINES_WHOLE, has_words && can_stay_whole)]
    } else if width <= 1 {
        &[
            (REPLACE_SEPARATOR, !is_declared),
            (FIX_DECLARED_SEPARATOR, is_declared),
            (USE_ONLY_COLUMN, has_words),
        ]
    } else if has_words {
        &[
            (CHOOSE_COLUMNS, true),
            (SPLIT_THE_LINE, rows.len() == 1),
            (KEEP_LINES_WHOLE, can_stay_whole),
        ]
    } else {
        &[(NO_WORDS, true)]
    };
    suggestions.iter().filter(|(_, applies)| *applies).map(|&(text, _)| text).collect()
}

/// Returns whether `--columns` could play at least half of the filled cells in `column`.
fn is_mostly_words(rows: &[&[Cell<'_>]], column: usize) -> bool {
    let entries = rows.iter().filter_map(|cells| cells.get(column)).map(Cell::entry);
    let entries: Vec<&str> = entries.filter(|entry| !entry.is_empty()).collect();
    let words = entries.iter().filter(|entry| tidy::headword(entry).parse::<Word>().is_ok());
    !entries.is_empty() && 2 * words.count() >= entries.len()
}

/// Returns whether a row is one quoted cell with a separator inside, like `"otter,swims"`.
fn is_quoted_row(cells: &[Cell<'_>]) -> bool {
    let [Cell::Quoted(text)] = cells else { return false };
    Separator::OTHERS.iter().chain([&Separator::TAB]).any(|separator| separator.occurs_in(text))
}

/// Formats the first cells of a row as `[1] otter [2] swims`. If those cells are all empty, the
/// preview starts at the first filled one.
fn numbered(cells: &[Cell<'_>]) -> String {
    let blanks = cells.iter().take_while(|cell| cell.text().is_empty()).count();
    let skipped = if blanks < SHOWN_CELLS { 0 } else { blanks };
    let shown = (1..).zip(cells).skip(skipped).take(SHOWN_CELLS);
    let shown: Vec<String> =
        shown.map(|(number, cell)| format!("[{number}] {}", truncated(cell.text()))).collect();
    shown.join(" ")
}
