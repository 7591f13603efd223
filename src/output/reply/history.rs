//! The answer of `history`, and the summary that ends `play`.

use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::Reply;
use crate::engine::Record;
use crate::output::text::{MAX_COLUMN, escape, listed, pad, wrap};
use crate::output::{Host, Look};

const COLUMNS: usize = 6;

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

pub(crate) fn reply(records: &[Record], look: &Look) -> Reply<HistoryFields> {
    let games = records.iter().map(|record| RecordFields {
        game: record.number,
        status: status(record),
        word: record.word.to_string(),
        clue: record.clue.as_ref().map(|clue| clue.as_str().to_owned()),
        guessed: record.guesses.iter().map(ToString::to_string).collect(),
        wrong: record.wrong().map(ToString::to_string).collect(),
        lives: record.lives.get(),
        day: record.day.map(|day| day.to_string()),
    });
    Reply { text: table(records, &look.host), fields: HistoryFields { games: games.collect() } }
}

/// The result as scripts and spreadsheets get it, in every language.
pub(super) fn status(record: &Record) -> &'static str {
    if record.is_won() { "won" } else { "lost" }
}

/// A game a line, in columns. One that is empty in every line is left out.
fn table(records: &[Record], host: &Host) -> String {
    if records.is_empty() {
        return wrap(&host.say("no-games"));
    }
    let rows: Vec<_> = records.iter().map(|record| cells(record, host)).collect();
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

fn cells(record: &Record, host: &Host) -> [String; COLUMNS] {
    let mut wrong = listed(record.wrong(), " ");
    if !wrong.is_empty() {
        wrong = host.message("wrong").text("guesses", wrong).to_string();
    }
    [
        record.number.to_string(),
        record.day.map(|day| day.to_string()).unwrap_or_default(),
        host.say(if record.is_won() { "history-won" } else { "history-lost" }),
        record.word.to_string(),
        bracketed_clue(record),
        wrong,
    ]
}

/// How several games went, with the words missed.
pub(crate) fn summary(records: &[Record], host: &Host) -> String {
    let missed: Vec<&Record> = records.iter().filter(|record| !record.is_won()).collect();
    let won = records.len() - missed.len();
    let score = host.message("summary").count("won", won).count("games", records.len());
    if missed.is_empty() {
        return format!("\n{score}\n");
    }
    let mut lines = vec![format!("{score} {}", host.say("summary-missed"))];
    for record in missed {
        let entry = format!("  {} {}", record.word, bracketed_clue(record));
        lines.push(wrap(entry.trim_end()));
    }
    format!("\n{}\n", lines.join("\n"))
}

fn bracketed_clue(record: &Record) -> String {
    match &record.clue {
        Some(clue) => format!("({})", escape(clue.as_str(), &[])),
        None => String::new(),
    }
}
