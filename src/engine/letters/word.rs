//! A validated word or phrase, and the pattern that shows it with some letters hidden.

use std::fmt;
use std::str::FromStr;

use compact_str::CompactString;

use super::language::Language;
use super::letter::Letter;
use super::rules::LetterRules;
use super::unicode::{is_letter, is_mark, is_modifier, script, single_spaced};

/// The character that replaces a hidden letter in a pattern. A [`Word`] never contains it.
pub(crate) const BLANK: char = '_';

/// The punctuation that a word may contain, apart from [`DASHES`]. Punctuation is never hidden.
const PUNCTUATION: &str = "'‘’‚‛“”„‟….,:;!?&/¿¡·؟،؛״・、。！？";

/// The minus sign, and every character that Unicode classifies as a hyphen or a dash.
pub(crate) const DASHES: &str = "-−֊־᐀᠆‐‑‒–—―⸗⸚⸺⸻⹀⹝〜〰゠︱︲﹘﹣－\u{10D6E}\u{10EAD}";

/// A word or phrase that can be a secret. The text is in upper case and in Unicode Normalization
/// Form C (NFC), has single spaces between words, and contains at least one letter.
///
/// Besides letters, a word may contain combining marks, modifiers such as `ʼ`, digits, spaces and
/// common punctuation, such as dashes, apostrophes and curly quotes.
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

    /// Validates `uppercase` and collapses each run of spaces into one. The text must already have
    /// been normalised by [`LetterRules::normalise`].
    pub(super) fn new(uppercase: CompactString, rules: LetterRules) -> Result<Self, WordError> {
        let mut has_letter = false;
        let mut has_space = false;
        for c in uppercase.chars() {
            if Letter::exactly(c).is_some() {
                has_letter = true;
            } else if is_space(c) {
                has_space = true;
            } else if !Self::allows(c) {
                return Err(WordError::Character(c));
            }
        }
        let text = if has_space { single_spaced(&uppercase).into() } else { uppercase };
        if text.len() > Self::MAX_CHARS && text.chars().count() > Self::MAX_CHARS {
            return Err(WordError::TooLong);
        }
        has_letter = has_letter || (rules.has_old_letters && text.contains(is_modifier));
        if has_letter { Ok(Self(text)) } else { Err(WordError::NoLetter) }
    }

    /// Returns whether a word may contain `c`.
    pub(in crate::engine) fn allows(c: char) -> bool {
        Letter::exactly(c).is_some()
            || c == ' '
            || is_mark(c)
            || is_modifier(c)
            || c.is_numeric()
            || PUNCTUATION.contains(c)
            || DASHES.contains(c)
    }

    /// Returns the text of the word.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Returns, for each letter of the word in order, the guess that would reveal it.
    pub(in crate::engine) fn letters(&self, rules: LetterRules) -> impl Iterator<Item = Letter> {
        self.0.chars().filter_map(move |c| rules.letter_of(c))
    }

    /// Returns [`Word::letters`] sorted and without duplicates.
    pub(in crate::engine) fn distinct_letters(&self, rules: LetterRules) -> Vec<Letter> {
        let mut letters: Vec<Letter> = self.letters(rules).collect();
        letters.sort_unstable();
        letters.dedup();
        letters
    }

    /// Returns whether the word's first letter belongs to a right-to-left script.
    pub(in crate::engine) fn is_right_to_left(&self) -> bool {
        self.0.chars().find_map(Letter::exactly).is_some_and(Letter::is_right_to_left)
    }

    /// Returns whether every letter belongs to the script in which `language` is written.
    pub(crate) fn is_in_script_of(&self, language: Language) -> bool {
        let expected = language.alphabet().first().and_then(|&c| script(c));
        self.0.chars().all(|c| !is_letter(c) || script(c).is_none() || script(c) == expected)
    }

    /// Returns the parts of the word that an attempt must match. See [`LetterRules::essentials`].
    pub(in crate::engine) fn essentials(&self, rules: LetterRules) -> impl Iterator<Item = char> {
        rules.essentials(self.0.chars())
    }

    /// Returns the number of letters, which is the number of blanks at the start of a new game.
    pub(crate) fn length(&self) -> usize {
        self.0.chars().filter_map(Letter::exactly).count()
    }

    /// Returns the word with a [`BLANK`] instead of each letter for which `is_shown` is false. The
    /// combining marks of a hidden letter are left out.
    pub(in crate::engine) fn masked(
        &self,
        rules: LetterRules,
        is_shown: impl Fn(Letter) -> bool,
    ) -> impl Iterator<Item = char> {
        let mut hidden = false;
        self.0.chars().filter_map(move |c| {
            if is_mark(c) {
                return if hidden { None } else { Some(c) };
            }
            hidden = rules.letter_of(c).is_some_and(|letter| !is_shown(letter));
            Some(if hidden { BLANK } else { c })
        })
    }
}

/// Returns the number of characters, including spaces and punctuation but not combining marks.
pub(in crate::engine) fn char_count(word: &str) -> usize {
    if word.is_ascii() { word.len() } else { word.chars().filter(|&c| !is_mark(c)).count() }
}

/// Splits a word or pattern into cells, one for each position on the board. A cell is a character
/// together with the combining marks that follow it.
pub(crate) fn cells(text: &str) -> Vec<&str> {
    let mut cells = Vec::new();
    let mut start = 0;
    for (offset, c) in text.char_indices() {
        if offset > 0 && !is_mark(c) {
            cells.push(&text[start..offset]);
            start = offset;
        }
    }
    cells.push(&text[start..]);
    cells
}

/// Returns whether `c` is a space of any width. Tabs and line breaks do not count.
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

/// The reason why some text is not a valid [`Word`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum WordError {
    /// The text contains no letter, so there would be nothing to guess.
    #[error("it has no letter")]
    NoLetter,
    /// The text is longer than 100 characters.
    #[error("it is over the limit of {} characters", Word::MAX_CHARS)]
    TooLong,
    /// The text contains this character, which is not allowed in a word.
    #[error("it contains {0:?}, which is not allowed in a word")]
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
    fn invalid_text_is_rejected() {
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
    fn european_characters_are_playable_in_every_language_and_with_strict_accents() {
        for language in Language::all().map(Some).chain([None]) {
            for strict_accents in [false, true] {
                let rules = LetterRules::new(language, strict_accents);
                let european = ('A'..'\u{500}').chain('\u{1E00}'..'\u{1F20}');
                assert!(european.filter(|&c| is_playable(c, rules)).count() > 1000);
            }
        }
    }

    /// Returns whether a secret may contain `c`. If it may, also asserts that parsing the secret
    /// again gives the same word, and that each of its letters can be guessed.
    fn is_playable(c: char, rules: LetterRules) -> bool {
        let text = format!("a{c}");
        let Ok(secret) = rules.word(&text) else { return false };
        let decomposed: String = text.nfd().collect();
        for reparsed in [rules.word(secret.as_str()), rules.word(&decomposed)] {
            assert_eq!(reparsed.as_ref(), Ok(&secret), "{c:?} is not stable by {rules:?}");
        }
        assert_eq!(secret.letters(rules).count(), secret.length());
        for letter in secret.letters(rules) {
            assert_eq!(rules.letter(&letter.to_string()), Ok(letter), "{c:?} by {rules:?}");
        }
        true
    }
}
