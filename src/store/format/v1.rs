//! Save format 1, which is read but no longer written. Do not change these structs: saves from
//! released versions have exactly these fields.

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::base64::Base64Text;
use super::stats::SavedStats;
use super::{History, v2};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Save<'a> {
    version: IgnoredAny,
    #[serde(borrow)]
    game: SavedGame<'a>,
    earlier: SavedStats<'a>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedGame<'a> {
    number: u64,
    #[serde(borrow)]
    secret: Base64Text<'a>,
    lives: u8,
    guesses: Vec<String>,
    gave_up: bool,
    clue: Option<String>,
    evil: bool,
    alphabet: String,
    candidates: Base64Text<'a>,
}

impl<'a> Save<'a> {
    /// Converts the save to format 2, with default values for the new fields.
    pub(super) fn upgrade(self) -> v2::Save<'a> {
        let Self { version, game, earlier } = self;
        let game = v2::SavedGame {
            number: game.number,
            secret: game.secret,
            lives: game.lives,
            guesses: game.guesses,
            gave_up: game.gave_up,
            clue: game.clue,
            evil: game.evil,
            language: None,
            strict_accents: false,
            day: None,
            alphabet: game.alphabet,
            candidates: game.candidates,
        };
        v2::Save { _version: version, game, earlier, history: History::default() }
    }
}
