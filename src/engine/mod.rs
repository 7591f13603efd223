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

mod deal;
mod game;
mod player;
mod solver;
#[cfg(test)]
pub(crate) mod tests;
mod words;

pub use game::guess::Outcome;
pub use game::lives::{Lives, LivesError};
pub use game::view::{Hint, View};
pub use game::{Game, MoveError, Status};
pub use words::language::{Language, LanguageError};
pub use words::letter::{Letter, LetterError};
pub use words::list::WordList;
pub use words::rules::LetterRules;
pub use words::word::{Word, WordError};

pub(crate) use deal::pool::{Difficulty, Pool};
pub(crate) use deal::recent::Recent;
pub(crate) use deal::{ClueChoice, Deal, DealError, Pick};
pub(crate) use game::Facts;
pub(crate) use game::candidates::Candidates;
pub(crate) use game::guess::Guess;
pub(crate) use player::days::{Days, KeptDay, PlayedDay};
pub(crate) use player::event::{Abandoned, Dealt, Event, Turn};
pub(crate) use player::history::PastGame;
pub(crate) use player::record::Record;
pub(crate) use player::request::{Decision, IfRunning, Request};
pub(crate) use player::stats::Stats;
pub(crate) use player::{Past, Player};
pub(crate) use words::clue::{Clue, ClueKind, ClueTooLong};
pub(crate) use words::list::Entry;
pub(crate) use words::spelling::fold;
pub(crate) use words::word::{BLANK, cells};
