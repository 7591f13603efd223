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
use crate::engine::{PlayerState, Turn};
use crate::error::Result;
use crate::output::reply::game::{self, CurrentGame, NextStep};
use crate::output::{Console, Host};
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
            Ok(game::board(&current_game(&state, &look.host), &event, look))
        })
    }
}

/// Returns the game of `state` as the replies show it.
pub(super) fn current_game<'a>(state: &'a PlayerState, host: &Host) -> CurrentGame<'a> {
    CurrentGame { number: state.number(), view: clues::view(state, host), next: next_step(state) }
}

/// Decides which game to suggest if the current one has ended.
pub(super) fn next_step(state: &PlayerState) -> NextStep {
    // Only a player who has won a daily word can have a streak, so others do not need the clock.
    let may_have_streak = !state.is_playing() && state.daily_stats().won > 0;
    if may_have_streak && state.can_continue_streak(clock::today_quietly()) {
        NextStep::TodaysWord
    } else {
        NextStep::AnotherGame
    }
}
