//! The boards that have a picture.

use unicode_width::UnicodeWidthStr;

use super::{ending, flower, gallows, letters_label, notes, paragraphs};
use crate::engine::{BLANK, Letter, Status, View, cells};
use crate::output::look::{BAD, Look, STRONG, Style};
use crate::output::text::{WIDTH, join, listed, rows, wrap};

/// Has no width, and makes the blanks beside it run from right to left.
const RIGHT_TO_LEFT_MARK: char = '\u{200F}';

const HYPHENS: [char; 3] = ['-', '\u{2010}', '\u{2011}'];

pub(super) fn board(view: &View<'_>, look: &Look) -> String {
    let (misses, lives) = (view.wrong().len(), view.lives());
    let picture = match look.style {
        Style::Flower => flower::drawing(misses, lives),
        _ => gallows::drawing(misses, lives),
    };
    let letters =
        if view.status() == Status::Playing { letters(view, look) } else { String::new() };
    let secret = [notes(view, &look.host), pattern(view, look)].concat();
    let mut foot = Vec::new();
    if look.style != Style::Classic {
        foot.push(score(view, look));
    }
    foot.extend(ending::lines(view, look));
    paragraphs([picture, letters, secret.join("\n"), foot.join("\n")])
}

/// The letters on offer, with a gap for each that has been tried.
fn letters(view: &View<'_>, look: &Look) -> String {
    let slots =
        view.available_letters().map(|slot| slot.map_or(" ".into(), |letter| letter.to_string()));
    let is_right_to_left =
        view.available_letters().flatten().next().is_some_and(Letter::is_right_to_left);
    let rows = rows(slots, " ").into_iter();
    let rows = rows.map(|row| directed(&row, is_right_to_left).trim_end().to_owned());
    format!("{}\n{}", letters_label(view, &look.host), join(rows, "\n"))
}

fn pattern(view: &View<'_>, look: &Look) -> Vec<String> {
    let is_classic = look.style == Style::Classic;
    let (letter_gap, word_gap) = if is_classic { ("", " ") } else { (" ", "   ") };
    // The classic blank is a dash, unless the secret has dashes of its own.
    let blank = if is_classic && !view.pattern().contains(HYPHENS) { "-" } else { "_" };
    let pattern = view.pattern().replace(BLANK, blank);
    let is_right_to_left = view.is_right_to_left();
    let words =
        pattern.split(' ').flat_map(|word| rows(places(word, is_right_to_left), letter_gap));
    let rows = rows(words, word_gap).into_iter();
    rows.map(|row| look.paint(STRONG, &directed(&row, is_right_to_left))).collect()
}

/// What stands between the gaps of `word`. From right to left a number is one piece,
/// as gaps between its digits would reverse them.
fn places(word: &str, is_right_to_left: bool) -> Vec<String> {
    let is_of_a_number =
        |cell: &str| cell.starts_with(|c: char| c.is_numeric() || ".,:".contains(c));
    let cells = cells(word);
    let pieces = cells.chunk_by(|a, b| is_right_to_left && is_of_a_number(a) && is_of_a_number(b));
    pieces.map(<[&str]>::concat).collect()
}

/// The wrong guesses, then the lives: on the same line if there is room.
fn score(view: &View<'_>, look: &Look) -> String {
    const GAP: &str = "    ";
    let wrong = match view.wrong() {
        [] => look.host.message("wrong-none"),
        wrong => look.host.message("wrong").text("guesses", listed(wrong.iter().copied(), " ")),
    };
    let wrong = wrap(&wrong.to_string());
    let lives = look.host.message("lives").count("left", view.lives_left());
    let lives = lives.count("lives", view.lives().get()).to_string();

    let used = wrong.lines().last().map_or(0, UnicodeWidthStr::width);
    let gap = if used + GAP.len() + lives.width() <= WIDTH { GAP } else { "\n" };
    let lives = if view.lives_left() <= 1 { look.paint(BAD, &lives) } else { lives };
    format!("{wrong}{gap}{lives}")
}

/// A blank has no direction of its own, so a row that runs from right to left says so
/// with a mark at each end.
fn directed(text: &str, is_right_to_left: bool) -> String {
    if is_right_to_left {
        format!("{RIGHT_TO_LEFT_MARK}{text}{RIGHT_TO_LEFT_MARK}")
    } else {
        text.to_owned()
    }
}
