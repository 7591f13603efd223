//! The blanks and letters of the secret, in the styles that have a picture.

use anstyle::Style as Color;

use crate::engine::{BLANK, DASHES, Event, Guess, Outcome, Status, View, cells};
use crate::output::look::{BAD, GOOD, Look, STRONG, Style};
use crate::output::text::{pack_rows, with_direction_marks};

// Both are underlined, so that they stand out for a player who cannot tell red from green.
const JUST_REVEALED: Color = GOOD.underline();
const NEVER_FOUND: Color = BAD.underline();

/// Renders the secret as the player sees it after `event`, in as many rows as it needs.
pub(super) fn rows(view: &View<'_>, event: &Event, look: &Look) -> Vec<String> {
    let is_classic = look.style == Style::Classic;
    let (letter_gap, word_gap) = if is_classic { ("", " ") } else { (" ", "   ") };
    // The classic style draws a blank as a dash, unless the secret itself contains one.
    let blank =
        if is_classic && !view.pattern().contains(|c| DASHES.contains(c)) { "-" } else { "_" };
    // After the game, show the whole secret only if colour can mark the letters that were never
    // found. Otherwise, keep the blanks.
    let text = match view.word() {
        Some(word) if look.colored => word.to_string(),
        _ => view.pattern().replace(BLANK, blank),
    };
    let highlighted = |piece: String| match highlight(&piece, view, event) {
        Some(color) => look.paint_within(STRONG, color, &piece),
        None => piece,
    };
    let is_right_to_left = view.is_right_to_left();
    let words = text.split(' ').flat_map(|word| {
        pack_rows(split_word(word, is_right_to_left).into_iter().map(highlighted), letter_gap)
    });
    let rows = pack_rows(words, word_gap).into_iter();
    rows.map(|row| look.paint(STRONG, &with_direction_marks(&row, is_right_to_left))).collect()
}

/// Returns the colour of one `piece` of the secret, if it is a letter that should stand out.
fn highlight(piece: &str, view: &View<'_>, event: &Event) -> Option<Color> {
    let letter = view.letter_in(piece)?;
    match event {
        Event::Guessed(Guess::Letter(guess), Outcome::Hit(_)) if letter == *guess => {
            Some(JUST_REVEALED)
        }
        _ if view.has_tried(letter) => None,
        Event::Guessed(Guess::Word(_), Outcome::Hit(_)) => Some(JUST_REVEALED),
        _ => (view.status() == Status::Lost).then_some(NEVER_FOUND),
    }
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
