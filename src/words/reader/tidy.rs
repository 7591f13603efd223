//! The decoration that people put round an entry, and the words of a header.

const QUOTES: [(char, char); 7] =
    [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’'), ('„', '“'), ('«', '»'), ('`', '`')];

/// Strips white space, and the invisible marks that editors and `cat` leave at line ends.
pub(super) fn trim(text: &str) -> &str {
    text.trim_matches(is_padding)
}

fn is_padding(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{1A}' | '\u{200B}' | '\u{200E}' | '\u{200F}' | '\u{FEFF}')
}

/// How many bytes at the start of `text` are surely no decoration: A to Z, and
/// U+00C0 to U+0FFF, where most alphabets are. It stops between characters.
pub(super) fn undecorated_len(text: &str) -> usize {
    text.bytes()
        .position(|byte| !matches!(byte, b'a'..=b'z' | b'A'..=b'Z' | 0x80..=0xBF | 0xC3..=0xE0))
        .unwrap_or(text.len())
}

/// The entry inside its decoration; empty for a blank or a comment.
pub(super) fn entry(text: &str) -> &str {
    fn peel(text: &str) -> &str {
        let text = uncomment(trim(text)).trim_end_matches(",\"\"").trim_end_matches(";\"\"");
        let text = text.trim_matches(|c| is_padding(c) || c == ',' || c == ';');
        unquote(unmark(text))
    }
    let text = trim(text);
    if undecorated_len(text) == text.len() {
        return text;
    }
    // Twice, as a spreadsheet's export puts its quotes outside the markers.
    peel(peel(text))
}

pub(super) fn is_blank_or_heading(entry: &str) -> bool {
    entry.is_empty() || entry.ends_with(':')
}

pub(super) fn is_comment(line: &str) -> bool {
    trim(line).starts_with('#')
}

/// After an entry, a comment needs space on both sides of its `#`: `C#` and `#1` start none.
fn uncomment(text: &str) -> &str {
    let start = text.match_indices('#').map(|(at, _)| text.split_at(at)).find(|(before, after)| {
        before.is_empty() || (before.ends_with(is_padding) && after[1..].starts_with(is_padding))
    });
    start.map_or(text, |(before, _)| before)
}

/// Strips a bullet or a number such as `1.` or `1)`, but leaves `3.14` and `-5` whole.
pub(super) fn unmark(text: &str) -> &str {
    let after_digits = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let rest = if after_digits.len() < text.len() {
        after_digits.strip_prefix(['.', ')'])
    } else {
        text.strip_prefix(['-', '*', '•', '–', '—', '·', '◦', '▪', '●', '\u{F0B7}'])
    };
    rest.filter(|rest| !rest.starts_with(|c: char| c.is_ascii_digit())).map_or(text, trim)
}

/// Strips a pair of quotes, unless they belong to the ends of `"a", "b"`.
fn unquote(text: &str) -> &str {
    let inside = QUOTES.iter().find_map(|&(open, close)| {
        let inside = text.strip_prefix(open)?.strip_suffix(close)?;
        let closes_early =
            inside.split(close).skip(1).any(|after| after.starts_with([',', ';', ' ']));
        (!closes_early).then_some(inside)
    });
    inside.map_or(text, trim)
}

/// Splits a line at the `separators` that stand outside double quotes.
pub(super) fn split(line: &str, separators: impl AsRef<[char]>) -> impl Iterator<Item = &str> {
    let mut quoted = false;
    line.split(move |c| {
        quoted ^= matches!(c, '"' | '“' | '”' | '„');
        !quoted && separators.as_ref().contains(&c)
    })
}

/// What a column's header or a JSON key announces. Clues are in order of preference.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Name {
    Word,
    Phrase,
    Clue,
    Hint,
    Category,
}

impl Name {
    pub(super) fn of(text: &str) -> Option<Self> {
        Some(match entry(text).trim_end_matches(':').to_ascii_lowercase().as_str() {
            "word" | "words" => Self::Word,
            "phrase" | "phrases" => Self::Phrase,
            "clue" | "clues" => Self::Clue,
            "hint" | "hints" => Self::Hint,
            "category" => Self::Category,
            _ => return None,
        })
    }

    pub(super) fn is_entry(self) -> bool {
        matches!(self, Self::Word | Self::Phrase)
    }
}
