//! The commands about the current game.

use super::clues;
use super::dealer::Dealer;
use super::input::Keyboard;
use super::moves::Move;
use super::remembered::Remembered;
use super::transaction::{Needs, SaveFile};
use crate::cli::DealOptions;
use crate::engine::{Event, Turn};
use crate::error::Result;
use crate::output::prompt::{self, Answer, Question};
use crate::output::reply::game::{self, GameFields, HintFields, NewFields};
use crate::output::reply::rules::{self, RulesFields};
use crate::output::{Console, Look, Reply};
use crate::store::Contents;

pub(super) fn new(
    options: &DealOptions,
    remembered: &Remembered,
    file: &SaveFile<'_>,
    console: &Console,
) -> Result<Reply<NewFields>> {
    let mut dealer = Dealer::new(options, remembered, file, console)?;
    let Turn { player, event } = if wants_to_keep_todays_word(&dealer, console)? {
        Turn { player: file.current()?, event: Event::Shown }
    } else {
        dealer.deal()?
    };
    let view = clues::view(&player, &console.look.host);
    Ok(game::new(player.number(), &view, &event, &console.look))
}

/// Asks a person, if a deal would lose today's word. A script is never asked.
fn wants_to_keep_todays_word(dealer: &Dealer<'_>, console: &Console) -> Result<bool> {
    if !console.is_interactive() {
        return Ok(false);
    }
    let Some(player) = dealer.would_abandon() else { return Ok(false) };
    let Some(streak) = dealer.streak_at_stake(&player)? else { return Ok(false) };
    let host = &console.look.host;
    Console::print(&prompt::at_stake(streak, host))?;
    Ok(Keyboard::Terminal.confirm(&Question::Abandon, host)? != Answer::Yes)
}

pub(super) fn make_move(
    action: &Move<'_>,
    file: &SaveFile<'_>,
    look: &Look,
) -> Result<Reply<GameFields>> {
    let Turn { player, event } = file.play(action, None)?;
    Ok(game::board(player.number(), &clues::view(&player, &look.host), &event, look))
}

pub(super) fn show(file: &SaveFile<'_>, look: &Look) -> Result<Reply<GameFields>> {
    let player = file.current()?;
    Ok(game::board(player.number(), &clues::view(&player, &look.host), &Event::Shown, look))
}

pub(super) fn hint(file: &SaveFile<'_>, look: &Look) -> Result<Reply<HintFields>> {
    let player = file.current()?;
    let view = clues::view(&player, &look.host);
    Ok(game::hint(player.number(), &view, view.hint()?, look))
}

/// The rules need no save, so trouble with it is only a warning.
pub(super) fn rules(file: &SaveFile<'_>, console: &Console) -> Reply<RulesFields> {
    let Contents { player, .. } = file.load(Needs::GameOrNothing).unwrap_or_else(|error| {
        console.warn_of(&error);
        Contents::default()
    });
    let view = player.as_ref().map(|player| clues::view(player, &console.look.host));
    rules::reply(view.as_ref(), &console.look)
}
