//! The events that can happen to a player's game.

use super::finished_game::FinishedGame;
use crate::engine::game::guess::{Guess, Outcome};
use crate::engine::game::view::Hint;
use crate::engine::letters::word::Word;

#[derive(Clone, Debug)]
pub(crate) enum Event {
    /// The board is shown, and nothing has changed.
    Shown,
    Dealt(Dealt),
    /// The daily word was not dealt, because another game is in progress.
    DailyPostponed {
        /// Whether that game is a daily game whose win would still extend the streak.
        can_keep_streak: bool,
    },
    /// The daily word was requested, but today's game is the current game and has already ended.
    DailyOver,
    /// The daily word of one list was requested, but today's game is from another and must be kept.
    DailyFromOtherList,
    Guessed(Guess, Outcome),
    GaveUp,
    /// A hint was given. The game counts only the first hint on each board.
    Hinted(Hint),
}

/// The details of a deal that are reported along with the new board.
#[derive(Clone, Debug)]
pub(crate) struct Dealt {
    pub(crate) abandoned: Abandoned,
    /// The previous game, which is to be added to the history. This is `None` if there was no
    /// previous game, or if that game was [`Abandoned::Unplayed`].
    pub(crate) retired: Option<FinishedGame>,
    /// The word of a game that was abandoned as lost, unless that word is also the new secret.
    pub(crate) lost_word: Option<Word>,
    pub(crate) evil: bool,
    /// `None` if the deal is not random, or if the list has more words than a save can remember.
    pub(crate) progress: Option<Progress>,
    /// Whether every word of the list had been played, so that this game starts the list again.
    pub(crate) starts_over: bool,
}

/// How far the player is through a list.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Progress {
    /// The number of different words that can be dealt.
    pub(crate) total: usize,
    /// How many more words can be dealt after the current one before a word repeats.
    pub(crate) words_left: usize,
}

/// What a deal does to the previous game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Abandoned {
    /// No game was in progress.
    Nothing,
    /// The game had no guess, and was not a daily game with a hint, so it does not count.
    Unplayed,
    /// The game was abandoned after a guess, or after a hint in a daily game, so it counts as a loss.
    AsLost,
}

impl Event {
    /// Returns whether the event changed the player's state, which then has to be saved.
    pub(crate) fn needs_saving(&self) -> bool {
        self.is_new_move() || matches!(self, Self::Dealt(_) | Self::Hinted(_))
    }

    /// Returns whether the event is a move that changed the game, and so may have ended it.
    pub(crate) fn is_new_move(&self) -> bool {
        matches!(self, Self::GaveUp | Self::Guessed(_, Outcome::Hit(_) | Outcome::Miss))
    }
}
