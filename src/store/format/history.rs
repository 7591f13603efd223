//! The history, as a save holds it.

use serde::{Deserialize, Serialize};

use super::scrambled::Scrambled;
use super::values::SavedClueKind;
use super::{Damage, values};
use crate::engine::{FinishedGame, KEPT_GAMES};

/// The games before the current one that count, oldest first. They stay scrambled until they
/// are asked for, so that a full history does not slow a move and an unreadable game is not lost.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct History(Vec<String>);

impl History {
    /// The games that can be read.
    pub(crate) fn games(&self) -> impl Iterator<Item = FinishedGame> {
        self.0.iter().filter_map(|game| decode(game).ok())
    }

    pub(crate) fn has_unreadable_games(&self) -> bool {
        self.0.iter().any(|game| decode(game).is_err())
    }

    pub(crate) fn push(&mut self, game: &FinishedGame) {
        self.0.push(encode(game).0.into_owned());
        self.0.drain(..self.0.len().saturating_sub(KEPT_GAMES));
    }
}

/// A JSON array, as 200 sets of keys would double the size of the save.
#[derive(Serialize, Deserialize)]
struct SavedFinishedGame(
    Number,
    Secret,
    Lives,
    Guesses,
    SavedClue,
    Language,
    StrictAccents,
    Day,
    /// A game from format 2 has none.
    #[serde(default)]
    SavedClueKind,
);

type Number = u64;
type Secret = String;
type Lives = u8;
type Guesses = Vec<String>;
type SavedClue = Option<String>;
type Language = Option<String>;
type StrictAccents = bool;
type Day = Option<String>;

fn encode(finished: &FinishedGame) -> Scrambled<'static> {
    let saved = serde_json::json!(SavedFinishedGame(
        finished.number,
        finished.word.to_string(),
        finished.lives.get(),
        finished.guesses.iter().map(ToString::to_string).collect(),
        finished.clue.as_ref().map(|clue| clue.as_str().into()),
        finished.rules.language.map(|language| language.name().into()),
        finished.rules.strict_accents,
        finished.day.map(|day| day.to_string()),
        SavedClueKind::of(finished.clue.as_ref()),
    ));
    Scrambled::of_line(&saved.to_string())
}

fn decode(scrambled: &str) -> Result<FinishedGame, Damage> {
    let SavedFinishedGame(
        number,
        word,
        lives,
        guesses,
        clue,
        language,
        strict_accents,
        day,
        clue_kind,
    ) = serde_json::from_str(&Scrambled(scrambled.into()).text()?)?;
    let rules = values::rules(language.as_deref(), strict_accents, guesses.iter().chain([&word]))?;
    Ok(FinishedGame {
        number,
        word: rules.word(&word)?,
        clue: values::clue(clue.as_deref(), clue_kind)?,
        lives: lives.try_into()?,
        rules,
        guesses: values::guesses(&guesses, rules)?,
        day: day.as_deref().map(values::day).transpose()?,
    })
}
