//! `hangman share`: the last result with its challenge, or a challenge alone.

use std::ffi::OsStr;

use super::code::Challenge;
use super::remembered::Remembered;
use super::transaction::SaveFile;
use super::{clues, input, settings};
use crate::cli::ShareOptions;
use crate::engine::{FinishedGame, LetterRules};
use crate::error::{PlayError, Result};
use crate::output::reply::share::{self, ShareFields};
use crate::output::{Console, Reply};

pub(super) fn run(
    options: &ShareOptions,
    remembered: &Remembered,
    file: &SaveFile<'_>,
    console: &Console,
) -> Result<Reply<ShareFields>> {
    let look = &console.look;
    if let Some(word) = &options.word {
        return Ok(share::challenge(
            own_challenge(word, options, remembered, console)?.code(),
            look,
        ));
    }
    let game = clues::finished_game(newest_game(options, file)?, &look.host);
    let streak = file.current()?.streak_on(game.day);
    Ok(share::result(&game, streak, Challenge::from(&game).code(), look))
}

fn newest_game(options: &ShareOptions, file: &SaveFile<'_>) -> Result<FinishedGame> {
    let mut newest_first = file.last_games()?.into_iter().rev();
    if options.daily {
        Ok(newest_first.find(|game| game.day.is_some()).ok_or(PlayError::NoDailyGame)?)
    } else {
        Ok(newest_first.next().ok_or(PlayError::NothingToShare)?)
    }
}

fn own_challenge(
    word: &OsStr,
    options: &ShareOptions,
    remembered: &Remembered,
    console: &Console,
) -> Result<Challenge> {
    let lives = settings::lives(options.lives, None, remembered)?.unwrap_or_default();
    let clue = settings::clue(options.clue.as_deref())?;
    let language = settings::language(options.language, remembered)?.map(|(language, _)| language);
    let rules = LetterRules::new(language, options.strict_accents);
    Ok(Challenge { word: input::secret(word, rules, console)?, clue, lives, rules })
}
