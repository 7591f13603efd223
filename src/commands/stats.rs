//! `hangman stats`: prints the player's statistics.

use super::shared::{Context, clock};
use crate::engine::{DailyStats, Stats};
use crate::error::Result;
use crate::output::reply::stats;

pub(super) fn run(Context { console, save, .. }: &Context<'_>) -> Result<()> {
    console.answer(|look| {
        let (stats, days) = match save.load()?.state {
            Some(state) => (state.stats(), state.daily_stats()),
            None => (Stats::default(), DailyStats::default()),
        };
        let daily_streak = if days.won == 0 { 0 } else { days.streak(clock::today(console)?) };
        Ok(stats::reply(stats, &days, daily_streak, look))
    })
}
