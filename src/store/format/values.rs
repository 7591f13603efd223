//! Parses the strings in a save into the engine's validated types.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::Damage;
use crate::engine::{Clue, ClueKind, Guess, Language, Letter, LetterRules, ListName, Provenance};

/// Characters that an earlier release kept in a word, but that these languages now spell differently.
const LEGACY_LETTERS: [(&str, &str); 5] = [
    ("dutch", "Ĳ"),
    ("catalan", "Ŀ"),
    ("arabic", LAM_ALEF),
    ("persian", LAM_ALEF),
    ("turkish", "Ș"),
];

/// The ligatures of the Arabic letters lam and alef.
const LAM_ALEF: &str = "\u{FEF5}\u{FEF6}\u{FEF7}\u{FEF8}\u{FEF9}\u{FEFA}\u{FEFB}\u{FEFC}";

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum SavedClueKind {
    #[default]
    Text,
    Theme,
    Meaning,
}

impl SavedClueKind {
    pub(super) fn of(clue: Option<&Clue>) -> Self {
        match clue.map(Clue::kind) {
            None | Some(ClueKind::Text) => Self::Text,
            Some(ClueKind::Theme) => Self::Theme,
            Some(ClueKind::Meaning) => Self::Meaning,
        }
    }
}

pub(super) fn clue(text: Option<&str>, kind: SavedClueKind) -> Result<Option<Clue>, Damage> {
    let kind = match kind {
        SavedClueKind::Text => ClueKind::Text,
        SavedClueKind::Theme => ClueKind::Theme,
        SavedClueKind::Meaning => ClueKind::Meaning,
    };
    Ok(Clue::of_kind(kind, text.unwrap_or_default())?)
}

/// Rebuilds the letter rules of a saved game.
///
/// `saved_texts` are the game's secret, its guesses and, if it was saved, its alphabet. If any of
/// them contains one of the [`LEGACY_LETTERS`], the game keeps the spelling that it was dealt with.
pub(super) fn rules<'a>(
    language: Option<&str>,
    strict_accents: bool,
    has_old_letters: bool,
    mut saved_texts: impl Iterator<Item = &'a String>,
) -> Result<LetterRules, Damage> {
    let mut rules = LetterRules { has_old_letters, ..LetterRules::new(None, strict_accents) };
    let Some(name) = language else { return Ok(rules) };
    let language = Language::from_english_name(name).ok_or("its language is unknown")?;
    rules.language = Some(language);
    if let Some((_, letters)) = LEGACY_LETTERS.iter().find(|(name, _)| *name == language.name()) {
        rules.predates_spelling = saved_texts.any(|text| text.contains(|c| letters.contains(c)));
    }
    Ok(rules)
}

pub(super) fn day(text: &str) -> Result<Date, Damage> {
    text.parse().map_err(|_| "it contains an invalid date".into())
}

pub(super) fn provenance(date: &str, list: Option<&str>) -> Result<Provenance, Damage> {
    Ok(Provenance { date: day(date)?, list: list.map(ListName::from_argument) })
}

pub(super) fn letters(text: &str, rules: LetterRules) -> Result<Vec<Letter>, Damage> {
    let letters: Result<_, _> = text.chars().map(|c| rules.letter(&c.to_string())).collect();
    letters.map_err(|_| "its alphabet contains a non-letter".into())
}

/// Parses saved guesses. A save does not need to say which guesses were letters and which were
/// words, because a one-letter word counts as a guess of that letter.
pub(super) fn guesses(texts: &[String], rules: LetterRules) -> Result<Vec<Guess>, Damage> {
    let guess = |text: &String| rules.word(text).map(|word| Guess::new(word, rules));
    let guesses: Result<_, _> = texts.iter().map(guess).collect();
    guesses.map_err(|_| "it contains a guess that is not a letter or a word".into())
}
