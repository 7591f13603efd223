//! A move as it was typed.
//!
//! Its shape is checked before the save is locked. Which letters it means depends
//! on the game's rules, so that is settled inside the transaction.

use crate::engine::{Event, Game, Guess, Language, Letter, LetterRules};
use crate::error::{PlayError, Result};

pub(super) enum Move<'a> {
    Guess(&'a str),
    Solve(&'a str),
    GiveUp,
}

impl Move<'_> {
    /// Refuses what no game could take. `example` gives a letter that would do.
    pub(super) fn check(&self, example: impl FnOnce() -> Option<Letter>) -> Result<(), PlayError> {
        match self {
            Self::Guess(text) => letter(text, LetterRules::default(), example).map(drop),
            Self::Solve(text) => {
                // A phrase that is too long with `SS` for each `ß` may still fit a German game.
                let fits = |language| LetterRules::from(language).attempt(text).is_ok();
                match LetterRules::default().attempt(text) {
                    Err(error) if !Language::all().any(fits) => Err(PlayError::BadAttempt(error)),
                    _ => Ok(()),
                }
            }
            Self::GiveUp => Ok(()),
        }
    }

    /// A person is spared a guess that cannot hit, which is likely the wrong keyboard layout.
    pub(super) fn apply(&self, game: &mut Game, is_interactive: bool) -> Result<Event> {
        let rules = game.data().rules;
        let spare_a_person = |guess: &Guess| {
            if is_interactive && let Some(letter) = game.view().letter_outside_alphabet(guess) {
                return Err(PlayError::LetterOutsideAlphabet(letter));
            }
            Ok(())
        };
        match self {
            Self::Guess(text) => {
                let letter = letter(text, rules, || game.view().example_letter())?;
                let guess = Guess::Letter(letter);
                spare_a_person(&guess)?;
                Ok(Event::Guessed(guess, game.guess(letter)?))
            }
            Self::Solve(text) => {
                let word = rules.attempt(text).map_err(PlayError::BadAttempt)?;
                let guess = Guess::new(word.clone(), rules);
                spare_a_person(&guess)?;
                Ok(Event::Guessed(guess, game.solve(word)?))
            }
            Self::GiveUp => {
                game.give_up()?;
                Ok(Event::GaveUp)
            }
        }
    }
}

fn letter(
    text: &str,
    rules: LetterRules,
    example: impl FnOnce() -> Option<Letter>,
) -> Result<Letter, PlayError> {
    let refusal =
        |fault| PlayError::BadLetter { fault, typed: text.to_owned(), example: example() };
    rules.letter(text).map_err(refusal)
}
