//! Playing a move or asking for a hint in the saved game.

use super::Context;
use super::save_file::SaveFile;
use crate::engine::{Event, Hint, Move, PlayerState, Turn};
use crate::error::Result;

/// Plays a move. `meant_for` is the number of the game that the player was looking at, if that is
/// known. If another terminal has since replaced that game, the new game is only shown.
pub(in crate::commands) fn play(
    action: Move<'_>,
    meant_for: Option<u64>,
    save: &SaveFile<'_>,
) -> Result<Turn> {
    save.transact(|state, _| {
        let mut state = save.require_game(state)?;
        if meant_for.is_some_and(|number| number != state.number()) {
            return Ok(Turn { state, event: Event::Shown });
        }
        let event = match state.game.apply(action)? {
            Some((guess, outcome)) => Event::Guessed(guess, outcome),
            None => Event::GaveUp,
        };
        Ok(Turn { state, event })
    })
}

/// Returns a hint for the board that `seen` shows, and counts it in the save.
///
/// The hint is worked out without the lock, because that can be slow. A failure to count it is
/// only a warning, so that the player still gets the hint.
pub(in crate::commands) fn hint(seen: &PlayerState, context: &Context<'_>) -> Result<Hint> {
    let hint = seen.game.view().hint()?;
    let board = seen.game.data().guesses.len();
    if seen.game.is_new_hint(board) {
        let counted = context.save.transact(|state, _| {
            let mut state = context.save.require_game(state)?;
            let is_counted = state.number() == seen.number() && state.game.count_hint(board);
            Ok(Turn { state, event: if is_counted { Event::Hinted(hint) } else { Event::Shown } })
        });
        if let Err(error) = counted {
            context.console.warn_of(&error);
        }
    }
    Ok(hint)
}
