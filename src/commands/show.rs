//! `hangman show`: prints the board of the current game.

use super::shared::Context;
use crate::engine::{Event, Turn};
use crate::error::Result;

pub(super) fn run(context: &Context<'_>) -> Result<()> {
    context.answer_with_board(|| Ok(Turn { state: context.save.current()?, event: Event::Shown }))
}
