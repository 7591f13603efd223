//! Save format 2, which is read but no longer written. Do not change these structs: saves from
//! released versions have exactly these fields.

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::base64::Base64Text;
use super::days::SavedDays;
use super::stats::SavedStats;
use super::values::SavedClueKind;
use super::{History, game, v3};
use crate::engine::DailyStats;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Save<'a> {
    #[serde(rename = "version")]
    pub(super) _version: IgnoredAny,
    #[serde(borrow)]
    pub(super) game: SavedGame<'a>,
    pub(super) earlier: SavedStats<'a>,
    pub(super) history: History,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedGame<'a> {
    pub(super) number: u64,
    #[serde(borrow)]
    pub(super) secret: Base64Text<'a>,
    pub(super) lives: u8,
    pub(super) guesses: Vec<String>,
    pub(super) gave_up: bool,
    pub(super) clue: Option<String>,
    pub(super) evil: bool,
    pub(super) language: Option<String>,
    pub(super) strict_accents: bool,
    pub(super) day: Option<String>,
    pub(super) alphabet: String,
    pub(super) candidates: Base64Text<'a>,
}

impl<'a> Save<'a> {
    /// Converts the save to format 3. Format 2 has no daily statistics, so they are computed from
    /// the history.
    pub(super) fn upgrade(self) -> v3::Save<'a> {
        let Self { game, earlier, history, .. } = self;
        let mut days = DailyStats::default();
        history.games().for_each(|game| days.record(&game));
        let game = game::SavedGame {
            number: game.number,
            secret: game.secret,
            lives: game.lives,
            guesses: game.guesses,
            gave_up: game.gave_up,
            clue: game.clue,
            clue_kind: SavedClueKind::Text,
            evil: game.evil,
            language: game.language,
            strict_accents: game.strict_accents,
            day: game.day,
            alphabet: game.alphabet,
            candidates: game.candidates,
        };
        v3::Save { _version: IgnoredAny, game, earlier, days: SavedDays::new(&days), history }
    }
}
