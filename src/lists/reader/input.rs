//! A decoded text, together with the separator that it declares.

use super::split::Separator;

#[derive(Clone, Copy)]
pub(super) struct Input<'a> {
    pub(super) text: &'a str,
    /// The separator that Excel's `sep=` line or Anki's `#separator:` line declares.
    pub(super) separator: Option<Separator>,
}

impl<'a> Input<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        let (first, below) = split_first_line(text);
        let separator = excel_separator(first);
        Self { text: if separator.is_some() { below } else { text }, separator }
    }
}

/// Splits `text` before its first line break, so that the rest keeps its line numbers.
pub(super) fn split_first_line(text: &str) -> (&str, &str) {
    text.split_at(text.find('\n').unwrap_or(text.len()))
}

/// Parses Excel's `sep=;`. A spreadsheet that saves the file again pads the line with empty cells.
fn excel_separator(line: &str) -> Option<Separator> {
    let (key, value) = line.trim_start_matches('"').split_once('=')?;
    let separator = value.chars().find(|&c| c != ' ').or(value.chars().next())?;
    let is_only_separator = value.chars().all(|c| c == separator || "\" \t,;".contains(c));
    (key.eq_ignore_ascii_case("sep") && is_only_separator && !separator.is_alphanumeric())
        .then_some(Separator::Char(separator))
}
