//! `hangman rules`: explains the game, below the current board if there is one.

use super::options::list::ListChoice;
use super::options::{self, Settings};
use super::shared::{Context, current_game};
use crate::cli::ListOptions;
use crate::engine::{Difficulty, Language, Lives};
use crate::error::Result;
use crate::output::reply::rules;
use crate::store::Contents;

pub(super) fn run(Context { console, save, settings }: &Context<'_>) -> Result<()> {
    console.answer(|look| {
        // The rules can be explained without the save, so a failure to load it is only a warning.
        let Contents { state, .. } = save.load().unwrap_or_else(|error| {
            console.warn_of(&error);
            Contents::default()
        });
        let game = state.as_ref().map(|state| current_game(state, &look.host));
        let terms = match &game {
            Some(game) => Ok((game.view.lives(), game.view.language())),
            None => terms_of_new(settings),
        };
        let (lives, language) =
            terms.inspect_err(|error| console.warn_of(error)).unwrap_or_default();
        Ok(rules::reply(lives, language, game.as_ref(), look))
    })
}

/// Returns the lives and the language that `hangman new` would use.
fn terms_of_new(settings: &Settings) -> Result<(Lives, Option<Language>)> {
    let lives =
        options::lives(None, None, settings)?.or(settings.difficulty.map(Difficulty::lives));
    let language = ListChoice::resolve(&ListOptions::default(), settings)?.language;
    Ok((lives.unwrap_or_default(), language))
}
