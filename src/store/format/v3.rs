//! Save format 3. Released saves have exactly these fields, so this file must not change. The format
//! is read but never written.

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::days::SavedDays;
use super::game::SavedGame;
use super::stats::SavedStats;
use super::{History, v4, words};
use crate::engine::{Deferred, MissedWords};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Save<'a> {
    #[serde(rename = "version")]
    pub(super) _version: IgnoredAny,
    #[serde(borrow)]
    pub(super) game: SavedGame<'a>,
    pub(super) earlier: SavedStats<'a>,
    pub(super) days: SavedDays,
    pub(super) history: History,
}

impl<'a> Save<'a> {
    /// Converts the save to format 4. The missed words are worked out from the history.
    pub(super) fn upgrade(self) -> v4::Save<'a> {
        let Self { game, earlier, days, history, .. } = self;
        let mut missed = MissedWords::default();
        for game in history.games() {
            game.update_missed(&mut missed);
        }
        let missed = words::encode_missed(&Deferred::Parsed(missed));
        v4::Save { _version: IgnoredAny, game, details: None, earlier, days, missed, history }
    }
}
