//! Helps the user to resolve an ambiguity. The advice shows the start of the file, then suggests
//! `--columns` if that can help, and otherwise the change that the file needs.

use super::entries::JsonKeys;
use super::row::Cell;
use super::sample::Sample;
use super::split::Separator;
use super::{Options, plan, text, tidy};
use crate::engine::Word;

const SHOWN_CELLS: usize = 12;
const SHOWN_CHARS: usize = 30;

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
pub(in crate::lists) fn advice(bytes: &[u8], options: Options<'_>) -> Option<String> {
    let text = text::decode(bytes).ok()?;
    let sample = Sample::of(&text).ok()?;
    if let Some(json) = sample.json {
        return Some(json_advice(&JsonKeys::of(json)));
    }
    let rows = plan::preview_rows(&sample, options.language);
    let labelled = ["First row:", "Second row:"].into_iter().zip(&rows);
    let mut sentences: Vec<String> =
        labelled.map(|(label, cells)| format!("{label} {}.", numbered(cells))).collect();
    sentences.extend(fixes(&rows, &sample).into_iter().map(str::to_owned));
    Some(sentences.join(" "))
}

fn json_advice(keys: &JsonKeys) -> String {
    if keys.names.is_empty() {
        return format!("Its JSON has no keys. {CHANGE_JSON}");
    }
    let names: Vec<String> = keys.names.iter().map(|key| format!("`{}`", truncated(key))).collect();
    let fix = if keys.has_word_field { CHOOSE_KEYS } else { CHANGE_JSON };
    format!("Its JSON has the keys {}. {fix}", names.join(", "))
}

/// Returns the suggestions that can help with these rows.
fn fixes(rows: &[&[Cell<'_>]], sample: &Sample<'_>) -> Vec<&'static str> {
    let width = rows.iter().map(|cells| cells.len()).max().unwrap_or(0);
    let has_words = (0..width).any(|column| is_mostly_words(rows, column));
    // A `phrase` line has no effect on tabs, an Anki export or a Markdown table.
    let can_stay_whole =
        !sample.has_tab && sample.anki.is_none() && sample.markdown_tables.is_empty();
    let is_quoted = 2 * rows.iter().filter(|cells| is_quoted_row(cells)).count() > rows.len();
    let suggestions: &[(&str, bool)] = if is_quoted {
        &[(REMOVE_QUOTES, true), (KEEP_LINES_WHOLE, has_words && can_stay_whole)]
    } else if width <= 1 {
        &[
            (REPLACE_SEPARATOR, !sample.declares_separator()),
            (FIX_DECLARED_SEPARATOR, sample.declares_separator()),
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
    Separator::COLUMN_SEPARATORS.iter().any(|separator| separator.occurs_in(text))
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

fn truncated(text: &str) -> String {
    match text.char_indices().nth(SHOWN_CHARS) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
