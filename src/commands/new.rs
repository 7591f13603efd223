//! `hangman new`: deals a word and prints the board.

use super::shared::dealer::Dealer;
use super::shared::input::Input;
use super::shared::{Context, clues};
use crate::cli::DealOptions;
use crate::engine::{Event, Turn};
use crate::error::Result;
use crate::output::Console;
use crate::output::prompt::{self, Answer, Question};
use crate::output::reply::game;

pub(super) fn run(options: &DealOptions, context: &Context<'_>) -> Result<()> {
    context.console.answer(|look| {
        let mut dealer = Dealer::new(options, context)?;
        let Turn { state, event } = if wants_to_keep_daily_game(&dealer, context.console)? {
            Turn { state: context.save.current()?, event: Event::Shown }
        } else {
            dealer.deal()?
        };
        Ok(game::new(state.number(), &clues::view(&state, &look.host), &event, look))
    })
}

/// Asks an interactive player for confirmation if dealing would lose a daily game that counts
/// towards the streak. A script is never asked.
fn wants_to_keep_daily_game(dealer: &Dealer<'_>, console: &Console) -> Result<bool> {
    if !console.is_interactive() {
        return Ok(false);
    }
    let Some(state) = dealer.would_abandon() else { return Ok(false) };
    let Some(stake) = dealer.streak_at_stake(&state)? else { return Ok(false) };
    Console::print(&prompt::at_stake(stake, &console.look.host))?;
    Ok(Input::new(console).confirm(&Question::Abandon)? != Answer::Yes)
}
