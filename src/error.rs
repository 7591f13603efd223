//! Every way a command can fail: the message, the code for scripts, the exit status.
//!
//! A message names the cause, then what to do next.

use std::path::PathBuf;
use std::{fmt, io};

use crate::engine::{LetterError, MoveError, WordError};

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Debug)]
pub(crate) enum Error {
    NoGame {
        path: PathBuf,
    },
    Move(MoveError),
    /// A whole message, of several lines if it is clap's.
    Usage(String),
    BadLetter(LetterError),
    BadAttempt(WordError),
    BadSecret(WordError),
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
    NoEligibleWord {
        shortest: usize,
        longest: usize,
    },
    DamagedSave {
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
    Input(io::Error),
    Output(io::Error),
}

impl Error {
    /// The `error` field under `--json`, and the exit status.
    pub(crate) fn code(&self) -> (&'static str, u8) {
        match self {
            Self::NoGame { .. } => ("no_game", 1),
            Self::Move(MoveError::GameOver) => ("game_over", 1),
            Self::Usage(_) => ("usage", 2),
            Self::Move(MoveError::WrongLength { .. })
            | Self::BadLetter(_)
            | Self::BadAttempt(_) => ("invalid_guess", 2),
            Self::BadSecret(_) | Self::SecretOutOfBounds { .. } => ("invalid_word", 2),
            Self::UnknownList { .. } | Self::BadList { .. } | Self::NoEligibleWord { .. } => {
                ("invalid_list", 2)
            }
            Self::DamagedSave { .. } => ("damaged_save", 3),
            Self::NewerSave { .. } => ("newer_save", 3),
            Self::Busy { .. } => ("busy", 3),
            Self::NoDataDirectory | Self::Save { .. } | Self::Input(_) | Self::Output(_) => {
                ("io", 3)
            }
        }
    }

    pub(crate) fn cause(&self) -> String {
        match self {
            Self::NoGame { path } => format!("there is no game yet in {}", path.display()),
            Self::Move(error) => error.to_string(),
            Self::Usage(message) => message.clone(),
            Self::BadLetter(error) => error.to_string(),
            Self::BadAttempt(error) => format!("that cannot be the word: {error}"),
            Self::BadSecret(error) => format!("that cannot be the secret: {error}"),
            Self::SecretOutOfBounds { letters } => {
                format!("the length of the secret, {letters}, is out of bounds")
            }
            Self::UnknownList { name, names, .. } => {
                format!("there is no built-in list `{name}`, only {}", names.join(", "))
            }
            Self::BadList { list, fault } => format!("cannot use {list} as a word list: {fault}"),
            Self::NoEligibleWord { shortest, longest } => {
                format!(
                    "no word is within the bounds: this list's words have {shortest} to {longest} letters"
                )
            }
            Self::DamagedSave { path, reason } => {
                format!("{} is damaged or is not a hangman save: {reason}", path.display())
            }
            Self::NewerSave { path, version } => {
                format!("{} is in format {version}, from a newer hangman", path.display())
            }
            Self::Busy { path, seconds } => {
                format!(
                    "another process has held the lock {} for {seconds} seconds",
                    path.display()
                )
            }
            Self::NoDataDirectory => "there is no home directory to keep the save in".into(),
            Self::Save { action, path, source } => {
                format!("cannot {action} {}: {source}", path.display())
            }
            Self::Input(source) => format!("cannot read the input: {source}"),
            Self::Output(source) => format!("cannot write the output: {source}"),
        }
    }

    fn next_step(&self) -> Option<String> {
        let step = match self {
            Self::Usage(_) | Self::BadList { .. } => return None,
            Self::UnknownList { name, is_file: true, .. } => {
                return Some(format!("For the file, write `./{name}`."));
            }
            Self::UnknownList { .. } => {
                "Choose one, or give a file by a path with a `.` or a `/` in it."
            }
            Self::NoGame { .. } => "Start one with `hangman new`.",
            Self::Move(MoveError::GameOver) => {
                "See it with `hangman show`, or start another with `hangman new`."
            }
            Self::Move(MoveError::WrongLength { .. }) => "No life is lost; try a word that fits.",
            Self::BadLetter(LetterError::Several) => {
                "Guess one, or try the whole word with `hangman solve WORD`."
            }
            Self::BadLetter(_) => "Guess one letter, as in `hangman guess e`.",
            Self::BadAttempt(_) => "Try a whole word, as in `hangman solve otter`.",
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
            Self::Input(_) => "The game is saved; check the input and try again.",
            Self::Output(_) => "Any move was saved; see it with `hangman show`.",
        };
        Some(step.into())
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.cause())?;
        self.next_step().map_or(Ok(()), |step| write!(f, ". {step}"))
    }
}

impl From<MoveError> for Error {
    fn from(error: MoveError) -> Self {
        Self::Move(error)
    }
}
