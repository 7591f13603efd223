//! Reading the finished games of a save, which may be the player's own or a pupil's.

use std::path::Path;

use super::save_file::SaveFile;
use crate::engine::{FinishedGame, PlayerState};
use crate::error::{Error, PlayError, Result};
use crate::output::Console;
use crate::store::{self, Contents};

pub(in crate::commands) struct Results {
    /// The name of the save, without its folder and extension.
    pub(in crate::commands) player: String,
    pub(in crate::commands) state: Option<PlayerState>,
    /// The finished games that the save still has, oldest first.
    pub(in crate::commands) games: Vec<FinishedGame>,
}

/// Reads a save that was named on the command line. Returns `None` for a save's settings file or
/// lock file, which a pattern such as `class/*` also matches.
pub(in crate::commands) fn of_named_save(
    path: &Path,
    console: &Console,
) -> Result<Option<Results>> {
    // A missing file normally counts as an empty save, but here that would make a mistyped name
    // look like a pupil who has played nothing.
    let save = SaveFile::new(Some(path.to_owned()), console);
    let path = &save.path()?;
    if matches!(path.try_exists(), Ok(false)) {
        return Err(PlayError::NoSuchSave { path: path.to_owned() }.into());
    }
    match of_save(&save, console) {
        Ok(Results { state: None, .. }) if path.extension().is_some_and(|it| it == "lock") => {
            Ok(None)
        }
        Err(Error::DamagedSave { .. }) if store::load_settings(path).is_ok() => {
            let path = path.display();
            console.warn(&format!("{path} is a settings file, not a save, so it was left out"));
            Ok(None)
        }
        results => results.map(Some).map_err(|error| Error::InNamedSave(error.into())),
    }
}

/// Reads `save`, and warns about any games that it counts but no longer has.
pub(in crate::commands) fn of_save(save: &SaveFile<'_>, console: &Console) -> Result<Results> {
    let (Contents { state, history }, path) = (save.load()?, save.path()?);
    let player = path.file_stem().unwrap_or_default().display().to_string();
    let Some(state) = state else { return Ok(Results { player, state: None, games: Vec::new() }) };
    let path = path.display();
    let readable: Vec<FinishedGame> = history.games().collect();
    let unreadable = history.len() - readable.len();
    if unreadable > 0 {
        console.warn(&format!("part of the history in {path} is unreadable, and was left out"));
    }
    let games = state.last_games(readable.into_iter());
    let counted = usize::try_from(state.stats().played()).unwrap_or(usize::MAX);
    let gone = counted.saturating_sub(games.len() + unreadable);
    if gone > 0 {
        let games = if gone == 1 { "game" } else { "games" };
        console.warn(&format!(
            "the history in {path} no longer has {gone} older {games}, which `stats` still counts"
        ));
    }
    Ok(Results { player, state: Some(state), games })
}
