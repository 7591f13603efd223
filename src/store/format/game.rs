//! The fields of a save that contain the current game. `game` is the same since format 3, and
//! `details` since format 4.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::base64::Base64Text;
use super::values::SavedClueKind;
use super::{Damage, values};
use crate::engine::{Candidates, Game, GameData, ListName};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedGame<'a> {
    pub(super) number: u64,
    #[serde(borrow)]
    pub(super) secret: Base64Text<'a>,
    pub(super) lives: u8,
    pub(super) guesses: Vec<String>,
    pub(super) gave_up: bool,
    pub(super) clue: Option<String>,
    pub(super) clue_kind: SavedClueKind,
    pub(super) evil: bool,
    pub(super) language: Option<String>,
    pub(super) strict_accents: bool,
    pub(super) day: Option<String>,
    pub(super) alphabet: String,
    pub(super) candidates: Base64Text<'a>,
}

/// The date, list and hints of the current game.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedDetails {
    date: String,
    pub(super) list: Option<String>,
    hinted_after: BTreeSet<usize>,
}

impl SavedDetails {
    /// Returns `None` for a game that was dealt in format 3 or earlier.
    pub(super) fn new(data: &GameData) -> Option<Self> {
        let provenance = data.provenance.as_ref()?;
        Some(Self {
            date: provenance.date.to_string(),
            list: provenance.list.as_ref().map(ListName::to_argument),
            hinted_after: data.hinted_after.clone(),
        })
    }
}

/// Whether a player supplied the secret, and whether the game has the letters of formats 1 to 4.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedOrigin {
    pub(super) supplied: bool,
    pub(super) old_letters: bool,
}

impl SavedGame<'_> {
    pub(super) fn new(number: u64, data: &GameData) -> Self {
        Self {
            number,
            secret: Base64Text::encode_line(data.secret.as_str()),
            lives: data.lives.get(),
            guesses: data.guesses.iter().map(ToString::to_string).collect(),
            gave_up: data.gave_up,
            clue: data.clue.as_ref().map(|clue| clue.as_str().to_owned()),
            clue_kind: SavedClueKind::of(data.clue.as_ref()),
            evil: data.evil,
            language: data.rules.language.map(|language| language.name().to_owned()),
            strict_accents: data.rules.strict_accents,
            day: data.day.map(|day| day.to_string()),
            alphabet: data.alphabet.iter().map(|letter| letter.as_char()).collect(),
            candidates: Base64Text::encode(data.candidates.as_lines()),
        }
    }

    /// Rebuilds the game. The two arguments come from other fields of the save.
    pub(super) fn restore(
        &self,
        details: Option<&SavedDetails>,
        origin: SavedOrigin,
    ) -> Result<Game, Damage> {
        let secret = self.secret.decode_text()?;
        let saved_texts = [&secret, &self.alphabet].into_iter().chain(&self.guesses);
        let rules = values::rules(
            self.language.as_deref(),
            self.strict_accents,
            origin.old_letters,
            saved_texts,
        )?;
        let data = GameData {
            secret: rules.word(&secret).map_err(|_| "its secret is not a valid word")?,
            lives: self.lives.try_into()?,
            clue: values::clue(self.clue.as_deref(), self.clue_kind)?,
            evil: self.evil,
            rules,
            day: self.day.as_deref().map(values::day).transpose()?,
            alphabet: values::letters(&self.alphabet, rules)?,
            candidates: Candidates::from_lines(self.candidates.decode_bytes()?),
            guesses: values::guesses(&self.guesses, rules)?,
            gave_up: self.gave_up,
            is_supplied: origin.supplied,
            provenance: details
                .map(|it| values::provenance(&it.date, it.list.as_deref()))
                .transpose()?,
            hinted_after: details.map(|it| it.hinted_after.clone()).unwrap_or_default(),
        };
        Ok(Game::restore(data)?)
    }
}
