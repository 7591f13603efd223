//! Where the words of a game come from: a built-in list, or a user's file.

mod file;
mod reader;

use std::ffi::OsStr;
use std::fs::File;
use std::io;
use std::path::{self, Path, PathBuf};

use crate::engine::{Language, LetterRules, ListName, WordList, builtin};
use crate::error::{Error, Result};
pub(crate) use reader::{ColumnChoice, Options};

/// What a `LIST` argument refers to.
#[derive(Debug, PartialEq)]
pub(crate) enum Source {
    Builtin(String),
    File(PathBuf),
    Stdin,
}

impl Default for Source {
    fn default() -> Self {
        Self::Builtin(builtin::ALL.into())
    }
}

impl Source {
    /// Tells a file from a name by its spelling alone, so that a stray file never
    /// shadows a built-in list.
    pub(crate) fn new(list: &OsStr) -> Self {
        match list.to_string_lossy() {
            text if text == "-" => Self::Stdin,
            text if text.contains(|c| c == '.' || path::is_separator(c)) => Self::File(list.into()),
            text => Self::Builtin(text.into_owned()),
        }
    }

    /// The built-in list of `language`, if it has one.
    pub(crate) fn of(language: Language) -> Option<Self> {
        let own = builtin::names().find(|name| builtin::language(name) == Some(language));
        own.map(|name| Self::Builtin(name.into()))
    }

    pub(crate) fn builtin_name(&self) -> Option<&str> {
        match self {
            Self::Builtin(name) => Some(name),
            Self::File(_) | Self::Stdin => None,
        }
    }

    /// The name under which a game records this list. Standard input has no name.
    pub(crate) fn name(&self) -> Option<ListName> {
        let name = match self {
            Self::Builtin(name) => name.to_ascii_lowercase(),
            Self::File(path) => path.file_name()?.display().to_string(),
            Self::Stdin => return None,
        };
        Some(ListName::new(name))
    }

    /// Whether both lead to one file, however they are spelled.
    pub(crate) fn is_same_file(&self, other: &Self) -> bool {
        let (Self::File(one), Self::File(other)) = (self, other) else { return false };
        matches!((one.canonicalize(), other.canonicalize()), (Ok(one), Ok(other)) if one == other)
    }

    /// The language of a built-in list.
    pub(crate) fn language(&self) -> Option<Language> {
        builtin::language(self.builtin_name()?)
    }

    /// The language that a game takes from this list. Only the vocabulary's set one.
    pub(crate) fn sets_language(&self) -> Option<Language> {
        builtin::vocabulary_language(self.builtin_name()?)
    }

    /// The name of the built-in list that has this one's theme in `language`.
    pub(crate) fn translated(&self, language: Language) -> Option<String> {
        builtin::translated(self.builtin_name()?, language)
    }

    /// The list, which has at least one word.
    pub(crate) fn load(&self, options: Options<'_>, warn: impl Fn(&str)) -> Result<WordList> {
        match self {
            Self::Builtin(name) => {
                let rules = LetterRules::new(options.language, false);
                builtin::load(name, rules).ok_or_else(|| Error::UnknownList {
                    name: name.clone(),
                    names: builtin::names().collect(),
                    is_file: Path::new(name).is_file(),
                })
            }
            Self::File(path) => {
                file::read(&path.display().to_string(), File::open(path), options, warn)
            }
            Self::Stdin => file::read("-", Ok(io::stdin()), options, warn),
        }
    }
}
