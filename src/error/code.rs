//! The error codes and exit statuses. Scripts depend on both.

use serde::Serialize;

/// The kind of an error, which `--json` prints as the `error` field.
#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Code {
    NoGame,
    GameOver,
    DailyUnfinished,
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
            Self::NoGame | Self::GameOver | Self::DailyUnfinished => 1,
            Self::Usage | Self::InvalidGuess | Self::InvalidWord | Self::InvalidList => 2,
            Self::DamagedSave | Self::NewerSave | Self::Busy | Self::Io => 3,
        }
    }
}
