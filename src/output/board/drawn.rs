//! The boards that have a picture.

use unicode_width::UnicodeWidthStr;

use super::{ending, flower, gallows, letters_label, notes, paragraphs};
use crate::engine::{BLANK, Language, Status, View, cells};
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
    let slots = view.offer().map(|slot| slot.map_or(" ".into(), |letter| letter.to_string()));
    let rows = rows(slots, " ").into_iter().map(|row| directed(&row, view).trim_end().to_owned());
    format!("{}\n{}", letters_label(view, &look.host), join(rows, "\n"))
}

fn pattern(view: &View<'_>, look: &Look) -> Vec<String> {
    let is_classic = look.style == Style::Classic;
    let (letter_gap, word_gap) = if is_classic { ("", " ") } else { (" ", "   ") };
    // The classic blank is a dash, unless the secret has dashes of its own.
    let blank = if is_classic && !view.pattern().contains(HYPHENS) { "-" } else { "_" };
    let pattern = view.pattern().replace(BLANK, blank);
    let words = pattern.split(' ').flat_map(|word| rows(cells(word), letter_gap));
    rows(words, word_gap).iter().map(|row| look.paint(STRONG, &directed(row, view))).collect()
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

/// `text` in the direction of the game's language. A blank has no direction of its own,
/// so in Hebrew or Arabic it takes a mark at each end to say which way blanks run.
fn directed(text: &str, view: &View<'_>) -> String {
    if view.language().is_some_and(Language::is_right_to_left) {
        format!("{RIGHT_TO_LEFT_MARK}{text}{RIGHT_TO_LEFT_MARK}")
    } else {
        text.to_owned()
    }
}
