//! Save format 4, which is read but no longer written. Do not change this struct: saves from
//! released versions have exactly these fields.

use std::borrow::Cow;

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::base64::Base64Text;
use super::days::SavedDays;
use super::game::{SavedDetails, SavedGame, SavedOrigin};
use super::stats::SavedStats;
use super::{Damage, History, v6};
use crate::engine::{Game, LetterRules, Status};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Save<'a> {
    #[serde(rename = "version")]
    pub(super) _version: IgnoredAny,
    #[serde(borrow)]
    pub(super) game: SavedGame<'a>,
    pub(super) details: Option<SavedDetails>,
    pub(super) earlier: SavedStats<'a>,
    pub(super) days: SavedDays,
    pub(super) missed: Base64Text<'a>,
    pub(super) history: History,
}

impl<'a> Save<'a> {
    /// Converts the save to format 5, which has the fields of format 6. The missed words get their
    /// languages in the next step.
    pub(super) fn upgrade(self) -> Result<v6::Save<'a>, Damage> {
        let Self { game, details, earlier, days, missed, history, .. } = self;
        // A game without the name of a list may have a friend's word, so it is protected as one.
        let supplied = details.as_ref().is_none_or(|details| details.list.is_none());
        let as_played =
            game.restore(details.as_ref(), SavedOrigin { supplied, old_letters: true })?;
        let origin = SavedOrigin { supplied, old_letters: needs_old_letters(&as_played) };
        let history = Cow::Owned(history);
        Ok(v6::Save { version: v6::VERSION, game, details, origin, earlier, days, missed, history })
    }
}

/// Returns whether today's letter rules could change the result of a move that was made in `game`.
/// That is so if the game has a character that is no longer a letter of its own, or if it was won,
/// because the winning word may have had the wrong vowel signs.
fn needs_old_letters(game: &Game) -> bool {
    let data = game.data();
    let guesses = data.guesses.iter().map(ToString::to_string);
    let alphabet = data.alphabet.iter().map(ToString::to_string);
    let mut texts = guesses.chain(alphabet).chain([data.secret.to_string()]);
    game.status() == Status::Won || texts.any(|text| text.contains(LetterRules::is_old_letter))
}
