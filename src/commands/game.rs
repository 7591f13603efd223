//! The commands about the current game.

use super::clues;
use super::dealer::Dealer;
use super::moves::Move;
use super::transaction::{Needs, SaveFile};
use crate::cli::DealOptions;
use crate::engine::{Event, Turn};
use crate::error::Result;
use crate::output::reply::game::{self, GameFields, HintFields, NewFields};
use crate::output::reply::rules::{self, RulesFields};
use crate::output::{Console, Look, Reply};
use crate::store::Contents;

pub(super) fn new(
    options: &DealOptions,
    file: &SaveFile<'_>,
    console: &Console,
) -> Result<Reply<NewFields>> {
    let Turn { player, event } = Dealer::new(options, file, console)?.deal()?;
    let view = clues::view(&player.game, &console.look.host);
    Ok(game::new(player.number(), &view, &event, &console.look))
}

pub(super) fn make_move(
    action: &Move<'_>,
    file: &SaveFile<'_>,
    look: &Look,
) -> Result<Reply<GameFields>> {
    let Turn { player, event } = file.play(action, None)?;
    Ok(game::board(player.number(), &clues::view(&player.game, &look.host), &event, look))
}

pub(super) fn show(file: &SaveFile<'_>, look: &Look) -> Result<Reply<GameFields>> {
    let player = file.current()?;
    Ok(game::board(player.number(), &clues::view(&player.game, &look.host), &Event::Shown, look))
}

pub(super) fn hint(file: &SaveFile<'_>, look: &Look) -> Result<Reply<HintFields>> {
    let player = file.current()?;
    let view = clues::view(&player.game, &look.host);
    Ok(game::hint(player.number(), &view, view.hint()?, look))
}

/// The rules need no save, so trouble with it is only a warning.
pub(super) fn rules(file: &SaveFile<'_>, console: &Console) -> Reply<RulesFields> {
    let Contents { player, .. } = file.load(Needs::GameOrNothing).unwrap_or_else(|error| {
        console.warn_of(&error);
        Contents::default()
    });
    let view = player.as_ref().map(|player| clues::view(&player.game, &console.look.host));
    rules::reply(view.as_ref(), &console.look)
}
