//! Which language the host speaks.

use std::io::{self, IsTerminal};
use std::rc::Rc;

use super::variables;
use crate::engine::Language;
use crate::error::{Result, Usage};
use crate::output::{Host, Locale, Mode};

/// The hosts of standard output and of standard error.
pub(super) struct Hosts {
    pub(super) output: Rc<Host>,
    pub(super) errors: Rc<Host>,
}

/// The language that was asked for, or else the system's for text on a terminal.
/// So a script gets English unless it asks.
pub(super) fn hosts(flag: Option<&str>, remembered: Option<Locale>, mode: &Mode) -> Result<Hosts> {
    let asked = variables::below(of_flag(flag)?, "HANGMAN_LOCALE", |name| {
        parse(name).ok_or_else(|| format!("the host speaks {}", spoken()))
    })?;
    let asked = asked.or(remembered);
    let host_for = |is_terminal: bool| {
        let is_for_a_person = is_terminal && matches!(mode, Mode::Text);
        let locale = asked.or_else(|| if is_for_a_person { system() } else { None });
        Rc::new(Host::new(locale.unwrap_or_default()))
    };
    Ok(Hosts {
        output: host_for(io::stdout().is_terminal()),
        errors: host_for(io::stderr().is_terminal()),
    })
}

pub(super) fn of_flag(flag: Option<&str>) -> Result<Option<Locale>> {
    let Some(name) = flag else { return Ok(None) };
    let unknown = || Usage::UnknownLocale { asked: name.to_owned(), spoken: spoken() };
    Ok(Some(parse(name).ok_or_else(unknown)?))
}

fn spoken() -> String {
    Locale::languages().map(Language::name).collect::<Vec<_>>().join(", ")
}

/// `None` if the host does not speak it.
fn system() -> Option<Locale> {
    let variable = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(variables::get);
    // Windows and macOS keep the user's language outside the environment.
    #[cfg(any(windows, target_vendor = "apple"))]
    let variable = variable.or_else(|| sys_locale::get_locale().map(Into::into));
    let locale = variable?.into_string().ok()?;
    // As for gettext, `LANGUAGE` is a list of wishes that beats any locale but C.
    match variables::get("LANGUAGE") {
        Some(wishes) if !is_c(&locale) => wishes.to_str()?.split(':').find_map(parse),
        _ => parse(&locale),
    }
}

fn is_c(locale: &str) -> bool {
    matches!(locale.split('.').next(), Some("C" | "POSIX"))
}

pub(super) fn parse(name: &str) -> Option<Locale> {
    if is_c(name) {
        return Some(Locale::default());
    }
    Locale::of(name.parse().ok()?)
}
