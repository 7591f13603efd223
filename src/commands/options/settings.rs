//! The options that `hangman set` has saved, parsed into the values that commands use.

use std::io;
use std::path::Path;

use clap::ValueEnum;

use super::{locale, save_path};
use crate::engine::{Difficulty, Language, Lives};
use crate::error::{Error, Result, Usage, excerpt};
use crate::lists::{ColumnChoice, Source};
use crate::output::{Locale, Style};
use crate::store::{self, SavedSettings};

/// The settings of one save file. [`SavedSettings`] is the same data as unchecked text.
#[derive(Clone, Default, PartialEq)]
pub(in crate::commands) struct Settings {
    /// The name of a built-in list, or the absolute path of a word file.
    pub(in crate::commands) list: Option<String>,
    /// The columns of that word file. They never apply to another list.
    pub(in crate::commands) columns: Option<ColumnChoice>,
    pub(in crate::commands) language: Option<Language>,
    pub(in crate::commands) difficulty: Option<Difficulty>,
    pub(in crate::commands) lives: Option<Lives>,
    pub(in crate::commands) locale: Option<Locale>,
    pub(in crate::commands) style: Option<Style>,
}

impl Settings {
    /// Loads the settings, given the value of `--state`. An invalid path gives the defaults, and
    /// is reported later by any command that needs the save.
    pub(in crate::commands) fn for_state(flag: Option<&Path>) -> Result<Self> {
        match save_path(flag).and_then(|path| store::locate(&path)) {
            Ok(save) => Self::load(&save),
            Err(error) if store::is_invalid_path(&error) => Ok(Self::default()),
            Err(error) => Err(error),
        }
    }

    /// Loads the settings that belong to the save file at `save`.
    pub(in crate::commands) fn load(save: &Path) -> Result<Self> {
        let path = store::settings_file(save);
        Self::parse(&store::load_settings(&path)?).map_err(|BadValue { option }| {
            let reason = format!("the value of `{option}` is not valid for --{option}");
            Error::DamagedSettings { path, reason }
        })
    }

    pub(in crate::commands) fn source(&self) -> Option<Source> {
        self.list.as_ref().map(|list| Source::new(list.as_ref()))
    }

    /// Whether `list` is the saved list, even if it is named by another path.
    pub(super) fn has_list(&self, list: &Source) -> io::Result<bool> {
        self.source().map_or(Ok(false), |saved| saved.is_same_list(list))
    }

    /// Returns the saved columns if `list` is the saved word file.
    ///
    /// Fails if `list` has the same file name as the saved file and one of the paths cannot be
    /// examined. Guessing whether they are the same file could select the wrong columns.
    pub(in crate::commands) fn columns_for(&self, list: &Source) -> Result<Option<ColumnChoice>> {
        let (Some(saved), Some(columns), Source::File(path)) = (&self.list, &self.columns, list)
        else {
            return Ok(None);
        };
        let is_saved_list = self.has_list(list).map_err(|error| Error::BadList {
            list: excerpt(path.display().to_string()),
            fault: format!(
                "it may be the saved list {}, which has saved columns, but one of the two paths cannot be examined: {error}. Check both paths, or choose the columns with --columns.",
                excerpt(saved.clone())
            ),
        })?;
        Ok(is_saved_list.then(|| columns.clone()))
    }

    pub(in crate::commands) fn to_saved(&self) -> SavedSettings {
        SavedSettings {
            list: self.list.clone(),
            columns: self.columns.as_ref().map(ToString::to_string),
            language: self.language.map(|language| language.to_string()),
            difficulty: self.difficulty.and_then(|difficulty| to_name(&difficulty)),
            lives: self.lives.map(Lives::get),
            locale: self.locale.map(|locale| locale.language().to_string()),
            style: self.style.and_then(|style| to_name(&style)),
        }
    }

    /// Checks that these settings could be read back after they were saved.
    pub(in crate::commands) fn check_round_trip(&self) -> Result<(), Usage> {
        let unsavable = |BadValue { option }| Usage::UnsavableValue { option };
        Self::parse(&self.to_saved()).map(drop).map_err(unsavable)
    }

    fn parse(saved: &SavedSettings) -> Result<Self, BadValue> {
        let list = |list: &str| (!list.is_empty() && list != "-").then(|| list.to_owned());
        Ok(Self {
            list: parsed("list", saved.list.as_deref(), list)?,
            columns: parsed("columns", saved.columns.as_deref(), parse_columns)?,
            language: parsed("language", saved.language.as_deref(), |it| it.parse().ok())?,
            difficulty: parsed("difficulty", saved.difficulty.as_deref(), from_name)?,
            lives: parsed("lives", saved.lives, |it| it.try_into().ok())?,
            locale: parsed("locale", saved.locale.as_deref(), locale::parse)?,
            style: parsed("style", saved.style.as_deref(), from_name)?,
        })
    }
}

/// A saved value is not one that its option accepts.
struct BadValue {
    option: &'static str,
}

fn parsed<S, T>(
    option: &'static str,
    saved: Option<S>,
    parse: impl Fn(S) -> Option<T>,
) -> Result<Option<T>, BadValue> {
    saved.map(|saved| parse(saved).ok_or(BadValue { option })).transpose()
}

/// Parses saved columns. Release 1.3 saves `--columns 01,1` as `1,1`, which the option itself
/// rejects. A word is never its own clue, so that value is read as the word's column alone.
fn parse_columns(text: &str) -> Option<ColumnChoice> {
    match text.split_once(',') {
        Some((word, clue)) if word == clue => word.parse().ok(),
        _ => text.parse().ok(),
    }
}

fn to_name(value: &impl ValueEnum) -> Option<String> {
    Some(value.to_possible_value()?.get_name().to_owned())
}

fn from_name<T: ValueEnum>(name: &str) -> Option<T> {
    T::from_str(name, false).ok()
}
