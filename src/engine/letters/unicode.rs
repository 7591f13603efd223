//! Cached Unicode properties of characters.
//!
//! The Unicode tables are slow to search, and loading a dictionary asks about the same few
//! characters millions of times. Each character is therefore looked up only once, whichever script
//! it belongs to.

use std::sync::OnceLock;

use compact_str::CompactString;
use unicode_normalization::char::{decompose_canonical, is_combining_mark};
use unicode_normalization::{IsNormalized, is_nfc_quick};

/// The base character of every accented Latin or Greek letter is below this code point.
const END_OF_LATIN_AND_GREEK: char = '\u{400}';

/// The Hangul fillers. Unicode classifies them as letters, but a player cannot see or type them.
const INVISIBLE: [char; 4] = ['\u{115F}', '\u{1160}', '\u{3164}', '\u{FFA0}'];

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
}

/// The lowest code point that is a combining mark.
const FIRST_MARK: char = '\u{300}';

#[inline]
pub(super) fn is_letter(c: char) -> bool {
    c.is_ascii_alphabetic() || Properties::of(c).is_letter
}

/// Returns whether `c` attaches to the previous character, as a combining accent or joiner does.
#[inline]
pub(super) fn is_mark(c: char) -> bool {
    c >= FIRST_MARK && Properties::of(c).is_mark
}

/// Returns whether `c` can skip normalisation. Text made only of such characters is already in NFC,
/// and is still in NFC after conversion to upper case.
#[inline]
pub(super) fn needs_no_composing(c: char) -> bool {
    c.is_ascii() || Properties::of(c).needs_no_composing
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
            is_letter: c.is_alphabetic() && !c.is_numeric() && !is_mark && !INVISIBLE.contains(&c),
            is_mark,
            needs_no_composing: is_nfc_stable(c) && uppercase.chars().all(is_nfc_stable),
            uppercase,
            unaccented: match parts[..] {
                [base, ..] if base < END_OF_LATIN_AND_GREEK => base,
                _ => c,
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
