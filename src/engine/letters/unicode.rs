//! Cached Unicode properties of characters.
//!
//! The Unicode tables are slow to search, and loading a dictionary asks about the same few
//! characters millions of times. Each character is therefore looked up only once, whichever script
//! it belongs to.

use std::borrow::Cow;
use std::sync::OnceLock;

use compact_str::CompactString;
use unicode_normalization::char::{decompose_canonical, is_combining_mark};
use unicode_normalization::{IsNormalized, is_nfc_quick};
use unicode_script::{Script, UnicodeScript};

/// The base character of every accented Latin or Greek letter is below this code point.
const END_OF_LATIN_AND_GREEK: char = '\u{400}';

/// The Hangul fillers. Unicode classifies them as letters, but a player cannot see or type them.
const FILLERS: [char; 4] = ['\u{115F}', '\u{1160}', '\u{3164}', '\u{FFA0}'];

/// The zero-width non-joiner and joiner.
const JOINERS: [char; 2] = ['\u{200C}', '\u{200D}'];

/// The cache, indexed by code point. A page is allocated when one of its characters is first used.
static PAGES: [OnceLock<Box<Page>>; PAGE_COUNT] = [const { OnceLock::new() }; PAGE_COUNT];

type Page = [OnceLock<Properties>; PAGE_SIZE];
const PAGE_SIZE: usize = 128;
const PAGE_COUNT: usize = char::MAX as usize / PAGE_SIZE + 1;

struct Properties {
    is_letter: bool,
    is_mark: bool,
    needs_no_composing: bool,
    uppercase: CompactString,
    unaccented: char,
    script: Option<Script>,
}

/// The lowest code point that is a combining mark.
const FIRST_MARK: char = '\u{300}';

#[inline]
pub(crate) fn is_letter(c: char) -> bool {
    c.is_ascii_alphabetic() || Properties::of(c).is_letter
}

/// Returns whether `c` attaches to the previous character, as a combining accent or joiner does.
#[inline]
pub(in crate::engine) fn is_mark(c: char) -> bool {
    c >= FIRST_MARK && Properties::of(c).is_mark
}

/// Returns whether `c` is a modifier letter such as `ʼ`, `ʻ` or `ˈ`. Unicode classifies these as
/// letters, but few keyboards have them, so the game treats them as punctuation.
pub(super) fn is_modifier(c: char) -> bool {
    let is_in_modifier_block = matches!(c,
        '\u{2B0}'..='\u{2FF}' | '\u{559}' | '\u{1D2C}'..='\u{1D6A}' | '\u{1D9B}'..='\u{1DBF}'
        | '\u{2071}' | '\u{207F}' | '\u{A717}'..='\u{A71F}' | '\u{A788}'..='\u{A78C}');
    is_in_modifier_block && c.is_alphabetic()
}

/// Returns whether `c` is a combining mark that tells words apart, such as a vowel sign of Hindi
/// or a tone mark of Thai.
pub(super) fn is_essential_mark(c: char) -> bool {
    let is_optional = matches!(c,
        // Latin, Greek and Cyrillic accents, and the vowel points of Hebrew, Arabic and Syriac.
        '\0'..='\u{77F}' | '\u{800}'..='\u{8FF}' | '\u{1AB0}'..='\u{1AFF}' | '\u{2DE0}'..='\u{2DFF}'
        | '\u{A66F}'..='\u{A69F}' | '\u{FB1E}'
        // Stress marks of Sanskrit.
        | '\u{951}'..='\u{954}' | '\u{1CD0}'..='\u{1CFF}'
        // More accents, joiners, and variation selectors, which only choose a character's shape.
        | '\u{1DC0}'..='\u{20FF}' | '\u{180B}'..='\u{180F}' | '\u{FE00}'..='\u{FE2F}'
        | '\u{E0100}'..);
    !is_optional && is_mark(c)
}

/// Returns whether `c` is a soft hyphen, a zero-width space or a direction mark, which come with
/// pasted text.
pub(crate) fn is_invisible(c: char) -> bool {
    matches!(c, '\u{AD}' | '\u{61C}' | '\u{200B}' | '\u{200E}' | '\u{200F}' | '\u{202A}'..='\u{202E}'
        | '\u{2060}'..='\u{2069}' | '\u{FEFF}')
}

/// Returns whether `c` is one of the wide Latin letters that an East Asian keyboard sends.
pub(super) fn is_full_width_latin(c: char) -> bool {
    matches!(c, 'Ａ'..='Ｚ' | 'ａ'..='ｚ')
}

/// Returns whether `c` can skip normalisation. Text made only of such characters is already in NFC,
/// and is still in NFC after conversion to upper case.
#[inline]
pub(super) fn needs_no_composing(c: char) -> bool {
    c.is_ascii() || Properties::of(c).needs_no_composing
}

/// Trims `text`, and replaces each run of white space in it with one space.
pub(super) fn single_spaced(text: &str) -> Cow<'_, str> {
    let text = text.trim();
    // Any white space but the ordinary space starts with one of these bytes in UTF-8. Testing every
    // byte is faster than stopping early, because the compiler can then test many at once.
    let is_other = |byte: u8| byte < b' ' || byte == 0xC2 || (0xE1..=0xE3).contains(&byte);
    if !text.bytes().fold(false, |found, byte| found | is_other(byte)) && !text.contains("  ") {
        return text.into();
    }
    let mut line = String::with_capacity(text.len());
    line.extend(text.split_whitespace().flat_map(|word| [word, " "]));
    line.pop();
    line.into()
}

/// Appends `c` to `text` in upper case. The conversion goes through lower case, so that both `ẞ`
/// and `ß` become `SS`.
#[inline]
pub(super) fn push_uppercase(text: &mut String, c: char) {
    if c.is_ascii() {
        text.push(c.to_ascii_uppercase());
    } else {
        text.push_str(&Properties::of(c).uppercase);
    }
}

/// Removes the accents from a Latin or Greek letter. Any other character is returned unchanged.
#[inline]
pub(super) fn unaccented(c: char) -> char {
    Properties::of(c).unaccented
}

/// Returns the script of `c`, or `None` if many scripts share it. Kana and kanji are one script.
#[inline]
pub(super) fn script(c: char) -> Option<Script> {
    Properties::of(c).script
}

impl Properties {
    #[inline]
    fn of(c: char) -> &'static Self {
        let code = c as usize;
        let page = PAGES[code / PAGE_SIZE].get_or_init(empty_page);
        page[code % PAGE_SIZE].get_or_init(|| Self::look_up(c))
    }

    fn look_up(c: char) -> Self {
        let is_mark = is_combining_mark(c) || JOINERS.contains(&c);
        let uppercase: CompactString = c.to_lowercase().flat_map(char::to_uppercase).collect();
        let mut parts = Vec::new();
        decompose_canonical(c, |part| parts.push(part));
        Self {
            is_letter: c.is_alphabetic()
                && !c.is_numeric()
                && !is_mark
                && !FILLERS.contains(&c)
                && !is_modifier(c),
            is_mark,
            needs_no_composing: is_nfc_stable(c) && uppercase.chars().all(is_nfc_stable),
            uppercase,
            unaccented: match parts[..] {
                [base, ..] if base < END_OF_LATIN_AND_GREEK => base,
                _ => c,
            },
            script: match c.script() {
                Script::Common | Script::Inherited => None,
                Script::Hiragana | Script::Katakana => Some(Script::Han),
                script => Some(script),
            },
        }
    }
}

/// Returns whether NFC leaves `c` unchanged, whatever character comes before it.
fn is_nfc_stable(c: char) -> bool {
    !is_combining_mark(c) && is_nfc_quick([c].into_iter()) == IsNormalized::Yes
}

fn empty_page() -> Box<Page> {
    Box::new([const { OnceLock::new() }; PAGE_SIZE])
}
