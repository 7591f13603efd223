//! Options that a variable can set. A flag beats its variable, and an empty
//! variable is unset.

use std::env;
use std::ffi::OsString;
use std::fmt::Display;
use std::path::PathBuf;

use clap::ValueEnum;

use crate::cli::{Command, Common};
use crate::engine::{Clue, Language, Lives, WordList};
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
    Ok(Console {
        mode,
        look: Look::new(style.unwrap_or_default(), common.color.unwrap_or_default()),
    })
}

pub(super) fn state(flag: Option<PathBuf>) -> Option<PathBuf> {
    flag.or_else(|| variable("HANGMAN_STATE").map(PathBuf::from))
}

pub(super) fn lives(flag: Option<Lives>) -> Result<Option<Lives>> {
    setting(flag, "HANGMAN_LIVES", str::parse)
}

pub(super) fn language(flag: Option<Language>) -> Result<Option<Language>> {
    setting(flag, "HANGMAN_LANGUAGE", str::parse)
}

pub(super) fn clue(flag: Option<&str>) -> Result<Option<Clue>> {
    Clue::new(flag.unwrap_or_default())
        .map_err(|error| Error::Usage(format!("{error}. Shorten it.")))
}

pub(super) fn list(flag: Option<&OsString>) -> Option<Source> {
    flag.cloned().or_else(|| variable("HANGMAN_LIST")).map(|list| Source::new(&list))
}

/// A list and a language that agree.
pub(super) struct Vocabulary {
    /// `None` for a language with no built-in list.
    pub(super) list: Option<Source>,
    pub(super) language: Option<Language>,
}

impl Vocabulary {
    /// A built-in list is in its own language. If another is asked for, a flag beats
    /// a variable, and the list wins between two variables.
    pub(super) fn new(
        list_flag: Option<&OsString>,
        language_flag: Option<Language>,
    ) -> Result<Self> {
        let (mut list, mut language) = (list(list_flag), language(language_flag)?);
        if let (Some(own), Some(asked)) = (list.as_ref().and_then(Source::language), language)
            && own != asked
        {
            match (list_flag, language_flag) {
                (Some(name), Some(_)) => {
                    return Err(Error::Usage(format!(
                        "the list `{}` is in {own}, not {asked}. Choose another list, or none.",
                        name.display()
                    )));
                }
                (None, Some(_)) => list = None,
                (_, None) => language = None,
            }
        }
        let list = list.or_else(|| language.map_or_else(|| Some(Source::default()), Source::of));
        Ok(Self { language: language.or_else(|| list.as_ref()?.sets_language()), list })
    }

    pub(super) fn load(&self, console: &Console) -> Result<WordList> {
        let load = |list: &Source| list.load(self.language, |warning| console.warn(warning));
        self.list.as_ref().map_or_else(|| Ok(WordList::default()), load)
    }
}

fn setting<T, E: Display>(
    flag: Option<T>,
    name: &str,
    parse: fn(&str) -> Result<T, E>,
) -> Result<Option<T>> {
    match (flag, variable(name)) {
        (None, Some(value)) => parse(&value.to_string_lossy()).map(Some).map_err(|error| {
            Error::Usage(format!(
                "{name} is `{}`, but {error}. Change or unset it.",
                value.display()
            ))
        }),
        (flag, _) => Ok(flag),
    }
}

fn variable(name: &str) -> Option<OsString> {
    env::var_os(name).filter(|value| !value.is_empty())
}
