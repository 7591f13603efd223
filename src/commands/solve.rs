//! `hangman solve`: tries the whole word or phrase.

use std::ffi::OsString;

use super::options::arguments::joined;
use super::shared::Context;
use super::shared::moves::Move;
use crate::error::Result;

pub(super) fn run(arguments: &[OsString], context: &Context<'_>) -> Result<()> {
    context.answer_with_board(|| context.save.play(&Move::Solve(&joined(arguments)), None))
}
