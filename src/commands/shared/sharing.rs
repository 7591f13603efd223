//! Preparing a finished game for sharing.

use super::challenge::Challenge;
use super::{clock, clues};
use crate::engine::{FinishedGame, PlayerState};
use crate::output::Host;
use crate::output::reply::share::SharedGame;

/// Adds the streak and the invitation to `game`, which is one of the games of `state`.
pub(in crate::commands) fn shared(
    game: FinishedGame,
    state: &PlayerState,
    host: &Host,
) -> SharedGame {
    let game = clues::finished_game(game, host);
    SharedGame {
        streak: state.streak_on(game.day),
        code: Challenge::from(&game).code(),
        daily_list: game.list_with_same_daily_word(clock::today_quietly()).map(str::to_owned),
        game,
    }
}
