//! Every way a command can fail: the message, the code for scripts, the exit status.
//!
//! A message names the cause, then what to do next.

mod usage;

use std::io;
use std::path::PathBuf;

use crate::engine::{LetterError, MoveError, PlayedDay, WordError};
pub(crate) use usage::Usage;

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

/// Displays as the cause alone; see [`Error::message`].
#[derive(Debug, thiserror::Error)]
pub(crate) enum Error {
    #[error("there is no game yet in {path}")]
    NoGame { path: PathBuf },
    #[error("there is no save {path}")]
    NoSuchSave { path: PathBuf },
    #[error("no game has been played to its end yet")]
    NothingToShare,
    #[error("the history has no daily game")]
    NoDailyGame,
    #[error("no word of this list is waiting to be practised")]
    NothingMissed,
    #[error("the word of {} has been played: you {}, with {} wrong", .0.day, if .0.won { "won" } else { "lost" }, .0.misses)]
    DailyPlayed(PlayedDay),
    #[error(transparent)]
    Move(#[from] MoveError),
    #[error(transparent)]
    Usage(#[from] Usage),
    #[error(transparent)]
    BadLetter(LetterError),
    #[error("that cannot be the word: {0}")]
    BadAttempt(WordError),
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

/// What a script learns of an error.
pub(crate) struct Code {
    /// The `error` field under `--json`.
    pub(crate) name: &'static str,
    pub(crate) exit_status: u8,
}

impl Error {
    pub(crate) fn code(&self) -> Code {
        let (name, exit_status) = match self {
            Self::NoGame { .. }
            | Self::NoSuchSave { .. }
            | Self::NothingToShare
            | Self::NoDailyGame
            | Self::NothingMissed => ("no_game", 1),
            Self::Move(MoveError::GameOver) | Self::DailyPlayed { .. } => ("game_over", 1),
            Self::Usage(_) => ("usage", 2),
            Self::Move(MoveError::WrongLength { .. })
            | Self::BadLetter(_)
            | Self::BadAttempt(_) => ("invalid_guess", 2),
            Self::BadSecret(_)
            | Self::BadCode
            | Self::NewerCode
            | Self::SecretOutOfBounds { .. } => ("invalid_word", 2),
            Self::UnknownList { .. } | Self::BadList { .. } | Self::NoEligibleWord { .. } => {
                ("invalid_list", 2)
            }
            Self::DamagedSave { .. } => ("damaged_save", 3),
            Self::NewerSave { .. } => ("newer_save", 3),
            Self::Busy { .. } => ("busy", 3),
            Self::NoDataDirectory
            | Self::Save { .. }
            | Self::LeftAside { .. }
            | Self::Input(_)
            | Self::Output(_) => ("io", 3),
        };
        Code { name, exit_status }
    }

    /// The cause, then the next step.
    pub(crate) fn message(&self) -> String {
        if let Self::BadList { list, fault } = self {
            return Self::BadList { list: excerpt(list.clone()), fault: fault.clone() }.to_string();
        }
        let cause = excerpt(self.to_string());
        let step = match self {
            Self::Usage(_) | Self::BadList { .. } => return cause,
            Self::UnknownList { name, is_file: true, .. } => {
                &format!("For the file, write `./{name}`.")
            }
            Self::UnknownList { .. } => {
                "Choose one, or give a file by a path with a `.` or a `/` in it."
            }
            Self::NoGame { .. } => "Start one with `hangman new`.",
            Self::NothingToShare => "Finish one, or share a word of your own with --word.",
            Self::NoSuchSave { .. } => "Check its name and folder.",
            Self::NoDailyGame => "Play today's with `hangman new --daily`.",
            Self::NothingMissed => "Leave out --missed to play any of them.",
            Self::DailyPlayed { .. } => "Come back tomorrow, or play another with `hangman new`.",
            Self::BadCode => "Paste the whole code, just as it was sent.",
            Self::NewerCode => "Upgrade hangman.",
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
            Self::Input(_) => "Check the input and try again.",
            Self::LeftAside { .. } => "Check the folder, then start a game with `hangman new`.",
            Self::Output(_) => "Any move was saved; see it with `hangman show`.",
        };
        format!("{cause}. {step}")
    }
}

/// Leaves out the middle of a text that quotes more than a line or so of its input.
pub(crate) fn excerpt(text: String) -> String {
    if text.chars().nth(450).is_none() {
        return text;
    }
    let mut places = text.char_indices().map(|(at, _)| at);
    let (cut, resume) = (places.nth(140).unwrap_or(0), places.nth_back(110).unwrap_or(0));
    format!("{}…{}", &text[..cut], &text[resume..])
}
