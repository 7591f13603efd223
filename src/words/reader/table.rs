//! Columns under a header that names the column of words.

use csv::{ReaderBuilder, StringRecord};

use super::tidy::{self, Name};
use super::{Entries, Refusal, Warning};

const DELIMITERS: [u8; 3] = [b'\t', b';', b','];

/// How many lines of title may stand above a header.
const MAX_TITLES: usize = 10;

pub(super) struct Header<'a> {
    line: usize,
    delimiter: u8,
    width: usize,
    word: usize,
    /// The columns that may hold a clue, the best first.
    clues: Vec<usize>,
    /// A line above that is as wide as the header, and so might be a row.
    doubtful_title: Option<usize>,
    /// The text below the header.
    rows: &'a str,
}

impl<'a> Header<'a> {
    pub(super) fn find(text: &'a str) -> Result<Option<Self>, Refusal> {
        let mut end = 0;
        let lines = (1..).zip(text.split_inclusive('\n')).map(|(number, line)| {
            end += line.len();
            (number, line, &text[end..])
        });
        // `#,Word` heads a column of numbers; it is no comment.
        let is_content = |line: &str| {
            !tidy::entry(line).is_empty()
                || line.starts_with("#,")
                || line.starts_with("#;")
                || line.starts_with("#\t")
        };
        let top: Vec<_> =
            lines.filter(|(_, line, _)| is_content(line)).take(MAX_TITLES + 2).collect();
        for (index, &(line, header, rows)) in top.iter().enumerate().take(MAX_TITLES + 1) {
            for delimiter in DELIMITERS {
                let separator = [char::from(delimiter)];
                let cells = |line| tidy::split(line, &separator);
                let filled = |line| cells(line).filter(|cell| !tidy::trim(cell).is_empty()).count();
                let width = cells(header).count();
                let mut names: Vec<_> = cells(header)
                    .enumerate()
                    .filter_map(|(at, cell)| Some((Name::of(cell)?, at)))
                    .collect();
                names.sort_unstable();
                let (words, clues) =
                    names.split_at(names.partition_point(|(name, _)| name.is_entry()));
                let Some(&(_, word)) = words.first().filter(|_| width > 1) else { continue };

                // Without a clue column, `word` may be an entry, so the lines round it must agree.
                let wide =
                    top[..index].iter().find(|(_, title, _)| filled(title) >= filled(header));
                let next = top.get(index + 1).map(|(_, row, _)| cells(row).count());
                let like_a_header = match next {
                    None => !clues.is_empty() && (width == 2 || index > 0),
                    Some(next) if clues.is_empty() => {
                        wide.is_none() && (next > 1 || (index == 0 && filled(header) > 1))
                    }
                    Some(_) => true,
                };
                if like_a_header && words.len() > 1 {
                    return Err(Refusal::TwoWordColumns(line));
                } else if like_a_header {
                    let clues = clues.iter().map(|&(_, at)| at).collect();
                    let doubtful_title = wide.map(|&(line, ..)| line);
                    return Ok(Some(Self {
                        line,
                        delimiter,
                        width,
                        word,
                        clues,
                        doubtful_title,
                        rows,
                    }));
                }
            }
        }
        Ok(None)
    }
}

pub(super) fn read(header: &Header<'_>, entries: &mut Entries) -> Result<(), Refusal> {
    if let Some(line) = header.doubtful_title {
        entries.warn(Warning::TakenAsTitle(line));
    }
    let rows = for_csv(header.rows, char::from(header.delimiter));
    let mut reader = ReaderBuilder::new()
        .delimiter(header.delimiter)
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
        if row.iter().skip(header.width).any(|cell| !tidy::entry(cell).is_empty()) {
            return Err(Refusal::ExtraCells(line));
        }
        let word = row.get(header.word).unwrap_or_default();
        let mut clues = header.clues.iter().filter_map(|&at| row.get(at)).map(tidy::trim);
        let clue = clues.find(|clue| !clue.is_empty()).unwrap_or_default();
        let repeats_header = Name::of(word).is_some_and(Name::is_entry) && Name::of(clue).is_some();
        if row.len() <= header.word
            && !row.iter().all(|cell| tidy::entry(cell).is_empty() || cell.ends_with(':'))
        {
            entries.add(line, "", "");
        } else if !repeats_header {
            entries.offer(line, word, clue);
        }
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
            for cell in tidy::split(line, &[delimiter]) {
                text.push_str(cell.trim_start_matches(' '));
                text.push(delimiter);
            }
            text.pop();
        }
        text.push('\n');
    }
    text
}
