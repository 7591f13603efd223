//! The rules, told for a number of lives and a style.

use std::cmp::Ordering;

use super::board::gallows;
use super::look::{Look, Style};
use super::text::{join, wrap};
use crate::engine::Lives;

pub(super) fn text(lives: Lives, look: &Look) -> String {
    let host = &look.host;
    let blanks = match look.style {
        Style::Full | Style::Flower => host.message("rules-blanks").text("blank", "_"),
        Style::Classic => host.message("rules-blanks").text("blank", "-"),
        Style::Plain => host.message("rules-blanks-plain"),
    };
    let lose = host.message("rules-lose").count("lives", lives.get());
    let paragraphs = [
        vec![host.say("rules-start"), blanks.to_string()],
        vec![host.say("rules-hit"), host.say(miss(lives, look.style)), host.say("rules-repeat")],
        vec![host.say("rules-win"), lose.to_string()],
    ];
    join(paragraphs.map(|sentences| wrap(&sentences.join(" "))), "\n\n")
}

pub(super) fn commands(look: &Look) -> String {
    textwrap::indent(&look.host.say("rules-commands"), "  ")
}

/// The message that says what a wrong guess does.
fn miss(lives: Lives, style: Style) -> &'static str {
    match style {
        Style::Plain => "rules-miss",
        Style::Flower => "rules-miss-flower",
        Style::Full | Style::Classic => match gallows::size(lives).cmp(&lives.get().into()) {
            Ordering::Equal => "rules-miss-one-part",
            Ordering::Greater => "rules-miss-several-parts",
            Ordering::Less => "rules-miss-maybe-a-part",
        },
    }
}
