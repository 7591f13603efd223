//! What counts as a letter, and when two letters are the same.

use std::fmt;
use std::str::FromStr;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::{decompose_canonical, is_combining_mark};

use super::rules::LetterRules;

/// Every accented Latin or Greek letter is built on a character below this one.
const END_OF_LATIN_AND_GREEK: char = '\u{400}';

/// Hangul fillers: letters to Unicode, but no player could see or type one.
const INVISIBLE: [char; 4] = ['\u{115F}', '\u{1160}', '\u{3164}', '\u{FFA0}'];

/// A letter as it is guessed: upper case, and unaccented if Latin or Greek.
/// Only [`LetterRules::letter`] gives one that keeps such an accent.
///
/// ```
/// use hangman::engine::Letter;
///
/// assert_eq!("é".parse::<Letter>(), "E".parse());
/// assert_ne!("й".parse::<Letter>(), "и".parse());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Letter(char);

impl Letter {
    /// The guess that reveals `c`, a character of a [`Word`](super::word::Word), by the default rules.
    #[inline]
    pub(in crate::engine) fn of(c: char) -> Option<Self> {
        if c.is_ascii() {
            return c.is_ascii_uppercase().then_some(Self(c));
        }
        let mut base = None;
        decompose_canonical(c, |part| base = base.or(Some(part)));
        let c = base.filter(|&b| b < END_OF_LATIN_AND_GREEK).unwrap_or(c);
        is_letter(c).then_some(Self(c))
    }

    /// `c`, a character of a [`Word`](super::word::Word), with any accents that it has.
    #[inline]
    pub(in crate::engine) fn exactly(c: char) -> Option<Self> {
        is_letter(c).then_some(Self(c))
    }

    /// A to Z, from the most common in English to the least.
    pub(in crate::engine) fn english() -> impl Iterator<Item = Self> {
        "ETAOINSHRDLCUMWFGYPBVKJXQZ".chars().map(Self)
    }

    pub(crate) fn as_char(self) -> char {
        self.0
    }
}

#[inline]
fn is_letter(c: char) -> bool {
    c.is_ascii_alphabetic()
        || (c.is_alphabetic() && !c.is_numeric() && !is_mark(c) && !INVISIBLE.contains(&c))
}

/// Whether `c` goes with the character before it: a combining mark, or a zero-width (non-)joiner.
#[inline]
pub(in crate::engine) fn is_mark(c: char) -> bool {
    c >= '\u{300}' && (is_combining_mark(c) || matches!(c, '\u{200C}' | '\u{200D}'))
}

/// Upper case by way of lower case, so that `ẞ` and `ß` both give `SS`.
pub(in crate::engine) fn upper(c: char) -> impl Iterator<Item = char> {
    c.to_lowercase().flat_map(char::to_uppercase)
}

impl FromStr for Letter {
    type Err = LetterError;

    fn from_str(text: &str) -> Result<Self, LetterError> {
        LetterRules::default().letter(text)
    }
}

/// The one letter in `text`, as it was typed.
pub(in crate::engine) fn only_letter(text: &str) -> Result<char, LetterError> {
    let typed = || text.trim().nfc().filter(|&c| !is_mark(c));
    let mut chars = typed();
    match (chars.next(), chars.next()) {
        (None, _) if text.trim().is_empty() => Err(LetterError::Empty),
        (Some(c), None) if is_letter(c) => Ok(c),
        _ if typed().filter(|&c| is_letter(c)).nth(1).is_some() => Err(LetterError::Several),
        _ if typed().any(char::is_numeric) => Err(LetterError::Digit),
        _ => Err(LetterError::Sign),
    }
}

impl fmt::Display for Letter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Why a text is not one [`Letter`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LetterError {
    /// There is nothing but white space.
    #[error("no letter was given")]
    Empty,
    /// There are two letters or more.
    #[error("that is more than one letter")]
    Several,
    /// There is a digit.
    #[error("a digit is not a letter, and digits are never hidden")]
    Digit,
    /// There is punctuation or some other sign.
    #[error("a sign is not a letter, and signs are never hidden")]
    Sign,
}

#[cfg(test)]
mod tests {
    use super::{Letter, LetterError};

    fn parse(text: &str) -> Result<char, LetterError> {
        text.parse().map(Letter::as_char)
    }

    #[test]
    fn case_and_latin_or_greek_accents_do_not_matter() {
        for text in ["e", "E", " e\r", "é", "e\u{301}", "Ệ"] {
            assert_eq!(parse(text), Ok('E'), "{text}");
        }
        for (text, letter) in
            [("ß", 'S'), ("ẞ", 'S'), ("ı", 'I'), ("İ", 'I'), ("ά", 'Α'), ("ς", 'Σ')]
        {
            assert_eq!(parse(text), Ok(letter), "{text}");
        }
    }

    #[test]
    fn other_letters_stand_for_themselves() {
        for (text, letter) in
            [("ø", 'Ø'), ("й", 'Й'), ("и\u{306}", 'Й'), ("\u{1112}\u{1161}", '하'), ("कि", 'क')]
        {
            assert_eq!(parse(text), Ok(letter), "{text}");
        }
    }

    #[test]
    fn each_kind_of_mistake_has_its_own_error() {
        assert_eq!(parse(" "), Err(LetterError::Empty));
        assert_eq!(parse("a b"), Err(LetterError::Several));
        assert_eq!(parse("42"), Err(LetterError::Digit));
        for text in ["?", "a!", "\u{301}", "🙂", "\u{3164}"] {
            assert_eq!(parse(text), Err(LetterError::Sign), "{text}");
        }
    }
}
