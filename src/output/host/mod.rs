//! The host's words. Rust says what happened, and a Fluent file in `messages/`, named for
//! its language's code, says it in that language.

use std::borrow::Cow;
use std::cell::OnceCell;
use std::fmt::{self, Display};

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use include_dir::{Dir, File, include_dir};

use crate::engine::{Language, fold};

type Bundle = FluentBundle<FluentResource>;

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/src/output/messages");

/// A language that the host speaks. By default, English.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Locale {
    /// `None` for English, in which the game itself is written.
    foreign: Option<Language>,
}

impl Locale {
    /// `None` if there is no file for `language`.
    pub(crate) fn of(language: Language) -> Option<Self> {
        let locale = Self { foreign: (!language.is_english()).then_some(language) };
        locale.file().map(|_| locale)
    }

    pub(crate) fn languages() -> impl Iterator<Item = Language> {
        Language::all().filter(|&language| Self::of(language).is_some())
    }

    /// The language, unless it is English.
    pub(crate) fn foreign(self) -> Option<Language> {
        self.foreign
    }

    pub(crate) fn language(self) -> Language {
        self.foreign.unwrap_or_else(Language::english)
    }

    fn code(self) -> &'static str {
        self.language().code()
    }

    fn file(self) -> Option<&'static File<'static>> {
        FILES.get_file(format!("{}.ftl", self.code()))
    }

    /// The tests see to it that each file parses, so faults are passed over here.
    fn bundle(self) -> Bundle {
        let source = self.file().and_then(File::contents_utf8).unwrap_or_default();
        let resource = FluentResource::try_new(source.into()).unwrap_or_else(|(parsed, _)| parsed);
        let mut bundle = Bundle::new(vec![self.code().parse().unwrap_or_default()]);
        // The marks that Fluent would put round each variable show as boxes in many terminals.
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(resource);
        bundle
    }
}

/// Its file is read when it first speaks, so a host that stays silent costs nothing.
#[derive(Default)]
pub(crate) struct Host {
    pub(crate) locale: Locale,
    bundle: OnceCell<Bundle>,
}

impl Host {
    pub(crate) fn new(locale: Locale) -> Self {
        Self { locale, bundle: OnceCell::new() }
    }

    /// The message `key`, which takes no variables.
    pub(super) fn say(&self, key: &str) -> String {
        self.message(key).to_string()
    }

    /// The message `key`, to be given its variables and then displayed.
    pub(super) fn message<'a>(&'a self, key: &'a str) -> Message<'a> {
        let bundle = self.bundle.get_or_init(|| self.locale.bundle());
        Message { bundle, key, variables: FluentArgs::new() }
    }

    /// The host's name for a built-in theme, given its English one.
    pub(crate) fn theme(&self, english: &str) -> Option<String> {
        let key = format!("theme-{}", english.replace(' ', "-"));
        self.message(&key).format().map(Cow::into_owned)
    }

    /// An English host has a name for every language. Any other uses the language's own.
    pub(super) fn name_of(&self, language: Language) -> String {
        if self.locale.foreign.is_some() {
            return language.own_name().to_owned();
        }
        let mut letters = language.name().chars();
        letters.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(letters).collect()
    }

    /// Whether `typed` is one of the words that the message `key` lists.
    pub(super) fn lists(&self, key: &str, typed: &str) -> bool {
        let typed = fold(typed);
        self.say(key).split(',').any(|word| fold(word) == typed)
    }
}

/// A variable's value is only ever text or a number: braces in it are never read as Fluent.
pub(super) struct Message<'a> {
    bundle: &'a Bundle,
    key: &'a str,
    variables: FluentArgs<'a>,
}

impl<'a> Message<'a> {
    pub(super) fn text(mut self, name: &'a str, value: impl Display) -> Self {
        self.variables.set(name, value.to_string());
        self
    }

    /// A number, by which the message may choose its plural form.
    pub(super) fn count(mut self, name: &'a str, value: impl Into<FluentValue<'a>>) -> Self {
        self.variables.set(name, value);
        self
    }

    fn format(&self) -> Option<Cow<'_, str>> {
        let pattern = self.bundle.get_message(self.key)?.value()?;
        let mut errors = Vec::new();
        let text = self.bundle.format_pattern(pattern, Some(&self.variables), &mut errors);
        debug_assert!(errors.is_empty(), "{}: {errors:?}", self.key);
        Some(text)
    }
}

impl Display for Message<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = self.format();
        debug_assert!(text.is_some(), "there is no message {}", self.key);
        f.write_str(text.as_deref().unwrap_or(self.key))
    }
}

#[cfg(test)]
mod tests;
