//! Parsing the language of the host, which is the voice that answers the player.

use super::environment::{self, Variable};
use crate::engine::Language;
use crate::error::Usage;
use crate::output::Locale;

pub(super) const VARIABLE: Variable<Locale> = Variable {
    name: "HANGMAN_LOCALE",
    parse: |value| {
        parse(&value.to_string_lossy())
            .ok_or_else(|| format!("the messages are available only in {}", supported()))
    },
};

/// Parses the value of `--locale`, if it was given.
pub(in crate::commands) fn parse_flag(flag: Option<&str>) -> Result<Option<Locale>, Usage> {
    let Some(name) = flag else { return Ok(None) };
    let unknown = || Usage::UnknownLocale { asked: name.to_owned(), supported: supported() };
    Ok(Some(parse(name).ok_or_else(unknown)?))
}

/// Parses a language or a system locale. Returns `None` if the host does not speak it.
pub(super) fn parse(name: &str) -> Option<Locale> {
    if is_c_locale(name) {
        return Some(Locale::default());
    }
    Locale::of(name.parse().ok()?)
}

/// Lists the languages that the host speaks, for an error message.
fn supported() -> String {
    Locale::languages().map(Language::name).collect::<Vec<_>>().join(", ")
}

/// Returns the system's language, or `None` if the host does not speak it.
///
/// The `sys-locale` crate cannot read the environment for us, because it lets `LANGUAGE` override
/// `LC_ALL=C`, and does not say which of its results came from `LANGUAGE`.
pub(super) fn system() -> Option<Locale> {
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(environment::get);
    // Windows and macOS keep the user's language outside the environment.
    #[cfg(any(windows, target_vendor = "apple"))]
    let locale = locale.or_else(|| sys_locale::get_locale().map(Into::into));
    let locale = locale?.into_string().ok()?;
    // As in gettext, `LANGUAGE` is a list of preferences that overrides any locale except C.
    match environment::get("LANGUAGE") {
        Some(list) if !is_c_locale(&locale) => list.to_str()?.split(':').find_map(parse),
        _ => parse(&locale),
    }
}

fn is_c_locale(locale: &str) -> bool {
    matches!(locale.split('.').next(), Some("C" | "POSIX"))
}
