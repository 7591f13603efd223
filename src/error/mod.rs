//! Every way a command can fail: the message, the code for scripts, the exit status.
//!
//! A message names the cause, then what to do next.

mod code;
mod setback;
mod usage;

use std::io;
use std::path::PathBuf;

use crate::engine::{MoveError, WordError};
pub(crate) use code::Code;
pub(crate) use setback::Setback;
pub(crate) use usage::Usage;

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

/// Displays as the cause alone; see [`Error::message`].
#[derive(Debug, thiserror::Error)]
pub(crate) enum Error {
    /// The host has the words for this one.
    #[error("{0:?}")]
    Setback(Setback),
    #[error(transparent)]
    Usage(#[from] Usage),
    #[error("that cannot be the secret: {0}")]
    BadSecret(WordError),
    #[error("that code is cut short or mistyped")]
    BadCode,
    #[error("that code is from a newer hangman")]
    NewerCode,
    #[error("the length of the secret, {letters}, is out of bounds")]
    SecretOutOfBounds { letters: usize },
    #[error("there is no built-in list `{name}`, only {}", names.join(", "))]
    UnknownList { name: String, names: Vec<&'static str>, is_file: bool },
    #[error("cannot use {list} as a word list: {fault}")]
    BadList { list: String, fault: String },
    #[error("no word is within the bounds: this list's words have {shortest} to {longest} letters")]
    NoEligibleWord { shortest: usize, longest: usize },
    #[error("{path} is damaged or is not a hangman save: {reason}")]
    DamagedSave { path: PathBuf, reason: String },
    #[error("{path} is in format {version}, from a newer hangman")]
    NewerSave { path: PathBuf, version: u64 },
    #[error("another process has held the lock {path} for {seconds} seconds")]
    Busy { path: PathBuf, seconds: u64 },
    #[error("there is no home directory to keep the save in")]
    NoDataDirectory,
    #[error("cannot {action} {path}: {source}")]
    Save { action: &'static str, path: PathBuf, source: io::Error },
    #[error("cannot write {path}: {source}. The damaged file is now {aside}")]
    LeftAside { path: PathBuf, aside: PathBuf, source: io::Error },
    #[error("cannot read the input: {0}")]
    Input(io::Error),
    #[error("cannot write the output: {0}")]
    Output(io::Error),
}

impl From<Setback> for Error {
    fn from(setback: Setback) -> Self {
        Self::Setback(setback)
    }
}

impl From<MoveError> for Error {
    fn from(error: MoveError) -> Self {
        Setback::Move(error).into()
    }
}

impl Error {
    pub(crate) fn code(&self) -> Code {
        match self {
            Self::Setback(setback) => setback.code(),
            Self::Usage(_) => Code::Usage,
            Self::BadSecret(_)
            | Self::BadCode
            | Self::NewerCode
            | Self::SecretOutOfBounds { .. } => Code::InvalidWord,
            Self::UnknownList { .. } | Self::BadList { .. } | Self::NoEligibleWord { .. } => {
                Code::InvalidList
            }
            Self::DamagedSave { .. } => Code::DamagedSave,
            Self::NewerSave { .. } => Code::NewerSave,
            Self::Busy { .. } => Code::Busy,
            Self::NoDataDirectory
            | Self::Save { .. }
            | Self::LeftAside { .. }
            | Self::Input(_)
            | Self::Output(_) => Code::Io,
        }
    }

    /// The cause, then the next step, in English.
    pub(crate) fn message(&self) -> String {
        let step = match self {
            // These have the step in their own text.
            Self::BadList { .. } => return self.to_string(),
            Self::Setback(_) | Self::Usage(_) => return excerpt(self.to_string()),

            Self::UnknownList { name, is_file: true, .. } => {
                &format!("For the file, write `./{name}`.")
            }
            Self::UnknownList { .. } => {
                "Choose one, or give a file by a path with a `.` or a `/` in it."
            }
            Self::BadCode => "Paste the whole code, just as it was sent.",
            Self::NewerCode => "Upgrade hangman.",
            Self::BadSecret(_) => "Choose another word or phrase.",
            Self::SecretOutOfBounds { .. } | Self::NoEligibleWord { .. } => {
                "Change --min-length or --max-length."
            }
            Self::DamagedSave { .. } => {
                "Use `hangman new --force` to move it aside, or --state to choose another file."
            }
            Self::NewerSave { .. } => "Upgrade hangman, or choose another file with --state.",
            Self::Busy { .. } => "Nothing has changed; try again when it has finished.",
            Self::NoDataDirectory => "Name a file with --state or HANGMAN_STATE.",
            Self::Save { .. } => {
                "The game is unchanged. Check the path, its permissions and the free space, or choose another with --state."
            }
            Self::Input(_) => "Check the input and try again.",
            Self::LeftAside { .. } => "Check the folder, then start a game with `hangman new`.",
            Self::Output(_) => "Any move was saved; see it with `hangman show`.",
        };
        format!("{}. {step}", excerpt(self.to_string()))
    }
}

/// Leaves out the middle of a text that quotes more than a line or so of its input.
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
