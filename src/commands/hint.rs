//! `hangman hint`: names the best letter to try.

use super::shared::{Context, current_game, moves};
use crate::error::Result;
use crate::output::reply::game;

pub(super) fn run(context: &Context<'_>) -> Result<()> {
    context.console.answer(|look| {
        let state = context.save.current()?;
        let hint = moves::hint(&state, context)?;
        Ok(game::hint(&current_game(&state, &look.host), hint, look))
    })
}
