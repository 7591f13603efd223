//! A single guessable letter, and how typed text is validated as one.

use std::fmt;
use std::str::FromStr;

use unicode_normalization::UnicodeNormalization;

use super::rules::LetterRules;
use super::unicode::{is_letter, is_mark, is_modifier, unaccented};

/// A letter that can be guessed, in upper case.
///
/// Parsing removes the accents from Latin and Greek letters. A game in a particular language
/// parses its guesses with its own letter rules instead.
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
    /// Creates a letter from a character of a [`Word`](super::word::Word), removing any Latin or
    /// Greek accents. Returns `None` if `c` is not a letter.
    pub(super) fn unaccented(c: char) -> Option<Self> {
        Self::exactly(unaccented(c))
    }

    /// Creates a letter from a character of a [`Word`](super::word::Word), keeping its accents.
    /// Returns `None` if `c` is not a letter.
    #[inline]
    pub(in crate::engine) fn exactly(c: char) -> Option<Self> {
        is_letter(c).then_some(Self(c))
    }

    /// Creates a letter from a modifier such as `ʼ`, which is a letter only in a game that release 1
    /// dealt. Returns `None` for any other character.
    pub(super) fn modifier(c: char) -> Option<Self> {
        is_modifier(c).then_some(Self(c))
    }

    /// Returns A to Z, ordered from the most common in English to the least common.
    pub(in crate::engine) fn english() -> impl Iterator<Item = Self> {
        "ETAOINSHRDLCUMWFGYPBVKJXQZ".chars().map(Self)
    }

    pub(crate) fn is_right_to_left(self) -> bool {
        // These are the Unicode blocks that are reserved for right-to-left scripts.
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

/// Checks that `text` is exactly one letter, ignoring combining marks and surrounding white space.
/// Returns that letter in NFC, without changing its case.
pub(in crate::engine) fn only_letter(text: &str, rules: LetterRules) -> Result<char, LetterError> {
    let text = text.trim();
    let typed: Vec<char> = text.nfc().filter(|&c| !is_mark(c)).collect();
    let letter_count = typed.iter().filter(|&&c| rules.letter_of(c).is_some()).count();
    match typed[..] {
        [c] if letter_count == 1 => Ok(c),
        _ if text.is_empty() => Err(LetterError::Empty),
        _ if letter_count > 1 => Err(LetterError::Several),
        _ if typed.iter().any(|c| c.is_numeric()) => Err(LetterError::Digit),
        _ => Err(LetterError::Symbol(first_symbol(text))),
    }
}

/// Returns the character of `text` to name in a [`LetterError::Symbol`].
pub(super) fn first_symbol(text: &str) -> char {
    let is_symbol = |c: &char| !is_letter(*c) && !is_mark(*c) && !c.is_whitespace();
    // If there is no symbol, the text is either a lone accent or a letter that the language's
    // spelling rules remove. Report its first character.
    text.chars().find(is_symbol).or(text.trim().chars().next()).unwrap_or(' ')
}

impl fmt::Display for Letter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The reason why some text is not exactly one [`Letter`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LetterError {
    /// The text is empty or only white space.
    Empty,
    /// The text contains more than one letter.
    Several,
    /// The text contains a digit.
    Digit,
    /// The text contains this punctuation, accent without a letter, or other symbol.
    Symbol(char),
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
    fn other_letters_are_not_reduced_to_a_base_letter() {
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
        assert_eq!(parse("a!"), Err(LetterError::Symbol('!')));
        for symbol in ['?', '\u{301}', '🙂', '\u{3164}'] {
            assert_eq!(parse(&symbol.to_string()), Err(LetterError::Symbol(symbol)));
        }
    }
}
