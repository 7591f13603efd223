//! `hangman share`: prints the last result with a challenge code, or makes a challenge from a
//! word of the player's own.

use std::ffi::OsStr;

use super::options::deal;
use super::options::list::{ListChoice, ListFlags};
use super::shared::challenge::Challenge;
use super::shared::input::Input;
use super::shared::save_file::SaveFile;
use super::shared::{Context, clues};
use crate::cli::ShareOptions;
use crate::engine::{FinishedGame, LetterRules};
use crate::error::{PlayError, Result};
use crate::output::reply::share;

pub(super) fn run(options: &ShareOptions, context: &Context<'_>) -> Result<()> {
    context.console.answer(|look| {
        if let Some(word) = &options.word {
            return Ok(share::challenge(own_challenge(word, options, context)?.code(), look));
        }
        let game = clues::finished_game(newest_game(options, &context.save)?, &look.host);
        let streak = context.save.current()?.streak_on(game.day);
        Ok(share::result(&game, streak, Challenge::from(&game).code(), look))
    })
}

fn newest_game(options: &ShareOptions, save: &SaveFile<'_>) -> Result<FinishedGame> {
    let mut newest_first = save.last_games()?.into_iter().rev();
    if options.daily {
        Ok(newest_first.find(|game| game.day.is_some()).ok_or(PlayError::NoDailyGame)?)
    } else {
        Ok(newest_first.next().ok_or(PlayError::NothingToShare)?)
    }
}

/// Builds the challenge for `--word`, with the lives and language that `new --word` would use.
fn own_challenge(word: &OsStr, flags: &ShareOptions, context: &Context<'_>) -> Result<Challenge> {
    let lives = deal::lives(flags.lives, None, &context.settings)?.unwrap_or_default();
    let clue = deal::clue(flags.clue.as_deref())?;
    let list = ListFlags { language: flags.language, ..ListFlags::default() };
    let language = ListChoice::resolve(list, &context.settings)?.language;
    let rules = LetterRules::new(language, flags.strict_accents);
    Ok(Challenge { word: Input::new(context.console).secret(word, rules)?, clue, lives, rules })
}
