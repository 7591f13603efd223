//! The errors that occur in normal play. Unlike other errors, these are translated.

use std::path::PathBuf;

use jiff::civil::Date;

use super::Code;
use crate::engine::{MoveError, OtherMissed, PlayedDay};

/// An error in normal play. Its message is in the files in `output/messages`.
#[derive(Debug, thiserror::Error)]
#[error("{self:?}")]
pub(crate) enum PlayError {
    NoGame {
        path: PathBuf,
    },
    /// A save that was named after `stats` or `history --csv` does not exist.
    NoSuchSave {
        path: PathBuf,
    },
    NothingToShare,
    NoDailyGame,
    NothingMissed(OtherMissed),
    DayPlayed {
        played: PlayedDay,
        is_from_other_list: bool,
    },
    /// A new game would abandon the daily game of this day, on which the streak depends.
    DailyUnfinished(Date),
    Move(MoveError),
    /// Several lines were pasted at the prompt.
    SeveralLines,
    /// A piped line may have meant giving up, and a pipe cannot be asked to confirm that.
    UnconfirmedGiveUp,
}

impl PlayError {
    pub(super) fn code(&self) -> Code {
        match self {
            Self::NoGame { .. }
            | Self::NoSuchSave { .. }
            | Self::NothingToShare
            | Self::NoDailyGame
            | Self::NothingMissed(_) => Code::NoGame,
            Self::Move(MoveError::GameOver) | Self::DayPlayed { .. } => Code::GameOver,
            Self::DailyUnfinished(_) => Code::DailyUnfinished,
            Self::Move(_) | Self::SeveralLines | Self::UnconfirmedGiveUp => Code::InvalidGuess,
        }
    }
}
