//! Renders the board in each style.
//!
//! A typical board, together with its message, clue and prompt, fits an 80 by 24 terminal.

mod celebration;
pub(super) mod ending;
pub(super) mod event;
pub(super) mod flower;
pub(super) mod gallows;
mod picture;
mod plain;
mod secret;

use super::Host;
use super::look::{Look, Style};
use super::text::{escape, wrap};
use crate::engine::{Event, Lives, Status, View};

/// Renders the message about `event`, if there is one, followed by the board.
pub(super) fn with_message(view: &View<'_>, event: &Event, look: &Look) -> String {
    paragraphs([event::text(event, view, look), without_message(view, event, look)])
}

/// Renders only the board, as it looks after `event`.
pub(super) fn without_message(view: &View<'_>, event: &Event, look: &Look) -> String {
    let score =
        matches!(look.style, Style::Full | Style::Flower).then(|| picture::score(view, look));
    let footer: Vec<String> = score.into_iter().chain(ending::lines(view, look)).collect();
    paragraphs([body(view, event, look), footer.join("\n")])
}

/// Renders the message and the board of a finished game, without the facts that the text of `share`
/// repeats: the score, the guesses, the hints and the streak.
pub(super) fn above_shared_text(view: &View<'_>, event: &Event, look: &Look) -> String {
    let footer = ending::short_lines(view, look).join("\n");
    paragraphs([event::text(event, view, look), body(view, event, look), footer])
}

fn body(view: &View<'_>, event: &Event, look: &Look) -> String {
    match look.style {
        Style::Plain => plain::board(view, event, look),
        Style::Full | Style::Classic | Style::Flower => picture::board(view, event, look),
    }
}

/// Joins the non-empty `texts`, with a blank line between them.
pub(super) fn paragraphs(texts: impl IntoIterator<Item = String>) -> String {
    texts.into_iter().filter(|paragraph| !paragraph.is_empty()).collect::<Vec<_>>().join("\n\n")
}

/// Returns the lines shown just above the secret: a note if the secret needs letters that are not
/// among the available ones, and the clue if there is one.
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

/// Returns the label for the available letters, which names the game's language if it has one.
fn letters_label(view: &View<'_>, host: &Host) -> String {
    match view.language() {
        Some(language) => {
            host.message("letters-in").text("language", host.name_of(language)).to_string()
        }
        None => host.say("letters"),
    }
}

/// Returns how many of a picture's `steps` are shown after `misses` misses.
///
/// The steps are spread evenly over the lives, rounding up. The final step is kept for the miss
/// that loses the game, so the picture never looks finished while a life is left.
fn steps_shown(steps: usize, misses: usize, lives: Lives) -> usize {
    let lives = usize::from(lives.get());
    if misses >= lives { steps } else { (misses * steps).div_ceil(lives).min(steps - 1) }
}
