//! Reading the finished games of a save, which may be the player's own or a pupil's.

use std::collections::HashSet;
use std::path::{Component, Path, PathBuf};

use super::save_file::SaveFile;
use crate::engine::{FinishedGame, PlayerState};
use crate::error::{Code, Error, PlayError, Result};
use crate::output::Console;
use crate::store::{self, Contents};

#[derive(Default)]
pub(in crate::commands) struct Results {
    pub(in crate::commands) state: Option<PlayerState>,
    /// The finished games that the save still has, oldest first.
    pub(in crate::commands) games: Vec<FinishedGame>,
}

/// Reads the saves that were named on the command line, and passes each with its name to `add`.
///
/// A damaged or newer save is left out with a warning, unless no save can be read. The other files
/// of a save, which a pattern such as `class/*` also matches, are left out too.
pub(in crate::commands) fn of_named_saves(
    paths: &[PathBuf],
    console: &Console,
    mut add: impl FnMut(String, Results) -> Result<()>,
) -> Result<()> {
    let paths = distinct_files(paths)?;
    let (mut has_read_one, mut unreadable) = (false, Vec::new());
    for (path, player) in paths.iter().zip(player_names(&paths)) {
        match of_save(&SaveFile::new(Some(path.clone()), console), console) {
            Ok(Results { state: None, .. }) if path.extension().is_some_and(|it| it == "lock") => {}
            Ok(results) => {
                has_read_one = true;
                add(player, results)?;
            }
            Err(Error::DamagedSave { .. }) if store::load_settings(path).is_ok() => {
                let path = path.display();
                console.warn(&format!("{path} is a settings file, not a save, so it was left out"));
            }
            Err(error) if matches!(error.code(), Code::DamagedSave | Code::NewerSave) => {
                unreadable.push(Error::InNamedSave(error.into()));
            }
            Err(error) => return Err(Error::InNamedSave(error.into())),
        }
    }
    let failure = unreadable.pop_if(|_| !has_read_one);
    for error in &unreadable {
        console.warn_of(error);
    }
    failure.map_or(Ok(()), Err)
}

/// Returns `named` without the files that it names twice, and without the saves' temporary files.
fn distinct_files(named: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let (mut paths, mut seen) = (Vec::new(), HashSet::new());
    for path in named.iter().filter(|it| !named.iter().any(|save| store::is_temp_file(it, save))) {
        let path = store::chosen_or_default(Some(path))?;
        // A missing file normally counts as an empty save, but here that would make a mistyped name
        // look like a pupil who has played nothing.
        if matches!(path.try_exists(), Ok(false)) {
            return Err(PlayError::NoSuchSave { path }.into());
        }
        if seen.insert(path.canonicalize().unwrap_or_else(|_| path.clone())) {
            paths.push(path);
        }
    }
    Ok(paths)
}

/// Names each save by its file name without the extension, after as many of its folders as are
/// needed to tell it from the others. If folders are not enough, the name is the whole path.
fn player_names(paths: &[PathBuf]) -> Vec<String> {
    let parts = |path: &Path| -> Vec<String> {
        let parts = path.components().filter(|&part| part != Component::CurDir);
        // The root is a separator itself, so it becomes an empty part.
        parts.map(|part| part.as_os_str().display().to_string().replace('/', "")).collect()
    };
    let stems: Vec<Vec<String>> = paths.iter().map(|it| parts(&it.with_extension(""))).collect();
    let name = |(path, own): (&PathBuf, &Vec<String>)| {
        let is_unique = |end: &&[String]| stems.iter().filter(|it| it.ends_with(end)).count() == 1;
        let shortest = (0..own.len()).rev().map(|start| &own[start..]).find(is_unique);
        match shortest {
            Some(end) => end.join("/"),
            None if stems.iter().filter(|&it| it == own).count() == 1 => own.join("/"),
            None => path.display().to_string(),
        }
    };
    paths.iter().zip(&stems).map(name).collect()
}

/// Reads `save`, and warns about any games that it counts but no longer has.
pub(in crate::commands) fn of_save(save: &SaveFile<'_>, console: &Console) -> Result<Results> {
    let (Contents { state, history }, path) = (save.load()?, save.path()?);
    let Some(state) = state else { return Ok(Results::default()) };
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
    Ok(Results { state: Some(state), games })
}
