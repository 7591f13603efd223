//! The errors that occur in normal play. Unlike other errors, these are translated.

use std::path::PathBuf;

use super::Code;
use crate::engine::{Letter, LetterError, MoveError, PlayedDay, WordError};

/// An error in normal play. Its message is in the files in `output/messages`.
#[derive(Debug)]
pub(crate) enum PlayError {
    NoGame {
        path: PathBuf,
    },
    /// A save that was listed after `history --csv` does not exist.
    NoSuchSave {
        path: PathBuf,
    },
    NothingToShare,
    NoDailyGame,
    NothingMissed,
    DayPlayed(PlayedDay),
    Move(MoveError),
    BadLetter {
        fault: LetterError,
        typed: String,
        /// A letter of the game's alphabet to show as an example, if there is a game.
        example: Option<Letter>,
    },
    /// The text given to `guess` has the length of the secret, and may have been meant for `solve`.
    WordAsGuess(String),
    LetterOutsideAlphabet(Letter),
    BadAttempt(WordError),
    /// Several lines were pasted at the prompt.
    SeveralLines,
    /// The terminal sent bytes that are not UTF-8.
    NotUtf8,
}

impl PlayError {
    pub(super) fn code(&self) -> Code {
        match self {
            Self::NoGame { .. }
            | Self::NoSuchSave { .. }
            | Self::NothingToShare
            | Self::NoDailyGame
            | Self::NothingMissed => Code::NoGame,
            Self::Move(MoveError::GameOver) | Self::DayPlayed(_) => Code::GameOver,
            Self::Move(MoveError::WrongLength { .. })
            | Self::BadLetter { .. }
            | Self::LetterOutsideAlphabet(_)
            | Self::WordAsGuess(_)
            | Self::SeveralLines
            | Self::NotUtf8
            | Self::BadAttempt(_) => Code::InvalidGuess,
        }
    }
}
