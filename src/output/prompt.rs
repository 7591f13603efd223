//! The screens and questions of `play`.

use std::fmt::Display;

use super::look::{Look, STRONG, Style, is_screen};
use super::text::{escape, wrap};
use super::{board, rules};
use crate::engine::{Event, Lives, View, Word};

/// A question that takes yes or no.
pub(crate) enum Question {
    GoOn,
    Rules,
    SolveWith(Word),
    PlayAgain,
    /// Whether to play again once the list is used up.
    StartOver,
    PlayDaily,
}

impl Question {
    pub(crate) fn enter_means_yes(&self) -> bool {
        !matches!(self, Self::Rules | Self::StartOver)
    }

    pub(crate) fn text(&self) -> String {
        let question = match self {
            Self::GoOn => "A game is under way. Go on with it?",
            Self::Rules => "Would you like the rules?",
            Self::SolveWith(word) => &format!("Solve with {word}?"),
            Self::PlayAgain | Self::StartOver => "Play again?",
            Self::PlayDaily => "Play today's word?",
        };
        format!("{question} {} ", if self.enter_means_yes() { "[Y/n]" } else { "[y/N]" })
    }
}

/// What picks a saved game up again.
#[derive(Clone, Copy)]
pub(crate) enum WayBack {
    Play,
    SameCommand,
    WithResume,
}

pub(crate) const PRESS_ENTER: &str = "Press Enter to play. ";
pub(crate) const YOUR_GUESS: &str = "Your guess: ";
pub(crate) const PRACTICE_DONE: &str = "No missed word is left to practise. Well done!\n";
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
    format!("{}\n\n", look.paint(STRONG, title))
}

pub(crate) fn rules(lives: Lives, look: Look) -> String {
    format!("\n{}\n\n", rules::text(lives, look.style))
}

/// The board on a fresh screen, or after a blank line where there is no screen.
pub(crate) fn turn(view: &View<'_>, event: &Event, look: Look) -> String {
    format!("{}{}\n", if is_screen() { CLEAR } else { "\n" }, board::render(view, event, look))
}

pub(crate) fn moves() -> String {
    format!("{MOVES}\n")
}

/// Whether one more line and the prompt fit under `screen`.
pub(crate) fn has_room_below(screen: &str) -> bool {
    screen.lines().count() + 2 <= 24
}

/// The answer to a line that is no move.
pub(crate) fn refusal(cause: impl Display) -> String {
    format!("{}\n{MOVES}\n", wrap(&escape(&format!("Sorry, {cause}."), &[])))
}

pub(crate) fn goodbye(way_back: Option<WayBack>) -> &'static str {
    match way_back {
        Some(WayBack::Play) => "Your game is saved; `hangman play` picks it up. Goodbye!\n",
        Some(WayBack::SameCommand) => {
            "Your game is saved; the same command picks it up. Goodbye!\n"
        }
        Some(WayBack::WithResume) => {
            "Your game is saved; the same command with --resume picks it up. Goodbye!\n"
        }
        None => "Thanks for playing. Goodbye!\n",
    }
}
