//! The statistics and streaks of daily games.

use std::ops::RangeInclusive;

use jiff::ToSpan;
use jiff::civil::Date;

use super::finished_game::FinishedGame;

/// The number of daily games whose individual results are kept. One would be enough if days were
/// always played in order, but the date can go back when a player travels or corrects the clock.
const KEPT_DAYS: usize = 7;

/// The largest possible difference, in days, between the dates in two time zones.
const MAX_DAYS_AHEAD: i32 = 2;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct DailyStats {
    pub(crate) played: u32,
    pub(crate) won: u32,
    pub(crate) best_streak: u32,
    /// The latest daily games, in the order in which they were played.
    pub(crate) latest: Vec<PlayedDay>,
}

/// The result of one daily game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PlayedDay {
    pub(crate) day: Date,
    pub(crate) misses: usize,
    /// The number of consecutive days won, up to and including this day. Zero means a loss.
    pub(crate) streak: u32,
}

impl PlayedDay {
    /// Returns the result of `game`, or `None` if it is not a daily game. Earlier days are not
    /// considered, so a win has a streak of 1.
    pub(super) fn from_game(game: &FinishedGame) -> Option<Self> {
        Some(Self { day: game.day?, misses: game.wrong().count(), streak: game.is_won().into() })
    }

    pub(crate) fn is_won(self) -> bool {
        self.streak > 0
    }
}

impl DailyStats {
    /// Returns the current number of consecutive days won. The streak is 0 if the last daily game
    /// was before yesterday.
    pub(crate) fn streak(&self, today: Date) -> u32 {
        let days_that_keep_streak = days_that_keep_streak(today);
        let entries = self.latest.iter().filter(|entry| days_that_keep_streak.contains(&entry.day));
        entries.max_by_key(|entry| entry.day).map_or(0, |entry| entry.streak)
    }

    /// Adds `game` to the statistics if it is a daily game.
    pub(crate) fn record(&mut self, game: &FinishedGame) {
        let Some(played) = PlayedDay::from_game(game) else { return };
        self.played = self.played.saturating_add(1);
        if played.is_won() {
            self.won = self.won.saturating_add(1);
        }
        self.latest.push(played);
        self.update_streaks_from(played.day);
        if self.latest.len() > KEPT_DAYS {
            self.latest.remove(0);
        }
    }

    /// Returns the result for `day`, if it is one of the latest daily games.
    pub(super) fn find(&self, day: Date) -> Option<PlayedDay> {
        self.latest.iter().copied().find(|entry| entry.day == day)
    }

    /// Returns whether the counters are consistent with each other.
    pub(super) fn is_consistent(&self) -> bool {
        self.won <= self.played
            && self.best_streak <= self.won
            && self.latest.len() <= KEPT_DAYS
            && self.latest.iter().all(|entry| entry.streak <= self.best_streak)
    }

    /// Recomputes the streaks of `first` and of the consecutive won days after it, continuing from
    /// the streak of the day before. Later days can exist because days may be played out of order.
    fn update_streaks_from(&mut self, first: Date) {
        let day_before = first.yesterday().ok().and_then(|day| self.find(day));
        let mut streak = day_before.map_or(0, |entry| entry.streak);
        for day in first.series(1.day()) {
            let won = self.latest.iter_mut().find(|entry| entry.day == day && entry.is_won());
            let Some(entry) = won else { return };
            // The cap only has an effect if the counters in the save were edited by hand.
            streak = streak.saturating_add(1).min(self.won);
            entry.streak = streak;
            self.best_streak = self.best_streak.max(streak);
        }
    }
}

/// Returns the days on which a win keeps the streak alive as of `today`. They start with yesterday,
/// and include the later dates that a player may have reached in another time zone.
pub(super) fn days_that_keep_streak(today: Date) -> RangeInclusive<Date> {
    today.saturating_sub(1.day())..=today.saturating_add(MAX_DAYS_AHEAD.days())
}
