//! The reply of `rules`.

use std::cmp::Ordering;

use serde::Serialize;

use super::Reply;
use super::game::board_with_next_step;
use crate::engine::{Event, Lives, View};
use crate::output::board::gallows;
use crate::output::look::{Look, Style};
use crate::output::text::{as_typed, join, wrap};

#[derive(Default, Serialize)]
pub(crate) struct RulesFields {
    rules: String,
    lives: u8,
}

/// Builds the reply for the current game. If `view` is `None`, there is no game, and the rules
/// describe the default number of lives.
pub(crate) fn reply(view: Option<&View<'_>>, look: &Look) -> Reply<RulesFields> {
    let lives = view.map(View::lives).unwrap_or_default();
    let rules = format!("{}\n\n{}", text(lives, look), commands(view, look));
    let text = match view {
        // Print the board first, so that on a small screen it scrolls away and the rules do not.
        Some(view) => format!("{}\n\n{rules}", board_with_next_step(view, &Event::Shown, look)),
        None => rules.clone(),
    };
    Reply { text, fields: RulesFields { rules, lives: lives.get() } }
}

/// Explains the rules for the given number of lives and the current board style.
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
        vec![
            host.say("rules-hit"),
            host.say(miss_message_key(lives, look.style)),
            host.say("rules-repeat"),
        ],
        vec![host.say("rules-win"), lose.to_string()],
    ];
    join(paragraphs.map(|sentences| wrap(&sentences.join(" "))), "\n\n")
}

fn commands(view: Option<&View<'_>>, look: &Look) -> String {
    let letter = as_typed(view.and_then(View::example_letter));
    textwrap::indent(&look.host.message("rules-commands").text("letter", letter).to_string(), "  ")
}

/// Returns the key of the message that explains what a wrong guess does.
fn miss_message_key(lives: Lives, style: Style) -> &'static str {
    match style {
        Style::Plain => "rules-miss",
        Style::Flower => "rules-miss-flower",
        Style::Full | Style::Classic => {
            match gallows::total_parts(lives).cmp(&lives.get().into()) {
                Ordering::Equal => "rules-miss-one-part",
                Ordering::Greater => "rules-miss-several-parts",
                Ordering::Less => "rules-miss-maybe-a-part",
            }
        }
    }
}
