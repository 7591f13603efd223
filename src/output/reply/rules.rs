//! The reply of `rules`.

use std::cmp::Ordering;

use serde::Serialize;

use super::Reply;
use super::game::{CurrentGame, board_with_next_step};
use crate::engine::{Event, Language, Lives};
use crate::output::Host;
use crate::output::board::gallows;
use crate::output::look::{Look, Style};
use crate::output::text::{as_typed, join, wrap};

#[derive(Default, Serialize)]
pub(crate) struct RulesFields {
    rules: String,
    lives: u8,
}

/// Builds the reply, which starts with the board of `game` if there is one.
pub(crate) fn reply(
    lives: Lives,
    language: Option<Language>,
    game: Option<&CurrentGame<'_>>,
    look: &Look,
) -> Reply<RulesFields> {
    let rules = format!("{}\n\n{}", text(lives, language, look), commands(game, look));
    let text = match game {
        // Print the board first, so that on a small screen it scrolls away and the rules do not.
        Some(game) => format!("{}\n\n{rules}", board_with_next_step(game, &Event::Shown, look)),
        None => rules.clone(),
    };
    Reply { text, fields: RulesFields { rules, lives: lives.get() } }
}

/// Explains the rules for the given lives and language, and the current board style.
pub(in crate::output) fn text(lives: Lives, language: Option<Language>, look: &Look) -> String {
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
        ]
        .into_iter()
        .chain(plain_spellings(language, host))
        .collect(),
        vec![host.say("rules-win"), lose.to_string()],
    ];
    join(paragraphs.map(|sentences| wrap(&sentences.join(" "))), "\n\n")
}

/// Says how the letters of `language` can be typed without their keys, if any can.
pub(in crate::output) fn plain_spellings(
    language: Option<Language>,
    host: &Host,
) -> Option<String> {
    // A no-break space keeps each spelling on the same line as its letter.
    let pairs = language?
        .plain_spellings()
        .map(|(letter, it)| format!("{}\u{A0}({letter})", it.to_lowercase()));
    let pairs = Some(join(pairs, ", ")).filter(|pairs| !pairs.is_empty())?;
    Some(host.message("rules-spellings").text("spellings", pairs).to_string())
}

fn commands(game: Option<&CurrentGame<'_>>, look: &Look) -> String {
    let letter = as_typed(game.and_then(|game| game.view.example_letter()));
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
