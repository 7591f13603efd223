//! The board in sentences that a screen reader speaks well.

use super::{ending, letters_label, notes, paragraphs};
use crate::engine::{Event, Status, View, cells};
use crate::output::text::{join, listed, wrap};
use crate::output::{Host, Look};

/// Screen readers skip most signs, so each gets its name.
const SIGNS: [(&[&str], &str); 15] = [
    (&["_"], "symbol-blank"),
    (&[" "], "symbol-space"),
    (&["'", "’"], "symbol-apostrophe"),
    (&["-", "\u{2010}", "\u{2011}"], "symbol-hyphen"),
    (&["."], "symbol-dot"),
    (&[",", "،"], "symbol-comma"),
    (&[":"], "symbol-colon"),
    (&[";", "؛"], "symbol-semicolon"),
    (&["!"], "symbol-exclamation"),
    (&["?", "؟"], "symbol-question"),
    (&["¡"], "symbol-opening-exclamation"),
    (&["¿"], "symbol-opening-question"),
    (&["·", "・"], "symbol-middle-dot"),
    (&["״"], "symbol-quote"),
    (&["&"], "symbol-ampersand"),
];

pub(super) fn board(view: &View<'_>, event: &Event, look: &Look) -> String {
    let host = &look.host;
    let mut sentences = vec![reading(view, host)];
    if !view.wrong().is_empty() {
        let wrong = listed(view.wrong().iter().copied(), ", ");
        sentences.push(host.message("plain-wrong").text("guesses", wrong).to_string());
    }
    if view.status() == Status::Playing {
        let lives = host.message("plain-lives").count("left", view.lives_left());
        sentences.push(lives.count("lives", view.lives().get()).to_string());
        // Hearing the whole alphabet after each move would be tiresome.
        if !matches!(event, Event::Guessed(..)) {
            sentences.push(letters(view, host));
        }
    }
    let mut lines = notes(view, host);
    lines.extend(sentences.iter().map(|sentence| wrap(sentence)));
    paragraphs([lines.join("\n"), ending::lines(view, look).join("\n")])
}

fn reading(view: &View<'_>, host: &Host) -> String {
    let places = cells(view.pattern()).into_iter().map(|cell| spoken(cell, host));
    let key = if view.is_phrase() { "reads-phrase" } else { "reads-word" };
    host.message(key).text("places", join(places, ", ")).to_string()
}

fn spoken(cell: &str, host: &Host) -> String {
    match SIGNS.iter().find(|(signs, _)| signs.contains(&cell)) {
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
