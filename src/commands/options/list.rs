//! Resolving `--list`, `--language` and `--columns`, which depend on each other.

use std::ffi::OsStr;

use super::{Origin, Resolved, Settings, environment, resolve};
use crate::cli::{DealOptions, ListOptions};
use crate::engine::{Language, ListName};
use crate::error::{Error, Result, Usage};
use crate::lists::{ColumnChoice, Loaded, Options, Source};
use crate::shell_command::ShellCommand;

impl ListOptions {
    /// Returns the command that practises the missed words of the same list. `hangman` is the start
    /// of that command.
    pub(in crate::commands) fn practice_command(&self, hangman: &ShellCommand) -> ShellCommand {
        hangman
            .arg("play")
            .arg("--missed")
            .optional("--list", self.list.as_deref().map(OsStr::display))
            .optional("--columns", self.columns.as_ref())
            .optional("--language", self.language)
    }
}

impl From<&DealOptions> for ListOptions {
    fn from(DealOptions { list, language, columns, .. }: &DealOptions) -> Self {
        Self { list: list.clone(), language: *language, columns: columns.clone() }
    }
}

/// A list, with a language and columns that are consistent with it.
#[derive(Clone)]
pub(in crate::commands) struct ListChoice {
    /// The list, or `None` if none was named and the language has no built-in list.
    pub(in crate::commands) source: Option<Source>,
    pub(in crate::commands) language: Option<Language>,
    columns: Option<ColumnChoice>,
    /// Where the list was named, or `None` if it follows from the language or is the default.
    origin: Option<Origin>,
}

impl ListChoice {
    pub(in crate::commands) fn resolve(
        flags: &ListOptions,
        settings: &Settings,
    ) -> Result<Self, Usage> {
        let language = resolve(flags.language, &environment::LANGUAGE, settings.language)?;
        let list = named_list(flags.list.as_deref(), settings.source())?;
        Self::reconcile(list, language)?.with_columns(flags.columns.as_ref(), settings)
    }

    /// Resolves the list for a challenge code whose language is `flags.language`.
    ///
    /// The list supplies the alphabet of the board, and a list in another language could lack the
    /// word's letters. The saved list is therefore ignored, and so is a built-in `HANGMAN_LIST` in
    /// another language.
    pub(in crate::commands) fn for_challenge(
        flags: &ListOptions,
        settings: &Settings,
    ) -> Result<Self, Usage> {
        let language = flags.language.unwrap_or_else(Language::english);
        let list = named_list(flags.list.as_deref(), None)?.filter(|list| {
            list.origin == Origin::Flag || list.value.language().is_none_or(|own| own == language)
        });
        let choice = Self::reconcile(list, flags.language.map(as_flag))?;
        // `--columns` may be meant for the word file in the settings, which `play` uses after the
        // challenge.
        let is_for_list_in_settings =
            !choice.is_user_list() && settings.source().is_some_and(|it| it.is_user_list());
        let columns = flags.columns.as_ref().filter(|_| !is_for_list_in_settings);
        Self { language: flags.language, ..choice }.with_columns(columns, settings)
    }

    /// Resolves `settings` as if they were all flags and no environment variable were set.
    /// `hangman set` uses this to check that the settings agree with each other.
    pub(in crate::commands) fn from_settings(settings: &Settings) -> Result<Self, Usage> {
        Self::reconcile(settings.source().map(as_flag), settings.language.map(as_flag))?
            .with_columns(settings.columns.as_ref(), settings)
    }

    /// Fills in a missing list or language, and settles a conflict between the two.
    ///
    /// They conflict when the list is a built-in one in another language. The option with the
    /// stronger origin then wins. Two flags are an error, and in any other tie the list wins.
    fn reconcile(
        mut list: Option<Resolved<Source>>,
        mut language: Option<Resolved<Language>>,
    ) -> Result<Self, Usage> {
        if let (Some(named), Some(asked)) = (&list, language)
            && let Some(own) = named.value.language().filter(|&own| own != asked.value)
        {
            if named.origin == Origin::Flag && asked.origin == Origin::Flag {
                return Err(conflict(&named.value, own, asked.value));
            } else if asked.origin > named.origin {
                list = None;
            } else {
                language = None;
            }
        }
        let origin = list.as_ref().map(|list| list.origin);
        let (source, language) = match (list.map(|it| it.value), language.map(|it| it.value)) {
            (Some(source), Some(language)) => (Some(source), Some(language)),
            (Some(source), None) => {
                let language = source.implied_language();
                (Some(source), language)
            }
            (None, Some(language)) => (Source::builtin_for(language), Some(language)),
            (None, None) => (Some(Source::default()), None),
        };
        Ok(Self { source, language, columns: None, origin })
    }

    /// Adds the value of `--columns`, or else the saved columns if the list is the saved word file.
    fn with_columns(self, flag: Option<&ColumnChoice>, settings: &Settings) -> Result<Self, Usage> {
        if flag.is_some() && !self.is_user_list() {
            return Err(Usage::ColumnsWithoutFile);
        }
        let columns = flag.cloned().or_else(|| settings.columns_for(self.source.as_ref()?));
        Ok(Self { columns, ..self })
    }

    fn is_user_list(&self) -> bool {
        self.source.as_ref().is_some_and(Source::is_user_list)
    }

    pub(in crate::commands) fn name(&self) -> Option<ListName> {
        self.source.as_ref()?.name()
    }

    /// Returns the name of the list if it is the one that `hangman set` saved.
    pub(in crate::commands) fn saved_name(&self) -> Option<ListName> {
        self.name().filter(|_| self.is_from_settings())
    }

    /// Whether the player has chosen a list, by its name or through a language that has its own.
    pub(in crate::commands) fn is_chosen(&self) -> bool {
        self.origin.is_some() || self.source.as_ref().is_some_and(|it| *it != Source::default())
    }

    fn is_from_settings(&self) -> bool {
        self.origin == Some(Origin::Settings)
    }

    /// Loads the list in order to deal from it. Warnings about the file never quote its words,
    /// because any of them could become the secret.
    pub(in crate::commands) fn load(&self, warn: impl Fn(&str)) -> Result<Loaded> {
        self.read(false, warn)
    }

    /// Loads the list in order to print it, so warnings may quote its words.
    pub(in crate::commands) fn load_to_show(&self, warn: impl Fn(&str)) -> Result<Loaded> {
        self.read(true, warn)
    }

    fn read(&self, shows_words: bool, warn: impl Fn(&str)) -> Result<Loaded> {
        let Some(source) = &self.source else { return Ok(Loaded::default()) };
        let options =
            Options { language: self.language, columns: self.columns.as_ref(), shows_words };
        match source.load(options, warn) {
            Err(error @ Error::BadList { .. }) if self.is_from_settings() => {
                Err(Error::InListFromSettings(error.into()))
            }
            other => other,
        }
    }
}

/// Whether the list would be read from standard input.
pub(in crate::commands) fn is_piped(flag: Option<&OsStr>) -> Result<bool, Usage> {
    // Standard input is never a saved list, so the settings do not matter.
    Ok(named_list(flag, None)?.is_some_and(|list| list.value == Source::Stdin))
}

fn named_list(
    flag: Option<&OsStr>,
    saved: Option<Source>,
) -> Result<Option<Resolved<Source>>, Usage> {
    resolve(flag.map(Source::new), &environment::LIST, saved)
}

fn as_flag<T>(value: T) -> Resolved<T> {
    Resolved { value, origin: Origin::Flag }
}

/// Builds the error for a built-in list that is in the language `own` instead of `asked`.
fn conflict(source: &Source, own: Language, asked: Language) -> Usage {
    let list = source.builtin_name().unwrap_or_default().to_owned();
    match source.translated(asked) {
        Some(instead) => Usage::ThemeInOtherLanguage { list, own, asked, instead },
        None => Usage::ListInOtherLanguage { list, own, asked },
    }
}
