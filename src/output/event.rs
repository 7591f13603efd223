//! What the host says above the board.

use super::Host;
use super::board::{flower, gallows};
use super::look::{BAD, GOOD, Look, STRONG, Style};
use super::text::{join, wrap};
use crate::engine::{Abandoned, BLANK, Dealt, Event, Guess, Hint, Letter, ListName, Outcome, View};

/// The lines, wrapped and in the colour of the news.
pub(super) fn text(event: &Event, view: &View<'_>, look: &Look) -> String {
    let ink = match event {
        Event::Guessed(_, Outcome::Hit(_)) => GOOD,
        Event::Guessed(_, Outcome::Miss) => BAD,
        _ => STRONG,
    };
    join(lines(event, view, look).iter().map(|line| look.paint(ink, &wrap(line))), "\n")
}

pub(super) fn lines(event: &Event, view: &View<'_>, look: &Look) -> Vec<String> {
    let host = &look.host;
    let line = match event {
        Event::Shown => return Vec::new(),
        Event::Dealt(news) => return dealt(news, view, host),
        Event::Guessed(guess, Outcome::Miss) => return miss(guess, view, look),
        Event::Guessed(Guess::Letter(letter), Outcome::Hit(_)) => hit(*letter, view, look),
        Event::Guessed(Guess::Word(_), Outcome::Hit(_)) => host.say("hit-word"),
        Event::Guessed(guess, Outcome::Repeat) => {
            host.message("repeat").text("guess", guess).to_string()
        }
        Event::Hinted(hint) => advice(*hint, host),
        Event::Resumed => host.say("resumed"),
        Event::DailyWaits => host.say("daily-waits"),
        Event::DailyOver => host.say("daily-over"),
        Event::GaveUp => host.say("gave-up"),
        Event::DealtElsewhere => host.say("dealt-elsewhere"),
        Event::EndedElsewhere => host.say("ended-elsewhere"),
    };
    vec![line]
}

fn dealt(news: &Dealt, view: &View<'_>, host: &Host) -> Vec<String> {
    let mut sentences = Vec::new();
    match news.abandoned {
        Abandoned::AsLost => sentences.push(host.say("abandoned-lost")),
        Abandoned::Unplayed => sentences.push(host.say("abandoned-unplayed")),
        Abandoned::Nothing => {}
    }
    if let Some(day) = view.day() {
        sentences.push(host.message("dealt-daily").text("day", day).to_string());
    }
    let key = match (view.is_phrase(), news.evil) {
        (false, false) => "dealt-word",
        (true, false) => "dealt-phrase",
        (false, true) => "dealt-word-evil",
        (true, true) => "dealt-phrase-evil",
    };
    sentences
        .push(host.message(key).count("count", view.pattern().matches(BLANK).count()).to_string());
    let mut lines = vec![sentences.join(" ")];
    if news.list_name.as_ref().is_some_and(ListName::is_default) && host.locale.foreign().is_some()
    {
        let has_chosen_english = view.language().is_some();
        lines.push(host.say(if has_chosen_english { "dealt-all" } else { "dealt-english" }));
    }
    lines
}

fn hit(letter: Letter, view: &View<'_>, look: &Look) -> String {
    let places = view.positions_of(letter);
    let found = look.host.message("hit-letter").text("letter", letter).count("count", places.len());
    if look.style != Style::Plain {
        return found.to_string();
    }
    let wherever = look.host.message("hit-places").count("count", places.len());
    format!("{found} {}", wherever.text("places", join(places, ", ")))
}

/// One line, and one more for each further part of the figure that the miss draws.
fn miss(guess: &Guess, view: &View<'_>, look: &Look) -> Vec<String> {
    let verdict = match guess {
        Guess::Letter(letter) => look.host.message("miss-letter").text("letter", letter),
        Guess::Word(word) => look.host.message("miss-word").text("word", word),
    };
    let (misses, lives) = (view.wrong().len(), view.lives());
    let changes: &[&str] = match look.style {
        Style::Full | Style::Classic => gallows::parts_drawn_by(misses, lives),
        Style::Flower if flower::petal_falls_at(misses, lives) => &["petal-falls"],
        Style::Flower | Style::Plain => &[],
    };
    let mut said: Vec<String> = changes.iter().map(|key| look.host.say(key)).collect();
    match said.first_mut() {
        Some(first) => *first = format!("{verdict} {first}"),
        None => said.push(verdict.to_string()),
    }
    said
}

fn advice(hint: Hint, host: &Host) -> String {
    let message = match (hint.letter, hint.candidates) {
        (None, _) => host.message("hint-none"),
        (Some(letter), 0) => host.message("hint-unlisted").text("letter", letter),
        (Some(letter), words) => {
            host.message("hint-letter").text("letter", letter).count("count", words)
        }
    };
    message.to_string()
}
