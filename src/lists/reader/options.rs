//! The command-line options that affect how a file is read.

use std::fmt;
use std::str::FromStr;

use crate::engine::{Language, fold};

#[derive(Clone, Copy, Default)]
pub(crate) struct Options<'a> {
    pub(crate) language: Option<Language>,
    pub(crate) columns: Option<&'a ColumnChoice>,
    /// Whether the command prints the words anyway. Only then may a message quote entries,
    /// because any entry could be the secret.
    pub(crate) shows_words: bool,
}

/// The value of `--columns`, with which the user says where a file's words and clues are.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ColumnChoice {
    /// Every cell is a word.
    All,
    Some {
        word: Column,
        clue: Option<Column>,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Column {
    /// A position counted from 0. The user counts from 1.
    Index(usize),
    /// A name in a header, or a key in JSON.
    Name(String),
}

impl ColumnChoice {
    /// Returns whether a column is chosen by its name, so that the file must have a header.
    pub(super) fn has_name(&self) -> bool {
        matches!(
            self,
            Self::Some { word: Column::Name(_), .. }
                | Self::Some { clue: Some(Column::Name(_)), .. }
        )
    }
}

impl Column {
    /// Returns whether `text`, which is a header cell or a JSON key, names this column.
    pub(super) fn matches_name(&self, text: &str) -> bool {
        let name = self.to_string();
        // Check the length first, to avoid folding a whole paragraph just to compare it with a
        // word.
        text.len() <= 4 * name.len() && fold(text) == fold(&name)
    }
}

impl FromStr for ColumnChoice {
    type Err = InvalidColumnChoice;

    fn from_str(text: &str) -> Result<Self, InvalidColumnChoice> {
        let (word, clue): (Column, Option<Column>) =
            match text.split(',').map(str::trim).collect::<Vec<_>>()[..] {
                [all] if all.eq_ignore_ascii_case("all") => return Ok(Self::All),
                [word] => (word.parse()?, None),
                [word, clue] => (word.parse()?, Some(clue.parse()?)),
                _ => return Err(InvalidColumnChoice),
            };
        if clue.as_ref().is_some_and(|clue| fold(&clue.to_string()) == fold(&word.to_string())) {
            return Err(InvalidColumnChoice);
        }
        Ok(Self::Some { word, clue })
    }
}

impl FromStr for Column {
    type Err = InvalidColumnChoice;

    fn from_str(text: &str) -> Result<Self, InvalidColumnChoice> {
        match text.parse::<usize>() {
            Ok(number) => number.checked_sub(1).map(Self::Index).ok_or(InvalidColumnChoice),
            Err(_) if text.is_empty() => Err(InvalidColumnChoice),
            Err(_) => Ok(Self::Name(text.to_owned())),
        }
    }
}

impl fmt::Display for ColumnChoice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::All => f.write_str("all"),
            Self::Some { word, clue: None } => word.fmt(f),
            Self::Some { word, clue: Some(clue) } => write!(f, "{word},{clue}"),
        }
    }
}

impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Index(index) => (index + 1).fmt(f),
            Self::Name(name) => name.fmt(f),
        }
    }
}

#[derive(Debug, thiserror::Error)]
#[error(
    "expected WORD or WORD,CLUE, where each is a column name or a number from 1, and not the \
     same column twice; or `all`"
)]
pub(crate) struct InvalidColumnChoice;
