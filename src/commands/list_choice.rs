//! Which list, columns and language the options mean together.

use std::ffi::OsStr;

use super::remembered::Remembered;
use super::settings::{self, Origin};
use crate::engine::{Language, WordList};
use crate::error::{Error, Result, Usage};
use crate::lists::{ColumnChoice, Options, Source};
use crate::output::Console;

/// A list and a language that agree.
pub(super) struct ListChoice {
    /// `None` for a language with no built-in list.
    pub(super) source: Option<Source>,
    pub(super) language: Option<Language>,
    columns: Option<ColumnChoice>,
    /// If so, the user may not know where the list comes from.
    is_remembered: bool,
}

impl ListChoice {
    pub(super) fn new(
        list_flag: Option<&OsStr>,
        language_flag: Option<Language>,
        remembered: &Remembered,
    ) -> Result<Self> {
        let language = settings::language(language_flag, remembered)?;
        Ok(Self::agreeing(settings::list(list_flag, remembered), language)?)
    }

    /// A challenge's language counts as a flag. If it has none, nothing else sets one.
    pub(super) fn for_challenge(
        list_flag: Option<&OsStr>,
        language: Option<Language>,
        remembered: &Remembered,
    ) -> Result<Self> {
        let list = settings::list(list_flag, remembered);
        let choice = Self::agreeing(list, language.map(|language| (language, Origin::Flag)))?;
        Ok(Self { language, ..choice })
    }

    /// As if all of `options` had been typed, and no variable were set.
    pub(super) fn of_remembered(options: &Remembered) -> Result<Self, Usage> {
        let list = options.source().map(|source| (source, Origin::Flag));
        let language = options.language.map(|language| (language, Origin::Flag));
        Self::agreeing(list, language)?.with_columns(options.columns.clone(), options)
    }

    /// A built-in list is in its own language. If another is asked for, the one of the
    /// stronger origin wins. Two flags are an error, and in any other tie the list wins.
    fn agreeing(
        mut list: Option<(Source, Origin)>,
        mut language: Option<(Language, Origin)>,
    ) -> Result<Self, Usage> {
        if let (Some((source, of_list)), Some((asked, of_language))) = (&list, language)
            && let Some(own) = source.language().filter(|&own| own != asked)
        {
            if *of_list == Origin::Flag && of_language == Origin::Flag {
                return Err(disagreement(source, own, asked));
            } else if of_language > *of_list {
                list = None;
            } else {
                language = None;
            }
        }
        let is_remembered = matches!(list, Some((_, Origin::Remembered)));
        let (source, language) = match (list, language) {
            (Some((source, _)), Some((language, _))) => (Some(source), Some(language)),
            (Some((source, _)), None) => {
                let language = source.sets_language();
                (Some(source), language)
            }
            (None, Some((language, _))) => (Source::of(language), Some(language)),
            (None, None) => (Some(Source::default()), None),
        };
        Ok(Self { source, language, columns: None, is_remembered })
    }

    /// Only a file has columns to choose, and remembered ones are for the remembered file.
    pub(super) fn with_columns(
        self,
        flag: Option<ColumnChoice>,
        remembered: &Remembered,
    ) -> Result<Self, Usage> {
        let is_file = matches!(self.source, Some(Source::File(_) | Source::Stdin));
        if flag.is_some() && !is_file {
            return Err(Usage::ColumnsWithoutFile);
        }
        let is_that_file = match (&self.source, remembered.source()) {
            (Some(source), Some(remembered)) => source.is_same_file(&remembered),
            _ => false,
        };
        let columns = flag.or(remembered.columns.clone().filter(|_| is_that_file));
        Ok(Self { columns, ..self })
    }

    /// The list to deal from. No warning quotes it, as any word could be the secret.
    pub(super) fn load(&self, console: &Console) -> Result<WordList> {
        self.read(false, console)
    }

    pub(super) fn load_to_show(&self, console: &Console) -> Result<WordList> {
        self.read(true, console)
    }

    fn read(&self, shows_words: bool, console: &Console) -> Result<WordList> {
        let Some(source) = &self.source else { return Ok(WordList::default()) };
        let options =
            Options { language: self.language, columns: self.columns.as_ref(), shows_words };
        match source.load(options, |warning| console.warn(warning)) {
            Err(Error::BadList { list, fault }) if self.is_remembered => {
                let fault =
                    format!("{fault} The list is remembered; `hangman set --list` changes it.");
                Err(Error::BadList { list, fault })
            }
            other => other,
        }
    }
}

fn disagreement(source: &Source, own: Language, asked: Language) -> Usage {
    let list = source.builtin_name().unwrap_or_default().to_owned();
    match source.translated(asked) {
        Some(instead) => Usage::ThemeInOtherLanguage { list, own, asked, instead },
        None => Usage::ListInOtherLanguage { list, own, asked },
    }
}
