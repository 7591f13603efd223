//! Decodes the bytes into text whose lines end in `\n`, and removes the markup that is never part
//! of an entry. Line numbers do not change.

use std::borrow::Cow;

use encoding_rs::UTF_8;
use memchr::memmem;

use super::notice::Refusal;

/// The line breaks of Windows and old Macs, and the line and page breaks that word processors write.
const BREAKS: [&str; 7] = ["\r\n", "\r", "\x0B", "\x0C", "\u{85}", "\u{2028}", "\u{2029}"];

/// Decodes UTF-8, or UTF-16 with a byte order mark. Any other file is refused.
pub(super) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Refusal> {
    if bytes.starts_with(br"{\rtf") {
        return Err(Refusal::RichText);
    }
    let (text, _, has_errors) = UTF_8.decode(bytes);
    let text = with_unix_line_breaks(if has_errors { before_error(bytes).into() } else { text });
    // A NUL is valid UTF-8, but no text file has one.
    match text.find('\0').or(has_errors.then_some(text.len())) {
        Some(at) => Err(Refusal::NotUtf8(text[..at].matches('\n').count() + 1)),
        None => Ok(without_front_matter(without_markup(text))),
    }
}

/// Returns the text up to the first byte that cannot be decoded.
fn before_error(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(2 * bytes.len() + 16);
    _ = UTF_8.new_decoder().decode_to_string_without_replacement(bytes, &mut text, true);
    text
}

fn with_unix_line_breaks(text: Cow<'_, str>) -> Cow<'_, str> {
    // `memmem` searches many times faster than `str::replace`.
    BREAKS.iter().fold(text, |text, other| {
        let (mut unix, mut start) = (String::new(), 0);
        for end in memmem::find_iter(text.as_bytes(), other) {
            unix.extend([&text[start..end], "\n"]);
            start = end + other.len();
        }
        if start == 0 { text } else { (unix + &text[start..]).into() }
    })
}

/// Removes Anki's references to audio files, such as `[sound:otter.mp3]`, and each pair of `**` that
/// makes text bold in Markdown. The stars of `mole**` or `2 ** 3` stay.
fn without_markup(text: Cow<'_, str>) -> Cow<'_, str> {
    let text = replace_pairs(text, ["[sound:", "]"], |_, file| {
        (!file.contains(['\t', '"'])).then_some("")
    });
    replace_pairs(text, ["**", "**"], |before, bold| {
        (!before.ends_with(char::is_alphanumeric) && !bold.starts_with([' ', '*'])).then_some(bold)
    })
}

/// Replaces each part of a line from `open` to `close`, if `replacement` returns a text for it. That
/// function receives the text before `open`, and the text between the two.
fn replace_pairs<'a>(
    text: Cow<'a, str>,
    [open, close]: [&str; 2],
    replacement: for<'t> fn(&str, &'t str) -> Option<&'t str>,
) -> Cow<'a, str> {
    if !text.contains(open) {
        return text;
    }
    let (mut kept, mut rest) = (String::new(), &*text);
    while let Some((before, after)) = rest.split_once(open) {
        // Stopping at the next `open` keeps the time linear.
        let piece = after.find(open).map_or(after, |next| &after[..next + open.len()]);
        let inside = piece.split_once(close).map(|(it, _)| it).filter(|it| !it.contains('\n'));
        let found = inside.and_then(|it| Some((replacement(before, it)?, it.len() + close.len())));
        let (new, length) = found.unwrap_or((open, 0));
        kept.extend([before, new]);
        rest = &after[length..];
    }
    (kept + rest).into()
}

/// Empties the `key: value` lines between two `---` lines at the top of a Markdown file.
fn without_front_matter(text: Cow<'_, str>) -> Cow<'_, str> {
    match text.strip_prefix("---\n").and_then(|rest| rest.split_once("\n---\n")) {
        Some((keys, below)) if keys.contains(':') => {
            ("\n".repeat(keys.split('\n').count() + 2) + below).into()
        }
        _ => text,
    }
}
