//! The options that `hangman set` has saved, parsed into the values that commands use.

use std::path::Path;

use clap::ValueEnum;
use serde::{Serialize, Serializer};
use serde_json::{Map, Value};

use super::{locale, save_path};
use crate::engine::{Difficulty, Language, Lives};
use crate::error::{Error, Result, Usage};
use crate::lists::{ColumnChoice, Source};
use crate::output::{Locale, Style};
use crate::store;

/// Defines [`Settings`] from one row for each setting: its name and type, a function that parses its
/// JSON value, and a function that produces that value.
macro_rules! settings {
    ($($name:ident: $type:ty = $parse:expr, $print:expr;)*) => {
        /// The settings of one save file. `list` is the name of a built-in list or the absolute path
        /// of a word file, and `columns` apply only to that file.
        #[derive(Clone, Default, PartialEq)]
        pub(in crate::commands) struct Settings {
            $(pub(in crate::commands) $name: Option<$type>,)*
        }

        impl Settings {
            /// Returns each name with its value as the file has it, which is null if it is not set.
            pub(in crate::commands) fn entries(&self) -> Vec<(&'static str, Value)> {
                vec![$((stringify!($name), self.$name.as_ref().map($print).into()),)*]
            }

            /// Fills in each missing setting from `other`.
            pub(in crate::commands) fn or(self, other: Self) -> Self {
                Self { $($name: self.$name.or(other.$name),)* }
            }

            /// Parses one entry. Returns `None` if the name is unknown or the value is invalid.
            fn with(self, name: &str, value: &Value) -> Option<Self> {
                match name {
                    $(stringify!($name) if value.is_null() => Some(self),)*
                    $(stringify!($name) => Some(Self { $name: Some(Some(value).and_then($parse)?), ..self }),)*
                    _ => None,
                }
            }
        }
    };
}

settings! {
    list: String = |it| it.as_str().filter(|it| !["", "-"].contains(it)).map(Into::into), String::clone;
    columns: ColumnChoice = |it| parse_columns(it.as_str()?), ToString::to_string;
    language: Language = |it| it.as_str()?.parse().ok(), ToString::to_string;
    difficulty: Difficulty = from_name, to_name;
    lives: Lives = |it| u8::try_from(it.as_u64()?).ok()?.try_into().ok(), |it| it.get();
    locale: Locale = |it| locale::parse(it.as_str()?), |it| it.language().name();
    style: Style = from_name, to_name;
}

impl Serialize for Settings {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        output.collect_map(self.entries())
    }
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
        let saved: Map<String, Value> = store::load_settings(&path)?;
        saved.iter().try_fold(Self::default(), |settings, (name, value)| {
            settings.with(name, value).ok_or_else(|| Error::DamagedSettings {
                path: path.clone(),
                reason: format!(
                    "`{name}` is not a setting, or its value is not valid for --{name}"
                ),
            })
        })
    }

    pub(in crate::commands) fn source(&self) -> Option<Source> {
        self.list.as_ref().map(|list| Source::new(list.as_ref()))
    }

    /// Returns the saved columns if `list` is the saved word file, even by another path.
    pub(in crate::commands) fn columns_for(&self, list: &Source) -> Option<ColumnChoice> {
        self.columns.clone().filter(|_| self.source().is_some_and(|it| it.is_same_file(list)))
    }

    /// Checks that these settings could be read back after they were saved.
    pub(in crate::commands) fn check_round_trip(&self) -> Result<(), Usage> {
        let mut entries = self.entries().into_iter();
        let unreadable = entries.find(|(name, value)| Self::default().with(name, value).is_none());
        unreadable.map_or(Ok(()), |(option, _)| Err(Usage::UnsavableValue { option }))
    }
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

fn from_name<T: ValueEnum>(name: &Value) -> Option<T> {
    T::from_str(name.as_str()?, false).ok()
}
