//! The board in sentences that a screen reader speaks well.

use super::message::{in_language, listed, noun};
use super::text::{count, join};
use crate::engine::{Status, View, cells};

pub(super) fn sentences(view: &View<'_>) -> Vec<String> {
    let spelled = join(cells(view.pattern()).into_iter().map(spoken), ", ");
    let mut sentences = vec![format!("The {} reads: {spelled}.", noun(view))];
    if !view.wrong().is_empty() {
        sentences.push(format!("Wrong guesses: {}.", listed(view.wrong().iter().copied(), ", ")));
    }
    if view.status() == Status::Playing {
        let lives = count(view.lives().get(), "life", "lives");
        sentences.push(format!("You have {} of {lives} left.", view.lives_left()));
        let letters = join(view.offer().flatten(), ", ");
        sentences.push(format!(
            "Available letters{}: {}.",
            in_language(view),
            if letters.is_empty() { "none" } else { &letters }
        ));
    }
    sentences
}

/// Screen readers skip most signs, so each gets its name.
fn spoken(cell: &str) -> &str {
    match cell {
        "_" => "blank",
        " " => "space",
        "'" | "’" => "apostrophe",
        "-" | "‐" | "‑" => "hyphen",
        "." => "dot",
        "," => "comma",
        ":" => "colon",
        ";" => "semicolon",
        "!" => "exclamation mark",
        "?" => "question mark",
        "¡" => "opening exclamation mark",
        "¿" => "opening question mark",
        "·" => "middle dot",
        "&" => "ampersand",
        other => other,
    }
}
