//! The one way that a save changes: lock, load, act, save, unlock.
//!
//! Callers print afterwards, so a closed pipe never drops a move and a slow
//! reader never holds the lock.

use std::path::PathBuf;

use super::moves::Move;
use crate::engine::{KEPT_GAMES, Player, Record};
use crate::error::{Error, Result};
use crate::output::{Console, Event};
use crate::store::{Contents, History, OldFile, Store};

/// What a transaction needs to find in the file.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Needs {
    Game,
    GameOrNothing,
    /// Even a damaged file will do: it is moved aside.
    Anything,
}

/// What happened in a transaction, and the player after it.
pub(super) struct Turn {
    pub(super) player: Player,
    pub(super) event: Event,
}

/// The commands' way to the save, with the console for its warnings.
pub(super) struct SaveFile<'a> {
    path: Option<PathBuf>,
    console: &'a Console,
}

impl<'a> SaveFile<'a> {
    pub(super) fn new(path: Option<PathBuf>, console: &'a Console) -> Self {
        Self { path, console }
    }

    /// Reads the save, without a lock.
    pub(super) fn load(&self) -> Result<Option<Player>> {
        Ok(self.store()?.load()?.player)
    }

    /// Reads the save, which must have a game.
    pub(super) fn current(&self) -> Result<Player> {
        let store = self.store()?;
        store.load()?.player.ok_or_else(|| store.no_game())
    }

    /// Reads the last games that count, oldest first.
    pub(super) fn history(&self) -> Result<Vec<Record>> {
        let Contents { player, history } = self.store()?.load()?;
        let earlier: Vec<_> = history.records().collect();
        if earlier.contains(&None) {
            self.console.warn("part of the save's history is unreadable, and was left out");
        }
        let mut records: Vec<_> =
            earlier.into_iter().flatten().chain(player.and_then(|it| it.record())).collect();
        records.drain(..records.len().saturating_sub(KEPT_GAMES));
        Ok(records)
    }

    /// Plays a move. One `meant_for` a game that has been replaced does nothing.
    pub(super) fn play(&self, action: &Move<'_>, meant_for: Option<u64>) -> Result<Turn> {
        self.transact(Needs::Game, |player, _| {
            let Some(mut player) = player else { return Err(self.store()?.no_game()) };
            if meant_for.is_some_and(|number| number != player.number()) {
                return Ok(Turn { player, event: Event::DealtElsewhere });
            }
            let event = action.apply(&mut player.game)?;
            Ok(Turn { player, event })
        })
    }

    pub(super) fn transact(
        &self,
        needs: Needs,
        action: impl FnOnce(Option<Player>, &mut History) -> Result<Turn>,
    ) -> Result<Turn> {
        let store = self.store()?;
        // A mistyped path should leave no lock file or folder behind.
        if !store.has_lock_file() {
            match store.load() {
                Ok(Contents { player: None, .. }) if needs == Needs::Game => {
                    return Err(store.no_game());
                }
                Err(Error::DamagedSave { .. }) if needs == Needs::Anything => {}
                other => drop(other?),
            }
        }
        let writer = store.lock(|waiting| self.console.warn_terminal(waiting))?;
        let (Contents { player, mut history }, old) = match store.load() {
            Err(Error::DamagedSave { .. }) if needs == Needs::Anything => {
                (Contents::default(), OldFile::SetAside)
            }
            other => (other?, OldFile::Replace),
        };
        let turn = action(player, &mut history)?;
        if turn.event.changes_the_game() {
            writer.save(&turn.player, history, old, |warning| self.console.warn(warning))?;
        }
        Ok(turn)
    }

    fn store(&self) -> Result<Store> {
        Store::locate(self.path.as_deref())
    }
}
