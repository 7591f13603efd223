//! What Unicode says of a character.
//!
//! Its tables are slow to search, and a dictionary asks about the same few characters
//! millions of times. So each character, of whatever script, is looked up only once.

use std::sync::OnceLock;

use compact_str::CompactString;
use unicode_normalization::char::{decompose_canonical, is_combining_mark};
use unicode_normalization::{IsNormalized, is_nfc_quick};

/// Every accented Latin or Greek letter is built on a character below this one.
const END_OF_LATIN_AND_GREEK: char = '\u{400}';

/// Hangul fillers: letters to Unicode, but no player could see or type one.
const INVISIBLE: [char; 4] = ['\u{115F}', '\u{1160}', '\u{3164}', '\u{FFA0}'];

/// The zero-width non-joiner and joiner.
const JOINERS: [char; 2] = ['\u{200C}', '\u{200D}'];

/// The answers so far, by the character's code. A page takes memory only once it is used.
static PAGES: [OnceLock<Box<Page>>; PAGE_COUNT] = [const { OnceLock::new() }; PAGE_COUNT];

type Page = [OnceLock<Character>; PAGE_SIZE];
const PAGE_SIZE: usize = 128;
const PAGE_COUNT: usize = char::MAX as usize / PAGE_SIZE + 1;

struct Character {
    is_letter: bool,
    is_mark: bool,
    needs_no_composing: bool,
    capitals: CompactString,
    unaccented: char,
}

/// Unicode has no mark below this one.
const FIRST_MARK: char = '\u{300}';

#[inline]
pub(super) fn is_letter(c: char) -> bool {
    c.is_ascii_alphabetic() || Character::of(c).is_letter
}

/// Whether `c` goes with the character before it, as a combining accent does.
#[inline]
pub(super) fn is_mark(c: char) -> bool {
    c >= FIRST_MARK && Character::of(c).is_mark
}

/// Whether any text made only of characters like `c` is in NFC, and stays so in capitals.
#[inline]
pub(super) fn needs_no_composing(c: char) -> bool {
    c.is_ascii() || Character::of(c).needs_no_composing
}

/// Adds `c` in upper case, by way of lower case so that `ẞ` and `ß` both give `SS`.
#[inline]
pub(super) fn push_capitals(text: &mut String, c: char) {
    if c.is_ascii() {
        text.push(c.to_ascii_uppercase());
    } else {
        text.push_str(&Character::of(c).capitals);
    }
}

/// `c` itself, unless it is a Latin or Greek letter with accents.
#[inline]
pub(super) fn unaccented(c: char) -> char {
    Character::of(c).unaccented
}

impl Character {
    #[inline]
    fn of(c: char) -> &'static Self {
        let code = c as usize;
        let page = PAGES[code / PAGE_SIZE].get_or_init(empty_page);
        page[code % PAGE_SIZE].get_or_init(|| Self::look_up(c))
    }

    fn look_up(c: char) -> Self {
        let is_mark = is_combining_mark(c) || JOINERS.contains(&c);
        let capitals: CompactString = c.to_lowercase().flat_map(char::to_uppercase).collect();
        let mut parts = Vec::new();
        decompose_canonical(c, |part| parts.push(part));
        Self {
            is_letter: c.is_alphabetic() && !c.is_numeric() && !is_mark && !INVISIBLE.contains(&c),
            is_mark,
            needs_no_composing: stands_alone(c) && capitals.chars().all(stands_alone),
            capitals,
            unaccented: match parts[..] {
                [base, ..] if base < END_OF_LATIN_AND_GREEK => base,
                _ => c,
            },
        }
    }
}

/// Whether NFC leaves `c` as it is, whatever comes before it.
fn stands_alone(c: char) -> bool {
    !is_combining_mark(c) && is_nfc_quick([c].into_iter()) == IsNormalized::Yes
}

fn empty_page() -> Box<Page> {
    Box::new([const { OnceLock::new() }; PAGE_SIZE])
}
