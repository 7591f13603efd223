//! `hangman solve`: tries the whole word or phrase.

use std::ffi::OsString;

use super::options::arguments::joined;
use super::shared::{Context, moves};
use crate::engine::Move;
use crate::error::Result;

pub(super) fn run(arguments: &[OsString], context: &Context<'_>) -> Result<()> {
    context.answer_with_board(|| moves::play(Move::Solve(&joined(arguments)), None, &context.save))
}
