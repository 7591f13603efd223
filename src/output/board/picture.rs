//! The board styles that include a picture: `full`, `classic` and `flower`.

use unicode_width::UnicodeWidthStr;

use super::{celebration, flower, gallows, letters_label, notes, paragraphs, secret};
use crate::engine::{Event, Letter, Status, View};
use crate::output::look::{BAD, Look, Style};
use crate::output::text::{WIDTH, join, join_guesses, pack_rows, with_direction_marks, wrap};

pub(super) fn board(view: &View<'_>, event: &Event, look: &Look) -> String {
    let (misses, lives) = (view.wrong().len(), view.lives());
    let picture = match (look.style, view.status()) {
        (Style::Full, Status::Won) => celebration::free_figure(look),
        (Style::Flower, Status::Won) => celebration::flower_in_bloom(look),
        (Style::Flower, _) => flower::drawing(misses, lives),
        _ => gallows::drawing(misses, lives),
    };
    let letters =
        if view.status() == Status::Playing { letters(view, look) } else { String::new() };
    let secret = [notes(view, &look.host), secret::rows(view, event, look)].concat();
    paragraphs([picture, letters, secret.join("\n")])
}

/// Renders the available letters under their label, leaving a gap for each letter already tried.
fn letters(view: &View<'_>, look: &Look) -> String {
    let slots =
        view.available_letters().map(|slot| slot.map_or(" ".into(), |letter| letter.to_string()));
    let is_right_to_left =
        view.available_letters().flatten().next().is_some_and(Letter::is_right_to_left);
    let rows = pack_rows(slots, " ").into_iter();
    let rows = rows.map(|row| with_direction_marks(&row, is_right_to_left).trim_end().to_owned());
    format!("{}\n{}", letters_label(view, &look.host), join(rows, "\n"))
}

/// Renders the wrong guesses followed by the lives left, on the same line if both fit.
pub(super) fn score(view: &View<'_>, look: &Look) -> String {
    const GAP: &str = "    ";
    let wrong = match view.wrong() {
        [] => look.host.message("wrong-none"),
        wrong => {
            look.host.message("wrong").text("guesses", join_guesses(wrong.iter().copied(), " "))
        }
    };
    let wrong = wrap(&wrong.to_string());
    let lives = look.host.message("lives").count("left", view.lives_left());
    let lives = lives.count("lives", view.lives().get()).to_string();

    let last_line_width = wrong.lines().last().map_or(0, UnicodeWidthStr::width);
    let gap = if last_line_width + GAP.len() + lives.width() <= WIDTH { GAP } else { "\n" };
    let lives = if view.lives_left() <= 1 { look.paint(BAD, &lives) } else { lives };
    format!("{wrong}{gap}{lives}")
}
