//! A game of the history, as a save holds it.

use serde::{Deserialize, Serialize};

use super::scrambled::Scrambled;
use super::{Damage, v2};
use crate::engine::{Clue, PastGame, Record};

/// A JSON array, as 200 sets of keys would double the size of the save.
#[derive(Serialize, Deserialize)]
struct SavedRecord(
    Number,
    Secret,
    Lives,
    #[serde(deserialize_with = "super::short_list::deserialize")] Guesses,
    SavedClue,
    Language,
    StrictAccents,
    Day,
);

type Number = u64;
type Secret = String;
type Lives = u8;
type Guesses = Vec<String>;
type SavedClue = Option<String>;
type Language = Option<String>;
type StrictAccents = bool;
type Day = Option<String>;

pub(super) fn encode(game: &PastGame) -> Scrambled {
    let record = match game {
        PastGame::Sealed { text, .. } => return Scrambled(text.clone()),
        PastGame::Open(record) => record,
    };
    let saved = serde_json::json!(SavedRecord(
        record.number,
        record.word.as_str().into(),
        record.lives.get(),
        record.guesses.iter().map(v2::encode_guess).collect(),
        record.clue.as_ref().map(|clue| clue.as_str().into()),
        record.rules.language.map(|language| language.name().into()),
        record.rules.strict_accents,
        record.day.map(|day| day.to_string()),
    ));
    Scrambled::new([saved.to_string().as_str()])
}

/// The game stays scrambled until the engine asks for it.
pub(super) fn seal(Scrambled(text): Scrambled) -> PastGame {
    PastGame::Sealed { text, open: |text| decode(&Scrambled(text.to_owned())).ok() }
}

fn decode(scrambled: &Scrambled) -> Result<Record, Damage> {
    let SavedRecord(number, word, lives, guesses, clue, language, strict_accents, day) =
        serde_json::from_str(&scrambled.text()?)?;
    let rules = v2::decode_rules(language.as_deref(), strict_accents)?;
    Ok(Record {
        number,
        word: rules.word(&word)?,
        clue: Clue::new(&clue.unwrap_or_default())?,
        lives: lives.try_into()?,
        rules,
        guesses: v2::decode_guesses(&guesses, rules)?,
        day: v2::decode_day(day.as_deref())?,
    })
}
