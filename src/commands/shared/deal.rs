//! Dealing a new game into the save, unless the game that is already there must be kept.

use super::input::Input;
use super::next_game::{NextGame, Secret};
use super::{Context, clock};
use crate::engine::{DealError, IfUnfinished, Pick, PlayerState, Pool, Turn, Word};
use crate::error::{Error, PlayError, Result, Usage};
use crate::store::{Contents, History};

/// Deals `next`. If the save's game is kept instead, the turn's event is not a deal.
pub(in crate::commands) fn deal(next: &NextGame, context: &Context<'_>) -> Result<Turn> {
    let Context { save, console, .. } = context;
    let today = clock::today_quietly();
    let kept_game = |state: Option<&PlayerState>, history: &History| -> Result<Option<Turn>> {
        let Some(state) = state else { return Ok(None) };
        let event =
            state.keeps_game(history.games(), next.deal.if_unfinished, next.daily_request(), today);
        let event = event.map_err(|why| explain(why, next, None))?;
        Ok(event.map(|event| Turn { state: state.clone(), event }))
    };

    let input = Input::new(console);
    let read_secret = || input.secret(next.deal.rules).map(Pick::Word);
    let pick = match &next.deal.pick {
        Secret::Picked(pick) => Some(pick.clone()),
        // Always consume a piped secret, even when no game is dealt, so that it is not read as a move.
        Secret::FromInput => (!input.is_terminal()).then(read_secret).transpose()?,
    };
    // Look at the save first if that may make it unnecessary to read the list or to ask for a
    // secret. Both are slow, so they happen before the lock is taken.
    if next.deal.if_unfinished == IfUnfinished::Resume || next.day().is_some() || pick.is_none() {
        let Contents { state, history } = save.load()?;
        if let Some(turn) = kept_game(state.as_ref(), &history)? {
            return Ok(turn);
        }
    }
    let pool = next.pool(|warning| console.warn(warning))?;
    let deal = &next.deal.with_pick(pick.map_or_else(read_secret, Ok)?);

    // The decision that counts is made under the lock, so simultaneous commands deal only one game.
    save.transact(|state, history| match kept_game(state.as_ref(), history)? {
        Some(turn) => Ok(turn),
        None => PlayerState::deal(state, deal, pool, today, rand::random())
            .map_err(|why| explain(why, next, Some(pool))),
    })
}

/// Converts the engine's reason for not dealing into an error that the user can act on.
fn explain(error: DealError, next: &NextGame, pool: Option<&Pool>) -> Error {
    let lengths = || pool.into_iter().flat_map(|pool| pool.list().words()).map(Word::length);
    let (min, max) = (next.deal.length.start(), next.deal.length.end());
    match error {
        DealError::DayPlayed { played, is_from_other_list } => {
            PlayError::DayPlayed { played, is_from_other_list }.into()
        }
        DealError::DailyUnfinished(day) => PlayError::DailyUnfinished(day).into(),
        DealError::NothingMissed(other) => PlayError::NothingMissed(other).into(),
        DealError::SecretOutOfBounds(letters) => Error::SecretOutOfBounds { letters },
        DealError::EmptyPool => match (&next.list.source, next.list.language) {
            (None, Some(language)) => Usage::NoListIn(language).into(),
            _ if min > max => Error::LengthsCrossed,
            _ => {
                let shorter = lengths().filter(|length| length < min).max();
                let longer = lengths().filter(|length| length > max).min();
                Error::NoEligibleWord { nearest: shorter.into_iter().chain(longer).collect() }
            }
        },
    }
}
