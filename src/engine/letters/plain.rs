//! The plain spellings with which a letter can be typed without its key, such as `oe` for Ö.
//!
//! Two letters are not always a plain spelling: STEUER has no Ü. A typed word therefore has many
//! possible readings, and the pattern that it is compared with decides between them.

use std::collections::BTreeMap;

use super::language::Language;
use super::letter::Letter;
use super::rules::LetterRules;
use super::word::{BLANK, Word, cells};

/// A longer text is not read. Even the plain spelling of the longest word is much shorter.
const MAX_CELLS: usize = 10 * Word::MAX_CHARS;

impl LetterRules {
    /// Returns the letter whose plain spelling is the whole of `text`.
    pub(super) fn plainly_spelled_letter(self, text: &str) -> Option<Letter> {
        let (letter, _) =
            self.plain_spellings().find(|&(_, it)| it == self.normalise(text.trim()))?;
        Letter::exactly(letter)
    }

    /// Normalises an attempt at the secret, and drops the characters that no word may contain. A
    /// plain spelling with such a character, like `n~`, can only mean its letter.
    pub(super) fn without_symbols(self, text: &str) -> String {
        let mut text = self.normalise(text).into_string();
        for (letter, plain) in
            self.plain_spellings().filter(|(_, it)| !it.chars().all(Word::allows))
        {
            text = text.replace(plain, &letter.to_string());
        }
        text.retain(Word::allows);
        text
    }

    /// Returns a reading of `text` that has the letters of `pattern`, or `None` if there is none.
    /// A blank in `pattern` matches any letter for which `may_be_hidden` is true. Punctuation is not
    /// compared.
    pub(in crate::engine) fn read_as(
        self,
        text: &str,
        pattern: &str,
        may_be_hidden: impl Fn(Letter) -> bool,
    ) -> Option<Word> {
        let letter_in = |cell: &str| self.letter_of(cell.chars().next()?);
        let mut slots = cells(pattern);
        slots.retain(|cell| cell.starts_with(BLANK) || letter_in(cell).is_some());
        let fills = |cell: &str, slot: usize| match slots.get(slot) {
            Some(slot) if slot.starts_with(BLANK) => letter_in(cell).is_some_and(&may_be_hidden),
            Some(slot) => self.essentials(cell.chars()).eq(self.essentials(slot.chars())),
            None => false,
        };
        let text = self.without_symbols(text);
        let typed = Some(cells(&text)).filter(|cells| cells.len() <= MAX_CELLS)?;

        // `readings[n]` has one reading of the first `n` cells for each number of slots that they can
        // fill. Keeping only one avoids trying every combination of spellings.
        let mut readings = vec![BTreeMap::<usize, String>::new(); typed.len() + 1];
        readings[0].insert(0, String::new());
        for (at, &cell) in typed.iter().enumerate() {
            let pair = typed.get(at..at + 2).unwrap_or_default().concat();
            let spelled = self.plain_spellings().find(|&(_, plain)| plain == pair);
            let spelled = spelled.map(|(letter, _)| letter.to_string());
            for (filled, start) in std::mem::take(&mut readings[at]) {
                let mut extend = |length: usize, filled, end: &str| {
                    readings[at + length].entry(filled).or_insert_with(|| format!("{start}{end}"));
                };
                if letter_in(cell).is_none() {
                    extend(1, filled, cell);
                } else if fills(cell, filled) {
                    extend(1, filled + 1, cell);
                }
                if let Some(letter) = spelled.as_ref().filter(|letter| fills(letter, filled)) {
                    extend(2, filled + 1, letter);
                }
            }
        }
        self.word(readings.last()?.get(&slots.len())?).ok()
    }

    fn plain_spellings(self) -> impl Iterator<Item = (char, &'static str)> {
        self.language.into_iter().flat_map(Language::plain_spellings)
    }
}
