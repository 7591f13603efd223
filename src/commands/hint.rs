//! `hangman hint`: names the best letter to try.

use super::shared::{Context, clues};
use crate::error::Result;
use crate::output::reply::game;

pub(super) fn run(context: &Context<'_>) -> Result<()> {
    context.console.answer(|look| {
        let player = context.save.current()?;
        let view = clues::view(&player, &look.host);
        let hint = view.hint()?;
        context.save.count_hint(&player);
        Ok(game::hint(player.number(), &view, hint, look))
    })
}
