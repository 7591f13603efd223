//! Text that can be a secret, and how it looks with some letters hidden.

use std::fmt;
use std::str::FromStr;

use compact_str::CompactString;

use super::letter::{Letter, is_mark};
use super::rules::LetterRules;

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
    pub(in crate::engine) const MAX_CHARS: usize = 100;

    /// `text` must have been respelled by the `rules`.
    pub(in crate::engine) fn new(text: &str, rules: LetterRules) -> Result<Self, WordError> {
        let word = Self(normalize_western(text).map_or_else(|| normalize(text.trim(), rules), Ok)?);
        let has_letter = word.0.chars().any(|c| Letter::exactly(c).is_some());
        has_letter.then_some(word).ok_or(WordError::NoLetter)
    }

    pub(in crate::engine) fn allows(c: char) -> bool {
        Letter::of(c).is_some()
            || c == ' '
            || is_mark(c)
            || c.is_numeric()
            || PUNCTUATION.contains(c)
    }

    /// The text of the word.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The guess that reveals each hidden place, in order.
    pub(in crate::engine) fn letters(&self, rules: LetterRules) -> impl Iterator<Item = Letter> {
        self.0.chars().filter_map(move |c| rules.letter_of(c))
    }

    /// Each of [`Word::letters`] once.
    pub(in crate::engine) fn different_letters(&self, rules: LetterRules) -> Vec<Letter> {
        let mut letters: Vec<Letter> = self.letters(rules).collect();
        letters.sort_unstable();
        letters.dedup();
        letters
    }

    /// How many hidden places there are, which is the same by any rules.
    pub(crate) fn length(&self) -> usize {
        self.0.chars().filter_map(Letter::exactly).count()
    }

    /// How many characters there are, not counting marks.
    pub(in crate::engine) fn places(&self) -> usize {
        if self.0.is_ascii() {
            self.0.len()
        } else {
            self.0.chars().filter(|&c| !is_mark(c)).count()
        }
    }

    /// The word with a [`BLANK`] for each letter, and its marks, not `shown`.
    pub(in crate::engine) fn masked(
        &self,
        rules: LetterRules,
        shown: impl Fn(Letter) -> bool,
    ) -> impl Iterator<Item = char> {
        let mut hidden = false;
        self.0.chars().filter_map(move |c| {
            if is_mark(c) {
                return (!hidden).then_some(c);
            }
            hidden = rules.letter_of(c).is_some_and(|letter| !shown(letter));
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

/// The canonical spelling of any text, or its first fault.
fn normalize(text: &str, rules: LetterRules) -> Result<CompactString, WordError> {
    let mut word = CompactString::default();
    let mut count = 0;
    for c in rules.capitals(text) {
        let c = if c.is_whitespace() && !c.is_control() { ' ' } else { c };
        if !Word::allows(c) {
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
        LetterRules::default().word(text)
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

    use super::{LetterRules, Word, WordError, cells, normalize, normalize_western};
    use crate::engine::Language;
    use crate::engine::tests::seeded;

    proptest::proptest! {
        #![proptest_config(seeded(3000))]

        #[test]
        fn the_fast_path_agrees_with_the_slow_one(text in "[a-zA-Z'À-ÿ-]{0,6}[ -ž]?|[a-zé]{95,105}") {
            if let Some(fast) = normalize_western(&text) {
                assert_eq!(Ok(fast), normalize(&text, LetterRules::default()));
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
            assert_eq!(word(&letter.repeat(100)).length(), 100);
            assert_eq!(letter.repeat(101).parse::<Word>(), Err(WordError::TooLong));
        }
    }

    #[test]
    fn a_mark_is_hidden_and_shown_with_its_letter() {
        let hindi = word("किताब");
        let pattern: String =
            hindi.masked(LetterRules::default(), |letter| letter.as_char() == 'त').collect();
        assert_eq!(cells(&pattern).collect::<Vec<_>>(), ["_", "ता", "_"]);
    }

    #[test]
    fn every_accepted_character_can_be_guessed_and_saved() {
        let all = ('\0'..='\u{1FFFF}').filter(|c| !('\u{4E80}'..'\u{9F00}').contains(c));
        assert!(all.filter(|&c| is_playable(c, LetterRules::default())).count() > 40_000);
    }

    #[test]
    fn that_holds_in_every_language_and_with_strict_accents() {
        for language in Language::all().map(Some).chain([None]) {
            for strict_accents in [false, true] {
                let rules = LetterRules { language, strict_accents };
                let european = ('A'..'\u{500}').chain('\u{1E00}'..'\u{1F20}');
                assert!(european.filter(|&c| is_playable(c, rules)).count() > 1000);
            }
        }
    }

    /// Whether a secret may hold `c`. If so, it must be stable and its letters guessable.
    fn is_playable(c: char, rules: LetterRules) -> bool {
        let text = format!("a{c}");
        let Ok(secret) = rules.word(&text) else { return false };
        let decomposed: String = text.nfd().collect();
        for again in [rules.word(secret.as_str()), rules.word(&decomposed)] {
            assert_eq!(again.as_ref(), Ok(&secret), "{c:?} is not stable by {rules:?}");
        }
        assert_eq!(secret.letters(rules).count(), secret.length());
        for letter in secret.letters(rules) {
            assert_eq!(rules.letter(&letter.to_string()), Ok(letter), "{c:?} by {rules:?}");
        }
        true
    }
}
