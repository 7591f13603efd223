//! `hangman guess`: plays one letter. At a terminal, it also accepts a whole word that fits the
//! board.

use std::ffi::OsString;

use super::options::arguments::joined;
use super::shared::Context;
use super::shared::moves::Move;
use crate::error::Result;

pub(super) fn run(arguments: &[OsString], context: &Context<'_>) -> Result<()> {
    context.answer_with_board(|| context.save.play(&Move::Guess(&joined(arguments)), None))
}
