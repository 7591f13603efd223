//! Reading the save, and the transaction through which every change to it is made: lock, load,
//! act, save, unlock.
//!
//! Callers print after the transaction has ended. A closed pipe therefore never loses a move, and
//! a slow reader of the output never keeps the save locked.

use std::path::{Path, PathBuf};

use crate::commands::options;
use crate::engine::{Dealt, Event, PlayerState, Turn};
use crate::error::{Error, PlayError, Result};
use crate::output::Console;
use crate::store::{self, Contents, History, OldFile};

/// A save file, together with the console on which to print warnings about it.
pub(in crate::commands) struct SaveFile<'a> {
    /// The path from the command line, or `None` to use `HANGMAN_STATE` or the default path.
    named: Option<PathBuf>,
    /// Whether a damaged file counts as an empty save. The next write then moves that file aside.
    is_forced: bool,
    console: &'a Console,
}

impl<'a> SaveFile<'a> {
    pub(in crate::commands) fn new(named: Option<PathBuf>, console: &'a Console) -> Self {
        Self { named, is_forced: false, console }
    }

    /// Applies the value of `--force`.
    pub(in crate::commands) fn with_force(self, is_forced: bool) -> Self {
        Self { is_forced, ..self }
    }

    pub(in crate::commands) fn path(&self) -> Result<PathBuf> {
        options::save_path(self.named.as_deref())
    }

    /// Returns the path of the save with any symbolic links followed.
    pub(in crate::commands) fn locate(&self) -> Result<PathBuf> {
        store::locate(&self.path()?)
    }

    /// Reads the save, without a lock.
    pub(in crate::commands) fn load(&self) -> Result<Contents> {
        Ok(self.read(&self.locate()?)?.0)
    }

    /// Reads the save, which must have a game.
    pub(in crate::commands) fn current(&self) -> Result<PlayerState> {
        self.require_game(self.load()?.state)
    }

    /// Returns `state`, or the error for a save that has no game.
    pub(super) fn require_game(&self, state: Option<PlayerState>) -> Result<PlayerState> {
        let Some(state) = state else {
            return Err(PlayError::NoGame { path: self.locate()? }.into());
        };
        Ok(state)
    }

    /// Runs `action` under the lock, and saves the state that it returns if anything changed.
    pub(super) fn transact(
        &self,
        action: impl Fn(Option<PlayerState>, &History) -> Result<Turn>,
    ) -> Result<Turn> {
        let save = self.locate()?;
        // Locking would create the lock file and its folders. Try the action first, so that a
        // command that fails, for example because of a mistyped path, leaves nothing behind.
        if !store::has_lock_file(&save) {
            let (Contents { state, history }, _) = self.read(&save)?;
            action(state, &history)?;
        }
        let writer = store::lock(&save, |waiting| self.console.warn_terminal(waiting))?;
        let (Contents { state, mut history }, old) = self.read(&save)?;
        let turn = action(state, &history)?;
        if let Event::Dealt(Dealt { retired: Some(game), .. }) = &turn.event {
            history.push(game).map_err(|error| store::io_error("write", &save)(error.into()))?;
        }
        if turn.event.needs_saving() {
            writer.save(&turn.state, &history, old, |warning| self.console.warn(warning))?;
        }
        Ok(turn)
    }

    /// Loads `save`, and decides what a write should do with the old file.
    fn read(&self, save: &Path) -> Result<(Contents, OldFile)> {
        match store::load(save) {
            Err(Error::DamagedSave { .. }) if self.is_forced => {
                Ok((Contents::default(), OldFile::SetAside))
            }
            other => Ok((other?, OldFile::Replace)),
        }
    }
}
