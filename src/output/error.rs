//! What an error says: its cause, then the next step. Only a setback is translated.

use super::Host;
use super::text::as_typed;
use crate::engine::{LetterError, MoveError, Word, WordError, first_sign};
use crate::error::{Error, Setback, excerpt};

pub(super) fn message(error: &Error, host: &Host) -> String {
    let step = match error {
        // These have the step in their own text.
        Error::BadList { .. } => return cause(error, host),
        Error::Usage(_) => return excerpt(cause(error, host)),

        Error::Setback(setback) => &step_after(setback, host),
        Error::UnknownList { name, is_file: true, .. } => {
            &format!("For the file, write `./{name}`.")
        }
        Error::UnknownList { .. } => {
            "Choose one, or give a file by a path with a `.` or a `/` in it."
        }
        Error::BadCode => "Paste the whole code, just as it was sent.",
        Error::NewerCode => "Upgrade hangman.",
        Error::BadSecret(_) => "Choose another word or phrase.",
        Error::SecretOutOfBounds { .. } | Error::NoEligibleWord { .. } => {
            "Change --min-length or --max-length."
        }
        Error::DamagedSave { .. } => {
            "Use `hangman new --force` to move it aside, or --state to choose another file."
        }
        Error::DamagedSettings { .. } => "Use `hangman set --clear` to move it aside.",
        Error::NewerSave { .. } => "Upgrade hangman, or choose another file with --state.",
        Error::Busy { .. } => "Nothing has changed; try again when it has finished.",
        Error::NoDataDirectory => "Name a file with --state or HANGMAN_STATE.",
        Error::Save { .. } => {
            "The game is unchanged. Check the path, its permissions and the free space, or choose another with --state."
        }
        Error::Input(_) => "Check the input and try again.",
        Error::LeftAside { .. } => "Check the folder, then start a game with `hangman new`.",
        Error::Output(_) => "Any move was saved; see it with `hangman show`.",
    };
    format!("{}. {step}", excerpt(cause(error, host)))
}

pub(super) fn cause(error: &Error, host: &Host) -> String {
    match error {
        Error::Setback(setback) => cause_of(setback, host),
        Error::Usage(usage) => usage.to_string(),
        Error::BadSecret(WordError::Character('\n')) => {
            "that cannot be the secret: it has several lines".into()
        }
        Error::BadSecret(fault) => format!("that cannot be the secret: {fault}"),
        Error::BadCode => "that code is cut short or mistyped".into(),
        Error::NewerCode => "that code is from a newer hangman".into(),
        Error::SecretOutOfBounds { letters } => {
            format!("the length of the secret, {letters}, is out of bounds")
        }
        Error::UnknownList { name, names, .. } => {
            format!(
                "there is no built-in list `{name}`, only {}, and themes such as german-animals (see `hangman lists`)",
                names.join(", ")
            )
        }
        Error::BadList { list, fault } => format!("cannot use {list} as a word list: {fault}"),
        Error::NoEligibleWord { shortest, longest } => format!(
            "no word is within the bounds: this list's words have {shortest} to {longest} letters"
        ),
        Error::DamagedSave { path, reason } => {
            format!("{} is damaged or is not a hangman save: {reason}", path.display())
        }
        Error::DamagedSettings { path, reason } => {
            format!("the settings file {} is damaged: {reason}", path.display())
        }
        Error::NewerSave { path, version } => {
            format!("{} is in format {version}, from a newer hangman", path.display())
        }
        Error::Busy { path, seconds } => {
            format!("another process has held the lock {} for {seconds} seconds", path.display())
        }
        Error::NoDataDirectory => "there is no home directory to keep the save in".into(),
        Error::Save { action, path, source } => {
            format!("cannot {action} {}: {source}", path.display())
        }
        Error::LeftAside { path, aside, source } => format!(
            "cannot write {}: {source}. The damaged file is now {}",
            path.display(),
            aside.display()
        ),
        Error::Input(source) => format!("cannot read the input: {source}"),
        Error::Output(source) => format!("cannot write the output: {source}"),
    }
}

fn cause_of(setback: &Setback, host: &Host) -> String {
    let message = match setback {
        Setback::NoGame { path } => host.message("cause-no-game").text("path", path.display()),
        Setback::NoSuchSave { path } => host.message("cause-no-save").text("path", path.display()),
        Setback::NothingToShare => host.message("cause-nothing-to-share"),
        Setback::NoDailyGame => host.message("cause-no-daily-game"),
        Setback::NothingMissed => host.message("cause-nothing-missed"),
        Setback::DayPlayed(played) => {
            let key = if played.is_won() { "cause-day-won" } else { "cause-day-lost" };
            host.message(key).text("day", played.day).count("misses", played.misses)
        }
        Setback::Move(MoveError::GameOver) => host.message("cause-game-over"),
        Setback::Move(MoveError::WrongLength { expected, given }) => {
            host.message("cause-wrong-length").count("expected", expected).count("given", given)
        }
        Setback::BadLetter { fault: LetterError::Empty, .. } => host.message("cause-no-letter"),
        Setback::BadLetter { fault: LetterError::Several, .. } => {
            host.message("cause-several-letters")
        }
        Setback::BadLetter { fault: LetterError::Digit, .. } => host.message("cause-digit"),
        Setback::BadLetter { fault: LetterError::Sign, typed, .. } => {
            host.message("cause-sign").text("sign", first_sign(typed))
        }
        Setback::LetterOutOfPlay(letter) => {
            host.message("cause-out-of-play").text("letter", letter)
        }
        Setback::SeveralLines => host.message("cause-several-lines"),
        Setback::BadAttempt(WordError::TooLong) => {
            host.message("cause-attempt-too-long").count("limit", Word::MAX_CHARS)
        }
        // An attempt's odd characters are dropped, so its only other fault is to have no letter.
        Setback::BadAttempt(_) => host.message("cause-attempt-no-letter"),
    };
    message.to_string()
}

pub(super) fn step_after(setback: &Setback, host: &Host) -> String {
    let key = match setback {
        Setback::NoGame { .. } => "step-no-game",
        Setback::NoSuchSave { .. } => "step-no-save",
        Setback::NothingToShare => "step-nothing-to-share",
        Setback::NoDailyGame => "step-no-daily-game",
        Setback::NothingMissed => "step-nothing-missed",
        Setback::DayPlayed(_) => "step-day-played",
        Setback::Move(MoveError::GameOver) => "step-game-over",
        Setback::Move(MoveError::WrongLength { .. }) => "step-wrong-length",
        Setback::BadLetter { fault: LetterError::Several, .. } | Setback::SeveralLines => {
            "step-several-letters"
        }
        Setback::BadLetter { example, .. } => {
            return host.message("step-one-letter").text("letter", as_typed(*example)).to_string();
        }
        Setback::LetterOutOfPlay(_) => "step-out-of-play",
        Setback::BadAttempt(_) => "step-attempt",
    };
    host.say(key)
}
