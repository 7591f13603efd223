//! Every way in which a command can fail, with the error code and exit status for scripts.
//!
//! An error's `Display` says what went wrong, and `output::error` adds the next step. The text of a
//! [`PlayError`] is in the message files instead, so that it can be translated.

mod code;
mod play;
mod usage;

use std::io;
use std::path::PathBuf;

use crate::engine::{MoveError, WordError, builtin};
pub(crate) use code::Code;
pub(crate) use play::PlayError;
pub(crate) use usage::Usage;

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Debug, thiserror::Error)]
pub(crate) enum Error {
    #[error(transparent)]
    Play(#[from] PlayError),
    #[error(transparent)]
    Usage(#[from] Usage),
    #[error("that cannot be the secret: {}", secret_fault(*.0))]
    BadSecret(WordError),
    #[error("that code is incomplete or mistyped")]
    BadCode,
    #[error("that code was made by a newer version of hangman")]
    NewerCode,
    #[error(
        "the secret has {letters} {}, which is outside the length limits",
        if *letters == 1 { "letter" } else { "letters" }
    )]
    SecretOutOfBounds { letters: usize },
    #[error(
        "there is no built-in list `{name}`. The lists are {}, and themes such as german-animals \
         (see `hangman lists`)",
        builtin::names().collect::<Vec<_>>().join(", ")
    )]
    UnknownList { name: String, is_file: bool },
    #[error("cannot use {list} as a word list: {fault}")]
    BadList { list: String, fault: String },
    /// An error in the word list, when that list came from `hangman set`.
    #[error(transparent)]
    InListFromSettings(Box<Self>),
    #[error("no word of this list has the requested length. The nearest {}", lengths(.nearest))]
    NoEligibleWord { nearest: Vec<usize> },
    #[error("--min-length is greater than --max-length")]
    LengthsCrossed,
    /// An error in a save that was named after `stats` or `history --csv`. That is usually someone
    /// else's save, so the normal advice for the player's own save does not apply.
    #[error(transparent)]
    InNamedSave(Box<Self>),
    #[error("{path} is damaged or is not a hangman save: {reason}")]
    DamagedSave { path: PathBuf, reason: String },
    #[error("the settings file {path} is damaged: {reason}")]
    DamagedSettings { path: PathBuf, reason: String },
    #[error("{path} is in format {version}, which needs a newer version of hangman")]
    NewerSave { path: PathBuf, version: u64 },
    #[error("another process has held the lock {path} for {seconds} seconds")]
    Busy { path: PathBuf, seconds: u64 },
    #[error("there is no home directory to keep the save in")]
    NoDataDirectory,
    #[error("cannot {action} {path}: {source}")]
    Save { action: &'static str, path: PathBuf, source: io::Error },
    #[error("cannot {action} {path}: {source}")]
    Settings { action: &'static str, path: PathBuf, source: io::Error },
    /// A damaged file was moved `aside`, the new file could not be written, and the damaged file
    /// could not be moved back.
    #[error("cannot write {path}: {source}. The damaged file is now {aside}")]
    LeftAside { path: PathBuf, aside: PathBuf, source: io::Error },
    #[error("cannot read the input: {0}")]
    Input(io::Error),
    #[error("cannot write the output: {0}")]
    Output(io::Error),
}

fn secret_fault(fault: WordError) -> String {
    match fault {
        WordError::Character('\n') => "it has several lines".into(),
        WordError::Character(char::REPLACEMENT_CHARACTER) => "it is not UTF-8 text".into(),
        other => other.to_string(),
    }
}

fn lengths(nearest: &[usize]) -> String {
    match nearest {
        [shorter, longer] => format!("lengths are {shorter} and {longer}"),
        _ => format!("length is {}", nearest.first().unwrap_or(&0)),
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
