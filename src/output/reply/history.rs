//! The reply of `history`.

use compact_str::{CompactString, ToCompactString};
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::Reply;
use crate::engine::FinishedGame;
use crate::output::text::{MAX_COLUMN, escape, join_guesses, pad, wrap};
use crate::output::{Host, Look};

const COLUMNS: usize = 7;

#[derive(Serialize)]
pub(crate) struct HistoryFields {
    pub(crate) games: Vec<FinishedGameFields>,
}

#[derive(Default, Serialize)]
pub(crate) struct FinishedGameFields {
    game: u64,
    status: &'static str,
    word: String,
    clue: Option<String>,
    // A long history has 100,000 guesses, and these strings store a short one without allocating.
    guessed: Vec<CompactString>,
    wrong: Vec<CompactString>,
    lives: u8,
    day: Option<String>,
    date: Option<String>,
    list: Option<String>,
    hints: Option<usize>,
}

pub(crate) fn reply(games: &[FinishedGame], look: &Look) -> Reply<HistoryFields> {
    let fields = games.iter().map(|finished| FinishedGameFields {
        game: finished.number,
        status: status(finished),
        word: finished.word.to_string(),
        clue: finished.clue.as_ref().map(|clue| clue.as_str().to_owned()),
        guessed: finished.guesses.iter().map(ToCompactString::to_compact_string).collect(),
        wrong: finished.wrong().map(ToCompactString::to_compact_string).collect(),
        lives: finished.lives.get(),
        day: finished.day.map(|day| day.to_string()),
        date: finished.date().map(|date| date.to_string()),
        list: finished.list().map(|list| list.as_str().to_owned()),
        hints: finished.hints(),
    });
    Reply { text: table(games, &look.host), fields: HistoryFields { games: fields.collect() } }
}

/// Returns the result as it appears in JSON and CSV, where it is never translated.
pub(super) fn status(finished: &FinishedGame) -> &'static str {
    if finished.is_won() { "won" } else { "lost" }
}

/// Formats the games as a table with one game per line. A column that is empty for every game is
/// left out.
fn table(games: &[FinishedGame], host: &Host) -> String {
    if games.is_empty() {
        return wrap(&host.say("no-games"));
    }
    let rows: Vec<_> = games.iter().map(|finished| cells(finished, host)).collect();
    let mut widths = [0; COLUMNS];
    for row in &rows {
        for (width, cell) in widths.iter_mut().zip(row) {
            *width = cell.width().min(MAX_COLUMN).max(*width);
        }
    }
    let mut lines = Vec::new();
    for row in &rows {
        let shown = row.iter().zip(widths).filter(|&(_, width)| width > 0);
        let padded: Vec<String> = shown.map(|(cell, width)| pad(cell, width)).collect();
        lines.push(padded.join("  ").trim_end().to_owned());
    }
    lines.join("\n")
}

fn cells(finished: &FinishedGame, host: &Host) -> [String; COLUMNS] {
    let mut wrong = join_guesses(finished.wrong(), " ");
    if !wrong.is_empty() {
        wrong = host.message("wrong").text("guesses", wrong).to_string();
    }
    [
        finished.number.to_string(),
        finished.day.map(|day| day.to_string()).unwrap_or_default(),
        host.say(if finished.is_won() { "history-won" } else { "history-lost" }),
        finished.word.to_string(),
        bracketed_clue(finished),
        hint_count(finished, host).unwrap_or_default(),
        wrong,
    ]
}

/// Says how many hints the game had, such as "2 hints". Returns `None` if it had none.
pub(super) fn hint_count(finished: &FinishedGame, host: &Host) -> Option<String> {
    let hints = finished.hints().filter(|&hints| hints > 0)?;
    Some(host.message("hint-count").count("hints", hints).to_string())
}

pub(in crate::output) fn bracketed_clue(finished: &FinishedGame) -> String {
    match &finished.clue {
        Some(clue) => format!("({})", escape(clue.as_str(), &[])),
        None => String::new(),
    }
}
