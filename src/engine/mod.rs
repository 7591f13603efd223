//! The rules of the game. This module does no I/O, and never reads the clock, the environment or a
//! random number generator.
//!
//! A [`Letter`], a [`Word`] or [`Lives`] can only be built through validation, and a [`Game`]
//! changes only through legal moves. Code that displays a game or suggests a guess works from a
//! [`View`], which does not contain the secret until the game has ended.
//!
//! The public items are those that the benchmarks need.
//!
//! ```
//! use hangman::engine::{Game, Lives, Outcome, Status, WordList};
//!
//! let mut game = Game::new("été".parse()?, Lives::default(), &WordList::default());
//! assert_eq!(game.guess("e".parse().unwrap()), Ok(Outcome::Hit(2)));
//! assert_eq!(game.view().pattern(), "É_É");
//!
//! assert_eq!(game.guess("t".parse().unwrap()), Ok(Outcome::Hit(1)));
//! assert_eq!(game.status(), Status::Won);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub(crate) mod builtin;
mod deal;
mod game;
mod letters;
mod player;
mod solver;
#[cfg(test)]
pub(crate) mod tests;

pub use game::guess::Outcome;
pub use game::lives::{Lives, LivesError};
pub use game::moves::MoveError;
pub use game::view::{Hint, View};
pub use game::{Game, Status};
pub use letters::language::{Language, LanguageError};
pub use letters::letter::{Letter, LetterError};
pub use letters::list::WordList;
pub use letters::word::{Word, WordError};
pub use solver::spelling::SpellingModel;

pub(crate) use builtin::vocabulary::Definition;
pub(crate) use deal::missed::MissedWords;
pub(crate) use deal::played::{MAX_KEPT, PlayedWord};
pub(crate) use deal::pool::{Difficulty, Pool};
pub(crate) use deal::rounds::{DealtFrom, DealtWord, Round, Rounds};
pub(crate) use deal::{ClueChoice, Deal, IfUnfinished, Pick};
pub(crate) use game::GameData;
pub(crate) use game::candidates::Candidates;
pub(crate) use game::guess::Guess;
pub(crate) use game::moves::Move;
pub(crate) use game::provenance::{ListName, Provenance};
pub(crate) use game::view::Streaks;
pub(crate) use letters::clue::{Clue, ClueKind, ClueTooLong};
pub(crate) use letters::list::Entry;
pub(crate) use letters::rules::LetterRules;
pub(crate) use letters::spelling::fold;
pub(crate) use letters::unicode::{is_invisible, is_letter};
pub(crate) use letters::word::{BLANK, DASHES, cells};
pub(crate) use player::class::{Class, Effort, MostMissed};
pub(crate) use player::days::{DailyStats, PlayedDay};
pub(crate) use player::dealing::{DailyRequest, DealError, Offer, OtherMissed, StreakAtStake};
pub(crate) use player::deferred::Deferred;
pub(crate) use player::event::{Abandoned, Dealt, Event, Progress};
pub(crate) use player::finished_game::{FinishedGame, GameDetails};
pub(crate) use player::list_progress::{Lesson, ListProgress};
pub(crate) use player::stats::Stats;
pub(crate) use player::{Past, PlayerState, Turn};
