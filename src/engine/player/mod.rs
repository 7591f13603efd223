//! A player's state: the current game, and the statistics and words of earlier games.
//!
//! The current game is added to the stored statistics only when the next game is dealt. Until then,
//! the methods that return statistics add it to a copy, so it is always counted exactly once.
//!
//! The history (the list of finished games) is not stored in [`PlayerState`], because few commands need
//! it. The methods that do need it take it as an argument.

pub(super) mod class;
pub(super) mod days;
pub(super) mod dealing;
pub(super) mod deferred;
pub(super) mod event;
pub(super) mod finished_game;
pub(super) mod list_progress;
pub(super) mod stats;
#[cfg(test)]
mod tests;

use jiff::civil::Date;

use crate::engine::deal::missed::MissedWords;
use crate::engine::deal::played::{MAX_KEPT, PlayedWord};
use crate::engine::deal::rounds::Rounds;
use crate::engine::game::view::{Streaks, View};
use crate::engine::game::{Game, Status};
use days::DailyStats;
use deferred::Deferred;
use event::Event;
use finished_game::FinishedGame;
use stats::Stats;

/// Everything that a save stores, except for the history.
#[derive(Clone, Debug)]
pub(crate) struct PlayerState {
    pub(crate) game: Game,
    /// The number of the current game. The first game is number 1.
    number: u64,
    past: Past,
}

/// The statistics, rounds and missed words of the games before the current one.
#[derive(Clone, Debug, Default)]
pub(crate) struct Past {
    pub(crate) stats: Stats,
    pub(crate) daily: DailyStats,
    /// The rounds also have the secret of the current game.
    pub(crate) rounds: Deferred<Rounds>,
    pub(crate) missed: Deferred<MissedWords>,
}

/// An event, together with the player's state after the event.
pub(crate) struct Turn {
    pub(crate) state: PlayerState,
    pub(crate) event: Event,
}

impl PlayerState {
    /// Validates saved data and returns the player. If no sequence of games could have produced
    /// `past`, the error says why.
    pub(crate) fn restore(game: Game, number: u64, past: Past) -> Result<Self, &'static str> {
        if !past.stats.is_consistent() || u64::from(past.stats.played()) >= number {
            return Err("its statistics are inconsistent");
        }
        if !past.daily.is_consistent() {
            return Err("its daily statistics are inconsistent");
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

    /// Returns the player's view of the current game, including the streaks that it extends.
    pub(crate) fn view(&self) -> View<'_> {
        let view = self.game.view();
        if view.status() != Status::Won {
            return view;
        }
        view.with_streaks(Streaks {
            wins: self.stats().streak,
            days: self.streak_on(self.game.data().day),
        })
    }

    /// Returns the number of consecutive days won, up to and including `day`. Returns 0 if `day` is
    /// `None`, or is not one of the latest daily games, or was lost.
    pub(crate) fn streak_on(&self, day: Option<Date>) -> u32 {
        day.and_then(|day| self.daily_stats().find(day)).map_or(0, |played| played.streak)
    }

    /// Returns the daily streak as of `today`. While yesterday's game can still be won, this is the
    /// streak that it would continue.
    pub(crate) fn daily_streak(&self, today: Date) -> u32 {
        let unfinished = self.streak_day_of_game(today).filter(|_| self.is_playing());
        self.daily_stats().streak(unfinished.map_or(today, |day| day.min(today)))
    }

    /// Returns whether yesterday's word was won, and the word of `today` has not been played.
    pub(crate) fn can_continue_streak(&self, today: Date) -> bool {
        self.streak_on(today.yesterday().ok()) > 0 && self.daily_stats().find(today).is_none()
    }

    /// Returns the current game if it has ended.
    pub(crate) fn finished_game(&self) -> Option<FinishedGame> {
        if self.is_playing() { None } else { Some(FinishedGame::new(self.number, &self.game)) }
    }

    /// Returns up to [`MAX_KEPT`] of the latest finished games, oldest first. These are the games
    /// in `history`, followed by the current game if it has ended.
    pub(crate) fn last_games(
        &self,
        history: impl Iterator<Item = FinishedGame>,
    ) -> Vec<FinishedGame> {
        let mut games: Vec<FinishedGame> = history.chain(self.finished_game()).collect();
        games.split_off(games.len().saturating_sub(MAX_KEPT))
    }

    /// Returns the statistics of all finished games, including the current game if it has ended.
    pub(crate) fn stats(&self) -> Stats {
        let mut stats = self.past.stats.clone();
        if let Some(finished) = self.finished_game() {
            stats.record(&finished);
        }
        stats
    }

    /// Returns the words that are waiting to be practised, taking the current game into account if
    /// it has ended.
    pub(crate) fn missed_words(&self) -> MissedWords {
        let mut missed = self.past.missed.clone().into_value();
        if let Some(finished) = self.finished_game() {
            finished.update_missed(&mut missed);
        }
        missed
    }

    /// Returns the latest of `games` for each word that is still missed. The secret of a running game
    /// is left out, because naming it would spoil that game.
    pub(crate) fn games_to_review<'a>(&self, games: &'a [FinishedGame]) -> Vec<&'a FinishedGame> {
        let mut missed = self.missed_words();
        if self.is_playing() {
            missed.remove(&self.played_word());
        }
        let mut reviewed = Vec::new();
        for game in games.iter().rev() {
            if missed.contains(&game.played_word()) {
                missed.remove(&game.played_word());
                reviewed.push(game);
            }
        }
        reviewed.reverse();
        reviewed
    }

    fn played_word(&self) -> PlayedWord {
        PlayedWord::new(&self.game.data().secret, self.game.data().language())
    }

    /// Returns the statistics of all finished daily games, including the current game if it is one.
    pub(crate) fn daily_stats(&self) -> DailyStats {
        let mut daily_stats = self.past.daily.clone();
        if let Some(finished) = self.finished_game() {
            daily_stats.record(&finished);
        }
        daily_stats
    }
}
