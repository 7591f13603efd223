//! The decoration that people put round an entry.

const BULLETS: [char; 10] = ['-', '*', '•', '–', '—', '·', '◦', '▪', '●', '\u{F0B7}'];
const QUOTES: [(char, char); 7] =
    [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’'), ('„', '“'), ('«', '»'), ('`', '`')];

/// Strips white space, and the invisible marks that editors and `cat` leave at line ends.
pub(super) fn trim(text: &str) -> &str {
    text.trim_matches(is_padding)
}

fn is_padding(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{1A}' | '\u{200B}' | '\u{200E}' | '\u{200F}' | '\u{FEFF}')
}

/// Empties Excel's first line, `sep=;`. The header shows the separator just as well.
pub(super) fn without_sep_line(text: &str) -> &str {
    let line = text.lines().next().unwrap_or_default();
    let sign = line.trim_matches('"').strip_prefix("sep=");
    if sign.is_some_and(|sign| sign.trim().len() <= 1) { &text[line.len()..] } else { text }
}

/// The entry inside its bullet, number, quotes and stray commas.
pub(super) fn entry(text: &str) -> &str {
    fn peel(mut text: &str) -> &str {
        while let Some(rest) = text.strip_suffix("\"\"").filter(|rest| rest.ends_with([',', ';'])) {
            text = &rest[..rest.len() - 1];
        }
        unquote(unmark(text.trim_matches(|c| is_padding(c) || c == ',' || c == ';')))
    }
    // Twice, as a spreadsheet's export puts its quotes outside the markers.
    let is_bare = text.starts_with(char::is_alphabetic) && text.ends_with(char::is_alphabetic);
    if is_bare { text } else { peel(peel(trim(text))) }
}

pub(super) fn is_blank_or_heading(entry: &str) -> bool {
    entry.is_empty() || entry.ends_with(':')
}

/// After an entry, a comment needs space on both sides of its `#`: `C#` and `#1` start none.
pub(super) fn uncomment(text: &str) -> &str {
    let start = text.match_indices('#').map(|(at, _)| text.split_at(at)).find(|(before, after)| {
        trim(before).is_empty()
            || (before.ends_with(is_padding) && after[1..].starts_with(is_padding))
    });
    start.map_or(text, |(before, _)| before)
}

/// Strips a bullet or a number such as `1.` or `1)`, but leaves `3.14` and `-5` whole.
pub(super) fn unmark(text: &str) -> &str {
    let rest = match text.trim_start_matches(|c: char| c.is_ascii_digit()) {
        rest if rest.len() < text.len() => rest.strip_prefix(['.', ')']),
        _ => text.strip_prefix(BULLETS),
    };
    rest.filter(|rest| !starts_with_digit(rest)).map_or(text, trim)
}

/// Strips a pair of quotes, unless they belong to the ends of `"a", "b"`.
fn unquote(text: &str) -> &str {
    let inside = QUOTES.iter().find_map(|&(open, close)| {
        let inside = text.strip_prefix(open)?.strip_suffix(close)?;
        inside.split(close).skip(1).all(|rest| !rest.starts_with([',', ';', ' '])).then_some(inside)
    });
    inside.map_or(text, trim)
}

/// Strips the note of `el agua (f)` and the variant of `profesor/a`, but not of `el/la juez`.
pub(super) fn headword(word: &str) -> &str {
    let note = word.split_once(['(', '[']).filter(|_| word.ends_with([')', ']']));
    let word = note.map_or(word, |(word, _)| trim(word));
    let variant =
        word.split_once('/').filter(|(word, end)| word.ends_with(' ') || !end.contains(' '));
    variant.map_or(word, |(word, _)| trim(word))
}

/// The word of `ant 9000` or `11111 ant`.
pub(super) fn unnumbered(text: &str) -> Option<&str> {
    let parts = text.split([' ', ',', ';', ':', '|', '=']);
    let mut words = parts.filter(|part| !part.is_empty() && !is_number(part));
    let word = words.next().filter(|word| word.len() < text.len() && !word.contains('\t'));
    word.filter(|_| words.next().is_none())
}

pub(super) fn is_number(text: &str) -> bool {
    starts_with_digit(text) && text.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.')
}

pub(super) fn starts_with_digit(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit())
}
