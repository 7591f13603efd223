//! The options that `hangman set` has remembered for a save, as the values that they mean.

use std::path::{Path, PathBuf};

use clap::ValueEnum;

use super::locale;
use crate::engine::{Difficulty, Language, Lives};
use crate::error::{Error, Result};
use crate::lists::{ColumnChoice, Source};
use crate::output::{Locale, Style};
use crate::store::{self, SavedSettings};

#[derive(Clone, Default, PartialEq)]
pub(super) struct Remembered {
    /// A built-in name, or the absolute path of a file.
    pub(super) list: Option<String>,
    /// They are of that list, and of no other.
    pub(super) columns: Option<ColumnChoice>,
    pub(super) language: Option<Language>,
    pub(super) difficulty: Option<Difficulty>,
    pub(super) lives: Option<Lives>,
    pub(super) locale: Option<Locale>,
    pub(super) style: Option<Style>,
}

impl Remembered {
    /// Those of the save at `path`. If that is no place for a save there are none, and it is
    /// left to a command that needs the save to say so.
    pub(super) fn of(path: Result<PathBuf>) -> Result<Self> {
        match path.and_then(|path| store::locate(&path)) {
            Ok(save) => Self::load(&save),
            Err(_) => Ok(Self::default()),
        }
    }

    pub(super) fn load(save: &Path) -> Result<Self> {
        let path = store::settings_file(save);
        Self::restore(&store::load_settings(&path)?).map_err(|name| Error::DamagedSettings {
            path,
            reason: format!("the value of `{name}` is not one that --{name} takes"),
        })
    }

    pub(super) fn source(&self) -> Option<Source> {
        self.list.as_ref().map(|list| Source::new(list.as_ref()))
    }

    pub(super) fn saved(&self) -> SavedSettings {
        SavedSettings {
            list: self.list.clone(),
            columns: self.columns.as_ref().map(ToString::to_string),
            language: self.language.map(|language| language.to_string()),
            difficulty: self.difficulty.and_then(|difficulty| name(&difficulty)),
            lives: self.lives.map(Lives::get),
            locale: self.locale.map(|locale| locale.language().to_string()),
            style: self.style.and_then(|style| name(&style)),
        }
    }

    /// The error is the name of the option that has a bad value.
    fn restore(saved: &SavedSettings) -> Result<Self, &'static str> {
        let is_a_list = |list: &str| !list.is_empty() && list != "-";
        Ok(Self {
            list: parsed("list", saved.list.as_deref(), |it| is_a_list(it).then(|| it.to_owned()))?,
            columns: parsed("columns", saved.columns.as_deref(), |it| it.parse().ok())?,
            language: parsed("language", saved.language.as_deref(), |it| it.parse().ok())?,
            difficulty: parsed("difficulty", saved.difficulty.as_deref(), by_name)?,
            lives: parsed("lives", saved.lives, |it| it.try_into().ok())?,
            locale: parsed("locale", saved.locale.as_deref(), locale::parse)?,
            style: parsed("style", saved.style.as_deref(), by_name)?,
        })
    }
}

fn parsed<S, T>(
    option: &'static str,
    saved: Option<S>,
    parse: impl Fn(S) -> Option<T>,
) -> Result<Option<T>, &'static str> {
    saved.map(|saved| parse(saved).ok_or(option)).transpose()
}

fn name(value: &impl ValueEnum) -> Option<String> {
    Some(value.to_possible_value()?.get_name().to_owned())
}

fn by_name<T: ValueEnum>(name: &str) -> Option<T> {
    T::from_str(name, false).ok()
}
