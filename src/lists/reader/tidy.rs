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

/// The entry inside its bullet, number, quotes and stray commas.
pub(super) fn entry(text: &str) -> &str {
    let is_bare = text.starts_with(char::is_alphabetic) && text.ends_with(char::is_alphabetic);
    // Two layers come off, as a spreadsheet's export puts its quotes outside the bullet.
    if is_bare { text } else { peel(peel(trim(text))) }
}

/// Takes off one layer of decoration.
fn peel(mut text: &str) -> &str {
    while let Some(rest) = text.strip_suffix(",\"\"").or_else(|| text.strip_suffix(";\"\"")) {
        text = rest;
    }
    unquote(unmark(text.trim_matches(|c| is_padding(c) || c == ',' || c == ';')))
}

pub(super) fn starts_with_hash(line: &str) -> bool {
    line.trim_start_matches(is_padding).starts_with('#')
}

/// Whether `line` is a comment even in a table, where `#,Word` may be a header and
/// `#1` the number of a row.
pub(super) fn is_comment(line: &str) -> bool {
    let Some(rest) = trim(line).strip_prefix('#') else { return false };
    !starts_with_digit(rest) && !rest.starts_with(['\t', ';', ','])
}

pub(super) fn is_blank_or_heading(entry: &str) -> bool {
    entry.is_empty() || entry.ends_with(':')
}

/// After an entry, a comment needs space on both sides of its `#`: `C#` and `#1` start none.
pub(super) fn uncomment(text: &str) -> &str {
    if starts_with_hash(text) {
        return "";
    }
    for (at, _) in text.bytes().enumerate().filter(|&(_, byte)| byte == b'#') {
        if text[..at].ends_with(is_padding) && text[at + 1..].starts_with(is_padding) {
            return &text[..at];
        }
    }
    text
}

/// Strips a bullet or a number such as `1.` or `1)`, but leaves `3.14` and `-5` whole.
pub(super) fn unmark(text: &str) -> &str {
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

/// Strips a pair of quotes, unless they belong to the ends of `"a", "b"`.
fn unquote(text: &str) -> &str {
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

/// Strips the notes of `(to) run [v]` and the variant of `profesor/a`.
pub(super) fn headword(word: &str) -> String {
    let word = without_notes(word);
    match word.split_once('/') {
        Some((first, second)) if is_variant(first, second) => trim(first).to_owned(),
        _ => word,
    }
}

/// A bracket that is never closed starts no note.
fn without_notes(word: &str) -> String {
    let mut kept = String::new();
    let mut depth = 0_usize;
    for c in word.chars() {
        match c {
            '(' | '[' | '<' | '（' | '［' | '＜' => depth += 1,
            ')' | ']' | '>' | '）' | '］' | '＞' if depth > 0 => depth -= 1,
            _ if depth == 0 => kept.push(c),
            _ => {}
        }
    }
    if depth == 0 { trim(&kept).to_owned() } else { word.to_owned() }
}

/// Whether `first/second` offers two forms, of which the first can stand alone.
/// It cannot in `el/la juez`, `AC/DC`, `km/h` or `HTTP/2`.
fn is_variant(first: &str, second: &str) -> bool {
    const GENDER_ENDINGS: [&str; 6] = ["a", "e", "o", "in", "ne", "te"];
    if first.ends_with(' ') {
        return true;
    }
    if second.contains(' ') || starts_with_digit(second) {
        return false;
    }
    let ending = second.trim_start_matches('-').to_lowercase();
    let is_small_word = second.chars().count() >= 3 && second.contains(char::is_lowercase);
    match first.chars().count() {
        0 | 1 => false,
        2 | 3 => GENDER_ENDINGS.contains(&ending.as_str()) || is_small_word,
        _ => true,
    }
}

/// The word of `ant 9000` or `11111 ant`.
pub(super) fn unnumbered(text: &str) -> Option<&str> {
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

/// Whether `line` is the `|---|---|` under the header of a Markdown table.
pub(super) fn is_markdown_rule(line: &str) -> bool {
    line.chars().all(|c| "|-: ".contains(c)) && line.contains('|') && line.contains('-')
}
