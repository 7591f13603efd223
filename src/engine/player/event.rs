//! What can happen to a player's game.

use super::finished_game::FinishedGame;
use crate::engine::deal::list_name::ListName;
use crate::engine::game::guess::{Guess, Outcome};
use crate::engine::game::view::Hint;

#[derive(Clone, Debug)]
pub(crate) enum Event {
    /// Nothing happened, and the board is only looked at.
    Shown,
    Dealt(Dealt),
    /// `play` has picked up a running game.
    Resumed,
    /// Today's word is not dealt, as another game is running.
    DailyWaits,
    /// The current game is today's, and has ended.
    DailyOver,
    Guessed(Guess, Outcome),
    GaveUp,
    Hinted(Hint),
    /// A move was meant for a game that another process has since replaced.
    DealtElsewhere,
    /// A move was meant for a game that another process has since finished.
    EndedElsewhere,
}

/// What there is to say about a new game, besides its board.
#[derive(Clone, Debug)]
pub(crate) struct Dealt {
    pub(crate) abandoned: Abandoned,
    /// The game before, if it counts. It joins the history.
    pub(crate) retired: Option<FinishedGame>,
    pub(crate) evil: bool,
    /// The list that the word came from, or `None` if the player chose the word.
    pub(crate) list_name: Option<ListName>,
    /// How many words of a short list are to come before one repeats.
    pub(crate) words_left: Option<usize>,
    /// Whether the list was used up, so that this word opens another round.
    pub(crate) starts_over: bool,
}

/// What a deal does to the game before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Abandoned {
    /// No game was running.
    Nothing,
    /// It had no guess, so it does not count.
    Unplayed,
    AsLost,
}

impl Event {
    /// Whether the player is different afterwards, and so has to be saved.
    pub(crate) fn changes_the_player(&self) -> bool {
        matches!(
            self,
            Self::Dealt(_) | Self::GaveUp | Self::Guessed(_, Outcome::Hit(_) | Outcome::Miss)
        )
    }
}
