//! `hangman new`: deals a word and prints the board.

use std::mem::ManuallyDrop;

use super::shared::deal::deal;
use super::shared::next_game::NextGame;
use super::shared::{Context, current_game};
use crate::cli::DealOptions;
use crate::engine::Turn;
use crate::error::Result;
use crate::output::reply::game;

pub(super) fn run(options: &DealOptions, context: &Context<'_>) -> Result<()> {
    context.console.answer(|look| {
        // The process is about to end, so do not spend time freeing each entry of a large list.
        let next = ManuallyDrop::new(NextGame::resolve(options, context)?);
        let Turn { state, event } = deal(&next, context)?;
        Ok(game::new(&current_game(&state, &look.host), &event, look))
    })
}
