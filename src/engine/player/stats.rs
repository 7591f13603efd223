//! A player's statistics. They are counters, so their size does not grow with the number of games.

use super::finished_game::FinishedGame;
use crate::engine::game::lives::Lives;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Stats {
    /// The number of games won, indexed by the number of misses in the game.
    pub(crate) wins_by_wrong: Vec<u32>,
    pub(crate) lost: u32,
    /// The total number of misses in all lost games.
    pub(crate) wrong_in_losses: u32,
    pub(crate) streak: u32,
    pub(crate) best_streak: u32,
}

impl Stats {
    pub(crate) fn won(&self) -> u32 {
        self.wins_by_wrong.iter().copied().fold(0, u32::saturating_add)
    }

    pub(crate) fn played(&self) -> u32 {
        self.won().saturating_add(self.lost)
    }

    /// Returns the mean number of misses per finished game, or `None` if there are no games.
    pub(crate) fn mean_wrong(&self) -> Option<f64> {
        if self.played() == 0 {
            return None;
        }
        let mut total = f64::from(self.wrong_in_losses);
        for (wrong, &wins) in (0_u32..).zip(&self.wins_by_wrong) {
            total += f64::from(wrong) * f64::from(wins);
        }
        Some(total / f64::from(self.played()))
    }

    pub(super) fn record(&mut self, game: &FinishedGame) {
        let wrong = game.wrong().count();
        if game.is_won() {
            if self.wins_by_wrong.len() <= wrong {
                self.wins_by_wrong.resize(wrong + 1, 0);
            }
            self.wins_by_wrong[wrong] = self.wins_by_wrong[wrong].saturating_add(1);
            self.streak = self.streak.saturating_add(1);
            self.best_streak = self.best_streak.max(self.streak);
        } else {
            let wrong = u32::try_from(wrong).unwrap_or(u32::MAX);
            self.wrong_in_losses = self.wrong_in_losses.saturating_add(wrong);
            self.lost = self.lost.saturating_add(1);
            self.streak = 0;
        }
    }

    /// Returns whether the counters are consistent with each other.
    pub(super) fn is_consistent(&self) -> bool {
        self.wins_by_wrong.len() <= usize::from(Lives::MAX)
            && self.streak <= self.best_streak
            && self.best_streak <= self.won()
            && self.wrong_in_losses <= self.lost.saturating_mul(Lives::MAX.into())
    }
}
