//! Helps the user to resolve an ambiguity. The advice shows the start of the file, then suggests
//! `--columns` if that can help, and otherwise the change that the file needs.

use super::choice::{Column, ColumnChoice};
use super::input::Input;
use super::json::Node;
use super::row::Cell;
use super::split::Separator;
use super::tidy::{self, truncated};
use super::{Options, separator, text};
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
    let input = Input::new(&text, Options { columns: Some(&choice), ..Options::default() }).ok()?;
    if let Some(json) = input.json {
        return json_advice(json);
    }
    let table = separator::find_table(&input).ok()?;
    let rows = table.header.iter().chain(&table.rows);
    let rows = rows.skip_while(|row| table.has_split_row() && !row.is_split());
    let border = table.border();
    let rows: Vec<_> = rows.filter_map(|row| row.cells.get(border..row.width())).collect();
    // A `phrase` line has no effect on tabs, a declared separator or a table with a header.
    let can_stay_whole =
        !(input.is_declared_table() || table.header.is_some() || input.text.contains('\t'));
    let labelled = ["First row:", "Second row:"].into_iter().zip(&rows);
    let mut sentences: Vec<String> =
        labelled.map(|(label, cells)| format!("{label} {}.", numbered(cells))).collect();
    let fixes = fixes(&rows, input.separator.is_some(), can_stay_whole);
    sentences.extend(fixes.into_iter().map(str::to_owned));
    Some(sentences.join(" "))
}

/// Shows the first keys. `--columns` can help if a key occurs twice, because it then names a field.
fn json_advice(json: &str) -> Option<String> {
    let (mut keys, mut has_field) = (Vec::new(), false);
    let mut collect = |node: &Node<'_>| {
        for key in node.header().iter().map(|key| format!("`{}`", truncated(key.text()))) {
            has_field |= keys.contains(&key);
            keys.extend((!keys.contains(&key) && keys.len() < SHOWN_CELLS).then_some(key));
        }
        false
    };
    Node::parse(json, 0).and_then(|top| top.any(&mut collect)).ok()?;
    let keys =
        if keys.is_empty() { "no keys".into() } else { format!("the keys {}", keys.join(", ")) };
    Some(format!(
        "Its JSON has {keys}. {}",
        if has_field || keys.contains("`word`") { CHOOSE_KEYS } else { CHANGE_JSON }
    ))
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
