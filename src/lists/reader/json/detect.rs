//! Detects whether a file is JSON or lines of text.

use crate::lists::reader::tidy;

/// Returns the JSON in `text`, below any blank lines, comments and Markdown code fence. The JSON is
/// not validated here.
///
/// A text is JSON if it starts with `{`, or with `[` unless a letter or a digit follows the brackets.
/// A heading such as `[animals]` and a link such as `[Back](index.md)` are therefore text.
pub(in crate::lists::reader) fn find(text: &str) -> Option<&str> {
    let is_preamble = |line: &&str| {
        let line = tidy::trim(line);
        line.is_empty() || ["#", "//", "```"].iter().any(|start| line.starts_with(start))
    };
    let start: usize = text.split_inclusive('\n').take_while(is_preamble).map(str::len).sum();
    let json = tidy::trim(&text[start..]).trim_end_matches('`');
    let is_label = json.trim_start_matches(['[', '!', ' ']).starts_with(char::is_alphanumeric);
    (json.starts_with('{') || (json.starts_with('[') && !is_label)).then_some(json)
}
