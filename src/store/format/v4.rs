//! Save format 4, which is the current format, and its conversion to and from the engine's types.
//! The engine validates the data when a save is restored.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::base64::Base64Text;
use super::days::SavedDays;
use super::game::SavedGame;
use super::stats::SavedStats;
use super::{Damage, History, values};
use crate::engine::{MissedWords, Past, PlayerState};

pub(super) const VERSION: u64 = 4;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Save<'a> {
    pub(super) version: u64,
    #[serde(borrow)]
    pub(super) game: SavedGame<'a>,
    /// `None` if the current game was dealt in an earlier format.
    pub(super) details: Option<SavedDetails>,
    pub(super) earlier: SavedStats<'a>,
    pub(super) days: SavedDays,
    /// The missed words. They are encoded because `--missed` deals them again.
    pub(super) missed: Base64Text<'a>,
    pub(super) history: History,
}

/// The date, list and hints of the current game.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedDetails {
    date: String,
    list: Option<String>,
    hinted_after: BTreeSet<usize>,
}

impl Save<'_> {
    pub(super) fn new(state: &PlayerState, history: &History) -> Self {
        let Past { stats, daily, recent, missed } = state.past();
        let data = state.game.data();
        let details = data.provenance.as_ref().map(|provenance| SavedDetails {
            date: provenance.date.to_string(),
            list: provenance.list.as_ref().map(|list| list.as_str().to_owned()),
            hinted_after: data.hinted_after.clone(),
        });
        Self {
            version: VERSION,
            game: SavedGame::new(state.number(), data),
            details,
            earlier: SavedStats::new(stats, recent),
            days: SavedDays::new(daily),
            missed: Base64Text::encode(missed.as_lines().as_bytes()),
            history: history.clone(),
        }
    }

    pub(super) fn restore(self) -> Result<(PlayerState, History), Damage> {
        let game = match self.details {
            Some(SavedDetails { date, list, hinted_after }) => {
                self.game.restore(Some(values::provenance(&date, list)?), hinted_after)?
            }
            None => self.game.restore(None, BTreeSet::new())?,
        };
        let (stats, recent) = self.earlier.restore()?;
        let missed = MissedWords::from_lines(self.missed.decode_text()?);
        let past = Past { stats, daily: self.days.restore()?, recent, missed };
        Ok((PlayerState::restore(game, self.game.number, past)?, self.history))
    }
}
