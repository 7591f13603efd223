//! The steps that several subcommands have in common.

pub(super) mod challenge;
pub(super) mod clock;
pub(super) mod clues;
pub(super) mod deal;
pub(super) mod input;
pub(super) mod moves;
pub(super) mod next_game;
pub(super) mod results;
pub(super) mod save_file;
pub(super) mod sharing;

use super::options::Settings;
use crate::engine::Turn;
use crate::error::Result;
use crate::output::Console;
use crate::output::reply::game;
use save_file::SaveFile;

/// What a subcommand receives in addition to its own arguments.
pub(super) struct Context<'a> {
    pub(super) console: &'a Console,
    /// The options that `hangman set` saved for this save file.
    pub(super) settings: Settings,
    pub(super) save: SaveFile<'a>,
}

impl Context<'_> {
    /// Runs `action` and prints the board that results from it.
    pub(super) fn answer_with_board(&self, action: impl FnOnce() -> Result<Turn>) -> Result<()> {
        self.console.answer(|look| {
            let Turn { state, event } = action()?;
            Ok(game::board(state.number(), &clues::view(&state, &look.host), &event, look))
        })
    }
}
