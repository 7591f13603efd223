//! `hangman share`: prints the last result with a challenge code, or makes a challenge from a
//! word of the player's own.

use std::ffi::OsStr;

use super::options;
use super::options::list::ListChoice;
use super::shared::challenge::Challenge;
use super::shared::input::Input;
use super::shared::{Context, sharing};
use crate::cli::{ListOptions, ShareOptions};
use crate::engine::LetterRules;
use crate::error::{Error, PlayError, Result};
use crate::output::reply::share;
use crate::store::Contents;

pub(super) fn run(options: &ShareOptions, context: &Context<'_>) -> Result<()> {
    context.console.answer(|look| {
        if let Some(word) = &options.word {
            return Ok(share::challenge(own_challenge(word, options, context)?.code(), look));
        }
        let nothing =
            || if options.daily { PlayError::NoDailyGame } else { PlayError::NothingToShare };
        let Contents { state, history } = context.save.load()?;
        let state = state.ok_or_else(nothing)?;
        let mut newest_first = state.finished_game().into_iter().chain(history.games().rev());
        let game = newest_first.find(|game| !options.daily || game.day.is_some());
        Ok(share::result(sharing::shared(game.ok_or_else(nothing)?, &state, &look.host), look))
    })
}

/// Builds the challenge for `--word`, with the lives and language that `new --word` would use.
fn own_challenge(word: &OsStr, flags: &ShareOptions, context: &Context<'_>) -> Result<Challenge> {
    let lives = options::lives(flags.lives, None, &context.settings)?.unwrap_or_default();
    let clue = options::clue(flags.clue.as_deref())?;
    let list = ListOptions { language: flags.language, ..ListOptions::default() };
    let language = ListChoice::resolve(&list, &context.settings)?.language;
    let rules = LetterRules::new(language, flags.strict_accents);
    let word = match word.to_string_lossy().as_ref() {
        "-" => Input::new(context.console).secret(rules)?,
        text => rules.word(text).map_err(Error::BadSecret)?,
    };
    Ok(Challenge { word, clue, lives, rules })
}
