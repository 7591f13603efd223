//! `hangman give-up`: ends the game as a loss and shows the secret.

use super::shared::{Context, moves};
use crate::engine::Move;
use crate::error::Result;

pub(super) fn run(context: &Context<'_>) -> Result<()> {
    context.answer_with_board(|| moves::play(Move::GiveUp, None, &context.save))
}
