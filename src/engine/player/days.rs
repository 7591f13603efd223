//! The record of daily games.

use jiff::ToSpan;
use jiff::civil::Date;

use super::finished_game::FinishedGame;

/// How many daily games are remembered one by one. One would do if days were always
/// played in order, but a traveller or a corrected clock can go back a day.
const KEPT_DAYS: usize = 7;

/// How many days the date in one time zone can be ahead of that in another.
const MAX_DAYS_AHEAD: i32 = 2;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct DailyStats {
    pub(crate) played: u32,
    pub(crate) won: u32,
    pub(crate) best_streak: u32,
    /// The last daily games, in the order played.
    pub(crate) latest: Vec<PlayedDay>,
}

/// How the game of one day went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PlayedDay {
    pub(crate) day: Date,
    pub(crate) misses: usize,
    /// How many days in a row were won, up to and with this one. So 0 means that it was lost.
    pub(crate) streak: u32,
}

impl PlayedDay {
    /// A daily `game` taken alone, so that a win is a streak of one.
    pub(super) fn of(game: &FinishedGame) -> Option<Self> {
        Some(Self { day: game.day?, misses: game.wrong().count(), streak: game.is_won().into() })
    }

    pub(crate) fn is_won(self) -> bool {
        self.streak > 0
    }
}

impl DailyStats {
    /// The record that these games give, oldest first.
    pub(crate) fn of(games: impl IntoIterator<Item = FinishedGame>) -> Self {
        let mut days = Self::default();
        for game in games {
            days.count(&game);
        }
        days
    }

    /// The days won in a row, unless a whole day has passed since the last of them.
    pub(crate) fn streak(&self, today: Date) -> u32 {
        let yesterday = today.saturating_sub(1.day());
        let current = yesterday..=today.saturating_add(MAX_DAYS_AHEAD.days());
        let kept = self.latest.iter().filter(|kept| current.contains(&kept.day));
        kept.max_by_key(|kept| kept.day).map_or(0, |kept| kept.streak)
    }

    /// Counts `game` if it is a daily one.
    pub(super) fn count(&mut self, game: &FinishedGame) {
        let Some(played) = PlayedDay::of(game) else { return };
        self.played = self.played.saturating_add(1);
        if played.is_won() {
            self.won = self.won.saturating_add(1);
        }
        self.latest.push(played);
        self.count_streak_from(played.day);
        if self.latest.len() > KEPT_DAYS {
            self.latest.remove(0);
        }
    }

    pub(super) fn find(&self, day: Date) -> Option<PlayedDay> {
        self.latest.iter().copied().find(|kept| kept.day == day)
    }

    /// Whether some run of games gives these counters.
    pub(super) fn is_possible(&self) -> bool {
        self.won <= self.played
            && self.best_streak <= self.won
            && self.latest.len() <= KEPT_DAYS
            && self.latest.iter().all(|kept| kept.streak <= self.best_streak)
    }

    /// Carries the streak of the day before `first` through each won day that follows it.
    fn count_streak_from(&mut self, first: Date) {
        let day_before = first.yesterday().ok().and_then(|day| self.find(day));
        let mut streak = day_before.map_or(0, |kept| kept.streak);
        for day in first.series(1.day()) {
            let won = self.latest.iter_mut().find(|kept| kept.day == day && kept.is_won());
            let Some(kept) = won else { return };
            // The bound matters only to counters that were edited by hand.
            streak = streak.saturating_add(1).min(self.won);
            kept.streak = streak;
            self.best_streak = self.best_streak.max(streak);
        }
    }
}
