//! Deciding the value of each option.
//!
//! A value can come from a flag, from an environment variable, or from the [`Settings`] that
//! `hangman set` saved. [`resolve`] is the only function that chooses between the three.

pub(super) mod arguments;
pub(super) mod console;
pub(super) mod environment;
pub(super) mod list;
pub(super) mod locale;
mod settings;

use std::path::{Path, PathBuf};

use crate::engine::{Clue, Difficulty, Lives};
use crate::error::{Result, Usage};
use crate::home;
use crate::shell_command::ShellCommand;
use crate::store;
use environment::Variable;
pub(super) use settings::Settings;

/// Where the value of an option came from. A later variant overrides an earlier one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Origin {
    Settings,
    Environment,
    Flag,
}

/// The value of an option, and where it came from.
#[derive(Clone, Copy)]
struct Resolved<T> {
    value: T,
    origin: Origin,
}

/// Returns the `flag` if there is one, then the environment `variable`, then the saved `setting`.
///
/// The environment variable is parsed only when there is no flag, so an invalid value is not an
/// error unless it would have been used.
fn resolve<T>(
    flag: Option<T>,
    variable: &Variable<T>,
    setting: Option<T>,
) -> Result<Option<Resolved<T>>, Usage> {
    if let Some(value) = flag {
        return Ok(Some(Resolved { value, origin: Origin::Flag }));
    }
    if let Some(value) = variable.read()? {
        return Ok(Some(Resolved { value, origin: Origin::Environment }));
    }
    Ok(setting.map(|value| Resolved { value, origin: Origin::Settings }))
}

/// Calls [`resolve`] for a caller that does not need to know where the value came from.
fn resolve_value<T>(
    flag: Option<T>,
    variable: &Variable<T>,
    setting: Option<T>,
) -> Result<Option<T>, Usage> {
    Ok(resolve(flag, variable, setting)?.map(|resolved| resolved.value))
}

/// Returns the path of the save file, given the value of `--state`.
pub(super) fn save_path(flag: Option<&Path>) -> Result<PathBuf> {
    let chosen = resolve_value(flag.map(Path::to_owned), &environment::STATE, None)?;
    store::chosen_or_default(chosen.as_deref())
}

/// Resolves `--lives`. A difficulty that was given as a flag has its own number of lives, which
/// takes the place of the saved number.
pub(super) fn lives(
    flag: Option<Lives>,
    difficulty_flag: Option<Difficulty>,
    settings: &Settings,
) -> Result<Option<Lives>, Usage> {
    let fallback = difficulty_flag.map(Difficulty::lives).or(settings.lives);
    resolve_value(flag, &environment::LIVES, fallback)
}

/// Parses `--clue`. Blank text means no clue.
pub(super) fn clue(flag: Option<&str>) -> Result<Option<Clue>, Usage> {
    Clue::new(flag.unwrap_or_default()).map_err(Usage::ClueTooLong)
}

/// Returns the start of every suggested command, given the value of `--state`. The option is
/// included unless a plain `hangman` would use the same path anyway.
fn suggested_command(flag: Option<&Path>) -> ShellCommand {
    let hangman = ShellCommand::default();
    match flag {
        Some(path) if !save_path(None).is_ok_and(|usual| Some(usual) == home::expand(path)) => {
            hangman.option("--state", path.display())
        }
        _ => hangman,
    }
}
