//! The rules of the game, with no I/O, clock, environment or randomness.
//!
//! Text becomes a [`Letter`], a [`Word`] or [`Lives`] only through a check that
//! can fail, and a [`Game`] changes only by legal moves. Whatever shows or
//! advises a game gets its [`View`], which lacks the secret until the end.
//! To play in a [`Language`], see [`LetterRules`].
//!
//! ```
//! use hangman::engine::{Game, Lives, Outcome, Status, WordList};
//!
//! let mut game = Game::new("café".parse()?, Lives::default(), &WordList::default());
//! assert_eq!(game.guess("e".parse()?)?, Outcome::Hit(1));
//! assert_eq!(game.view().pattern(), "___É");
//! assert_eq!(game.view().word(), None);
//!
//! game.solve("cafe".parse()?)?;
//! assert_eq!(game.status(), Status::Won);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod clue;
mod deal;
mod evil;
mod game;
mod guess;
mod language;
mod letter;
mod letter_rules;
mod list;
mod lives;
mod player;
mod pool;
mod record;
mod solver;
mod stats;
#[cfg(test)]
pub(crate) mod tests;
mod view;
mod word;

pub use game::{Game, MoveError, Status};
pub use guess::Outcome;
pub use language::{Language, LanguageError};
pub use letter::{Letter, LetterError};
pub use letter_rules::LetterRules;
pub use list::WordList;
pub use lives::{Lives, LivesError};
pub use view::{Hint, View};
pub use word::{Word, WordError};

pub(crate) use clue::Clue;
pub(crate) use deal::{ClueChoice, Deal, Pick};
pub(crate) use game::Facts;
pub(crate) use guess::Guess;
pub(crate) use list::Entry;
pub(crate) use player::{Abandoned, KEPT_GAMES, Player};
pub(crate) use pool::{Difficulty, Pool};
pub(crate) use record::Record;
pub(crate) use stats::Stats;
pub(crate) use word::{BLANK, cells};

fn sorted_set<T: Ord>(mut items: Vec<T>) -> Vec<T> {
    items.sort_unstable();
    items.dedup();
    items
}
