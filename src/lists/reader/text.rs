//! Stage 1: from bytes to text whose lines end in `\n`.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};

use super::notice::{Refusal, Warning};
use crate::engine::Language;

/// Besides CR: the line and page breaks of word processors.
const BREAKS: [char; 6] = ['\r', '\x0B', '\x0C', '\u{85}', '\u{2028}', '\u{2029}'];

/// How Anki refers to a recording, as in `[sound:otter.mp3]`.
const SOUND_TAG: &str = "[sound:";

pub(super) struct Text<'a> {
    pub(super) content: Cow<'a, str>,
    pub(super) doubt: Option<Warning>,
}

impl<'a> Text<'a> {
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
        let doubt = (!is_unicode)
            .then(|| Warning::NotUnicode(code_page.name().replace("windows", "Windows")));
        let content = without_preamble(without_sound_tags(with_plain_breaks(content)));
        Ok(Self { content, doubt })
    }
}

fn code_page(language: Language) -> Option<&'static Encoding> {
    Encoding::for_label(language.code_page().as_bytes())
}

fn with_plain_breaks(text: Cow<'_, str>) -> Cow<'_, str> {
    // A search for one character is many times faster than one for any of several.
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

/// Empties a first line that only instructs another program.
fn without_preamble(text: Cow<'_, str>) -> Cow<'_, str> {
    let mut lines = text.lines();
    let (first, second) = (lines.next().unwrap_or_default(), lines.next().unwrap_or_default());
    if is_excels_separator(first) || is_ankis_tags(first, second) {
        text[first.len()..].to_owned().into()
    } else {
        text
    }
}

/// `sep=;`. The rows show their separator just as well.
fn is_excels_separator(line: &str) -> bool {
    line.trim_matches('"').strip_prefix("sep=").is_some_and(|separator| separator.trim().len() <= 1)
}

/// `tags:english week3`, unless the `next` line shows that a colon splits the file's rows.
fn is_ankis_tags(line: &str, next: &str) -> bool {
    let first_cell = next.split(['\t', ';', ',']).next().unwrap_or_default();
    line.starts_with("tags:") && (next.starts_with('#') || !first_cell.contains(':'))
}
