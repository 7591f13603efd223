//! The last games before the current one, in format 2.
//!
//! They stay scrambled until someone asks, so that a full history does not slow a move.

use serde::{Deserialize, Serialize};

use super::scrambled::Scrambled;
use super::{Damage, v2};
use crate::engine::{Clue, KEPT_GAMES, Record};

/// Oldest first.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct History(
    #[serde(deserialize_with = "super::short_list::deserialize")] Vec<Scrambled>,
);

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

impl History {
    pub(crate) fn push(&mut self, record: &Record) {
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
        self.0.push(Scrambled::new([saved.to_string().as_str()]));
        self.0.drain(..self.0.len().saturating_sub(KEPT_GAMES));
    }

    /// Each game, or `None` for one that is unreadable.
    pub(crate) fn records(&self) -> impl Iterator<Item = Option<Record>> {
        self.0.iter().map(|scrambled| decode(scrambled).ok())
    }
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
