//! Options that a variable can set. A flag beats its variable, and an empty
//! variable is unset.

use std::env;
use std::ffi::OsString;
use std::fmt::Display;
use std::path::PathBuf;

use clap::ValueEnum;

use crate::cli::{Command, Common};
use crate::engine::Lives;
use crate::error::{Error, Result};
use crate::output::{Console, Look, Mode, Style};
use crate::words::Source;

pub(super) fn console(common: &Common, command: Option<&Command>) -> Result<Console> {
    // Checked here, as clap misses a conflict that spans the command's name.
    let mode = match (common.json, &common.format, command) {
        (false, None, _) => Ok(Mode::Text),
        (true, Some(_), _) => Err("--json and --format do not go together. Choose one."),
        (_, _, None) => Err("--json and --format need a command, as in `hangman show --json`."),
        (_, _, Some(Command::Play(_) | Command::Completions { .. } | Command::Man)) => {
            Err("--json and --format do not go with play, completions or man. Leave them out.")
        }
        (true, None, _) => Ok(Mode::Json),
        (false, Some(template), _) => Ok(Mode::Template(template.clone())),
    };
    let mode = mode.map_err(|message| Error::Usage(message.into()))?;
    let style = setting(common.style, "HANGMAN_STYLE", |text| {
        Style::from_str(text, false).map_err(|_| "the styles are full, classic and plain")
    })?;
    Ok(Console { mode, look: Look::new(style, common.color.unwrap_or_default()) })
}

pub(super) fn state(flag: Option<PathBuf>) -> Option<PathBuf> {
    flag.or_else(|| variable("HANGMAN_STATE").map(PathBuf::from))
}

pub(super) fn lives(flag: Option<Lives>) -> Result<Lives> {
    setting(flag, "HANGMAN_LIVES", str::parse)
}

pub(super) fn list(flag: Option<&OsString>) -> Source {
    flag.cloned()
        .or_else(|| variable("HANGMAN_LIST"))
        .map(|list| Source::new(&list))
        .unwrap_or_default()
}

fn setting<T: Default, E: Display>(
    flag: Option<T>,
    name: &str,
    parse: fn(&str) -> Result<T, E>,
) -> Result<T> {
    match (flag, variable(name)) {
        (None, Some(value)) => parse(&value.to_string_lossy()).map_err(|error| {
            Error::Usage(format!(
                "{name} is `{}`, but {error}. Change or unset it.",
                value.display()
            ))
        }),
        (flag, _) => Ok(flag.unwrap_or_default()),
    }
}

fn variable(name: &str) -> Option<OsString> {
    env::var_os(name).filter(|value| !value.is_empty())
}
