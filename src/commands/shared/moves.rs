//! A move, as the text that the player typed.
//!
//! The form of the text is checked before the save is locked. Which letters the text stands for
//! depends on the language of the game, so that is decided inside the transaction.

use crate::engine::{
    Event, Game, Guess, Language, LetterError, LetterRules, PlayerState, Status, View, Word,
};
use crate::error::{PlayError, Result};

pub(in crate::commands) enum Move<'a> {
    Guess(&'a str),
    Solve(&'a str),
    GiveUp,
}

impl Move<'_> {
    /// Rejects a move that is sure to fail, so that it does not have to wait for the lock. `load`
    /// reads the save, and is called only for a guess that is not a single letter.
    pub(super) fn check(
        &self,
        is_interactive: bool,
        load: impl FnOnce() -> Option<PlayerState>,
    ) -> Result<(), PlayError> {
        match *self {
            // U+FFFD stands for bytes that were not UTF-8. Refuse the text, because `solve` would
            // drop that character and play the rest.
            Self::Guess(text) | Self::Solve(text)
                if is_interactive && text.contains(char::REPLACEMENT_CHARACTER) =>
            {
                Err(PlayError::NotUtf8)
            }
            Self::Guess(text) => {
                let Err(fault) = LetterRules::default().letter(text) else { return Ok(()) };
                let state = load();
                let view = state.as_ref().map(|state| state.game.view());
                check_guess_as_word(text, fault, view.as_ref(), is_interactive)
            }
            Self::Solve(text) => {
                // The default rules write `ß` as `SS`, which can push a phrase over the length
                // limit. Refuse it here only if every language's rules refuse it.
                let fits = |language| LetterRules::from(language).attempt(text).is_ok();
                match LetterRules::default().attempt(text) {
                    Err(error) if !Language::all().any(fits) => Err(PlayError::BadAttempt(error)),
                    _ => Ok(()),
                }
            }
            Self::GiveUp => Ok(()),
        }
    }

    /// Plays the move.
    pub(super) fn apply(&self, game: &mut Game, is_interactive: bool) -> Result<Event> {
        match *self {
            Self::Guess(text) => match game.data().rules.letter(text) {
                Ok(letter) => {
                    let guess = Guess::Letter(letter);
                    check_alphabet(&guess, game, is_interactive)?;
                    Ok(Event::Guessed(guess, game.guess(letter)?))
                }
                Err(fault) => {
                    check_guess_as_word(text, fault, Some(&game.view()), is_interactive)?;
                    Self::Solve(text).apply(game, is_interactive)
                }
            },
            Self::Solve(text) => {
                let rules = game.data().rules;
                let text = as_attempt(text, &game.view(), is_interactive);
                let word = rules.attempt(text).map_err(PlayError::BadAttempt)?;
                let guess = Guess::new(word.clone(), rules);
                check_alphabet(&guess, game, is_interactive)?;
                Ok(Event::Guessed(guess, game.solve(word)?))
            }
            Self::GiveUp => {
                game.give_up()?;
                Ok(Event::GaveUp)
            }
        }
    }
}

/// Returns the part of `text` that is compared with the secret. At a terminal, an attempt may start
/// with an article.
pub(in crate::commands) fn as_attempt<'a>(
    text: &'a str,
    view: &View<'_>,
    is_interactive: bool,
) -> &'a str {
    if is_interactive { view.without_article(text) } else { text }
}

/// Accepts or refuses a guess that did not parse as one letter. `fault` says why it did not. The
/// guess is accepted only at a terminal, and only if it is clearly an attempt at the whole word.
/// `view` is `None` if there is no game.
fn check_guess_as_word(
    text: &str,
    fault: LetterError,
    view: Option<&View<'_>>,
    is_interactive: bool,
) -> Result<(), PlayError> {
    if let (LetterError::Several, Some(view)) = (fault, view) {
        let attempt = as_attempt(text, view, is_interactive).trim();
        if is_interactive && view.is_clear_attempt(attempt) {
            return Ok(());
        }
        // The message repeats the text in a command, so the text must be an ordinary word.
        let is_plain = attempt.parse::<Word>().is_ok() && !attempt.starts_with('-');
        if is_plain && view.status() == Status::Playing && view.attempt(attempt).is_some() {
            return Err(PlayError::WordAsGuess(attempt.to_owned()));
        }
    }
    let example = view.and_then(View::example_letter);
    Err(PlayError::BadLetter { fault, typed: text.to_owned(), example })
}

/// At a terminal, refuses a letter outside the game's alphabet instead of taking a life for it,
/// because such a letter usually comes from the wrong keyboard layout.
fn check_alphabet(guess: &Guess, game: &Game, is_interactive: bool) -> Result<(), PlayError> {
    if is_interactive && let Some(letter) = game.view().letter_outside_alphabet(guess) {
        return Err(PlayError::LetterOutsideAlphabet(letter));
    }
    Ok(())
}
