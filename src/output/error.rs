//! The message of each error, which names the cause and then the next step.
//!
//! Only a [`PlayError`] is translated. The other errors are always in English.

use std::io::ErrorKind;

use super::Host;
use super::text::as_typed;
use crate::engine::{LetterError, MoveError, OtherMissed, Word, WordError};
use crate::error::{Error, PlayError, excerpt};
use crate::shell_command::quoted;

pub(super) fn message(error: &Error, host: &Host) -> String {
    let step = match error {
        // The text of these errors already includes the next step.
        Error::BadList { .. } => return cause(error, host),
        Error::Usage(_) => return excerpt(cause(error, host)),
        Error::InListFromSettings(error) => {
            let (message, set) = (message(error, host), host.hangman.arg("set"));
            return format!(
                "{message} This list was saved by `{set}`. To save a different list, run `{set}` \
                 with --list."
            );
        }

        Error::Play(error) => &play_error_next_step(error, host),
        Error::InNamedSave(error) if matches!(**error, Error::NewerSave { .. }) => {
            "That file was left out. Upgrade hangman to read it."
        }
        Error::InNamedSave(error) if matches!(**error, Error::Save { .. }) => {
            "Name each save file, not its folder, and check that you may read it."
        }
        Error::InNamedSave(_) => "That file was left out. Ask its owner for another copy.",
        Error::UnknownList { name, is_file: true } => {
            &format!("For the file, write `{}`.", quoted(&format!("./{name}")))
        }
        Error::UnknownList { .. } => {
            "Choose one of those. To use a file instead, give a path that contains a `.` or a `/`."
        }
        Error::BadCode => "Paste the whole code, exactly as it was sent.",
        Error::NewerCode => "Upgrade hangman.",
        Error::BadSecret(WordError::Character(char::REPLACEMENT_CHARACTER)) => {
            "Set your terminal to UTF-8, or choose another word."
        }
        Error::BadSecret(_) => "Choose another word or phrase.",
        Error::SecretOutOfBounds { .. } | Error::NoEligibleWord { .. } | Error::LengthsCrossed => {
            "Change --min-length or --max-length."
        }
        Error::DamagedSave { .. } => &format!(
            "To rename it and start again, run `{}`. To use another file, add --state.",
            host.hangman.arg("new").arg("--force")
        ),
        Error::DamagedSettings { .. } => &format!(
            "To rename it and start with no saved options, run `{}`.",
            host.hangman.arg("set").arg("--clear")
        ),
        Error::NewerSave { .. } => "Upgrade hangman, or choose another file with --state.",
        Error::Busy { .. } => {
            "This change was not saved. Try again when that process has finished."
        }
        Error::NoDataDirectory => "Choose a file with --state or HANGMAN_STATE.",
        // `play` reads the save again after it has saved a move, so these cannot say what was saved.
        Error::Save { action: "read" | "use", .. } => {
            "Check the path and its permissions, or choose another file with --state."
        }
        Error::Save { .. } => {
            "This change was not saved. Check the path, its permissions and the free space, or choose another file with --state."
        }
        Error::Settings { source, .. } if source.kind() == ErrorKind::PermissionDenied => {
            "That file contains the saved options. If the save is shared, share this file too, by giving it the same group and permissions."
        }
        Error::Settings { .. } => {
            "The saved options are unchanged. Check the file, its permissions and the free space."
        }
        Error::Input(_) => "Check the input and try again.",
        Error::LeftAside { .. } => {
            &format!("Check the folder, then start a game with `{}`.", host.hangman.arg("new"))
        }
        Error::Output(_) => &format!(
            "If you made a move, it was saved. To see the board, run `{}`.",
            host.hangman.arg("show")
        ),
    };
    format!("{}. {step}", excerpt(cause(error, host)))
}

pub(super) fn cause(error: &Error, host: &Host) -> String {
    match error {
        Error::Play(error) => play_error_cause(error, host),
        other => other.to_string(),
    }
}

fn play_error_cause(error: &PlayError, host: &Host) -> String {
    let message = match error {
        PlayError::NoGame { path } => host.message("cause-no-game").text("path", path.display()),
        PlayError::NoSuchSave { path } => {
            host.message("cause-no-save").text("path", path.display())
        }
        PlayError::NothingToShare => host.message("cause-nothing-to-share"),
        PlayError::NoDailyGame => host.message("cause-no-daily-game"),
        PlayError::NothingMissed(other) => host.message(match other {
            OtherMissed::Nowhere => "cause-nothing-missed",
            OtherMissed::OtherLengths => "cause-missed-other-lengths",
            OtherMissed::OtherLists => "cause-missed-other-lists",
        }),
        PlayError::DayPlayed { played, .. } => {
            let key = if played.is_won() { "cause-day-won" } else { "cause-day-lost" };
            host.message(key).text("day", played.day).count("misses", played.misses)
        }
        PlayError::DailyUnfinished(day) => host.message("cause-daily-unfinished").text("day", day),
        PlayError::Move(error) => return move_error_cause(error, host),
        PlayError::SeveralLines => host.message("cause-several-lines"),
        PlayError::UnconfirmedGiveUp => host.message("cause-unconfirmed-give-up"),
    };
    message.to_string()
}

fn move_error_cause(error: &MoveError, host: &Host) -> String {
    let message = match error {
        MoveError::GameOver => host.message("cause-game-over"),
        MoveError::NotUtf8 => host.message("cause-not-utf8"),
        MoveError::BadLetter { fault, .. } => match fault {
            LetterError::Empty => host.message("cause-no-letter"),
            LetterError::Several => host.message("cause-several-letters"),
            LetterError::Digit => host.message("cause-digit"),
            LetterError::Symbol(symbol) => host.message("cause-symbol").text("symbol", symbol),
        },
        MoveError::OutsideAlphabet(letter) => {
            host.message("cause-outside-alphabet").text("letter", letter)
        }
        MoveError::BadAttempt(WordError::TooLong) => {
            host.message("cause-attempt-too-long").count("limit", Word::MAX_CHARS)
        }
        // Invalid characters are dropped from an attempt, so the only other fault is a lack of letters.
        MoveError::BadAttempt(_) => host.message("cause-attempt-no-letter"),
        MoveError::WrongLength { expected, given } => {
            host.message("cause-wrong-length").count("expected", expected).count("given", given)
        }
        MoveError::DoesNotFit(word) => host.message("cause-does-not-fit").text("word", word),
        MoveError::NoLetterShown { .. } => host.message("cause-no-letter-shown"),
    };
    message.to_string()
}

pub(super) fn play_error_next_step(error: &PlayError, host: &Host) -> String {
    let key = match error {
        PlayError::NoGame { .. } => "step-no-game",
        PlayError::NoSuchSave { .. } => "step-no-save",
        PlayError::NothingToShare => "step-nothing-to-share",
        PlayError::NoDailyGame => "step-no-daily-game",
        PlayError::NothingMissed(OtherMissed::Nowhere) => "step-nothing-missed",
        PlayError::NothingMissed(OtherMissed::OtherLengths) => "step-missed-other-lengths",
        PlayError::NothingMissed(OtherMissed::OtherLists) => "step-missed-other-lists",
        PlayError::DayPlayed { is_from_other_list: true, .. } => {
            return format!("{} {}", host.say("daily-other-list"), host.say("step-day-played"));
        }
        PlayError::DayPlayed { .. } => "step-day-played",
        PlayError::DailyUnfinished(_) => "step-daily-unfinished",
        PlayError::SeveralLines | PlayError::UnconfirmedGiveUp => "moves",
        PlayError::Move(error) => match error {
            MoveError::GameOver => "step-game-over",
            MoveError::NotUtf8 => "step-not-utf8",
            MoveError::OutsideAlphabet(_) => "step-outside-alphabet",
            MoveError::BadAttempt(WordError::NoLetter) => "step-attempt",
            MoveError::BadAttempt(_) | MoveError::WrongLength { .. } | MoveError::DoesNotFit(_) => {
                "step-word-refused"
            }
            MoveError::BadLetter { example, .. } => {
                let letter = as_typed(*example);
                return host.message("step-one-letter").text("letter", letter).to_string();
            }
            MoveError::NoLetterShown { typed, .. } => {
                return host.message("step-solve").text("word", quoted(typed)).to_string();
            }
        },
    };
    host.say(key)
}
