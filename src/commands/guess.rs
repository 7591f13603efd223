//! `hangman guess`: plays one letter, or a whole word that fits the board.

use std::ffi::OsString;

use super::options::arguments::joined;
use super::shared::{Context, moves};
use crate::engine::Move;
use crate::error::Result;

pub(super) fn run(arguments: &[OsString], context: &Context<'_>) -> Result<()> {
    context.answer_with_board(|| moves::play(Move::Guess(&joined(arguments)), None, &context.save))
}
