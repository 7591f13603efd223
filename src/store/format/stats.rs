//! The field `earlier`, which is the same in every format: the stats and the used words.

use serde::{Deserialize, Serialize};

use super::Damage;
use super::scrambled::Scrambled;
use crate::engine::{RecentWords, Stats};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedStats<'a> {
    wins_by_wrong: Vec<u32>,
    lost: u32,
    wrong_in_losses: u32,
    streak: u32,
    best_streak: u32,
    /// Scrambled, because a seed or a short list may deal one of them again.
    #[serde(borrow)]
    recent: Scrambled<'a>,
}

impl SavedStats<'_> {
    pub(super) fn new(stats: &Stats, used: &RecentWords) -> Self {
        let Stats { wins_by_wrong, lost, wrong_in_losses, streak, best_streak } = stats.clone();
        let recent = Scrambled::of_bytes(used.as_lines().as_bytes());
        Self { wins_by_wrong, lost, wrong_in_losses, streak, best_streak, recent }
    }

    pub(super) fn restore(self) -> Result<(Stats, RecentWords), Damage> {
        let Self { wins_by_wrong, lost, wrong_in_losses, streak, best_streak, recent } = self;
        let stats = Stats { wins_by_wrong, lost, wrong_in_losses, streak, best_streak };
        Ok((stats, RecentWords::from_lines(recent.text()?)))
    }
}
