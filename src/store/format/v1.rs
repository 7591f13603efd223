//! Format 1, frozen: released saves have exactly these fields. It is read, never written.

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::scrambled::Scrambled;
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
    secret: Scrambled<'a>,
    lives: u8,
    guesses: Vec<String>,
    gave_up: bool,
    clue: Option<String>,
    evil: bool,
    alphabet: String,
    candidates: Scrambled<'a>,
}

impl<'a> Save<'a> {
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
