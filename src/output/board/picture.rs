//! The board styles that include a picture: `full`, `classic` and `flower`.

use unicode_width::UnicodeWidthStr;

use super::{ending, flower, gallows, letters_label, notes, paragraphs};
use crate::engine::{BLANK, Letter, Status, View, cells};
use crate::output::look::{BAD, Look, STRONG, Style};
use crate::output::text::{WIDTH, join, join_guesses, pack_rows, wrap};

/// A zero-width character that makes the blanks next to it run from right to left.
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
    let mut footer = Vec::new();
    if look.style != Style::Classic {
        footer.push(score(view, look));
    }
    footer.extend(ending::lines(view, look));
    paragraphs([picture, letters, secret.join("\n"), footer.join("\n")])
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

/// Renders the secret as the player sees it, in as many rows as it needs.
fn pattern(view: &View<'_>, look: &Look) -> Vec<String> {
    let is_classic = look.style == Style::Classic;
    let (letter_gap, word_gap) = if is_classic { ("", " ") } else { (" ", "   ") };
    // The classic style draws a blank as a dash, unless the secret itself contains a hyphen.
    let blank = if is_classic && !view.pattern().contains(HYPHENS) { "-" } else { "_" };
    let pattern = view.pattern().replace(BLANK, blank);
    let is_right_to_left = view.is_right_to_left();
    let words = pattern
        .split(' ')
        .flat_map(|word| pack_rows(split_word(word, is_right_to_left), letter_gap));
    let rows = pack_rows(words, word_gap).into_iter();
    rows.map(|row| look.paint(STRONG, &with_direction_marks(&row, is_right_to_left))).collect()
}

/// Splits `word` into the pieces that the board separates with gaps, normally one per character.
///
/// In right-to-left text a number stays in one piece, because gaps between its digits would make
/// the terminal display them in reverse order.
fn split_word(word: &str, is_right_to_left: bool) -> Vec<String> {
    let is_part_of_number =
        |cell: &str| cell.starts_with(|c: char| c.is_numeric() || ".,:".contains(c));
    let cells = cells(word);
    let pieces =
        cells.chunk_by(|a, b| is_right_to_left && is_part_of_number(a) && is_part_of_number(b));
    pieces.map(<[&str]>::concat).collect()
}

/// Renders the wrong guesses followed by the lives left, on the same line if both fit.
fn score(view: &View<'_>, look: &Look) -> String {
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

/// Adds a [`RIGHT_TO_LEFT_MARK`] at each end of a right-to-left row.
///
/// Blanks have no direction of their own, so without the marks they could run from left to right.
fn with_direction_marks(text: &str, is_right_to_left: bool) -> String {
    if is_right_to_left {
        format!("{RIGHT_TO_LEFT_MARK}{text}{RIGHT_TO_LEFT_MARK}")
    } else {
        text.to_owned()
    }
}
