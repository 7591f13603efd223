//! Where the words of a game come from: a built-in list, or a user's file.

mod file;
mod path;
mod reader;

use std::ffi::OsStr;
use std::fs::File;
use std::io;
use std::path::{Path, PathBuf, is_separator};

use crate::engine::{Language, LetterRules, ListName, WordList, builtin};
use crate::error::{Error, Result, Usage};
use crate::home;
pub(crate) use reader::{ColumnChoice, Options};

/// A list that has been loaded.
#[derive(Default)]
pub(crate) struct Loaded {
    pub(crate) list: WordList,
    /// `None` for a built-in list.
    origin: Option<reader::Origin>,
}

impl Loaded {
    /// Says how many words and clues were read from a file, and from where. This sorts the list and
    /// removes its duplicates. Returns `None` for a built-in list.
    pub(crate) fn account(&mut self) -> Option<String> {
        let origin = self.origin.as_ref()?;
        self.list.sort_and_dedup();
        let words = match self.list.entries.len() {
            1 => "1 word".to_owned(),
            count => format!("{count} words"),
        };
        let clues = match self.list.entries.iter().filter(|entry| entry.clue.is_some()).count() {
            0 => "with no clues".to_owned(),
            count => format!("{count} with a clue from {}", origin.clues),
        };
        Some(format!("Read {words} from {}, {clues}.", origin.words))
    }
}

/// What a `LIST` argument refers to.
#[derive(Clone, Debug, PartialEq)]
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
    /// Parses a `LIST` argument. A value is a file if it contains a dot or a path separator. The
    /// file system is not consulted, so that a stray file never hides a built-in list.
    pub(crate) fn new(list: &OsStr) -> Self {
        match list.to_string_lossy() {
            text if text == "-" => Self::Stdin,
            text if text.contains(|c| c == '.' || is_separator(c)) => {
                Self::File(home::expand(list.as_ref()).unwrap_or_else(|| list.into()))
            }
            text => Self::Builtin(text.into_owned()),
        }
    }

    /// Returns the default built-in list of `language`, if it has one.
    pub(crate) fn builtin_for(language: Language) -> Option<Self> {
        let own = builtin::names().find(|name| builtin::language(name) == Some(language));
        own.map(|name| Self::Builtin(name.into()))
    }

    pub(crate) fn builtin_name(&self) -> Option<&str> {
        match self {
            Self::Builtin(name) => Some(name),
            Self::File(_) | Self::Stdin => None,
        }
    }

    /// Returns the name under which a game records this list. Standard input has no name.
    pub(crate) fn name(&self) -> Option<ListName> {
        match self {
            Self::Builtin(name) => Some(ListName::Builtin(name.to_ascii_lowercase())),
            Self::File(path) => Some(ListName::File(path.file_name()?.display().to_string())),
            Self::Stdin => None,
        }
    }

    /// Returns a value for `--list` that will refer to this list later, from any folder.
    pub(crate) fn permanent_name(self) -> Result<String> {
        match self {
            Self::Builtin(name) => Ok(name),
            Self::File(file) => path::permanent(&file),
            Self::Stdin => Err(Usage::SavingStdin.into()),
        }
    }

    /// Whether the words come from the user, in a file or on standard input.
    pub(crate) fn is_user_list(&self) -> bool {
        self.builtin_name().is_none()
    }

    /// Whether both are the same file, even by two different paths.
    pub(crate) fn is_same_file(&self, other: &Self) -> bool {
        let (Self::File(one), Self::File(other)) = (self, other) else { return false };
        one == other
            || matches!((one.canonicalize(), other.canonicalize()), (Ok(a), Ok(b)) if a == b)
    }

    /// Returns the language of a built-in list. The language of a file is unknown.
    pub(crate) fn language(&self) -> Option<Language> {
        builtin::language(self.builtin_name()?)
    }

    /// Returns the language that this list implies when `--language` is not given. Only the lists
    /// made from the vocabulary, such as `german-food`, imply one.
    pub(crate) fn implied_language(&self) -> Option<Language> {
        builtin::vocabulary_language(self.builtin_name()?)
    }

    /// Returns the name of the built-in list that has the same theme in `language`.
    pub(crate) fn translated(&self, language: Language) -> Option<String> {
        builtin::translated(self.builtin_name()?, language)
    }

    /// Loads the list. A list without any word is an error.
    pub(crate) fn load(&self, options: Options<'_>, warn: impl Fn(&str)) -> Result<Loaded> {
        match self {
            Self::Builtin(name) => {
                let rules = LetterRules::new(options.language, false);
                let loaded = builtin::load(name, rules).map(|list| Loaded { list, origin: None });
                loaded.ok_or_else(|| Error::UnknownList {
                    name: name.clone(),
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
