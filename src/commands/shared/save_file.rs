//! Reading the save, and the transaction through which every change to it is made: lock, load,
//! act, save, unlock.
//!
//! Callers print after the transaction has ended. A closed pipe therefore never loses a move, and
//! a slow reader of the output never keeps the save locked.

use std::path::{Path, PathBuf};

use super::moves::Move;
use crate::commands::options;
use crate::engine::{Dealt, Event, FinishedGame, PlayerState, Turn};
use crate::error::{Error, PlayError, Result};
use crate::output::Console;
use crate::store::{self, Contents, History, OldFile};

/// What a command needs to find in the file.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::commands) enum Needs {
    Game,
    GameOrNothing,
    /// Even a damaged file is accepted. The next write moves it aside.
    Anything,
}

/// A save file, together with the console on which to print warnings about it.
pub(in crate::commands) struct SaveFile<'a> {
    /// The path from the command line, or `None` to use `HANGMAN_STATE` or the default path.
    named: Option<PathBuf>,
    console: &'a Console,
}

impl<'a> SaveFile<'a> {
    pub(in crate::commands) fn new(named: Option<PathBuf>, console: &'a Console) -> Self {
        Self { named, console }
    }

    pub(in crate::commands) fn path(&self) -> Result<PathBuf> {
        options::save_path(self.named.as_deref())
    }

    /// Reads the save, without a lock.
    pub(in crate::commands) fn load(&self, needs: Needs) -> Result<Contents> {
        Ok(load(&self.locate()?, needs)?.0)
    }

    /// Reads the save, which must have a game.
    pub(in crate::commands) fn current(&self) -> Result<PlayerState> {
        let save = self.locate()?;
        store::load(&save)?.state.ok_or_else(|| no_game(save))
    }

    /// Reads the most recent finished games, oldest first.
    pub(in crate::commands) fn last_games(&self) -> Result<Vec<FinishedGame>> {
        let Contents { state, history } = self.load(Needs::GameOrNothing)?;
        if history.has_unreadable_games() {
            let path = self.path()?;
            self.console.warn(&format!(
                "part of the history in {} is unreadable, and was left out",
                path.display()
            ));
        }
        Ok(state.map(|state| state.last_games(history.games())).unwrap_or_default())
    }

    /// Plays a move. `meant_for` is the number of the game that the player was looking at, if that
    /// is known. If another terminal has since replaced that game, the move is not played.
    pub(in crate::commands) fn play(
        &self,
        action: &Move<'_>,
        meant_for: Option<u64>,
    ) -> Result<Turn> {
        let is_interactive = self.console.is_interactive();
        action.check(is_interactive, || self.current().ok())?;
        self.transact(Needs::Game, |state, _| {
            let Some(mut state) = state else { return Err(no_game(self.locate()?)) };
            if meant_for.is_some_and(|number| number != state.number()) {
                return Ok(Turn { state, event: Event::DealtElsewhere });
            }
            let event = action.apply(&mut state.game, is_interactive)?;
            Ok(Turn { state, event })
        })
    }

    /// Counts a hint for the board that `seen` shows, if the command is interactive. A script's
    /// hint is never counted, so that it stays read-only.
    ///
    /// The hint itself is worked out without the lock, because that can be slow. A failure to save
    /// is only a warning, so that the player still gets the hint.
    pub(in crate::commands) fn count_hint(&self, seen: &PlayerState) {
        let guesses = seen.game.data().guesses.len();
        // Trying the change on a copy avoids taking the lock when there is nothing to save.
        if !self.console.is_interactive() || !seen.game.clone().count_hint(guesses) {
            return;
        }
        let counted = self.transact(Needs::Game, |state, _| {
            let Some(mut state) = state else { return Err(no_game(self.locate()?)) };
            let is_counted = state.number() == seen.number() && state.game.count_hint(guesses);
            Ok(Turn { state, event: if is_counted { Event::HintCounted } else { Event::Shown } })
        });
        if let Err(error) = counted {
            self.console.warn_of(&error);
        }
    }

    /// Runs `action` under the lock, and saves the player that it returns if anything changed.
    pub(in crate::commands) fn transact(
        &self,
        needs: Needs,
        action: impl FnOnce(Option<PlayerState>, &History) -> Result<Turn>,
    ) -> Result<Turn> {
        let save = self.locate()?;
        // Fail before locking if possible, so that a mistyped path leaves no lock file or folder.
        if !store::has_lock_file(&save) {
            load(&save, needs)?;
        }
        let writer = store::lock(&save, |waiting| self.console.warn_terminal(waiting))?;
        let (Contents { state, mut history }, old) = load(&save, needs)?;
        let turn = action(state, &history)?;
        if let Event::Dealt(Dealt { retired: Some(game), .. }) = &turn.event {
            history.push(game);
        }
        if turn.event.needs_saving() {
            writer.save(&turn.state, &history, old, |warning| self.console.warn(warning))?;
        }
        Ok(turn)
    }

    /// Returns the path of the save with any symbolic links followed.
    pub(in crate::commands) fn locate(&self) -> Result<PathBuf> {
        store::locate(&self.path()?)
    }
}

/// Loads `save`, checks its contents against `needs`, and decides what a write should do with
/// the old file.
fn load(save: &Path, needs: Needs) -> Result<(Contents, OldFile)> {
    match store::load(save) {
        Ok(Contents { state: None, .. }) if needs == Needs::Game => Err(no_game(save.to_owned())),
        Err(Error::DamagedSave { .. }) if needs == Needs::Anything => {
            Ok((Contents::default(), OldFile::SetAside))
        }
        other => Ok((other?, OldFile::Replace)),
    }
}

fn no_game(path: PathBuf) -> Error {
    PlayError::NoGame { path }.into()
}
