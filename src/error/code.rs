//! The error codes and exit statuses. Scripts depend on both, so neither may ever change.

use serde::Serialize;

/// The kind of an error, which `--json` prints as the `error` field.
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
