//! Finished games, for people: the history, a shared result, and the summary of `play`.

use unicode_width::UnicodeWidthStr;

use super::look::{Look, Style};
use super::message::listed;
use super::text::{WIDTH, count, escape, join, wrap};
use crate::engine::Record;

pub(super) const NO_GAMES: &str = "No game played to its end yet. Start one with `hangman new`.";

/// A longer word or clue pushes its own line along, not every line.
const MAX_COLUMN: usize = 24;

pub(super) fn result(record: &Record) -> &'static str {
    if record.is_won() { "won" } else { "lost" }
}

/// A game a line, in columns.
pub(super) fn table(records: &[Record]) -> String {
    let cells = |record: &Record| {
        let wrong = listed(record.wrong(), " ");
        let wrong = if wrong.is_empty() { wrong } else { format!("Wrong: {wrong}") };
        [
            record.number.to_string(),
            record.day.map(|day| day.to_string()).unwrap_or_default(),
            result(record).into(),
            record.word.to_string(),
            clue(record),
            wrong,
        ]
    };
    let rows: Vec<_> = records.iter().map(cells).collect();
    let width =
        |at: usize| rows.iter().map(|row| row[at].width()).fold(0, usize::max).min(MAX_COLUMN);
    let widths = [0, 1, 2, 3, 4, 5].map(width);
    let lines = rows.iter().map(|row| {
        let filled = row.iter().zip(widths).filter(|&(_, width)| width > 0);
        let padded = filled
            .map(|(cell, width)| cell.clone() + &" ".repeat(width.saturating_sub(cell.width())));
        join(padded, "  ").trim_end().to_owned()
    });
    if rows.is_empty() { NO_GAMES.into() } else { join(lines, "\n") }
}

/// A result, if there is one, and the challenge. It has no letter of the game, and no clue.
pub(crate) fn share(record: Option<&Record>, code: &str, look: Look) -> String {
    let Some(record) = record else {
        return format!("Can you guess my word?\nhangman new --code {code}");
    };
    let day = record.day.map(|day| format!(" {day}")).unwrap_or_default();
    let wrong = count(record.wrong().count(), "wrong guess", "wrong guesses");
    let hits = record.guesses.iter().map(|guess| record.is_hit(guess));
    let (title, marks) = if look.style == Style::Plain {
        ("Guess the word", wrap(&join(hits.map(|hit| if hit { "hit" } else { "miss" }), ", ")))
    } else {
        let squares: Vec<_> = hits.map(|hit| if hit { "🟩" } else { "⬛" }).collect();
        ("Hangman", join(squares.chunks(WIDTH / 2).map(<[&str]>::concat), "\n"))
    };
    let start = count(record.lives.get(), "life", "lives");
    let terms = match record.rules.language {
        Some(language) => format!("{start}, {language}"),
        None => start,
    };
    let lines = [
        format!("{title}{day}: {} with {wrong} ({terms})", result(record)),
        marks,
        format!("Try the same word: hangman new --code {code}"),
    ];
    join(lines.iter().filter(|line| !line.is_empty()), "\n")
}

/// How several games went, with the words missed.
pub(crate) fn summary(records: &[Record]) -> String {
    let missed: Vec<_> = records.iter().filter(|record| !record.is_won()).collect();
    let won = records.len() - missed.len();
    let heading = if missed.is_empty() { "" } else { " You missed:" };
    let lines =
        missed.iter().map(|it| format!("  {}\n", wrap(&format!("{} {}", it.word, clue(it)))));
    format!("\nYou won {won} of {} games.{heading}\n{}", records.len(), join(lines, ""))
}

/// In brackets, or empty.
fn clue(record: &Record) -> String {
    record.clue.as_ref().map(|clue| format!("({})", escape(clue.as_str(), &[]))).unwrap_or_default()
}
