//! The errors that are part of playing, and so are told in the player's language.

use std::path::PathBuf;

use super::Code;
use crate::engine::{Letter, LetterError, MoveError, PlayedDay, WordError};

/// It holds only the facts. The words are the host's, in `output`.
#[derive(Debug)]
pub(crate) enum PlayError {
    NoGame {
        path: PathBuf,
    },
    /// A save that was named for reading does not exist.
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
        /// A letter of the game, if there is a game.
        example: Option<Letter>,
    },
    LetterOutsideAlphabet(Letter),
    BadAttempt(WordError),
    /// They were pasted at the prompt.
    SeveralLines,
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
            | Self::SeveralLines
            | Self::BadAttempt(_) => Code::InvalidGuess,
        }
    }
}
