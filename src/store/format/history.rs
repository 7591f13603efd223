//! A game of the history, as a save holds it.

use serde::{Deserialize, Serialize};

use super::scrambled::Scrambled;
use super::values::SavedClueKind;
use super::{Damage, values};
use crate::engine::{PastGame, Record};

/// A JSON array, as 200 sets of keys would double the size of the save.
#[derive(Serialize, Deserialize)]
struct SavedRecord(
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

pub(super) fn encode(game: &PastGame) -> Scrambled<'_> {
    let record = match game {
        PastGame::Sealed { text, .. } => return Scrambled(text.into()),
        PastGame::Open(record) => record,
    };
    let saved = serde_json::json!(SavedRecord(
        record.number,
        record.word.to_string(),
        record.lives.get(),
        record.guesses.iter().map(ToString::to_string).collect(),
        record.clue.as_ref().map(|clue| clue.as_str().into()),
        record.rules.language.map(|language| language.name().into()),
        record.rules.strict_accents,
        record.day.map(|day| day.to_string()),
        SavedClueKind::of(record.clue.as_ref()),
    ));
    Scrambled::of_line(&saved.to_string())
}

/// The game stays scrambled until the engine asks for it.
pub(super) fn seal(Scrambled(text): Scrambled<'_>) -> PastGame {
    PastGame::Sealed { text: text.into_owned(), open: |text| decode(&Scrambled(text.into())).ok() }
}

pub(super) fn decode(scrambled: &Scrambled<'_>) -> Result<Record, Damage> {
    let SavedRecord(number, word, lives, guesses, clue, language, strict_accents, day, clue_kind) =
        serde_json::from_str(&scrambled.text()?)?;
    let rules = values::rules(language.as_deref(), strict_accents, guesses.iter().chain([&word]))?;
    Ok(Record {
        number,
        word: rules.word(&word)?,
        clue: values::clue(clue.as_deref(), clue_kind)?,
        lives: lives.try_into()?,
        rules,
        guesses: values::guesses(&guesses, rules)?,
        day: day.as_deref().map(values::day).transpose()?,
    })
}
