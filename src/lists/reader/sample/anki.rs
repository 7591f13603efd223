//! The `#key:value` lines with which Anki starts an export.

use crate::lists::reader::notice::Refusal;
use crate::lists::reader::split::{Line, Separator};

const SEPARATORS: [(&str, char); 6] = [
    ("comma", ','),
    ("semicolon", ';'),
    ("tab", '\t'),
    ("space", ' '),
    ("pipe", '|'),
    ("colon", ':'),
];

#[derive(Default)]
pub(in crate::lists::reader) struct Anki<'a> {
    pub(in crate::lists::reader) separator: Option<Separator>,
    pub(in crate::lists::reader) is_html: bool,
    /// The value of `#columns:`, which serves as a header.
    pub(in crate::lists::reader) names: Option<Line<'a>>,
    /// The columns, from 0, that hold a note's id, type, deck or tags.
    pub(in crate::lists::reader) own_columns: Vec<usize>,
}

impl<'a> Anki<'a> {
    /// `None` if `text` starts with none of Anki's lines.
    pub(super) fn read(text: &'a str) -> Result<Option<Self>, Refusal> {
        let mut anki = Self::default();
        let mut is_ankis = false;
        let is_blank_or_fence = |line: &str| line.trim().is_empty() || line.starts_with("```");
        for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| !is_blank_or_fence(line)) {
            let Some(comment) = line.trim_start().strip_prefix('#') else { break };
            if let Some((key, value)) = comment.split_once(':') {
                is_ankis |= anki.set(&key.to_lowercase(), Line { number, text: value })?;
            }
        }
        anki.own_columns.sort_unstable();
        anki.own_columns.dedup();
        Ok(is_ankis.then_some(anki))
    }

    /// Whether `key` is one of Anki's.
    fn set(&mut self, key: &str, value: Line<'a>) -> Result<bool, Refusal> {
        // A spreadsheet that saves the file again pads each line with empty cells.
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
                self.own_columns.extend(number.and_then(|it| it.checked_sub(1)).map(usize::from));
            }
            _ => return Ok(false),
        }
        Ok(true)
    }
}

/// By its name or as itself. If it is itself padding, it is missing from the `bare` value.
fn separator(value: &str, bare: &str) -> Option<Separator> {
    let named = SEPARATORS.iter().find(|(name, _)| bare.eq_ignore_ascii_case(name));
    let c = match named {
        Some(&(_, c)) => c,
        None if bare.is_empty() => value.trim().chars().next().or(value.chars().next())?,
        None => bare.parse().ok()?,
    };
    Some(Separator::Char(c))
}
