//! The reply of `share`: a text to send to a friend. The text shows neither the letters of the game
//! nor its clue, so the friend can play the same word.

use std::iter::repeat_n;

use serde::Serialize;

use super::Reply;
use super::history::hint_count;
use crate::engine::FinishedGame;
use crate::output::Host;
use crate::output::look::{Look, Style};
use crate::output::text::{WIDTH, join, wrap};
use crate::shell_command::ShellCommand;

// The two squares differ in brightness, so they can be told apart without seeing colour.
const HIT: &str = "🟩";
const MISS: &str = "⬛";

const HINT: &str = "💡";

#[derive(Default, Serialize)]
pub(crate) struct ShareFields {
    text: String,
    code: String,
    day: Option<String>,
}

/// Builds the reply that invites a friend to play the challenge `code`, without any result.
pub(crate) fn challenge(code: String, look: &Look) -> Reply<ShareFields> {
    let text = format!("{}\n{}", look.host.say("share-challenge"), command(&code));
    Reply { text: text.clone(), fields: ShareFields { text, code, day: None } }
}

/// Builds the reply that shares the result of a finished game. See [`text`] for the arguments.
pub(crate) fn result(
    finished: &FinishedGame,
    streak: u32,
    code: String,
    look: &Look,
) -> Reply<ShareFields> {
    let text = text(finished, streak, &code, look);
    let day = finished.day.map(|day| day.to_string());
    Reply { text: text.clone(), fields: ShareFields { text, code, day } }
}

/// Formats the result of a game, followed by the command that plays its challenge `code`. `streak`
/// is the daily streak that the game reached, or 0 to leave the streak out.
pub(crate) fn text(finished: &FinishedGame, streak: u32, code: &str, look: &Look) -> String {
    let mut lines = vec![headline(finished, streak, look)];
    let moves = if look.style == Style::Plain {
        hits_and_misses_in_words(finished, &look.host)
    } else {
        squares(finished)
    };
    if !moves.is_empty() {
        lines.push(moves);
    }
    lines.push(look.host.message("share-try").text("command", command(code)).to_string());
    lines.join("\n")
}

fn command(code: &str) -> String {
    ShellCommand::default().arg("new").option("--code", code).to_string()
}

/// Formats the first line, such as
/// `Hangman 2026-12-25: won with 1 wrong guess (6 lives, Spanish, 3 days in a row)`.
fn headline(finished: &FinishedGame, streak: u32, look: &Look) -> String {
    let host = &look.host;
    let mut title =
        vec![host.say(if look.style.is_gentle() { "share-name-gentle" } else { "share-name" })];
    title.extend(finished.day.map(|day| day.to_string()));
    let result = host.message(if finished.is_won() { "share-won" } else { "share-lost" });
    let result = result.count("misses", finished.wrong().count());
    let mut details =
        vec![host.message("share-lives").count("lives", finished.lives.get()).to_string()];
    details.extend(finished.rules.language.map(|language| host.name_of(language)));
    details.extend(hint_count(finished, host));
    if streak > 0 {
        details.push(host.message("days-in-a-row").count("days", streak).to_string());
    }
    let headline = host.message("share-headline").text("title", title.join(" "));
    wrap(&headline.text("result", result).text("terms", details.join(", ")).to_string())
}

/// Draws one square for each guess, showing whether it was a hit or a miss, and then one light
/// bulb for each hint.
fn squares(finished: &FinishedGame) -> String {
    let squares: Vec<&str> = finished
        .guesses
        .iter()
        .map(|guess| if finished.is_hit(guess) { HIT } else { MISS })
        .chain(repeat_n(HINT, finished.hints.unwrap_or(0)))
        .collect();
    // Each symbol is two columns wide.
    join(squares.chunks(WIDTH / 2).map(<[&str]>::concat), "\n")
}

/// Lists the guesses as "hit" or "miss". The plain style uses this instead of [`squares`].
fn hits_and_misses_in_words(finished: &FinishedGame, host: &Host) -> String {
    let word = |guess| host.say(if finished.is_hit(guess) { "share-hit" } else { "share-miss" });
    wrap(&join(finished.guesses.iter().map(word), ", "))
}
