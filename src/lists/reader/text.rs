//! Stage 1: decodes the bytes into text whose lines end in `\n`.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};

use super::notice::{Refusal, Warning};
use crate::engine::Language;

/// The carriage return, and the line and page breaks that word processors write.
const BREAKS: [char; 6] = ['\r', '\x0B', '\x0C', '\u{85}', '\u{2028}', '\u{2029}'];

/// The start of Anki's reference to an audio file, as in `[sound:otter.mp3]`.
const SOUND_TAG: &str = "[sound:";

pub(super) struct Text<'a> {
    pub(super) content: Cow<'a, str>,
    /// Set if the file was not Unicode.
    pub(super) warning: Option<Warning>,
}

impl<'a> Text<'a> {
    /// Decodes a file. A file that is not Unicode is read in the Windows code page of `language`,
    /// or in Windows-1252 if there is no language.
    pub(super) fn decode(bytes: &'a [u8], language: Option<Language>) -> Result<Self, Refusal> {
        let code_page = language.and_then(code_page).unwrap_or(WINDOWS_1252);
        let encoding =
            if Encoding::utf8_valid_up_to(bytes) == bytes.len() { UTF_8 } else { code_page };
        // A byte order mark overrides the encoding.
        let (content, encoding, is_malformed) = encoding.decode(bytes);
        let is_unicode = encoding != code_page;
        if content.contains('\0') || (is_unicode && is_malformed) {
            return Err(Refusal::NotText);
        }
        let warning = (!is_unicode)
            .then(|| Warning::NotUnicode(code_page.name().replace("windows", "Windows")));
        let content = without_preamble(without_sound_tags(with_unix_line_breaks(content)));
        Ok(Self { content, warning })
    }
}

fn code_page(language: Language) -> Option<&'static Encoding> {
    Encoding::for_label(language.code_page().as_bytes())
}

fn with_unix_line_breaks(text: Cow<'_, str>) -> Cow<'_, str> {
    // Searching for one character at a time is many times faster than searching for a set.
    if BREAKS.iter().any(|&other| text.contains(other)) {
        text.replace("\r\n", "\n").replace(BREAKS, "\n").into()
    } else {
        text
    }
}

fn without_sound_tags(text: Cow<'_, str>) -> Cow<'_, str> {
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
    kept.into()
}

/// Removes the text of a first line that is only an instruction to Excel or Anki. The line break
/// stays, so that line numbers do not change.
fn without_preamble(text: Cow<'_, str>) -> Cow<'_, str> {
    let mut lines = text.lines();
    let (first, second) = (lines.next().unwrap_or_default(), lines.next().unwrap_or_default());
    if is_excel_separator_line(first) || is_anki_tags_line(first, second) {
        text[first.len()..].to_owned().into()
    } else {
        text
    }
}

/// Returns whether `line` is Excel's `sep=;`. The reader ignores its value, because the separator
/// can be detected from the rows.
fn is_excel_separator_line(line: &str) -> bool {
    line.trim_matches('"').strip_prefix("sep=").is_some_and(|separator| separator.trim().len() <= 1)
}

/// Returns whether `line` is Anki's list of tags, such as `tags:english week3`. If the `next`
/// line is also split by a colon, `line` is an ordinary row instead.
fn is_anki_tags_line(line: &str, next: &str) -> bool {
    let first_cell = next.split(['\t', ';', ',']).next().unwrap_or_default();
    line.starts_with("tags:") && (next.starts_with('#') || !first_cell.contains(':'))
}
