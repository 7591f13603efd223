//! The rules for how a game spells its words and which letters it treats as different.

use compact_str::CompactString;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::{compose, decompose_canonical};

use super::language::Language;
use super::letter::{Letter, LetterError, first_symbol, only_letter};
use super::spelling::Spelling;
use super::unicode::{is_essential_mark, is_full_width_latin, is_modifier};
use super::word::{BLANK, Word, WordError};

/// The rules that turn text into the words and letters of a game.
///
/// The default rules ignore Latin and Greek accents. They are the rules used when you `parse` a
/// [`Word`] or a [`Letter`]. Under the rules of a [`Language`], each letter of that language's
/// alphabet is a separate letter, even if it has an accent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct LetterRules {
    pub(crate) language: Option<Language>,
    /// Whether every accented letter has to be guessed separately from its base letter.
    pub(crate) strict_accents: bool,
    /// Whether the game was dealt by a release that did not yet have this language's spelling
    /// rules. If so, those rules are not applied, and the game keeps the letters it started with.
    pub(crate) predates_spelling: bool,
    /// Whether the game keeps the letter rules of releases 1.0 to 1.4, so that its saved moves
    /// keep their results. In such a game, modifiers such as `ʼ` and full-width Latin letters are
    /// letters of their own, and an attempt at the secret need not have the right vowel signs.
    pub(crate) has_old_letters: bool,
}

impl From<Language> for LetterRules {
    fn from(language: Language) -> Self {
        Self::new(Some(language), false)
    }
}

impl LetterRules {
    pub(crate) fn new(language: Option<Language>, strict_accents: bool) -> Self {
        Self { language, strict_accents, predates_spelling: false, has_old_letters: false }
    }

    /// Parses `text` as a secret, a word of a list or an attempt at the secret.
    pub(crate) fn word(self, text: &str) -> Result<Word, WordError> {
        if is_far_too_long(text) {
            return Err(WordError::TooLong);
        }
        Word::new(self.normalise(text.trim()), self)
    }

    /// Parses `text` as a guess of one letter.
    pub(crate) fn letter(self, text: &str) -> Result<Letter, LetterError> {
        if let Some(letter) = self.plainly_spelled_letter(text) {
            return Ok(letter);
        }
        // Normalisation can turn one letter into two, such as `ß` into `SS`. In that case the guess
        // is the first of them.
        let typed = only_letter(text, self)?.to_string();
        let letter = self.word(&typed).ok().and_then(|spelled| spelled.letters(self).next());
        letter.ok_or_else(|| LetterError::Symbol(first_symbol(text)))
    }

    /// Parses an attempt at the secret. Only the letters of an attempt are compared, so characters
    /// that are not allowed in a word are dropped instead of rejected.
    pub(crate) fn attempt(self, text: &str) -> Result<Word, WordError> {
        self.word(&self.without_symbols(text))
    }

    /// Returns `text` in upper case and NFC, with the language's spelling rules applied.
    pub(super) fn normalise(self, text: &str) -> CompactString {
        // In UTF-8, every full-width letter starts with this byte.
        if self.has_old_letters || !text.bytes().any(|byte| byte == 0xEF) {
            return self.spelling().normalise(text);
        }
        let narrow = |c: char| c.nfkc().next().filter(|_| is_full_width_latin(c)).unwrap_or(c);
        self.spelling().normalise(&text.chars().map(narrow).collect::<String>())
    }

    /// Returns whether `c` is a separate letter only under [`LetterRules::has_old_letters`].
    pub(crate) fn is_old_letter(c: char) -> bool {
        is_modifier(c) || is_full_width_latin(c)
    }

    /// Returns the parts of a word or a pattern that an attempt at the secret must match: the guess
    /// for each letter, the blanks, and any vowel signs and tone marks that tell words apart.
    pub(in crate::engine) fn essentials(
        self,
        text: impl Iterator<Item = char>,
    ) -> impl Iterator<Item = char> {
        let is_kept =
            move |&c: &char| c == BLANK || (!self.has_old_letters && is_essential_mark(c));
        text.filter_map(move |c| self.letter_of(c).map(Letter::as_char).or(Some(c).filter(is_kept)))
    }

    /// Returns the guess that reveals `c`, or `None` if `c` is not a letter. The character must
    /// come from a [`Word`], so that it is already normalised.
    #[inline]
    pub(in crate::engine) fn letter_of(self, c: char) -> Option<Letter> {
        if c.is_ascii() {
            return Letter::exactly(c);
        }
        if self.has_old_letters && is_modifier(c) {
            return Letter::modifier(c);
        }
        let c = self.language.and_then(|language| language.letter_of_form(c)).unwrap_or(c);
        if self.strict_accents || self.alphabet().contains(&c) {
            return Letter::exactly(c);
        }
        if self.language.is_some()
            && let Some(native) = self.without_foreign_accents(c)
        {
            return Letter::exactly(native);
        }
        Letter::unaccented(c)
    }

    /// Returns a key that sorts the language's letters in alphabetical order, followed by any other
    /// letters in code point order.
    pub(in crate::engine) fn sort_key(self, letter: Letter) -> impl Ord {
        let in_alphabet = self.alphabet().iter().position(|&c| c == letter.as_char());
        (in_alphabet.unwrap_or(usize::MAX), letter)
    }

    /// Returns the language's alphabet, or an empty slice if there is no language.
    pub(super) fn alphabet(self) -> &'static [char] {
        self.language.map_or(&[], Language::alphabet)
    }

    /// Removes the accents that the language does not use from `c`. For example, `Ǻ` becomes `Å` in
    /// Danish. Returns `None` if `c` is not based on one of the language's letters.
    fn without_foreign_accents(self, c: char) -> Option<char> {
        let spelling = self.spelling();
        let is_native = |c: char| self.alphabet().contains(&c) || spelling.replacement(c).is_some();

        // Rebuild `c` from its base character, one accent at a time, and remember the last result
        // that is one of the language's letters.
        let mut composed = None;
        let mut native = None;
        decompose_canonical(c, |part| {
            composed = match composed {
                Some(so_far) => compose(so_far, part),
                None => Some(part),
            };
            if composed.is_some_and(is_native) {
                native = composed;
            }
        });

        // Removing the accent from `Î` gives `I`, but in Turkish `î` is a form of `i`, whose upper
        // case is `İ`. So apply the spelling rule for the lower-case letter.
        match spelling.replacement(native?.to_ascii_lowercase()) {
            Some(uppercase) => uppercase.chars().next(),
            None => native,
        }
    }

    fn spelling(self) -> &'static Spelling {
        match self.language {
            Some(language) if self.predates_spelling => language.capitals(),
            Some(language) => language.spelling(),
            None => Spelling::NONE,
        }
    }
}

/// Returns whether `text` is too long to be a word even after normalisation. Checking this first
/// saves memory, because the normaliser buffers a whole run of combining marks.
fn is_far_too_long(text: &str) -> bool {
    let limit = 10 * Word::MAX_CHARS;
    text.len() > limit && text.chars().filter(|c| !c.is_whitespace()).count() > limit
}
