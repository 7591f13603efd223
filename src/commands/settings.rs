//! Options that a variable can set. A flag beats its variable, and an empty
//! variable is unset.

use std::ffi::OsStr;
use std::path::PathBuf;

use clap::ValueEnum;

use super::locale::{self, Hosts};
use super::variables;
use crate::cli::{Command, Common};
use crate::engine::{Clue, Language, Lives};
use crate::error::{Result, Usage};
use crate::lists::Source;
use crate::output::{Console, Look, Mode, Style};

pub(super) fn console(common: &Common, command: Option<&Command>) -> Result<Console> {
    let mode = mode(common, command)?;
    let style = variables::below(common.style, "HANGMAN_STYLE", |text| {
        Style::from_str(text, false).map_err(|_| "the styles are full, classic, plain and flower")
    })?;
    let Hosts { output, errors } = locale::hosts(common.locale.as_deref(), &mode)?;
    let look = Look::new(style.unwrap_or_default(), common.color.unwrap_or_default(), output);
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

pub(super) fn state(flag: Option<PathBuf>) -> Option<PathBuf> {
    flag.or_else(|| variables::get("HANGMAN_STATE").map(PathBuf::from))
}

pub(super) fn lives(flag: Option<Lives>) -> Result<Option<Lives>> {
    variables::below(flag, "HANGMAN_LIVES", str::parse)
}

pub(super) fn language(flag: Option<Language>) -> Result<Option<Language>> {
    variables::below(flag, "HANGMAN_LANGUAGE", str::parse)
}

pub(super) fn clue(flag: Option<&str>) -> Result<Option<Clue>> {
    Ok(Clue::new(flag.unwrap_or_default()).map_err(Usage::ClueTooLong)?)
}

pub(super) fn list(flag: Option<&OsStr>) -> Option<Source> {
    let list = flag.map(OsStr::to_owned).or_else(|| variables::get("HANGMAN_LIST"))?;
    Some(Source::new(&list))
}
