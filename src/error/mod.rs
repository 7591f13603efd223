//! Every way in which a command can fail, with the error code and exit status for scripts.
//!
//! `output::error` turns the variants into messages. Only `Usage` and `BadList` contain their own
//! text.

mod code;
mod play;
mod usage;

use std::io;
use std::path::PathBuf;

use crate::engine::{MoveError, WordError};
pub(crate) use code::Code;
pub(crate) use play::PlayError;
pub(crate) use usage::Usage;

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Debug)]
pub(crate) enum Error {
    Play(PlayError),
    Usage(Usage),
    BadSecret(WordError),
    BadCode,
    NewerCode,
    SecretOutOfBounds {
        letters: usize,
    },
    UnknownList {
        name: String,
        names: Vec<&'static str>,
        is_file: bool,
    },
    BadList {
        list: String,
        fault: String,
    },
    /// An error in the word list, when that list came from `hangman set`.
    InListFromSettings(Box<Self>),
    /// No word of the list has an allowed length. The fields are the nearest lengths that exist.
    NoEligibleWord {
        shorter: Option<usize>,
        longer: Option<usize>,
    },
    /// `--min-length` is greater than `--max-length`.
    LengthsCrossed,
    /// An error in a save that was named after `stats` or `history --csv`. That is usually someone else's
    /// save, so the normal advice for the player's own save does not apply.
    InNamedSave(Box<Self>),
    DamagedSave {
        path: PathBuf,
        reason: String,
    },
    DamagedSettings {
        path: PathBuf,
        reason: String,
    },
    NewerSave {
        path: PathBuf,
        version: u64,
    },
    Busy {
        path: PathBuf,
        seconds: u64,
    },
    NoDataDirectory,
    Save {
        action: &'static str,
        path: PathBuf,
        source: io::Error,
    },
    Settings {
        action: &'static str,
        path: PathBuf,
        source: io::Error,
    },
    /// A damaged file was moved `aside`, the new file could not be written, and the damaged file
    /// could not be moved back.
    LeftAside {
        path: PathBuf,
        aside: PathBuf,
        source: io::Error,
    },
    Input(io::Error),
    Output(io::Error),
}

impl From<PlayError> for Error {
    fn from(error: PlayError) -> Self {
        Self::Play(error)
    }
}

impl From<Usage> for Error {
    fn from(usage: Usage) -> Self {
        Self::Usage(usage)
    }
}

impl From<MoveError> for Error {
    fn from(error: MoveError) -> Self {
        PlayError::Move(error).into()
    }
}

impl Error {
    /// Whether the reader of standard output has gone, as with `| head`.
    pub(crate) fn is_closed_pipe(&self) -> bool {
        matches!(self, Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe)
    }

    pub(crate) fn code(&self) -> Code {
        match self {
            Self::Play(error) => error.code(),
            Self::InListFromSettings(error) | Self::InNamedSave(error) => error.code(),
            Self::Usage(_) => Code::Usage,
            Self::BadSecret(_)
            | Self::BadCode
            | Self::NewerCode
            | Self::SecretOutOfBounds { .. } => Code::InvalidWord,
            Self::UnknownList { .. }
            | Self::BadList { .. }
            | Self::NoEligibleWord { .. }
            | Self::LengthsCrossed => Code::InvalidList,
            Self::DamagedSave { .. } | Self::DamagedSettings { .. } => Code::DamagedSave,
            Self::NewerSave { .. } => Code::NewerSave,
            Self::Busy { .. } => Code::Busy,
            Self::NoDataDirectory
            | Self::Save { .. }
            | Self::Settings { .. }
            | Self::LeftAside { .. }
            | Self::Input(_)
            | Self::Output(_) => Code::Io,
        }
    }
}

/// Shortens a very long text to its start and end, so that a message can quote it.
pub(crate) fn excerpt(text: String) -> String {
    const LONGEST_WHOLE: usize = 450;
    const KEPT_AT_START: usize = 120;
    const KEPT_AT_END: usize = 110;
    let length = text.chars().count();
    if length <= LONGEST_WHOLE {
        return text;
    }
    let start: String = text.chars().take(KEPT_AT_START).collect();
    let end: String = text.chars().skip(length - KEPT_AT_END).collect();
    format!("{start}…{end}")
}
