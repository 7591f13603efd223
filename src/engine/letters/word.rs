//! Text that can be a secret, and how it looks with some letters hidden.

use std::fmt;
use std::str::FromStr;

use compact_str::CompactString;

use super::letter::Letter;
use super::rules::LetterRules;
use super::unicode::is_mark;

/// Stands for a hidden letter in a pattern. No word can hold it.
pub(crate) const BLANK: char = '_';

const PUNCTUATION: &str = "'’-‐‑.,:;!?&¿¡·؟،؛״・";

/// A word or phrase: upper case, composed, single-spaced, with a letter in it.
///
/// Besides letters it may hold marks, digits, spaces and `' ’ - ‐ ‑ . , : ; ! ? & ¿ ¡ ·`,
/// the Arabic question mark, comma and semicolon, the Hebrew `״` and the Japanese `・`.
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
    pub(crate) const MAX_CHARS: usize = 100;

    /// Checks `capitals`, which a spelling gave, and evens out their spaces.
    pub(super) fn new(capitals: &str) -> Result<Self, WordError> {
        let mut has_letter = false;
        let mut has_space = false;
        for c in capitals.chars() {
            if Letter::exactly(c).is_some() {
                has_letter = true;
            } else if is_space(c) {
                has_space = true;
            } else if !Self::allows(c) {
                return Err(WordError::Character(c));
            }
        }
        let text = if has_space { &single_spaced(capitals) } else { capitals };
        if text.len() > Self::MAX_CHARS && text.chars().count() > Self::MAX_CHARS {
            return Err(WordError::TooLong);
        }
        if has_letter { Ok(Self(text.into())) } else { Err(WordError::NoLetter) }
    }

    pub(super) fn allows(c: char) -> bool {
        Letter::exactly(c).is_some()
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

    /// Whether its first letter is of a script that runs from right to left.
    pub(in crate::engine) fn is_right_to_left(&self) -> bool {
        self.0.chars().find_map(Letter::exactly).is_some_and(Letter::is_right_to_left)
    }

    /// Whether this is `other` with `SS` written for some `ẞ`, as German allows.
    pub(in crate::engine) fn spells_out(&self, other: &Self, rules: LetterRules) -> bool {
        let own: String = self.letters(rules).map(Letter::as_char).collect();
        let mut rest = own.as_str();
        for letter in other.letters(rules).map(Letter::as_char) {
            match rest.strip_prefix(letter) {
                Some(after) => rest = after,
                None if letter == 'ẞ' && rest.starts_with("SS") => rest = &rest["SS".len()..],
                None => return false,
            }
        }
        rest.is_empty() && self.length() > other.length()
    }

    /// How many hidden places there are, which is the same by any rules.
    pub(crate) fn length(&self) -> usize {
        self.0.chars().filter_map(Letter::exactly).count()
    }

    /// How many characters there are, not counting marks.
    pub(in crate::engine) fn places(&self) -> usize {
        self.0.chars().filter(|&c| !is_mark(c)).count()
    }

    /// The word with a [`BLANK`] in place of each letter that is not `shown`.
    /// The marks of a hidden letter are hidden with it.
    pub(in crate::engine) fn masked(
        &self,
        rules: LetterRules,
        shown: impl Fn(Letter) -> bool,
    ) -> impl Iterator<Item = char> {
        let mut hidden = false;
        self.0.chars().filter_map(move |c| {
            if is_mark(c) {
                return if hidden { None } else { Some(c) };
            }
            hidden = rules.letter_of(c).is_some_and(|letter| !shown(letter));
            Some(if hidden { BLANK } else { c })
        })
    }
}

/// Splits a word or pattern into places: each a character with its marks.
pub(crate) fn cells(text: &str) -> Vec<&str> {
    let mut cells = Vec::new();
    let mut start = 0;
    for (at, c) in text.char_indices() {
        if at > 0 && !is_mark(c) {
            cells.push(&text[start..at]);
            start = at;
        }
    }
    cells.push(&text[start..]);
    cells
}

fn single_spaced(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// A space of any width, but no tab or line break.
fn is_space(c: char) -> bool {
    c.is_whitespace() && !c.is_control()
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
    #[error("it holds {0:?}, which no word may hold")]
    Character(char),
}

#[cfg(test)]
mod tests {
    use unicode_normalization::UnicodeNormalization;

    use super::{LetterRules, Word, WordError, cells};
    use crate::engine::Language;

    fn word(text: &str) -> Word {
        text.parse().unwrap()
    }

    #[test]
    fn spelling_is_canonical() {
        assert_eq!(word(" cafe\u{301}\u{a0} au lait\n").as_str(), "CAFÉ AU LAIT");
        assert_eq!(word("GROẞ"), word("groß"));
        assert_eq!(word("ᾳ\u{323}").as_str(), "Α\u{323}Ι");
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
        assert_eq!(cells(&pattern), ["_", "ता", "_"]);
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
                let rules = LetterRules::new(language, strict_accents);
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
