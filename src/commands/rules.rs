//! `hangman rules`: explains the game, below the current board if there is one.

use super::shared::{Context, clues};
use crate::error::Result;
use crate::output::reply::rules;
use crate::store::Contents;

pub(super) fn run(Context { console, save, .. }: &Context<'_>) -> Result<()> {
    console.answer(|look| {
        // The rules can be explained without the save, so a failure to load it is only a warning.
        let Contents { state, .. } = save.load().unwrap_or_else(|error| {
            console.warn_of(&error);
            Contents::default()
        });
        let view = state.as_ref().map(|state| clues::view(state, &look.host));
        Ok(rules::reply(view.as_ref(), look))
    })
}
