//! The `earlier` field of a save, which contains the statistics and the recently played words. The
//! field is the same in every format.

use serde::{Deserialize, Serialize};

use super::base64::Base64Text;
use super::{Damage, words};
use crate::engine::{Deferred, Rounds, Stats};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedStats<'a> {
    wins_by_wrong: Vec<u32>,
    lost: u32,
    wrong_in_losses: u32,
    streak: u32,
    best_streak: u32,
    /// The recent secrets. They are encoded because a seed or a short list may deal one again.
    #[serde(borrow)]
    pub(super) recent: Base64Text<'a>,
}

impl SavedStats<'_> {
    pub(super) fn new(stats: &Stats, rounds: &Deferred<Rounds>) -> Self {
        let Stats { wins_by_wrong, lost, wrong_in_losses, streak, best_streak } = stats.clone();
        let recent = words::encode_rounds(rounds);
        Self { wins_by_wrong, lost, wrong_in_losses, streak, best_streak, recent }
    }

    pub(super) fn restore(self) -> Result<(Stats, Deferred<Rounds>), Damage> {
        let Self { wins_by_wrong, lost, wrong_in_losses, streak, best_streak, recent } = self;
        let stats = Stats { wins_by_wrong, lost, wrong_in_losses, streak, best_streak };
        Ok((stats, words::decode_rounds(&recent)?))
    }
}
