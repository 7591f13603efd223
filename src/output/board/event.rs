//! The message above the board, in which the host tells the player what has just happened.

use super::{ending, flower, gallows};
use crate::engine::{
    Abandoned, BLANK, Dealt, Event, Guess, Hint, Letter, ListName, Outcome, Progress, View,
};
use crate::output::Host;
use crate::output::look::{BAD, GOOD, Look, STRONG, Style};
use crate::output::text::{join, wrap};

/// Returns the message for `event`, wrapped and styled: green for a hit, red for a miss, and bold
/// for anything else.
pub(in crate::output) fn text(event: &Event, view: &View<'_>, look: &Look) -> String {
    let style = match event {
        Event::Guessed(_, Outcome::Hit(_)) => GOOD,
        Event::Guessed(_, Outcome::Miss) => BAD,
        _ => STRONG,
    };
    join(lines(event, view, look).iter().map(|line| look.paint(style, &wrap(line))), "\n")
}

/// Returns the lines of the message for `event`, without wrapping or colour.
pub(in crate::output) fn lines(event: &Event, view: &View<'_>, look: &Look) -> Vec<String> {
    let host = &look.host;
    let line = match event {
        Event::Shown => return Vec::new(),
        Event::Dealt(deal) => return dealt(deal, view, look),
        Event::Guessed(guess, Outcome::Miss) => return miss(guess, view, look),
        Event::Guessed(Guess::Letter(letter), Outcome::Hit(_)) => hit(*letter, view, look),
        Event::Guessed(Guess::Word(_), Outcome::Hit(_)) => host.say("hit-word"),
        Event::Guessed(guess, Outcome::Repeat) => {
            host.message("repeat").text("guess", guess).to_string()
        }
        Event::Hinted(hint) => hint_message(*hint, host),
        Event::DailyPostponed { can_keep_streak } => postponed(*can_keep_streak, view, host),
        Event::DailyOver => host.say("daily-over"),
        Event::DailyFromOtherList => host.say("daily-other-list"),
        Event::GaveUp => host.say("gave-up"),
    };
    vec![line]
}

/// Announces a new game and says what happened to the previous one. If the host does not speak
/// English and the word is from the default English list, a second line suggests `--language`, or
/// `--list english` if the player chose English.
fn dealt(deal: &Dealt, view: &View<'_>, look: &Look) -> Vec<String> {
    let host = &look.host;
    let mut sentences = Vec::new();
    match deal.abandoned {
        Abandoned::AsLost => sentences.push(host.say("abandoned-lost")),
        Abandoned::Unplayed => sentences.push(host.say("abandoned-unplayed")),
        Abandoned::Nothing => {}
    }
    sentences.extend(deal.lost_word.as_ref().map(|word| ending::reveal_secret(word, None, host)));
    if let Some(day) = view.day() {
        sentences.push(host.message("dealt-daily").text("day", day).to_string());
    }
    let is_default_list = view.list().is_some_and(ListName::is_default);
    if let Some(Progress { total, words_left }) = deal.progress.filter(|_| !is_default_list) {
        let progress = host.message("dealt-progress").count("number", total - words_left);
        sentences.push(progress.count("total", total).to_string());
    }
    let key = match (view.is_phrase(), deal.evil) {
        (false, false) => "dealt-word",
        (true, false) => "dealt-phrase",
        (false, true) => "dealt-word-evil",
        (true, true) => "dealt-phrase-evil",
    };
    sentences
        .push(host.message(key).count("count", view.pattern().matches(BLANK).count()).to_string());
    let lengths = view.pattern().split(' ').map(|word| word.matches(BLANK).count());
    let lengths: Vec<usize> = lengths.filter(|&length| length > 0).collect();
    if look.style == Style::Plain && lengths.len() > 1 {
        sentences
            .push(host.message("dealt-words").text("lengths", join(lengths, ", ")).to_string());
    }
    let mut lines = vec![sentences.join(" ")];
    if is_default_list && host.locale.non_english().is_some() {
        let has_chosen_english = view.language().is_some();
        lines.push(host.say(if has_chosen_english { "dealt-all" } else { "dealt-english" }));
    }
    lines
}

/// Says why today's word was not dealt. If an earlier daily game is in the way, it is named.
fn postponed(can_keep_streak: bool, view: &View<'_>, host: &Host) -> String {
    let Some(day) = view.day() else { return host.say("daily-waits") };
    let key = if can_keep_streak { "daily-waits-for-streak" } else { "daily-waits-for-day" };
    host.message(key).text("day", day).to_string()
}

/// Says how often `letter` occurs in the secret. The plain style also gives its positions.
fn hit(letter: Letter, view: &View<'_>, look: &Look) -> String {
    let positions = view.positions_of(letter);
    let found =
        look.host.message("hit-letter").text("letter", letter).count("count", positions.len());
    if look.style != Style::Plain {
        return found.to_string();
    }
    let location = look.host.message("hit-places").count("count", positions.len());
    format!("{found} {}", location.text("places", join(positions, ", ")))
}

/// Says that `guess` is wrong and how the picture changes. With few lives, one miss draws
/// several parts. The classic style then gives each further part its own line.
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
    let mut sentences: Vec<String> = changes.iter().map(|key| look.host.say(key)).collect();
    match sentences.first_mut() {
        Some(first) => *first = format!("{verdict} {first}"),
        None => sentences.push(verdict.to_string()),
    }
    if look.style == Style::Classic { sentences } else { vec![sentences.join(" ")] }
}

fn hint_message(hint: Hint, host: &Host) -> String {
    let message = match (hint.letter, hint.considered) {
        (None, _) => host.message("hint-none"),
        (Some(letter), 0) => host.message("hint-unlisted").text("letter", letter),
        (Some(letter), words) => {
            host.message("hint-letter").text("letter", letter).count("count", words)
        }
    };
    message.to_string()
}
