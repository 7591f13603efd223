//! The one way that a save changes: lock, load, act, save, unlock.
//!
//! Callers print afterwards, so a closed pipe never drops a move and a slow
//! reader never holds the lock.

use std::path::{Path, PathBuf};

use super::moves::Move;
use super::settings;
use crate::engine::{Dealt, Event, FinishedGame, Player, Turn};
use crate::error::{Error, PlayError, Result};
use crate::output::Console;
use crate::store::{self, Contents, History, OldFile};

/// What a command needs to find in the file.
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
        settings::state(self.named.as_deref())
    }

    /// Whether a command with no `--state` would use this save.
    pub(super) fn is_found_by_default(&self) -> bool {
        self.named.is_none()
    }

    /// Reads the save, without a lock.
    pub(super) fn load(&self, needs: Needs) -> Result<Contents> {
        Ok(load(&self.locate()?, needs)?.0)
    }

    /// Reads the save, which must have a game.
    pub(super) fn current(&self) -> Result<Player> {
        let save = self.locate()?;
        store::load(&save)?.player.ok_or_else(|| no_game(save))
    }

    /// Reads the last games that count, oldest first.
    pub(super) fn last_games(&self) -> Result<Vec<FinishedGame>> {
        let Contents { player, history } = self.load(Needs::GameOrNothing)?;
        if history.has_unreadable_games() {
            let path = self.path()?;
            self.console.warn(&format!(
                "part of the history in {} is unreadable, and was left out",
                path.display()
            ));
        }
        Ok(player.map(|player| player.last_games(history.games())).unwrap_or_default())
    }

    /// Plays a move. One `meant_for` a game that has been replaced does nothing.
    pub(super) fn play(&self, action: &Move<'_>, meant_for: Option<u64>) -> Result<Turn> {
        action.check(|| self.current().ok()?.game.view().example_letter())?;
        self.transact(Needs::Game, |player, _| {
            let Some(mut player) = player else { return Err(no_game(self.locate()?)) };
            if meant_for.is_some_and(|number| number != player.number()) {
                return Ok(Turn { player, event: Event::DealtElsewhere });
            }
            let event = action.apply(&mut player.game, self.console.is_interactive())?;
            Ok(Turn { player, event })
        })
    }

    pub(super) fn transact(
        &self,
        needs: Needs,
        action: impl FnOnce(Option<Player>, &History) -> Result<Turn>,
    ) -> Result<Turn> {
        let save = self.locate()?;
        // A mistyped path should leave no lock file or folder behind.
        if !store::has_lock_file(&save) {
            load(&save, needs)?;
        }
        let writer = store::lock(&save, |waiting| self.console.warn_terminal(waiting))?;
        let (Contents { player, mut history }, old) = load(&save, needs)?;
        let turn = action(player, &history)?;
        if let Event::Dealt(Dealt { retired: Some(game), .. }) = &turn.event {
            history.push(game);
        }
        if turn.event.changes_the_player() {
            writer.save(&turn.player, &history, old, |warning| self.console.warn(warning))?;
        }
        Ok(turn)
    }

    pub(super) fn locate(&self) -> Result<PathBuf> {
        store::locate(&self.path()?)
    }
}

/// What is in `save`, if that will do, and what a write should do with the file.
fn load(save: &Path, needs: Needs) -> Result<(Contents, OldFile)> {
    match store::load(save) {
        Ok(Contents { player: None, .. }) if needs == Needs::Game => Err(no_game(save.to_owned())),
        Err(Error::DamagedSave { .. }) if needs == Needs::Anything => {
            Ok((Contents::default(), OldFile::SetAside))
        }
        other => Ok((other?, OldFile::Replace)),
    }
}

fn no_game(path: PathBuf) -> Error {
    PlayError::NoGame { path }.into()
}
