//! The engine's values from the text that a save has for them.

use jiff::civil::Date;

use super::Damage;
use crate::engine::{Guess, Language, Letter, LetterRules};

pub(super) fn rules(language: Option<&str>, strict_accents: bool) -> Result<LetterRules, Damage> {
    let language = match language {
        Some(name) => Some(Language::named(name).ok_or("its language is unknown")?),
        None => None,
    };
    Ok(LetterRules { language, strict_accents })
}

pub(super) fn day(text: &str) -> Result<Date, Damage> {
    text.parse().map_err(|_| "its day is no date".into())
}

pub(super) fn letters(text: &str, rules: LetterRules) -> Result<Vec<Letter>, Damage> {
    let mut letters = Vec::new();
    for c in text.chars() {
        let letter = rules.letter(&c.to_string()).map_err(|_| "its alphabet holds a non-letter")?;
        letters.push(letter);
    }
    Ok(letters)
}

/// A word of one letter is that letter, so a guess is known by its text alone.
pub(super) fn guesses(texts: &[String], rules: LetterRules) -> Result<Vec<Guess>, Damage> {
    let mut guesses = Vec::new();
    for text in texts {
        let word = rules.word(text).map_err(|_| "it holds a guess that is no letter or word")?;
        guesses.push(Guess::new(word, rules));
    }
    Ok(guesses)
}
