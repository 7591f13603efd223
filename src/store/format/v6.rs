//! Save format 6, which is the current format, and its conversion to and from the engine's types.
//! The engine validates the data when a save is restored.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::base64::Base64Text;
use super::days::SavedDays;
use super::game::{SavedDetails, SavedGame, SavedOrigin};
use super::stats::SavedStats;
use super::{Damage, History, words};
use crate::engine::{Past, PlayerState};

pub(super) const VERSION: u64 = 6;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Save<'a> {
    pub(super) version: u64,
    #[serde(borrow)]
    pub(super) game: SavedGame<'a>,
    /// `None` if the current game was dealt in format 3 or earlier.
    pub(super) details: Option<SavedDetails>,
    pub(super) origin: SavedOrigin,
    pub(super) earlier: SavedStats<'a>,
    pub(super) days: SavedDays,
    /// The missed words. They are in Base64 because they are the future secrets of `--missed`.
    pub(super) missed: Base64Text<'a>,
    pub(super) history: Cow<'a, History>,
}

impl<'a> Save<'a> {
    pub(super) fn new(state: &PlayerState, history: &'a History) -> Self {
        let Past { stats: totals, daily, rounds, missed } = state.past();
        let data = state.game.data();
        Self {
            version: VERSION,
            game: SavedGame::new(state.number(), data),
            details: SavedDetails::new(data),
            origin: SavedOrigin {
                supplied: data.is_supplied,
                old_letters: data.rules.has_old_letters,
            },
            earlier: SavedStats::new(totals, rounds),
            days: SavedDays::new(daily),
            missed: words::encode_missed(missed),
            history: Cow::Borrowed(history),
        }
    }

    pub(super) fn restore(self) -> Result<(PlayerState, History), Damage> {
        let game = self.game.restore(self.details.as_ref(), self.origin)?;
        let (stats, rounds) = self.earlier.restore()?;
        let missed = words::decode_missed(&self.missed)?;
        let past = Past { stats, daily: self.days.restore()?, rounds, missed };
        Ok((PlayerState::restore(game, self.game.number, past)?, self.history.into_owned()))
    }
}
