//! The environment variables that stand in for options.
//!
//! An empty variable counts as unset. Clap treats it as set, which is why clap's own support for
//! environment variables is not used.

use std::env;
use std::ffi::{OsStr, OsString};
use std::fmt::Display;
use std::path::PathBuf;
use std::str::FromStr;

use clap::ValueEnum;

use crate::engine::{Language, Lives};
use crate::error::Usage;
use crate::lists::Source;
use crate::output::Style;

/// An environment variable whose value is a `T`.
pub(super) struct Variable<T> {
    pub(super) name: &'static str,
    /// Parses the value. The error says which values are valid.
    pub(super) parse: fn(&OsStr) -> Result<T, String>,
}

pub(super) const STATE: Variable<PathBuf> =
    Variable { name: "HANGMAN_STATE", parse: |value| Ok(value.into()) };

pub(super) const LIST: Variable<Source> =
    Variable { name: "HANGMAN_LIST", parse: |value| Ok(Source::new(value)) };

pub(super) const LANGUAGE: Variable<Language> =
    Variable { name: "HANGMAN_LANGUAGE", parse: from_str };

pub(super) const LIVES: Variable<Lives> = Variable { name: "HANGMAN_LIVES", parse: from_str };

pub(super) const STYLE: Variable<Style> = Variable {
    name: "HANGMAN_STYLE",
    parse: |value| {
        Style::from_str(&value.to_string_lossy(), false)
            .map_err(|_| "the styles are full, classic, plain and flower".to_owned())
    },
};

impl<T> Variable<T> {
    /// Returns the parsed value, or `None` if the variable is not set.
    pub(super) fn read(&self) -> Result<Option<T>, Usage> {
        let Some(value) = get(self.name) else { return Ok(None) };
        (self.parse)(&value).map(Some).map_err(|expected| Usage::BadVariable {
            name: self.name,
            value: value.display().to_string(),
            expected,
        })
    }
}

/// Returns the name of the environment variable for `option`, if it has one and that is set.
pub(in crate::commands) fn set_for(option: &str) -> Option<String> {
    let has_variable = ["list", "language", "lives", "locale", "style"].contains(&option);
    Some(format!("HANGMAN_{}", option.to_uppercase()))
        .filter(|it| has_variable && get(it).is_some())
}

/// Returns the value of any environment variable, or `None` if it is unset or empty.
pub(in crate::commands) fn get(name: &str) -> Option<OsString> {
    env::var_os(name).filter(|value| !value.is_empty())
}

fn from_str<T: FromStr<Err: Display>>(value: &OsStr) -> Result<T, String> {
    value.to_string_lossy().parse().map_err(|error: T::Err| error.to_string())
}
