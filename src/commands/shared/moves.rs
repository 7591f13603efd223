//! A move, as the text that the player typed.
//!
//! The form of the text is checked before the save is locked. Which letters the text stands for
//! depends on the language of the game, so that is decided inside the transaction.

use crate::engine::{Event, Game, Guess, Language, Letter, LetterRules};
use crate::error::{PlayError, Result};

pub(in crate::commands) enum Move<'a> {
    Guess(&'a str),
    Solve(&'a str),
    GiveUp,
}

impl Move<'_> {
    /// Rejects text that no game would accept. `example` supplies a valid letter for the message.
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

    /// Plays the move. At a terminal, a letter outside the game's alphabet is refused and does not
    /// cost a life, because it usually comes from the wrong keyboard layout.
    pub(super) fn apply(&self, game: &mut Game, is_interactive: bool) -> Result<Event> {
        let rules = game.data().rules;
        let check_alphabet = |guess: &Guess| {
            if is_interactive && let Some(letter) = game.view().letter_outside_alphabet(guess) {
                return Err(PlayError::LetterOutsideAlphabet(letter));
            }
            Ok(())
        };
        match self {
            Self::Guess(text) => {
                let letter = letter(text, rules, || game.view().example_letter())?;
                let guess = Guess::Letter(letter);
                check_alphabet(&guess)?;
                Ok(Event::Guessed(guess, game.guess(letter)?))
            }
            Self::Solve(text) => {
                let word = rules.attempt(text).map_err(PlayError::BadAttempt)?;
                let guess = Guess::new(word.clone(), rules);
                check_alphabet(&guess)?;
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
