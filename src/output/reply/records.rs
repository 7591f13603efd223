//! The answers about finished games.

use serde::Serialize;

use super::Reply;
use crate::engine::{Days, Record, Stats};
use crate::output::{Look, history, share, stats};

#[derive(Default, Serialize)]
pub(crate) struct StatsFields {
    played: u32,
    won: u32,
    lost: u32,
    streak: u32,
    best_streak: u32,
    mean_wrong: Option<f64>,
    wins_by_wrong: Vec<u32>,
    daily_played: u32,
    daily_won: u32,
    daily_streak: u32,
    best_daily_streak: u32,
}

pub(crate) fn stats(
    stats: Stats,
    days: &Days,
    daily_streak: u32,
    look: &Look,
) -> Reply<StatsFields> {
    let text = stats::text(&stats, days, daily_streak, look);
    let fields = StatsFields {
        played: stats.played(),
        won: stats.won(),
        lost: stats.lost,
        streak: stats.streak,
        best_streak: stats.best_streak,
        mean_wrong: stats.mean_wrong(),
        wins_by_wrong: stats.wins_by_wrong,
        daily_played: days.played,
        daily_won: days.won,
        daily_streak,
        best_daily_streak: days.best_streak,
    };
    Reply { text, fields }
}

#[derive(Default, Serialize)]
pub(crate) struct HistoryFields {
    pub(in crate::output) games: Vec<RecordFields>,
}

#[derive(Default, Serialize)]
pub(in crate::output) struct RecordFields {
    game: u64,
    status: &'static str,
    word: String,
    clue: Option<String>,
    guessed: Vec<String>,
    wrong: Vec<String>,
    lives: u8,
    day: Option<String>,
}

pub(crate) fn history(records: &[Record], look: &Look) -> Reply<HistoryFields> {
    let games = records.iter().map(|record| RecordFields {
        game: record.number,
        status: history::status(record),
        word: record.word.to_string(),
        clue: record.clue.as_ref().map(|clue| clue.as_str().to_owned()),
        guessed: record.guesses.iter().map(ToString::to_string).collect(),
        wrong: record.wrong().map(ToString::to_string).collect(),
        lives: record.lives.get(),
        day: record.day.map(|day| day.to_string()),
    });
    Reply {
        text: history::table(records, &look.host),
        fields: HistoryFields { games: games.collect() },
    }
}

#[derive(Default, Serialize)]
pub(crate) struct ShareFields {
    text: String,
    code: String,
    day: Option<String>,
}

/// With no `record`, only the challenge.
pub(crate) fn share(record: Option<&Record>, code: String, look: &Look) -> Reply<ShareFields> {
    let text = share::text(record, &code, look);
    let day = record.and_then(|record| record.day).map(|day| day.to_string());
    Reply { text: text.clone(), fields: ShareFields { text, code, day } }
}
