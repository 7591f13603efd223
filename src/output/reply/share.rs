//! The reply of `share`: a text to send to a friend. The text shows neither the letters of the game
//! nor its clue, so the friend can play the same word.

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

/// A finished game, with what a friend needs in order to play the same word.
pub(crate) struct SharedGame {
    pub(crate) game: FinishedGame,
    /// The daily streak that the game reached, or 0 to leave the streak out.
    pub(crate) streak: u32,
    pub(crate) code: String,
    /// The built-in list whose daily word is this game's word today, if there is one. The friend is
    /// then invited to play the daily game, because playing the code would spoil that game.
    pub(crate) daily_list: Option<String>,
}

/// Builds the reply that shares the result of a finished game.
pub(crate) fn result(shared: SharedGame, look: &Look) -> Reply<ShareFields> {
    let text = text(&shared, look);
    let day = shared.game.day.map(|day| day.to_string());
    Reply { text: text.clone(), fields: ShareFields { text, code: shared.code, day } }
}

/// Formats the result of a game, followed by the command that plays the same word.
pub(in crate::output) fn text(shared: &SharedGame, look: &Look) -> String {
    let (SharedGame { game, streak, code, daily_list }, host) = (shared, &look.host);
    let mut lines = vec![headline(game, *streak, look)];
    if look.style == Style::Plain {
        lines.push(hits_and_misses_in_words(game, host));
    } else {
        let squares = game.guesses.iter().map(|guess| if game.is_hit(guess) { HIT } else { MISS });
        lines.push(in_rows(&squares.collect::<Vec<_>>()));
        // The hints have their own line, because their order among the guesses is not stored.
        lines.push(in_rows(&vec![HINT; game.hints().unwrap_or(0)]));
    }
    lines.retain(|line| !line.is_empty());
    let invitation = match daily_list {
        Some(list) => {
            let daily = ShellCommand::default().arg("play").arg("--daily").option("--list", list);
            host.message("share-daily").text("command", daily)
        }
        None => host.message("share-try").text("command", command(code)),
    };
    lines.push(invitation.to_string());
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
    let result = host.message(match finished {
        _ if finished.is_won() => "share-won",
        _ if finished.is_given_up() => "share-gave-up",
        _ => "share-lost",
    });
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

/// Breaks a row of symbols, each two columns wide, into lines that fit the screen.
fn in_rows(symbols: &[&str]) -> String {
    join(symbols.chunks(WIDTH / 2).map(<[&str]>::concat), "\n")
}

/// Lists the guesses as "hit" or "miss". The plain style uses this instead of squares.
fn hits_and_misses_in_words(finished: &FinishedGame, host: &Host) -> String {
    let word = |guess| host.say(if finished.is_hit(guess) { "share-hit" } else { "share-miss" });
    wrap(&join(finished.guesses.iter().map(word), ", "))
}
