//! Which list and which language the options and the variables mean together.

use std::ffi::OsStr;

use super::settings;
use crate::engine::{Language, WordList};
use crate::error::{Result, Usage};
use crate::lists::{ColumnChoice, Options, Source};
use crate::output::Console;

/// A list and a language that agree.
pub(super) struct ListChoice {
    /// `None` for a language with no built-in list.
    pub(super) source: Option<Source>,
    pub(super) language: Option<Language>,
    columns: Option<ColumnChoice>,
}

impl ListChoice {
    /// A built-in list is in its own language. If another is asked for, a flag beats
    /// a variable, and the list wins between two variables.
    pub(super) fn new(list_flag: Option<&OsStr>, language_flag: Option<Language>) -> Result<Self> {
        let mut source = settings::list(list_flag);
        let mut language = settings::language(language_flag)?;
        let own = source.as_ref().and_then(Source::language);
        if let (Some(own), Some(asked)) = (own, language)
            && own != asked
        {
            match (list_flag, language_flag) {
                (Some(list), Some(_)) => {
                    let list = list.display().to_string();
                    return Err(match source.and_then(|source| source.translated(asked)) {
                        Some(instead) => Usage::ThemeInOtherLanguage { list, own, asked, instead },
                        None => Usage::ListInOtherLanguage { list, own, asked },
                    }
                    .into());
                }
                (None, Some(_)) => source = None,
                (_, None) => language = None,
            }
        }
        match (&source, language) {
            (Some(list), None) => language = list.sets_language(),
            (None, Some(language)) => source = Source::of(language),
            (None, None) => source = Some(Source::default()),
            (Some(_), Some(_)) => {}
        }
        Ok(Self { source, language, columns: None })
    }

    /// A challenge's language counts as a flag. If it has none, neither a variable nor a
    /// list sets one.
    pub(super) fn for_challenge(
        list_flag: Option<&OsStr>,
        language: Option<Language>,
    ) -> Result<Self> {
        if language.is_some() {
            return Self::new(list_flag, language);
        }
        Ok(Self {
            source: Some(settings::list(list_flag).unwrap_or_default()),
            language,
            columns: None,
        })
    }

    /// Only a file has columns to choose.
    pub(super) fn with_columns(self, columns: Option<ColumnChoice>) -> Result<Self> {
        let is_file = matches!(self.source, Some(Source::File(_) | Source::Stdin));
        if columns.is_some() && !is_file {
            return Err(Usage::ColumnsWithoutFile.into());
        }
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
        let options =
            Options { language: self.language, columns: self.columns.as_ref(), shows_words };
        match &self.source {
            Some(source) => source.load(options, |warning| console.warn(warning)),
            None => Ok(WordList::default()),
        }
    }
}
