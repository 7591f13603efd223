//! Decodes the bytes into text whose lines end in `\n`, and removes the markup that is never part
//! of an entry. Line numbers do not change.

use encoding_rs::{DecoderResult, UTF_8};

use super::notice::Refusal;
use super::split::Separator;

/// The carriage return, and the line and page breaks that word processors write.
const BREAKS: [char; 6] = ['\r', '\x0B', '\x0C', '\u{85}', '\u{2028}', '\u{2029}'];

/// The start of Anki's reference to an audio file, as in `[sound:otter.mp3]`.
const SOUND_TAG: &str = "[sound:";

pub(super) struct Text {
    pub(super) content: String,
    /// The separator that Excel's `sep=` line declares.
    pub(super) separator: Option<Separator>,
}

/// Decodes UTF-8, or UTF-16 with a byte order mark. Any other file is refused.
pub(super) fn decode(bytes: &[u8]) -> Result<Text, Refusal> {
    if bytes.starts_with(br"{\rtf") {
        return Err(Refusal::RichText);
    }
    let mut decoder = UTF_8.new_decoder();
    let capacity = decoder.max_utf8_buffer_length_without_replacement(bytes.len());
    let mut text = String::with_capacity(capacity.unwrap_or_default());
    let (result, _) = decoder.decode_to_string_without_replacement(bytes, &mut text, true);
    let text = with_unix_line_breaks(text);
    // The decoder stops at the first bad byte. A NUL is valid UTF-8, but no text file has one.
    let bad = text.find('\0').or((result != DecoderResult::InputEmpty).then_some(text.len()));
    match bad {
        Some(at) => Err(Refusal::NotUtf8(text[..at].matches('\n').count() + 1)),
        None => Ok(without_preamble(without_bold(without_sound_tags(text)))),
    }
}

fn with_unix_line_breaks(text: String) -> String {
    // Searching for one character at a time is many times faster than searching for a set.
    if BREAKS.iter().any(|&other| text.contains(other)) {
        text.replace("\r\n", "\n").replace(BREAKS, "\n")
    } else {
        text
    }
}

fn without_sound_tags(text: String) -> String {
    if !text.contains(SOUND_TAG) {
        return text;
    }
    let mut pieces = text.split(SOUND_TAG);
    let mut kept = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        match piece.split_once(']') {
            Some((file, rest)) if !file.contains(['\n', '\t', '"']) => kept.push_str(rest),
            _ => kept.extend([SOUND_TAG, piece]),
        }
    }
    kept
}

/// Removes each pair of `**` that makes text bold in Markdown. The stars of `mole**` or `2 ** 3` stay.
fn without_bold(text: String) -> String {
    if !text.contains("**") {
        return text;
    }
    let mut kept = String::with_capacity(text.len());
    let mut rest = text.as_str();
    while let Some((before, after)) = rest.split_once("**") {
        let opens = !before.ends_with(char::is_alphanumeric) && !after.starts_with([' ', '*']);
        let bold = after.split_once("**").filter(|(bold, _)| opens && !bold.contains('\n'));
        let (text, after_text) = bold.unwrap_or(("**", after));
        kept.extend([before, text]);
        rest = after_text;
    }
    kept + rest
}

/// Returns the length of the front matter, which is `key: value` lines between two `---` lines at
/// the top of a Markdown file.
fn front_matter_length(text: &str) -> Option<usize> {
    let mut lines = text.split_inclusive('\n');
    let mut length = lines.next().filter(|line| line.trim_end() == "---")?.len();
    for line in lines {
        length += line.len();
        if line.trim_end() == "---" {
            return text[..length].contains(':').then_some(length);
        }
    }
    None
}

/// Empties any front matter, and a first line that is only an instruction to Excel or Anki.
fn without_preamble(mut content: String) -> Text {
    if let Some(length) = front_matter_length(&content) {
        let breaks = "\n".repeat(content[..length].matches('\n').count());
        content.replace_range(..length, &breaks);
    }
    let mut lines = content.lines();
    let (first, second) = (lines.next().unwrap_or_default(), lines.next().unwrap_or_default());
    let separator = excel_separator(first);
    if separator.is_some() || is_anki_tags_line(first, second) {
        content.drain(..first.len());
    }
    Text { content, separator }
}

/// Parses Excel's `sep=;`. A spreadsheet that saves the file again pads the line with empty cells.
fn excel_separator(line: &str) -> Option<Separator> {
    let (key, value) = line.trim_start_matches('"').split_once('=')?;
    let separator = value.chars().find(|&c| c != ' ').or(value.chars().next())?;
    let is_only_separator = value.chars().all(|c| c == separator || "\" \t,;".contains(c));
    (key.eq_ignore_ascii_case("sep") && is_only_separator && !separator.is_alphanumeric())
        .then_some(Separator::Char(separator))
}

/// Returns whether `line` is Anki's list of tags, such as `tags:english week3`. If the `next`
/// line is also split by a colon, `line` is an ordinary row instead.
fn is_anki_tags_line(line: &str, next: &str) -> bool {
    let first_cell = next.split(['\t', ';', ',']).next().unwrap_or_default();
    line.starts_with("tags:") && (next.starts_with('#') || !first_cell.contains(':'))
}
