//! The `days` field of a save, which contains the statistics of daily games. The field is the same
//! since format 3.

use serde::{Deserialize, Serialize};

use super::{Damage, values};
use crate::engine::{DailyStats, PlayedDay};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedDays {
    played: u32,
    won: u32,
    best_streak: u32,
    latest: Vec<SavedDay>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedDay {
    day: String,
    misses: usize,
    streak: u32,
}

impl SavedDays {
    pub(super) fn new(days: &DailyStats) -> Self {
        let mut latest = Vec::new();
        for &PlayedDay { day, misses, streak } in &days.latest {
            latest.push(SavedDay { day: day.to_string(), misses, streak });
        }
        Self { played: days.played, won: days.won, best_streak: days.best_streak, latest }
    }

    pub(super) fn restore(self) -> Result<DailyStats, Damage> {
        let mut latest = Vec::new();
        for SavedDay { day, misses, streak } in self.latest {
            latest.push(PlayedDay { day: values::day(&day)?, misses, streak });
        }
        Ok(DailyStats { played: self.played, won: self.won, best_streak: self.best_streak, latest })
    }
}
