//! Removes the decoration that people put around an entry, such as bullets, quotes and notes.

use crate::engine::{is_invisible, is_letter};

const BULLETS: [char; 10] = ['-', '*', '•', '–', '—', '·', '◦', '▪', '●', '\u{F0B7}'];
const QUOTES: [(char, char); 7] =
    [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’'), ('„', '“'), ('«', '»'), ('`', '`')];
const FOOTNOTE_MARKS: [char; 4] = ['*', '•', '†', '‡'];

/// The dashes that stand for the word itself in an ending such as `-en`.
const ENDING_DASHES: [char; 6] = ['-', '‐', '‑', '–', '—', '−'];
/// The symbols that stand for an umlaut in a German ending such as `¨-e`.
const ENDING_UMLAUTS: [char; 4] = ['¨', '\u{308}', '⸚', '"'];

/// Strips whitespace, and the invisible characters that editors and `cat` leave at the ends of
/// lines.
pub(super) fn trim(text: &str) -> &str {
    text.trim_matches(is_padding)
}

fn is_padding(c: char) -> bool {
    c.is_whitespace() || c == '\u{1A}' || is_invisible(c)
}

/// Returns the entry without its bullet, number, quotes, stray commas and footnote marks.
pub(super) fn entry(text: &str) -> &str {
    let is_bare = text.starts_with(is_letter) && text.ends_with(is_letter);
    if is_bare {
        return text;
    }
    // Strip two layers, because a spreadsheet's export adds quotes outside the bullet.
    strip_one_layer(strip_footnote_marks(strip_one_layer(trim(text))))
}

/// Strips the marks from `mole*` or `vole †`. Text that has nothing else is left unchanged.
fn strip_footnote_marks(text: &str) -> &str {
    let word = text.trim_end_matches(|c| FOOTNOTE_MARKS.contains(&c) || is_padding(c));
    if word.is_empty() { text } else { word }
}

fn strip_one_layer(mut text: &str) -> &str {
    while let Some(rest) = text.strip_suffix(",\"\"").or_else(|| text.strip_suffix(";\"\"")) {
        text = rest;
    }
    strip_quotes(strip_list_marker(text.trim_matches(|c| is_padding(c) || c == ',' || c == ';')))
}

pub(super) fn starts_with_hash(line: &str) -> bool {
    line.trim_start_matches(is_padding).starts_with('#')
}

/// Returns whether `line` is certainly a comment. A line that starts with `#` is not always one: in
/// a table, `#,Word` may be a header and `#1` may be a row number.
pub(super) fn is_comment(line: &str) -> bool {
    let Some(rest) = trim(line).strip_prefix('#') else { return false };
    !starts_with_digit(rest) && !rest.starts_with(['\t', ';', ','])
}

/// Returns whether `entry` is empty, a heading such as `Animals:` or `[animals]`, a rule such as
/// `---`, or a Markdown code fence.
pub(super) fn is_decoration(entry: &str) -> bool {
    entry.chars().all(|c| "-=*_|: ".contains(c))
        || entry.ends_with(':')
        || entry.starts_with("```")
        || is_bracketed_heading(entry)
}

/// Returns whether `entry` is plain text in square brackets, unlike the JSON `["otter"]`.
pub(super) fn is_bracketed_heading(entry: &str) -> bool {
    entry.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).is_some_and(|label| {
        trim(label).starts_with(char::is_alphanumeric) && !label.contains(['"', '[', ']'])
    })
}

/// Strips a comment. After an entry, the `#` needs a space on both sides, so that `C#` and
/// `my #1 fan` do not start one.
pub(super) fn strip_comment(text: &str) -> &str {
    if starts_with_hash(text) {
        return "";
    }
    for at in memchr::memchr_iter(b'#', text.as_bytes()) {
        if text[..at].ends_with(is_padding) && text[at + 1..].starts_with(is_padding) {
            return &text[..at];
        }
    }
    text
}

/// Strips a bullet or a number such as `1.` or `1)`, but leaves `3.14` and `-5` unchanged.
pub(super) fn strip_list_marker(text: &str) -> &str {
    let rest = if starts_with_digit(text) {
        text.trim_start_matches(|c: char| c.is_ascii_digit()).strip_prefix(['.', ')'])
    } else {
        text.strip_prefix(BULLETS)
    };
    match rest {
        Some(rest) if !starts_with_digit(rest) => trim(rest),
        _ => text,
    }
}

pub(super) fn has_list_marker(text: &str) -> bool {
    strip_list_marker(text).len() < text.len()
}

/// Strips a surrounding pair of quotes, unless they belong to different items as in `"a", "b"`.
fn strip_quotes(text: &str) -> &str {
    for (open, close) in QUOTES {
        if let Some(inside) = text.strip_prefix(open).and_then(|rest| rest.strip_suffix(close)) {
            let mut after_inner_quotes = inside.split(close).skip(1);
            if !after_inner_quotes.any(|rest| rest.starts_with([',', ';', ' '])) {
                return trim(inside);
            }
        }
    }
    text
}

/// Returns the word to play from a dictionary-style entry. This strips the notes from
/// `(to) run [v]`, the second form from `profesor/a`, the ending from `der Hund, -e`, and any
/// invisible characters.
pub(super) fn headword(entry: &str) -> String {
    let bare = without_notes(&entry.replace(is_invisible, ""));
    let mut word = bare.as_str();
    while let Some((before, after)) = word.rsplit_once(',')
        && is_ending(trim(after))
    {
        word = trim(before);
    }
    word = without_second_form(word);
    // Stripping can expose a comma or a footnote mark, as in `otter* (n)`.
    if word == entry { word } else { strip_footnote_marks(word.trim_end_matches(',')) }.to_owned()
}

/// Returns whether `text` is a word ending such as `-`, `–en`, `¨-e` or `-e/-en`.
fn is_ending(text: &str) -> bool {
    let is_symbol = |c: char| ENDING_DASHES.contains(&c) || ENDING_UMLAUTS.contains(&c);
    let rest = text.trim_start_matches(ENDING_UMLAUTS).trim_start();
    text.starts_with(is_symbol)
        && rest.chars().all(|c| is_symbol(c) || c.is_alphabetic() || c == '/')
}

/// Removes all text in brackets, and any pronunciation such as `/ˈɒtə/`. If a bracket is never
/// closed, the word is returned unchanged.
pub(super) fn without_notes(word: &str) -> String {
    let mut kept = String::new();
    let mut depth = 0_usize;
    let mut chars = word.chars();
    while let Some(c) = chars.next() {
        match c {
            '(' | '[' | '<' | '（' | '［' | '＜' => depth += 1,
            ')' | ']' | '>' | '）' | '］' | '＞' if depth > 0 => depth -= 1,
            _ if depth > 0 => {}
            '/' if kept.is_empty() || kept.ends_with(' ') => match chars.as_str().split_once('/') {
                Some((sounds, rest)) if trim(sounds) == sounds => chars = rest.chars(),
                _ => kept.push(c),
            },
            _ => kept.push(c),
        }
    }
    if depth == 0 { trim(&kept).to_owned() } else { word.to_owned() }
}

/// Drops a second form from the very end of `word`, if it is a gender ending or follows four letters
/// or more, as in `ami/e` and `sofa/couch`. `el/la juez`, `AC/DC`, `I/O` and `HTTP/2` stay whole.
fn without_second_form(word: &str) -> &str {
    const GENDER_ENDINGS: [&str; 6] = ["a", "e", "o", "in", "ne", "te"];
    let last_word = word.rsplit(' ').next().unwrap_or(word);
    let Some((first, second)) = last_word.split_once('/') else { return word };
    let is_form = !second.contains(|c: char| c.is_numeric() || "?!.,;:…".contains(c));
    let is_gender_ending =
        GENDER_ENDINGS.contains(&second.trim_start_matches('-').to_lowercase().as_str());
    let letters = first.chars().filter(|c| c.is_alphabetic()).count();
    let is_dropped = is_form && (letters >= 4 || (letters >= 2 && is_gender_ending));
    if is_dropped { &word[..word.len() - second.len() - 1] } else { word }
}

/// Returns the word in `ant 9000` or `11111 ant`, or `None` if `text` has another shape.
pub(super) fn word_without_number(text: &str) -> Option<&str> {
    let parts = text.split([' ', ',', ';', ':', '|', '=']);
    let mut words = parts.filter(|part| !part.is_empty() && !is_number(part));
    match (words.next(), words.next()) {
        (Some(word), None) if word != text && !word.contains('\t') => Some(word),
        _ => None,
    }
}

pub(super) fn is_number(text: &str) -> bool {
    starts_with_digit(text) && text.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.')
}

pub(super) fn starts_with_digit(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit())
}

/// Shortens a cell for a message.
pub(super) fn truncated(text: &str) -> String {
    const SHOWN_CHARS: usize = 30;
    match text.char_indices().nth(SHOWN_CHARS) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
