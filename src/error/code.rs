//! What a script learns of an error. Both the names and the statuses are promises.

use serde::Serialize;

/// Serialises as the `error` field of `--json`.
#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Code {
    NoGame,
    GameOver,
    Usage,
    InvalidGuess,
    InvalidWord,
    InvalidList,
    DamagedSave,
    NewerSave,
    Busy,
    Io,
}

impl Code {
    pub(crate) fn exit_status(self) -> u8 {
        match self {
            Self::NoGame | Self::GameOver => 1,
            Self::Usage | Self::InvalidGuess | Self::InvalidWord | Self::InvalidList => 2,
            Self::DamagedSave | Self::NewerSave | Self::Busy | Self::Io => 3,
        }
    }
}
