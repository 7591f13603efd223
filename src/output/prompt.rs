//! The screens and questions of `play`.

use std::fmt::Display;

use super::look::{Look, STRONG, Style, is_screen};
use super::text::{escape, wrap};
use super::{board, rules};
use crate::engine::{Event, Lives, View, Word};

pub(crate) const OFFER_RULES: &str = "Would you like the rules? [y/N] ";
pub(crate) const PRESS_ENTER: &str = "Press Enter to play. ";
pub(crate) const YOUR_GUESS: &str = "Your guess: ";
pub(crate) const PLAY_AGAIN: &str = "Play again? [Y/n] ";
pub(crate) const PLAY_DAILY: &str = "Play today's word? [Y/n] ";
pub(crate) const USED_UP: &str = "You have now used up the list; another game starts it over.\n";
pub(crate) const HELP: &str = "\
Type a letter to guess it, or the whole word to solve.
Other moves: hint (or ?), rules, solve WORD, give-up, and quit (or exit).\n";
pub(crate) const YES_OR_NO: &str = "Please answer y or n.\n";
pub(crate) const SECRET: &str = "Secret word (it will not show): ";

const MOVES: &str = "Type a letter, ? for a hint, solve WORD, give-up or quit.";

/// Moves the cursor home and erases the screen, but not the scrollback.
const CLEAR: &str = "\x1b[H\x1b[2J";

pub(crate) fn title(look: Look) -> String {
    let title = if look.style == Style::Plain { "Guess the word!" } else { "H A N G M A N" };
    format!("{}\n\n{MOVES}\n", look.paint(STRONG, title))
}

pub(crate) fn rules(lives: Lives, look: Look) -> String {
    format!("\n{}\n\n", rules::text(lives, look.style))
}

/// The board on a fresh screen, or after a blank line where there is no screen.
pub(crate) fn turn(view: &View<'_>, event: &Event, look: Look) -> String {
    format!("{}{}\n", if is_screen() { CLEAR } else { "\n" }, board::render(view, event, look))
}

pub(crate) fn solve_with(word: &Word) -> String {
    format!("Solve with {word}? [Y/n] ")
}

/// The answer to a line that is no move.
pub(crate) fn refusal(cause: impl Display) -> String {
    format!("{}\n{MOVES}\n", wrap(&escape(&format!("Sorry, {cause}."), &[])))
}

pub(crate) fn goodbye(game_goes_on: bool) -> &'static str {
    if game_goes_on {
        "Your game is saved; `hangman play` picks it up. Goodbye!\n"
    } else {
        "Thanks for playing. Goodbye!\n"
    }
}
