//! Detects the format of a file from its text. The name of the file plays no part.

use super::anki::Export;
use super::input::Input;
use super::notice::Refusal;
use super::table::Table;
use super::{markdown, tidy};

pub(super) enum Format<'a> {
    /// The part of the text that is JSON.
    Json(&'a str),
    Anki(Export<'a>),
    /// The first table of a Markdown file.
    Markdown(Table<'a>),
    /// A plain list, or a table with a separator such as a comma.
    Text(Input<'a>),
}

impl<'a> Format<'a> {
    pub(super) fn of(text: &'a str) -> Result<Self, Refusal> {
        let input = Input::new(text);
        let format = Export::parse(input)?.map(Self::Anki);
        Ok(format
            .or_else(|| find_json(input.text).map(Self::Json))
            .or_else(|| markdown::first_table(text).map(Self::Markdown))
            .unwrap_or(Self::Text(input)))
    }
}

/// Returns the JSON in `text`, below any blank lines, comments and Markdown code fence. The JSON is
/// not validated here.
///
/// A text is JSON if it starts with `{`, or with `[` unless a letter or a digit follows the brackets.
/// A heading such as `[animals]` and a link such as `[Back](index.md)` are therefore text.
fn find_json(text: &str) -> Option<&str> {
    let is_preamble = |line: &&str| {
        let line = tidy::trim(line);
        line.is_empty() || ["#", "//", "```"].iter().any(|start| line.starts_with(start))
    };
    let start: usize = text.split_inclusive('\n').take_while(is_preamble).map(str::len).sum();
    let json = tidy::trim(&text[start..]).trim_end_matches('`');
    let is_label = json.trim_start_matches(['[', '!', ' ']).starts_with(char::is_alphanumeric);
    (json.starts_with('{') || (json.starts_with('[') && !is_label)).then_some(json)
}
