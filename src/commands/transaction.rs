//! The one way that a save changes: lock, load, act, save, unlock.
//!
//! Callers print afterwards, so a closed pipe never drops a move and a slow
//! reader never holds the lock.

use std::path::PathBuf;

use super::moves::Move;
use super::settings;
use crate::engine::{Event, Player, Record, Turn};
use crate::error::{Error, Result};
use crate::output::Console;
use crate::store::{self, OldFile, Store};

/// What a transaction needs to find in the file.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Needs {
    Game,
    GameOrNothing,
    /// Even a damaged file will do: it is moved aside.
    Anything,
}

/// The commands' way to the save, with the console for its warnings.
pub(super) struct SaveFile<'a> {
    /// The value of `--state`, or the like.
    named: Option<PathBuf>,
    console: &'a Console,
}

impl<'a> SaveFile<'a> {
    pub(super) fn new(named: Option<PathBuf>, console: &'a Console) -> Self {
        Self { named, console }
    }

    pub(super) fn path(&self) -> Result<PathBuf> {
        store::chosen_or_default(settings::state(self.named.clone()).as_deref())
    }

    /// Whether a command with no `--state` would use this save.
    pub(super) fn is_found_by_default(&self) -> bool {
        self.named.is_none()
    }

    /// Reads the save, without a lock.
    pub(super) fn load(&self) -> Result<Option<Player>> {
        self.store()?.load()
    }

    /// Reads the save, which must have a game.
    pub(super) fn current(&self) -> Result<Player> {
        let store = self.store()?;
        store.load()?.ok_or_else(|| store.no_game())
    }

    /// Reads the last games that count, oldest first.
    pub(super) fn history(&self) -> Result<Vec<Record>> {
        let Some(player) = self.load()? else { return Ok(Vec::new()) };
        if player.past().history.has_unreadable_games() {
            let path = self.path()?;
            self.console.warn(&format!(
                "part of the history in {} is unreadable, and was left out",
                path.display()
            ));
        }
        Ok(player.history())
    }

    /// Plays a move. One `meant_for` a game that has been replaced does nothing.
    pub(super) fn play(&self, action: &Move<'_>, meant_for: Option<u64>) -> Result<Turn> {
        self.transact(Needs::Game, |player| {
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
        action: impl FnOnce(Option<Player>) -> Result<Turn>,
    ) -> Result<Turn> {
        let store = self.store()?;
        // A mistyped path should leave no lock file or folder behind.
        if !store.has_lock_file() {
            match store.load() {
                Ok(None) if needs == Needs::Game => {
                    return Err(store.no_game());
                }
                Err(Error::DamagedSave { .. }) if needs == Needs::Anything => {}
                Err(error) => return Err(error),
                Ok(_) => {}
            }
        }
        let writer = store.lock(|waiting| self.console.warn_terminal(waiting))?;
        let (player, old) = match store.load() {
            Err(Error::DamagedSave { .. }) if needs == Needs::Anything => (None, OldFile::SetAside),
            other => (other?, OldFile::Replace),
        };
        let turn = action(player)?;
        if turn.event.changes_the_player() {
            writer.save(&turn.player, old, |warning| self.console.warn(warning))?;
        }
        Ok(turn)
    }

    fn store(&self) -> Result<Store> {
        Store::locate(&self.path()?)
    }
}
