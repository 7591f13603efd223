//! The host: the voice that answers the player, in the player's language.
//!
//! The Rust code only chooses a message key and supplies its variables. The wording is in the
//! Fluent files in `messages/`, one per language, each named after its language code.

use std::cell::{OnceCell, RefCell};
use std::fmt::{self, Display};

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use include_dir::{Dir, File, include_dir};
use memchr::{memchr_iter, memmem};

use super::text::escape;
use crate::engine::{Language, fold};
use crate::shell_command::ShellCommand;

type Bundle = FluentBundle<FluentResource>;

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/src/output/messages");

/// A language that the host can speak. The default is English.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Locale {
    /// The language, or `None` for English, which is the program's source language.
    non_english: Option<Language>,
}

impl Locale {
    /// Returns the locale for `language`, or `None` if that language has no message file.
    pub(crate) fn of(language: Language) -> Option<Self> {
        let locale = Self { non_english: (!language.is_english()).then_some(language) };
        locale.file().map(|_| locale)
    }

    /// Returns every language that has a message file.
    pub(crate) fn languages() -> impl Iterator<Item = Language> {
        Language::all().filter(|&language| Self::of(language).is_some())
    }

    /// Returns the language, or `None` if it is English.
    pub(crate) fn non_english(self) -> Option<Language> {
        self.non_english
    }

    pub(crate) fn language(self) -> Language {
        self.non_english.unwrap_or_else(Language::english)
    }

    fn code(self) -> &'static str {
        self.language().code()
    }

    fn file(self) -> Option<&'static File<'static>> {
        FILES.get_file(format!("{}.ftl", self.code()))
    }

    /// Returns a bundle for this locale that has no messages yet.
    fn empty_bundle(self) -> Bundle {
        let mut bundle = Bundle::new(vec![self.code().parse().unwrap_or_default()]);
        // By default Fluent surrounds each variable with Unicode isolation marks, which many
        // terminals display as boxes.
        bundle.set_use_isolating(false);
        bundle
    }

    /// Adds the message `key` to `bundle`, with the messages that it refers to. Syntax errors are
    /// ignored here, because the files are built into the binary and the tests check each one.
    fn load(self, key: &str, bundle: &mut Bundle) {
        if bundle.has_message(key) {
            return;
        }
        let Some(entry) = self.file().and_then(|file| entry(file.contents(), key)) else { return };
        let resource = FluentResource::try_new(entry.into()).unwrap_or_else(|(parsed, _)| parsed);
        bundle.add_resource_overriding(resource);
        for placeable in entry.split('{').skip(1) {
            let name = placeable.trim_start().split([' ', '.', '}']).next();
            name.into_iter()
                .filter(|it| it.starts_with(char::is_alphabetic))
                .for_each(|it| self.load(it, bundle));
        }
    }
}

/// Returns the text of the message `key`. In Fluent, only the first line of an entry starts with a
/// letter.
fn entry<'a>(file: &'a [u8], key: &str) -> Option<&'a str> {
    let rest = &file[memmem::find(file, format!("\n{key} =").as_bytes())? + 1..];
    let end =
        memchr_iter(b'\n', rest).find(|&at| rest.get(at + 1).is_some_and(u8::is_ascii_alphabetic));
    str::from_utf8(&rest[..end.unwrap_or(rest.len())]).ok()
}

/// Looks up and formats messages in one language.
///
/// Each message is parsed on first use. A command needs only a few, and parsing them all would take a
/// fifth of its time.
#[derive(Default)]
pub(crate) struct Host {
    pub(crate) locale: Locale,
    /// The start of every suggested command that is about the save. It includes `--state` if a
    /// plain `hangman` would use a different save.
    pub(crate) hangman: ShellCommand,
    bundle: OnceCell<RefCell<Bundle>>,
}

impl Host {
    pub(crate) fn new(locale: Locale, hangman: ShellCommand) -> Self {
        Self { locale, hangman, bundle: OnceCell::new() }
    }

    /// Returns the text of the message `key`, which must not need any variables to be set.
    pub(super) fn say(&self, key: &str) -> String {
        self.message(key).to_string()
    }

    /// Starts building the message `key`. Set its variables with [`Message::text`] and
    /// [`Message::count`], and then display it. The variable `$hangman` is always set.
    pub(super) fn message<'a>(&'a self, key: &'a str) -> Message<'a> {
        let bundle = self.bundle.get_or_init(|| self.locale.empty_bundle().into());
        self.locale.load(key, &mut bundle.borrow_mut());
        Message { bundle, key, variables: FluentArgs::new() }
            .text("hangman", escape(&self.hangman.to_string(), &[]))
    }

    /// Translates the English name of a built-in theme. Returns `None` if there is no such theme.
    pub(crate) fn theme(&self, english: &str) -> Option<String> {
        let key = format!("theme-{}", english.replace(' ', "-"));
        self.message(&key).format(None)
    }

    /// Returns the name to show for `language`. An English host uses the English name ("German").
    /// Every other host uses the language's name for itself ("Deutsch").
    pub(super) fn name_of(&self, language: Language) -> String {
        if self.locale.non_english.is_some() {
            return language.own_name().to_owned();
        }
        let mut letters = language.name().chars();
        letters.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(letters).collect()
    }

    /// Returns whether `typed` is one of the comma-separated words in the message `key`, or in that
    /// message's attribute `also`. Case and accents are ignored.
    pub(super) fn accepts(&self, key: &str, typed: &str) -> bool {
        let (message, typed) = (self.message(key), fold(typed));
        let lists = [message.format(None), message.format(Some("also"))];
        lists.iter().flatten().flat_map(|list| list.split(',')).any(|word| fold(word) == typed)
    }
}

/// A message and its variables, formatted through [`Display`].
///
/// A variable's value is always plain text or a number. Braces in it are never parsed as Fluent.
pub(super) struct Message<'a> {
    bundle: &'a RefCell<Bundle>,
    key: &'a str,
    variables: FluentArgs<'a>,
}

impl<'a> Message<'a> {
    pub(super) fn text(mut self, name: &'a str, value: impl Display) -> Self {
        self.variables.set(name, value.to_string());
        self
    }

    /// Sets a numeric variable, which the message can use to choose a plural form.
    pub(super) fn count(mut self, name: &'a str, value: impl Into<FluentValue<'a>>) -> Self {
        self.variables.set(name, value);
        self
    }

    /// Formats the message, or one of its attributes. Returns `None` if the message file lacks it.
    fn format(&self, attribute: Option<&str>) -> Option<String> {
        let bundle = self.bundle.borrow();
        let message = bundle.get_message(self.key)?;
        let pattern = match attribute {
            Some(name) => message.get_attribute(name)?.value(),
            None => message.value()?,
        };
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(&self.variables), &mut errors);
        debug_assert!(errors.is_empty(), "{}: {errors:?}", self.key);
        Some(text.into_owned())
    }
}

impl Display for Message<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = self.format(None);
        debug_assert!(text.is_some(), "there is no message {}", self.key);
        f.write_str(text.as_deref().unwrap_or(self.key))
    }
}

#[cfg(test)]
mod tests;
