//! The `plain` style, which describes the board in sentences that suit a screen reader.

use super::{letters_label, notes};
use crate::engine::{BLANK, DASHES, Event, Status, View, cells};
use crate::output::text::{join, join_guesses, wrap};
use crate::output::{Host, Look};

/// Symbols, and the message key of each one's name. Screen readers skip most punctuation, so the
/// plain board writes the name instead.
const SYMBOLS: [(&str, &str); 17] = [
    ("_", "symbol-blank"),
    (" ", "symbol-space"),
    ("'’ʼʻꞋ", "symbol-apostrophe"),
    (DASHES, "symbol-hyphen"),
    (".。", "symbol-dot"),
    ("…", "symbol-ellipsis"),
    (",،、", "symbol-comma"),
    (":", "symbol-colon"),
    (";؛", "symbol-semicolon"),
    ("!！", "symbol-exclamation"),
    ("?؟？", "symbol-question"),
    ("¡", "symbol-opening-exclamation"),
    ("¿", "symbol-opening-question"),
    ("·・", "symbol-middle-dot"),
    ("״‘‚‛“”„‟", "symbol-quote"),
    ("&", "symbol-ampersand"),
    ("/", "symbol-slash"),
];

pub(super) fn board(view: &View<'_>, event: &Event, look: &Look) -> String {
    let host = &look.host;
    let mut sentences = vec![spell_out_pattern(view, host)];
    if !view.wrong().is_empty() {
        let wrong = join_guesses(view.wrong().iter().copied(), ", ");
        sentences.push(host.message("plain-wrong").text("guesses", wrong).to_string());
    }
    if view.status() == Status::Playing {
        let lives = host.message("plain-lives").count("left", view.lives_left());
        sentences.push(lives.count("lives", view.lives().get()).to_string());
        // Skip the available letters after a guess: hearing them every time would be tedious.
        if !matches!(event, Event::Guessed(..)) {
            sentences.push(letters(view, host));
        }
    }
    let mut lines = notes(view, host);
    lines.extend(sentences.iter().map(|sentence| wrap(sentence)));
    lines.join("\n")
}

/// Returns a sentence that spells the pattern, such as "The word reads: C, blank, T, 3 blanks."
fn spell_out_pattern(view: &View<'_>, host: &Host) -> String {
    let cells = cells(view.pattern());
    let names = cells.chunk_by(|a, b| a == b && a.starts_with(BLANK)).map(|run| match run {
        [cell] => spoken_name(cell, host),
        blanks => host.message("symbol-blanks").count("count", blanks.len()).to_string(),
    });
    let key = if view.is_phrase() { "reads-phrase" } else { "reads-word" };
    host.message(key).text("places", join(names, ", ")).to_string()
}

/// Returns the name of `cell` if it is one of the [`SYMBOLS`], and otherwise the cell itself.
fn spoken_name(cell: &str, host: &Host) -> String {
    match SYMBOLS.iter().find(|(symbols, _)| symbols.contains(cell)) {
        Some((_, key)) => host.say(key),
        None => cell.to_owned(),
    }
}

fn letters(view: &View<'_>, host: &Host) -> String {
    let mut letters = join(view.available_letters().flatten(), ", ");
    if letters.is_empty() {
        letters = host.say("plain-no-letters");
    }
    format!("{} {letters}.", letters_label(view, host))
}
