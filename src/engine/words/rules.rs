//! How a game spells its words, and which letters it tells apart.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::{compose, decompose_canonical};

use super::language::Language;
use super::letter::{Letter, LetterError, is_mark, only_letter, upper};
use super::word::{Word, WordError};

/// The way from text to the words and letters of a game.
///
/// The default is what parsing a [`Word`] or a [`Letter`] does: accents do not matter.
/// In a [`Language`], each letter of its alphabet stands for itself.
///
/// ```
/// use hangman::engine::{Game, Language, LetterRules, Lives, Outcome, WordList};
///
/// let spanish = LetterRules::from("spanish".parse::<Language>()?);
/// let secret = spanish.word("año")?;
/// let mut game = Game::with_rules(secret, Lives::default(), &WordList::default(), spanish);
/// assert_eq!(game.guess(spanish.letter("n")?)?, Outcome::Miss);
/// assert_eq!(game.guess(spanish.letter("ñ")?)?, Outcome::Hit(1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LetterRules {
    pub(crate) language: Option<Language>,
    /// Whether every accented letter stands for itself.
    pub(crate) strict_accents: bool,
}

impl From<Language> for LetterRules {
    fn from(language: Language) -> Self {
        Self { language: Some(language), strict_accents: false }
    }
}

impl LetterRules {
    /// `text` as a secret, a listed word or an attempt at the secret.
    ///
    /// # Errors
    ///
    /// If `text` cannot be a secret.
    pub fn word(self, text: &str) -> Result<Word, WordError> {
        // Normalising holds a run of marks in memory, so a hopeless text is not begun.
        let hopeless = 10 * Word::MAX_CHARS;
        if text.len() > hopeless && text.chars().filter(|c| !c.is_whitespace()).count() > hopeless {
            return Err(WordError::TooLong);
        }
        Word::new(&self.respell(text), self)
    }

    /// The guess that typing `text` makes.
    ///
    /// # Errors
    ///
    /// If `text` is not one letter.
    pub fn letter(self, text: &str) -> Result<Letter, LetterError> {
        let word = self.word(only_letter(text)?.encode_utf8(&mut [0; 4])).ok();
        word.and_then(|word| word.letters(self).next()).ok_or(LetterError::Sign)
    }

    /// Reads an attempt at the secret. Only its letters count, so characters
    /// that no word may hold are dropped instead of refused.
    pub(crate) fn attempt(self, text: &str) -> Result<Word, WordError> {
        let text = self.respell(text);
        self.word(&self.capitals(&text).filter(|&c| Word::allows(c)).collect::<String>())
    }

    /// The guess that reveals `c`, a character of a [`Word`].
    #[inline]
    pub(in crate::engine) fn letter_of(self, c: char) -> Option<Letter> {
        if c.is_ascii() || self == Self::default() {
            Letter::of(c)
        } else if self.strict_accents || self.alphabet().contains(&c) {
            Letter::exactly(c)
        } else {
            self.base(c).map_or_else(|| Letter::of(c), Letter::exactly)
        }
    }

    /// Where `letter` is offered: the alphabet comes first, then others by their code.
    pub(in crate::engine) fn place(self, letter: Letter) -> impl Ord {
        let in_alphabet = self.alphabet().iter().position(|&c| c == letter.as_char());
        (in_alphabet.unwrap_or(usize::MAX), letter)
    }

    /// Empty with no language.
    pub(in crate::engine) fn alphabet(self) -> &'static [char] {
        self.language.map_or(&[], Language::alphabet)
    }

    /// Upper case, composed. What the spelling gave stays: German keeps its `ẞ`.
    pub(in crate::engine) fn capitals(self, text: &str) -> impl Iterator<Item = char> {
        let capitals = text.nfd().flat_map(move |c| {
            let stays = !c.is_ascii() && self.spelling().iter().any(|(_, to)| to.contains(c));
            upper(c).filter(move |_| !stays).chain(stays.then_some(c))
        });
        // Again, as a capital may need it too, and a word must read back as it was saved.
        capitals.nfc().flat_map(move |c| self.spell(c))
    }

    /// The letter of the alphabet that accents made into `c`: Danish `Ǻ` is an `Å`.
    /// It is spelled as the small letter would be, since Turkish `î` is an `İ`.
    fn base(self, c: char) -> Option<char> {
        let is_own = |c: &char| self.alphabet().contains(c) || self.respelled(*c).is_some();
        let (mut built, mut base) = (None, None);
        decompose_canonical(c, |part| {
            built = built.map_or(Some(part), |built| compose(built, part));
            base = built.filter(is_own).or(base);
        });
        self.respelled(base?.to_ascii_lowercase()).map_or(base, |to| to.chars().next())
    }

    fn respell(self, text: &str) -> Cow<'_, str> {
        let changes = |c| is_mark(c) || self.respelled(c).is_some();
        if self.spelling().is_empty() || !text.contains(changes) {
            return text.into();
        }
        text.nfc().flat_map(|c| self.spell(c)).collect()
    }

    fn spell(self, c: char) -> impl Iterator<Item = char> {
        let to = self.respelled(c);
        to.unwrap_or_default().chars().chain(to.is_none().then_some(c))
    }

    fn respelled(self, c: char) -> Option<&'static str> {
        self.spelling().iter().find(|&&(from, _)| from == c).map(|&(_, to)| to)
    }

    fn spelling(self) -> &'static [(char, &'static str)] {
        self.language.map_or(&[], Language::spelling)
    }
}
