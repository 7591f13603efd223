//! How a game spells its words, and which letters it tells apart.

use unicode_normalization::char::{compose, decompose_canonical};

use super::language::Language;
use super::letter::{Letter, LetterError, only_letter};
use super::spelling::Spelling;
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
    /// Whether the game was dealt before its language had the spelling that it has now.
    /// Such a game keeps the letters that it started with.
    pub(crate) predates_spelling: bool,
}

impl From<Language> for LetterRules {
    fn from(language: Language) -> Self {
        Self::new(Some(language), false)
    }
}

impl LetterRules {
    pub(crate) fn new(language: Option<Language>, strict_accents: bool) -> Self {
        Self { language, strict_accents, predates_spelling: false }
    }

    /// `text` as a secret, a listed word or an attempt at the secret.
    ///
    /// # Errors
    ///
    /// If `text` cannot be a secret.
    pub fn word(self, text: &str) -> Result<Word, WordError> {
        if is_far_too_long(text) {
            return Err(WordError::TooLong);
        }
        Word::new(&self.capitals(text.trim()))
    }

    /// The guess that typing `text` makes.
    ///
    /// # Errors
    ///
    /// If `text` is not one letter.
    pub fn letter(self, text: &str) -> Result<Letter, LetterError> {
        // One typed letter may be spelled as two, like `ß` as `SS`. The first is the guess.
        let typed = only_letter(text)?.to_string();
        let spelled = self.word(&typed).map_err(|_| LetterError::Sign)?;
        spelled.letters(self).next().ok_or(LetterError::Sign)
    }

    /// Reads an attempt at the secret. Only its letters count, so characters
    /// that no word may hold are dropped instead of refused.
    pub(crate) fn attempt(self, text: &str) -> Result<Word, WordError> {
        let mut capitals = self.capitals(text);
        capitals.retain(Word::allows);
        self.word(&capitals)
    }

    pub(super) fn capitals(self, text: &str) -> String {
        self.spelling().capitals(text)
    }

    /// The guess that reveals `c`, a character of a [`Word`].
    #[inline]
    pub(in crate::engine) fn letter_of(self, c: char) -> Option<Letter> {
        if c.is_ascii() {
            return Letter::exactly(c);
        }
        let c = self.language.and_then(|language| language.letter_of_form(c)).unwrap_or(c);
        if self.strict_accents || self.alphabet().contains(&c) {
            return Letter::exactly(c);
        }
        if self.language.is_some()
            && let Some(own) = self.without_foreign_accents(c)
        {
            return Letter::exactly(own);
        }
        Letter::unaccented(c)
    }

    /// Sorts the letters on offer: the alphabet in its order, then others by their code.
    pub(in crate::engine) fn sort_key(self, letter: Letter) -> impl Ord {
        let in_alphabet = self.alphabet().iter().position(|&c| c == letter.as_char());
        (in_alphabet.unwrap_or(usize::MAX), letter)
    }

    /// Empty with no language.
    pub(super) fn alphabet(self) -> &'static [char] {
        self.language.map_or(&[], Language::alphabet)
    }

    /// The letter of the alphabet that further accents made into `c`: Danish `Ǻ` is an `Å`.
    fn without_foreign_accents(self, c: char) -> Option<char> {
        let spelling = self.spelling();
        let is_own = |c: char| self.alphabet().contains(&c) || spelling.replacement(c).is_some();

        // Builds `c` up from its base an accent at a time, and keeps the last own letter.
        let mut built = None;
        let mut own = None;
        decompose_canonical(c, |part| {
            built = match built {
                Some(so_far) => compose(so_far, part),
                None => Some(part),
            };
            if built.is_some_and(is_own) {
                own = built;
            }
        });

        // Turkish `Î` is the capital of `î`, so it counts as the capital of `i`, which is `İ`.
        match spelling.replacement(own?.to_ascii_lowercase()) {
            Some(capital) => capital.chars().next(),
            None => own,
        }
    }

    fn spelling(self) -> &'static Spelling {
        match self.language {
            Some(language) if !self.predates_spelling => language.spelling(),
            _ => Spelling::NONE,
        }
    }
}

/// Whether no normalising could make `text` short enough. It is better not begun,
/// as it holds a whole run of combining marks in memory.
fn is_far_too_long(text: &str) -> bool {
    let bound = 10 * Word::MAX_CHARS;
    text.len() > bound && text.chars().filter(|c| !c.is_whitespace()).count() > bound
}
