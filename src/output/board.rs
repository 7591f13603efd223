//! The board. A usual one, with its message, clue and prompt, fits 80 by 24.

use super::look::{BAD, GOOD, Look, STRONG, Style};
use super::message::{in_language, listed, noun};
use super::text::{count, escape, fill, join, wrap};
use super::{gallows, plain};
use crate::engine::{BLANK, Event, Status, View, cells};

/// The message about `event`, if any, and then the board.
pub(super) fn render(view: &View<'_>, event: &Event, look: Look) -> String {
    let message = event.text(view, look);
    if message.is_empty() {
        alone(view, look)
    } else {
        format!("{message}\n\n{}", alone(view, look))
    }
}

pub(super) fn alone(view: &View<'_>, look: Look) -> String {
    let mut blocks = Vec::new();
    let mut secret = notes(view);
    if look.style == Style::Plain {
        secret.extend(plain::sentences(view).iter().map(|sentence| wrap(sentence)));
        blocks.push(secret.join("\n"));
    } else {
        blocks.push(gallows::drawing(gallows::parts(view.wrong().len(), view.lives())));
        if view.status() == Status::Playing {
            blocks.push(available(view));
        }
        secret.extend(pattern(view, look));
        blocks.push(secret.join("\n"));
    }
    let score = (look.style == Style::Full).then(|| score(view, look));
    blocks.push(join(score.into_iter().chain(ending(view, look)), "\n"));
    blocks.retain(|block| !block.is_empty());
    blocks.join("\n\n")
}

fn available(view: &View<'_>) -> String {
    let slots = view.offer().map(|slot| slot.map_or(" ".into(), |letter| letter.to_string()));
    let rows = fill(slots, " ");
    format!(
        "Available letters{}:\n{}",
        in_language(view),
        join(rows.iter().map(|row| row.trim_end()), "\n")
    )
}

/// The lines that stand just above the secret.
fn notes(view: &View<'_>) -> Vec<String> {
    let mut notes = Vec::new();
    if view.needs_other_letters() && view.status() == Status::Playing {
        notes.push(format!("This {} also needs letters that are not on offer.", noun(view)));
    }
    notes.extend(view.clue().map(|clue| wrap(&format!("Clue: {}", escape(clue, &[])))));
    notes
}

fn pattern(view: &View<'_>, look: Look) -> Vec<String> {
    let (cell_gap, word_gap) = if look.style == Style::Full { (" ", "   ") } else { ("", " ") };
    let dashes = look.style == Style::Classic && !view.pattern().contains(['-', '‐', '‑']);
    let pattern = view.pattern().replace(BLANK, if dashes { "-" } else { "_" });
    let words = pattern.split(' ').flat_map(|word| fill(cells(word), cell_gap));
    fill(words, word_gap).iter().map(|line| look.paint(STRONG, line)).collect()
}

fn score(view: &View<'_>, look: Look) -> String {
    let wrong = match view.wrong() {
        [] => "none".into(),
        wrong => listed(wrong.iter().copied(), " "),
    };
    let lives = format!("Lives: {} of {}", view.lives_left(), view.lives().get());
    let score = fill(wrap(&format!("Wrong: {wrong}")).lines().chain([&*lives]), "    ").join("\n");
    if view.lives_left() <= 1 { score.replace(&lives, &look.paint(BAD, &lives)) } else { score }
}

/// How the game ended, and the secret.
pub(super) fn result(view: &View<'_>) -> Option<String> {
    let word = view.word()?;
    let verdict = if view.status() == Status::Won { "You won!" } else { "You lost." };
    let stop = if word.as_str().ends_with(['.', '!', '?']) { "" } else { "." };
    Some(format!("{verdict} Game over. The {}{} was {word}{stop}", noun(view), in_language(view)))
}

/// The result, and the guesses made.
fn ending(view: &View<'_>, look: Look) -> Option<String> {
    let result = wrap(&result(view)?);
    let (ink, verdict) =
        if view.status() == Status::Won { (GOOD, "You won!") } else { (BAD, "You lost.") };
    let guesses = match view.guesses() {
        [] => "You made no guess.".into(),
        all => {
            let made = count(all.len(), "guess", "guesses");
            wrap(&format!("You made {made}: {}.", listed(all, ", ")))
        }
    };
    Some(format!("{}\n{guesses}", result.replacen(verdict, &look.paint(ink, verdict), 1)))
}
