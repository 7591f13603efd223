//! The rows under a header.

use csv::{ReaderBuilder, StringRecord};

use super::header::{Columns, Header};
use super::tidy::{self, Name};
use super::{Entries, Refusal, Warning};

pub(super) fn read(header: &Header<'_>, entries: &mut Entries) -> Result<(), Refusal> {
    if let Some(line) = header.doubtful_title {
        entries.warn(Warning::TakenAsTitle(line));
    }
    let rows = for_csv(header.rows, char::from(header.columns.delimiter));
    let mut reader = ReaderBuilder::new()
        .delimiter(header.columns.delimiter)
        .has_headers(false)
        .flexible(true)
        .from_reader(rows.as_bytes());
    let mut row = StringRecord::new();
    let (mut start, mut next_line) = (0, header.line + 1);
    while reader.read_record(&mut row).map_err(|_| Refusal::NotText)? {
        let end = usize::try_from(reader.position().byte()).unwrap_or(rows.len());
        let raw = rows.get(start..end).unwrap_or_default();
        let line = next_line + raw.bytes().take_while(|&byte| byte == b'\n').count();
        (start, next_line) = (end, next_line + raw.matches('\n').count());

        // A stray quote swallows the rows below it into one cell.
        if row.iter().any(|cell| cell.trim_end().contains('\n'))
            && raw.matches('"').count() % 2 == 1
        {
            return Err(Refusal::OpenQuote(line));
        }
        read_row(&row, line, &header.columns, entries)?;
    }
    Ok(())
}

fn read_row(
    row: &StringRecord,
    line: usize,
    columns: &Columns,
    entries: &mut Entries,
) -> Result<(), Refusal> {
    if row.iter().skip(columns.width).any(|cell| !tidy::entry(cell).is_empty()) {
        return Err(Refusal::ExtraCells(line));
    }
    let word = row.get(columns.word).unwrap_or_default();
    let entry = tidy::entry(word);
    let mut clues = columns.clues.iter().filter_map(|&at| row.get(at)).map(tidy::trim);
    let clue = clues.find(|clue| !clue.is_empty()).unwrap_or_default();
    let repeats_header = Name::of(word).is_some_and(Name::is_entry) && Name::of(clue).is_some();
    // A sheet may number its rows ahead of the words.
    let is_filler = |cell: &str| tidy::is_blank_or_heading(cell) || cell.parse::<u32>().is_ok();
    let is_blank = tidy::is_blank_or_heading(entry) && row.iter().map(tidy::entry).all(is_filler);
    if !is_blank && !repeats_header {
        entries.add(line, entry, clue);
    }
    Ok(())
}

/// Blanks comments and drops padding before quotes, neither of which `csv` expects.
fn for_csv(rows: &str, delimiter: char) -> String {
    let mut text = String::with_capacity(rows.len());
    for line in rows.lines() {
        // `#1` may number a row.
        if !tidy::is_comment(line)
            || line.trim_start_matches('#').starts_with(|c: char| c.is_ascii_digit())
        {
            for cell in tidy::split(line, [delimiter]) {
                text.push_str(cell.trim_start_matches(' '));
                text.push(delimiter);
            }
            text.pop();
        }
        text.push('\n');
    }
    text
}
