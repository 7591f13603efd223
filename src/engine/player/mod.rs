//! One player: the current game, and what is kept of the games before it.
//!
//! The current game joins the earlier ones only when the next is dealt. Until then it
//! is added on reading, so it cannot be counted twice or missed.
//!
//! The history is not part of a player, as few commands look at it. The rules that do
//! take it as an argument.

pub(super) mod days;
pub(super) mod dealing;
pub(super) mod event;
pub(super) mod finished_game;
pub(super) mod stats;
#[cfg(test)]
mod tests;

use jiff::civil::Date;

use crate::engine::deal::recent::RecentWords;
use crate::engine::game::view::View;
use crate::engine::game::{Game, Status};
use days::DailyStats;
use event::Event;
use finished_game::FinishedGame;
use stats::Stats;

/// How many games the history holds.
pub(crate) const KEPT_GAMES: usize = 200;

#[derive(Clone, Debug)]
pub(crate) struct Player {
    pub(crate) game: Game,
    /// The current game's number, from 1.
    number: u64,
    past: Past,
}

/// What is kept of the games before the current one.
#[derive(Clone, Debug, Default)]
pub(crate) struct Past {
    pub(crate) stats: Stats,
    pub(crate) days: DailyStats,
    pub(crate) used: RecentWords,
}

/// An event, and the player after it.
pub(crate) struct Turn {
    pub(crate) player: Player,
    pub(crate) event: Event,
}

impl Player {
    /// Rebuilds a player, or says why no run of games gives this past.
    pub(crate) fn restore(game: Game, number: u64, past: Past) -> Result<Self, &'static str> {
        if !past.stats.is_possible() || u64::from(past.stats.played()) >= number {
            return Err("its record of earlier games does not add up");
        }
        if !past.days.is_possible() {
            return Err("its record of days does not add up");
        }
        Ok(Self { game, number, past })
    }

    pub(crate) fn number(&self) -> u64 {
        self.number
    }

    pub(crate) fn past(&self) -> &Past {
        &self.past
    }

    pub(crate) fn is_playing(&self) -> bool {
        self.game.status() == Status::Playing
    }

    /// What the player sees of the current game.
    pub(crate) fn view(&self) -> View<'_> {
        self.game.view().with_streak(self.streak_on(self.game.data().day))
    }

    /// The days won in a row up to `day`. It is 0 unless that is one of the last days won.
    pub(crate) fn streak_on(&self, day: Option<Date>) -> u32 {
        day.and_then(|day| self.days().find(day)).map_or(0, |played| played.streak)
    }

    /// The current game, if it has ended.
    pub(crate) fn finished_game(&self) -> Option<FinishedGame> {
        if self.is_playing() { None } else { Some(FinishedGame::new(self.number, &self.game)) }
    }

    /// The last games that count, oldest first: those of `history`, and the current one
    /// once it has ended.
    pub(crate) fn last_games(
        &self,
        history: impl Iterator<Item = FinishedGame>,
    ) -> Vec<FinishedGame> {
        let mut games: Vec<FinishedGame> = history.chain(self.finished_game()).collect();
        games.split_off(games.len().saturating_sub(KEPT_GAMES))
    }

    /// The counts of every finished game.
    pub(crate) fn stats(&self) -> Stats {
        let mut stats = self.past.stats.clone();
        if let Some(finished) = self.finished_game() {
            stats.count(&finished);
        }
        stats
    }

    /// The counts of every finished daily game.
    pub(crate) fn days(&self) -> DailyStats {
        let mut days = self.past.days.clone();
        if let Some(finished) = self.finished_game() {
            days.count(&finished);
        }
        days
    }
}
