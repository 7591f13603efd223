//! The errors that are part of playing, in the host's words.

use super::Host;
use crate::engine::{LetterError, MoveError, Word, WordError};
use crate::error::{Setback, excerpt};

/// The cause, then the next step.
pub(super) fn message(setback: &Setback, host: &Host) -> String {
    format!("{}. {}", excerpt(cause(setback, host)), host.say(step(setback)))
}

pub(super) fn cause(setback: &Setback, host: &Host) -> String {
    let message = match setback {
        Setback::NoGame { path } => host.message("cause-no-game").text("path", path.display()),
        Setback::NoSuchSave { path } => host.message("cause-no-save").text("path", path.display()),
        Setback::NothingToShare => host.message("cause-nothing-to-share"),
        Setback::NoDailyGame => host.message("cause-no-daily-game"),
        Setback::NothingMissed => host.message("cause-nothing-missed"),
        Setback::DayPlayed(played) => {
            let key = if played.won { "cause-day-won" } else { "cause-day-lost" };
            host.message(key).text("day", played.day).count("misses", played.misses)
        }
        Setback::Move(MoveError::GameOver) => host.message("cause-game-over"),
        Setback::Move(MoveError::WrongLength { expected, given }) => {
            host.message("cause-wrong-length").count("expected", expected).count("given", given)
        }
        Setback::BadLetter(LetterError::Empty) => host.message("cause-no-letter"),
        Setback::BadLetter(LetterError::Several) => host.message("cause-several-letters"),
        Setback::BadLetter(LetterError::Digit) => host.message("cause-digit"),
        Setback::BadLetter(LetterError::Sign) => host.message("cause-sign"),
        Setback::BadAttempt(WordError::TooLong) => {
            host.message("cause-attempt-too-long").count("limit", Word::MAX_CHARS)
        }
        // An attempt's odd characters are dropped, so its only other fault is to have no letter.
        Setback::BadAttempt(_) => host.message("cause-attempt-no-letter"),
    };
    message.to_string()
}

fn step(setback: &Setback) -> &'static str {
    match setback {
        Setback::NoGame { .. } => "step-no-game",
        Setback::NoSuchSave { .. } => "step-no-save",
        Setback::NothingToShare => "step-nothing-to-share",
        Setback::NoDailyGame => "step-no-daily-game",
        Setback::NothingMissed => "step-nothing-missed",
        Setback::DayPlayed(_) => "step-day-played",
        Setback::Move(MoveError::GameOver) => "step-game-over",
        Setback::Move(MoveError::WrongLength { .. }) => "step-wrong-length",
        Setback::BadLetter(LetterError::Several) => "step-several-letters",
        Setback::BadLetter(_) => "step-one-letter",
        Setback::BadAttempt(_) => "step-attempt",
    }
}
