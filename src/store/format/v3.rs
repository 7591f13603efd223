//! Save format 3, which is the current format, and its conversion to and from the engine's types.
//! The engine validates the data when a save is restored.

use serde::{Deserialize, Serialize};

use super::base64::Base64Text;
use super::stats::SavedStats;
use super::values::SavedClueKind;
use super::{Damage, History, values};
use crate::engine::{Candidates, DailyStats, Game, GameData, Past, PlayedDay, Player};

pub(super) const VERSION: u64 = 3;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Save<'a> {
    pub(super) version: u64,
    #[serde(borrow)]
    pub(super) game: SavedGame<'a>,
    pub(super) earlier: SavedStats<'a>,
    pub(super) days: SavedDays,
    pub(super) history: History,
}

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

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedDays {
    played: u32,
    won: u32,
    best_streak: u32,
    latest: Vec<SavedDay>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedDay {
    day: String,
    misses: usize,
    streak: u32,
}

impl Save<'_> {
    pub(super) fn new(player: &Player, history: &History) -> Self {
        let Past { stats, daily, recent } = player.past();
        Self {
            version: VERSION,
            game: SavedGame::new(player.number(), player.game.data()),
            earlier: SavedStats::new(stats, recent),
            days: SavedDays::new(daily),
            history: history.clone(),
        }
    }

    pub(super) fn restore(self) -> Result<(Player, History), Damage> {
        let (stats, recent) = self.earlier.restore()?;
        let past = Past { stats, daily: self.days.restore()?, recent };
        Ok((Player::restore(self.game.restore()?, self.game.number, past)?, self.history))
    }
}

impl SavedGame<'_> {
    fn new(number: u64, data: &GameData) -> Self {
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

    fn restore(&self) -> Result<Game, Damage> {
        let secret = self.secret.decode_text()?;
        let saved_texts = [&secret, &self.alphabet].into_iter().chain(&self.guesses);
        let rules = values::rules(self.language.as_deref(), self.strict_accents, saved_texts)?;
        let data = GameData {
            secret: rules.word(&secret).map_err(|_| "its secret is no word")?,
            lives: self.lives.try_into()?,
            clue: values::clue(self.clue.as_deref(), self.clue_kind)?,
            evil: self.evil,
            rules,
            day: self.day.as_deref().map(values::day).transpose()?,
            alphabet: values::letters(&self.alphabet, rules)?,
            candidates: Candidates::from_lines(self.candidates.decode_bytes()?),
            guesses: values::guesses(&self.guesses, rules)?,
            gave_up: self.gave_up,
        };
        Ok(Game::restore(data)?)
    }
}

impl SavedDays {
    pub(super) fn new(days: &DailyStats) -> Self {
        let mut latest = Vec::new();
        for &PlayedDay { day, misses, streak } in &days.latest {
            latest.push(SavedDay { day: day.to_string(), misses, streak });
        }
        Self { played: days.played, won: days.won, best_streak: days.best_streak, latest }
    }

    fn restore(self) -> Result<DailyStats, Damage> {
        let mut latest = Vec::new();
        for SavedDay { day, misses, streak } in self.latest {
            latest.push(PlayedDay { day: values::day(&day)?, misses, streak });
        }
        Ok(DailyStats { played: self.played, won: self.won, best_streak: self.best_streak, latest })
    }
}
