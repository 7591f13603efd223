//! `hangman hint`: names the best letter to try.

use super::shared::{Context, clues};
use crate::error::Result;
use crate::output::reply::game;

pub(super) fn run(context: &Context<'_>) -> Result<()> {
    context.console.answer(|look| {
        let state = context.save.current()?;
        let view = clues::view(&state, &look.host);
        let hint = view.hint()?;
        context.save.count_hint(&state);
        Ok(game::hint(state.number(), &view, hint, look))
    })
}
