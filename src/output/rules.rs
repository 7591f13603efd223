//! The rules, told for a number of lives and a style.

use super::gallows;
use super::look::Style;
use super::text::{count, wrap};
use crate::engine::Lives;

pub(super) const COMMANDS: &str = "  hangman new           start a game
  hangman guess e       guess a letter
  hangman solve WORD    try the whole word
  hangman hint          ask for a good letter
  hangman show          see the board
  hangman give-up       end the game and see the word
  hangman play          play at a prompt instead";

pub(super) fn text(lives: Lives, style: Style) -> String {
    let blank = match style {
        Style::Full => "a blank (_)",
        Style::Classic => "a blank (-)",
        Style::Plain => "a blank",
    };
    let drawing = match gallows::size(lives).cmp(&lives.get().into()) {
        _ if style == Style::Plain => "",
        std::cmp::Ordering::Equal => " and draws a part of the figure on the gallows",
        std::cmp::Ordering::Greater => " and draws a part of the figure on the gallows, or several",
        std::cmp::Ordering::Less => " and may draw a part of the figure on the gallows",
    };
    let misses = count(lives.get(), "wrong guess", "wrong guesses");
    let paragraphs = [
        format!(
            "I think of a word, and you guess it a letter at a time. The board shows {blank} for each hidden \
             letter, and the available letters are those you have not tried."
        ),
        format!(
            "A right guess fills in that letter wherever it stands. A wrong guess costs a life{drawing}. \
             A repeat is free, and case never matters."
        ),
        format!("Fill every blank and you win. Make {misses} and you lose."),
    ];
    paragraphs.map(|paragraph| wrap(&paragraph)).join("\n\n")
}
