//! Parses the `#key:value` header lines at the start of an Anki export.

use super::notice::Refusal;
use super::split::{Line, Separator};

const SEPARATORS: [(&str, char); 6] = [
    ("comma", ','),
    ("semicolon", ';'),
    ("tab", '\t'),
    ("space", ' '),
    ("pipe", '|'),
    ("colon", ':'),
];

#[derive(Default)]
pub(super) struct Anki<'a> {
    pub(super) separator: Option<Separator>,
    pub(super) is_html: bool,
    /// The value of `#columns:`, which is used as the header row.
    pub(super) names: Option<Line<'a>>,
    /// The columns, counted from 0, that contain a note's ID, type, deck or tags.
    pub(super) metadata_columns: Vec<usize>,
}

impl<'a> Anki<'a> {
    /// Parses the header lines. Returns `None` if `text` does not start with any.
    pub(super) fn read(text: &'a str) -> Result<Option<Self>, Refusal> {
        let mut anki = Self::default();
        let mut is_anki_export = false;
        let is_blank_or_fence = |line: &str| line.trim().is_empty() || line.starts_with("```");
        for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| !is_blank_or_fence(line)) {
            let Some(comment) = line.trim_start().strip_prefix('#') else { break };
            if let Some((key, value)) = comment.split_once(':') {
                is_anki_export |=
                    anki.set(&key.to_lowercase(), Line { number, text: value, below: "" })?;
            }
        }
        anki.metadata_columns.sort_unstable();
        anki.metadata_columns.dedup();
        Ok(is_anki_export.then_some(anki))
    }

    /// Applies one header line, and returns whether `key` is one that Anki defines.
    fn set(&mut self, key: &str, value: Line<'a>) -> Result<bool, Refusal> {
        // If the file was saved again by a spreadsheet, each line is padded with empty cells.
        let bare = value.text.trim().trim_end_matches([',', ';']);
        match key {
            "separator" => {
                let separator = separator(value.text, bare);
                self.separator = Some(separator.ok_or(Refusal::AnkiSeparator(value.number))?);
            }
            "html" => self.is_html = bare.eq_ignore_ascii_case("true"),
            "columns" => self.names = Some(value),
            "guid column" | "notetype column" | "deck column" | "tags column" => {
                let number = bare.parse::<u8>().ok();
                self.metadata_columns
                    .extend(number.and_then(|it| it.checked_sub(1)).map(usize::from));
            }
            _ => return Ok(false),
        }
        Ok(true)
    }
}

/// Parses a separator given by name (`Comma`) or literally. Trimming removes a literal `,` from
/// `bare`, so fall back to `value`.
fn separator(value: &str, bare: &str) -> Option<Separator> {
    let named = SEPARATORS.iter().find(|(name, _)| bare.eq_ignore_ascii_case(name));
    let c = match named {
        Some(&(_, c)) => c,
        None if bare.is_empty() => value.trim().chars().next().or(value.chars().next())?,
        None => bare.parse().ok()?,
    };
    Some(Separator::Char(c))
}
