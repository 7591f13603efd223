//! The answer of `rules`.

use std::cmp::Ordering;

use serde::Serialize;

use super::Reply;
use super::game::board_and_advice;
use crate::engine::{Event, Lives, View};
use crate::output::board::gallows;
use crate::output::look::{Look, Style};
use crate::output::text::{as_typed, join, wrap};

#[derive(Default, Serialize)]
pub(crate) struct RulesFields {
    rules: String,
    lives: u8,
}

pub(crate) fn reply(view: Option<&View<'_>>, look: &Look) -> Reply<RulesFields> {
    let lives = view.map(View::lives).unwrap_or_default();
    let rules = format!("{}\n\n{}", text(lives, look), commands(view, look));
    let text = match view {
        // The board comes first, so that it is the one to scroll off a small screen.
        Some(view) => format!("{}\n\n{rules}", board_and_advice(view, &Event::Shown, look)),
        None => rules.clone(),
    };
    Reply { text, fields: RulesFields { rules, lives: lives.get() } }
}

/// The rules, told for a number of lives and a style.
pub(in crate::output) fn text(lives: Lives, look: &Look) -> String {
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

fn commands(view: Option<&View<'_>>, look: &Look) -> String {
    let letter = as_typed(view.and_then(View::example_letter));
    textwrap::indent(&look.host.message("rules-commands").text("letter", letter).to_string(), "  ")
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
