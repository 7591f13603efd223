//! What counts as a letter, and when two letters are the same.

use std::fmt;
use std::str::FromStr;

use unicode_normalization::UnicodeNormalization;

use super::rules::LetterRules;
use super::unicode::{is_letter, is_mark, unaccented};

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
    /// `c`, a character of a [`Word`](super::word::Word), less any Latin or Greek accents.
    pub(super) fn unaccented(c: char) -> Option<Self> {
        Self::exactly(unaccented(c))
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

    pub(crate) fn is_right_to_left(self) -> bool {
        // Unicode keeps the scripts that run that way in these blocks.
        matches!(self.0, '\u{590}'..='\u{8FF}' | '\u{FB1D}'..='\u{FDFF}' | '\u{FE70}'..='\u{FEFF}')
            || matches!(self.0, '\u{10800}'..='\u{10FFF}' | '\u{1E800}'..='\u{1EFFF}')
    }

    pub(crate) fn as_char(self) -> char {
        self.0
    }
}

impl FromStr for Letter {
    type Err = LetterError;

    fn from_str(text: &str) -> Result<Self, LetterError> {
        LetterRules::default().letter(text)
    }
}

/// The one letter in `text`, as it was typed.
pub(in crate::engine) fn only_letter(text: &str) -> Result<char, LetterError> {
    let text = text.trim();
    let typed: Vec<char> = text.nfc().filter(|&c| !is_mark(c)).collect();
    let letters = typed.iter().filter(|&&c| is_letter(c)).count();
    match typed[..] {
        [c] if letters == 1 => Ok(c),
        _ if text.is_empty() => Err(LetterError::Empty),
        _ if letters > 1 => Err(LetterError::Several),
        _ if typed.iter().any(|c| c.is_numeric()) => Err(LetterError::Digit),
        _ => Err(LetterError::Sign),
    }
}

/// The character to blame for a [`LetterError::Sign`] in `text`.
pub(crate) fn first_symbol(text: &str) -> char {
    let is_sign = |c: &char| !is_letter(*c) && !is_mark(*c) && !c.is_whitespace();
    // With no other sign, the text is an accent alone or a letter that the language drops.
    text.chars().find(is_sign).or(text.trim().chars().next()).unwrap_or(' ')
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
    /// There is punctuation, an accent with no letter, or some other sign.
    #[error("it holds a sign or a stray accent, which is not a letter")]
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
