//! The board. A usual one, with its message, clue and prompt, fits 80 by 24.

mod drawn;
pub(super) mod ending;
pub(super) mod flower;
pub(super) mod gallows;
mod plain;

use super::look::{Look, Style};
use super::text::{escape, wrap};
use super::{Host, event};
use crate::engine::{Event, Lives, Status, View};

/// The message about `event`, if any, and then the board.
pub(super) fn with_message(view: &View<'_>, event: &Event, look: &Look) -> String {
    paragraphs([event::text(event, view, look), alone(view, event, look)])
}

/// The board as it looks after `event`.
pub(super) fn alone(view: &View<'_>, event: &Event, look: &Look) -> String {
    match look.style {
        Style::Plain => plain::board(view, event, look),
        Style::Full | Style::Classic | Style::Flower => drawn::board(view, look),
    }
}

/// Those that are not empty, with a blank line between each two.
fn paragraphs(all: impl IntoIterator<Item = String>) -> String {
    all.into_iter().filter(|paragraph| !paragraph.is_empty()).collect::<Vec<_>>().join("\n\n")
}

/// The lines that stand just above the secret.
fn notes(view: &View<'_>, host: &Host) -> Vec<String> {
    let mut notes = Vec::new();
    if view.needs_other_letters() && view.status() == Status::Playing {
        let key = if view.is_phrase() { "other-letters-phrase" } else { "other-letters-word" };
        notes.push(wrap(&host.say(key)));
    }
    if let Some(clue) = view.clue() {
        notes.push(wrap(&host.message("clue").text("clue", escape(clue, &[])).to_string()));
    }
    notes
}

fn letters_label(view: &View<'_>, host: &Host) -> String {
    match view.language() {
        Some(language) => {
            host.message("letters-in").text("language", host.name_of(language)).to_string()
        }
        None => host.say("letters"),
    }
}

/// How many of a picture's `steps` so many `misses` have taken. The last waits for the last miss.
fn progress(steps: usize, misses: usize, lives: Lives) -> usize {
    let lives = usize::from(lives.get());
    if misses >= lives { steps } else { (misses * steps).div_ceil(lives).min(steps - 1) }
}
