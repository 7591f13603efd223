//! `hangman give-up`: ends the game as a loss and shows the secret.

use super::shared::Context;
use super::shared::moves::Move;
use crate::error::Result;

pub(super) fn run(context: &Context<'_>) -> Result<()> {
    context.answer_with_board(|| context.save.play(&Move::GiveUp, None))
}
