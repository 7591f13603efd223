//! Text that can be a secret, and how it looks with some letters hidden.

use std::fmt;
use std::str::FromStr;

use compact_str::CompactString;
use unicode_normalization::UnicodeNormalization;

use super::letter::{Letter, is_mark, upper};

/// Stands for a hidden letter in a pattern. No word can hold it.
pub(crate) const BLANK: char = '_';

const PUNCTUATION: &str = "'’-.,:;!?&¿¡·";

/// A word or phrase: upper case, composed, single-spaced, with a letter in it.
///
/// Besides letters it may hold marks, digits, spaces and `' ’ - . , : ; ! ? & ¿ ¡ ·`.
///
/// ```
/// use hangman::engine::Word;
///
/// assert_eq!(" Straße  66".parse::<Word>()?.as_str(), "STRASSE 66");
/// assert!("66".parse::<Word>().is_err());
/// # Ok::<(), hangman::engine::WordError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Word(CompactString);

impl Word {
    const MAX_CHARS: usize = 100;

    /// Reads an attempt at the secret. Only its letters count, so characters
    /// that no word may hold are dropped instead of refused.
    pub(crate) fn attempt(text: &str) -> Result<Self, WordError> {
        let kept = text.nfd().flat_map(upper).filter(|&c| is_allowed(c));
        kept.collect::<String>().parse()
    }

    /// The text of the word.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The guess that reveals each hidden place, in order.
    pub(crate) fn letters(&self) -> impl Iterator<Item = Letter> {
        self.0.chars().filter_map(Letter::of)
    }

    /// How many characters there are, not counting marks.
    pub(super) fn places(&self) -> usize {
        if self.0.is_ascii() {
            self.0.len()
        } else {
            self.0.chars().filter(|&c| !is_mark(c)).count()
        }
    }

    /// The word with a [`BLANK`] for each letter, and its marks, not `shown`.
    pub(super) fn masked(&self, shown: impl Fn(Letter) -> bool) -> impl Iterator<Item = char> {
        let mut hidden = false;
        self.0.chars().filter_map(move |c| {
            if is_mark(c) {
                return (!hidden).then_some(c);
            }
            hidden = Letter::of(c).is_some_and(|letter| !shown(letter));
            Some(if hidden { BLANK } else { c })
        })
    }
}

/// Splits a word or pattern into places: each a character with its marks.
pub(crate) fn cells(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let next = text.char_indices().skip(1).find(|&(_, c)| !is_mark(c));
        let (cell, rest) = text.split_at(next.map_or(text.len(), |(at, _)| at));
        text = rest;
        (!cell.is_empty()).then_some(cell)
    })
}

fn is_allowed(c: char) -> bool {
    Letter::of(c).is_some() || c == ' ' || is_mark(c) || c.is_numeric() || PUNCTUATION.contains(c)
}

/// The canonical spelling of any text, or its first fault.
fn normalize(text: &str) -> Result<CompactString, WordError> {
    let mut word = CompactString::default();
    let mut count = 0;
    for c in text.nfd().flat_map(upper).nfc() {
        let c = if c.is_whitespace() && !c.is_control() { ' ' } else { c };
        if !is_allowed(c) {
            return Err(WordError::Character(c));
        }
        if c != ' ' || !word.ends_with(' ') {
            word.push(c);
            count += 1;
        }
        if count > Word::MAX_CHARS {
            return Err(WordError::TooLong);
        }
    }
    Ok(word)
}

/// As [`normalize`], many times faster, for the Western words that fill dictionaries.
fn normalize_western(text: &str) -> Option<CompactString> {
    let mut word = CompactString::new(Some(text).filter(|text| text.len() <= Word::MAX_CHARS)?);
    word.make_ascii_uppercase();
    let mut done = 0;
    while let Some(plain) = word.bytes().skip(done).position(|byte| !byte.is_ascii_uppercase()) {
        let at = done + plain;
        let c = word[at..].chars().next()?;
        done = at + c.len_utf8();
        match c {
            '-' | '\'' | 'À'..='Ö' | 'Ø'..='Þ' => {}
            'à'..='ö' | 'ø'..='þ' => {
                let capital = char::from_u32(u32::from(c) - 0x20)?;
                word.replace_range(at..done, capital.encode_utf8(&mut [0; 2]));
            }
            _ => return None,
        }
    }
    Some(word)
}

impl FromStr for Word {
    type Err = WordError;

    fn from_str(text: &str) -> Result<Self, WordError> {
        let word = Self(normalize_western(text).map_or_else(|| normalize(text.trim()), Ok)?);
        let has_letter = word.letters().next().is_some();
        has_letter.then_some(word).ok_or(WordError::NoLetter)
    }
}

impl fmt::Display for Word {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Why a text is not a [`Word`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WordError {
    /// There is nothing to guess.
    #[error("it has no letter")]
    NoLetter,
    /// There are more than 100 characters.
    #[error("it is over the limit of {} characters", Word::MAX_CHARS)]
    TooLong,
    /// This character is not allowed.
    #[error("it holds {0:?}, which is not a letter, digit, space or one of {PUNCTUATION}")]
    Character(char),
}

#[cfg(test)]
mod tests {
    use unicode_normalization::UnicodeNormalization;

    use super::{Word, WordError, cells, normalize, normalize_western};
    use crate::engine::tests::seeded;

    proptest::proptest! {
        #![proptest_config(seeded(3000))]

        #[test]
        fn the_fast_path_agrees_with_the_slow_one(text in "[a-zA-Z'À-ÿ-]{0,6}[ -ž]?|[a-zé]{95,105}") {
            if let Some(fast) = normalize_western(&text) {
                assert_eq!(Ok(fast), normalize(&text));
            }
        }
    }

    #[test]
    fn western_words_take_the_fast_path() {
        assert_eq!(normalize_western("d'Été-øà").as_deref(), Some("D'ÉTÉ-ØÀ"));
    }

    fn word(text: &str) -> Word {
        text.parse().unwrap()
    }

    #[test]
    fn spelling_is_canonical() {
        assert_eq!(word(" cafe\u{301}\u{a0} au lait\n").as_str(), "CAFÉ AU LAIT");
        assert_eq!(word("GROẞ"), word("groß"));
    }

    #[test]
    fn unplayable_text_is_refused() {
        assert_eq!("4 - 2".parse::<Word>(), Err(WordError::NoLetter));
        assert_eq!("a_b".parse::<Word>(), Err(WordError::Character('_')));
        assert_eq!("a\nb".parse::<Word>(), Err(WordError::Character('\n')));
        for letter in ["a", "é", "e\u{301}"] {
            assert_eq!(word(&letter.repeat(100)).letters().count(), 100);
            assert_eq!(letter.repeat(101).parse::<Word>(), Err(WordError::TooLong));
        }
    }

    #[test]
    fn a_mark_is_hidden_and_shown_with_its_letter() {
        let hindi = word("किताब");
        let pattern: String = hindi.masked(|letter| letter.as_char() == 'त').collect();
        assert_eq!(cells(&pattern).collect::<Vec<_>>(), ["_", "ता", "_"]);
    }

    #[test]
    fn every_accepted_character_can_be_guessed_and_saved() {
        let mut accepted = 0;
        for c in ('\0'..='\u{1FFFF}').filter(|c| !('\u{4E80}'..'\u{9F00}').contains(c)) {
            let text = format!("a{c}");
            let Ok(secret) = text.parse::<Word>() else {
                continue;
            };
            accepted += 1;
            assert_eq!(word(secret.as_str()), secret, "{c:?} is not stable");
            assert_eq!(word(&text.nfd().collect::<String>()), secret, "{c:?} decomposed");
            for letter in secret.letters() {
                assert_eq!(letter.to_string().parse(), Ok(letter), "{c:?} cannot be guessed");
            }
        }
        assert!(accepted > 40_000);
    }
}
