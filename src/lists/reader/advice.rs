//! Helps the user to resolve an ambiguity, by showing the cells and explaining `--columns`.

use super::sample::Sample;
use super::text::Text;
use super::{Options, entries, plan};

const SHOWN_CELLS: usize = 12;
const SHOWN_CHARS: usize = 30;

const COLUMNS: &str = "--columns WORD,CLUE takes names if the first row is a heading, and \
    numbers if it is not; or `all` if every cell is a word.";
const PHRASES: &str = "To keep each line whole, head the list with the line `phrase`.";
const SEPARATORS: &str = "Each row is one cell. Outside quotes, a row is split at tabs, or at \
    `,` `;` `|` `=` `:` or ` - `.";

/// Returns the advice for a file, or `None` if the file cannot be sampled.
///
/// The advice quotes entries, so a command that deals a secret must not show it.
pub(in crate::lists) fn advice(bytes: &[u8], options: Options<'_>) -> Option<String> {
    let text = Text::decode(bytes, options.language).ok()?;
    let sample = Sample::of(&text.content).ok()?;
    Some(match sample.json {
        Some(json) => json_advice(&entries::first_keys(json)),
        None => table_advice(&plan::first_rows(&sample, options.language)),
    })
}

fn json_advice(keys: &[String]) -> String {
    if keys.is_empty() {
        return "Its JSON has no keys. Write it as one array of words.".to_owned();
    }
    let keys: Vec<String> = keys.iter().map(|key| format!("`{}`", truncated(key))).collect();
    format!("Its JSON has the keys {}. --columns WORD,CLUE takes those names.", keys.join(", "))
}

fn table_advice(rows: &[Vec<String>]) -> String {
    let mut sentences = Vec::new();
    for (label, cells) in ["First row:", "Second row:"].into_iter().zip(rows) {
        let numbered = (1..=SHOWN_CELLS).zip(cells);
        let cells: Vec<String> =
            numbered.map(|(at, cell)| format!("[{at}] {}", truncated(cell))).collect();
        sentences.push(format!("{label} {}.", cells.join(" ")));
    }
    if rows.iter().all(|cells| cells.len() <= 1) {
        sentences.extend([SEPARATORS, COLUMNS].map(str::to_owned));
    } else {
        sentences.extend([COLUMNS, PHRASES].map(str::to_owned));
    }
    sentences.join(" ")
}

fn truncated(text: &str) -> String {
    match text.char_indices().nth(SHOWN_CHARS) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
