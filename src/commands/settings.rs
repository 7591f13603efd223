//! Where an option comes from: a flag, or else its variable, or else what `hangman set` has
//! remembered.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use clap::ValueEnum;

use super::locale::{self, Hosts};
use super::remembered::Remembered;
use super::variables;
use crate::cli::{Command, Common};
use crate::engine::{Clue, Difficulty, Language, Lives};
use crate::error::{Result, Usage};
use crate::lists::Source;
use crate::output::{Console, Look, Mode, Style};
use crate::store;

/// The stronger sorts last.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Origin {
    Remembered,
    Variable,
    Flag,
}

pub(super) fn console(
    common: &Common,
    command: Option<&Command>,
    remembered: &Remembered,
) -> Result<Console> {
    let mode = mode(common, command)?;
    let style = variables::below(common.style, "HANGMAN_STYLE", |text| {
        Style::from_str(text, false).map_err(|_| "the styles are full, classic, plain and flower")
    })?;
    let Hosts { output, errors } =
        locale::hosts(common.locale.as_deref(), remembered.locale, &mode)?;
    let look = Look::new(
        style.or(remembered.style).unwrap_or_default(),
        common.color.unwrap_or_default(),
        output,
    );
    Ok(Console::new(mode, look, errors))
}

/// The conflicts are checked here, as clap misses one that spans the command's name.
fn mode(common: &Common, command: Option<&Command>) -> Result<Mode, Usage> {
    let mode = match (common.json, &common.format) {
        (false, None) => return Ok(Mode::Text),
        (true, Some(_)) => return Err(Usage::JsonAndFormat),
        (true, None) => Mode::Json,
        (false, Some(template)) => Mode::Template(template.clone()),
    };
    match command {
        None => Err(Usage::FieldsWithoutCommand),
        Some(Command::Play(_) | Command::Completions { .. } | Command::Man) => {
            Err(Usage::FieldsWith("play, completions or man"))
        }
        Some(Command::History { csv: true, .. }) => Err(Usage::FieldsWith("--csv")),
        Some(_) => Ok(mode),
    }
}

/// The path of the save.
pub(super) fn state(flag: Option<&Path>) -> Result<PathBuf> {
    let variable = variables::get("HANGMAN_STATE").map(PathBuf::from);
    store::chosen_or_default(flag.or(variable.as_deref()))
}

/// The lives of a `typed` difficulty beat remembered ones.
pub(super) fn lives(
    flag: Option<Lives>,
    typed: Option<Difficulty>,
    remembered: &Remembered,
) -> Result<Option<Lives>> {
    let asked = variables::below(flag, "HANGMAN_LIVES", str::parse)?;
    Ok(asked.or(typed.map(Difficulty::lives)).or(remembered.lives))
}

pub(super) fn language(
    flag: Option<Language>,
    remembered: &Remembered,
) -> Result<Option<(Language, Origin)>> {
    let asked = variables::below(flag, "HANGMAN_LANGUAGE", str::parse)?;
    Ok(strongest(flag, asked, remembered.language))
}

pub(super) fn list(flag: Option<&OsStr>, remembered: &Remembered) -> Option<(Source, Origin)> {
    let variable = variables::get("HANGMAN_LIST").map(|list| Source::new(&list));
    strongest(flag.map(Source::new), variable, remembered.source())
}

pub(super) fn clue(flag: Option<&str>) -> Result<Option<Clue>> {
    Ok(Clue::new(flag.unwrap_or_default()).map_err(Usage::ClueTooLong)?)
}

fn strongest<T>(
    flag: Option<T>,
    variable: Option<T>,
    remembered: Option<T>,
) -> Option<(T, Origin)> {
    let all =
        [(flag, Origin::Flag), (variable, Origin::Variable), (remembered, Origin::Remembered)];
    all.into_iter().find_map(|(value, origin)| Some((value?, origin)))
}
