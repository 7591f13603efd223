//! A move as it was typed.
//!
//! Its shape is checked before the save is touched. Which letters it means depends
//! on the game's rules, so that is settled inside the transaction.

use crate::engine::{Event, Game, Guess, Language, Letter, LetterRules};
use crate::error::{Result, Setback};

pub(super) enum Move<'a> {
    Guess(&'a str),
    Solve(&'a str),
    GiveUp,
}

impl<'a> Move<'a> {
    pub(super) fn guess(text: &'a str) -> Result<Self> {
        letter(text, LetterRules::default())?;
        Ok(Self::Guess(text))
    }

    pub(super) fn solve(text: &'a str) -> Result<Self> {
        // A phrase that is too long with `SS` for each `ß` may still fit a German game.
        let fits = |language| LetterRules::from(language).attempt(text).is_ok();
        match LetterRules::default().attempt(text) {
            Err(error) if !Language::all().any(fits) => Err(Setback::BadAttempt(error).into()),
            _ => Ok(Self::Solve(text)),
        }
    }

    pub(super) fn apply(&self, game: &mut Game) -> Result<Event> {
        let rules = game.facts().rules;
        match self {
            Self::Guess(text) => {
                let letter = letter(text, rules)?;
                let outcome = game.guess(letter)?;
                Ok(Event::Guessed(Guess::Letter(letter), outcome))
            }
            Self::Solve(text) => {
                let word = rules.attempt(text).map_err(Setback::BadAttempt)?;
                let outcome = game.solve(word.clone())?;
                Ok(Event::Guessed(Guess::new(word, rules), outcome))
            }
            Self::GiveUp => {
                game.give_up()?;
                Ok(Event::GaveUp)
            }
        }
    }
}

fn letter(text: &str, rules: LetterRules) -> Result<Letter, Setback> {
    rules.letter(text).map_err(|fault| Setback::BadLetter(fault, text.to_owned()))
}
