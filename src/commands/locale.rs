//! Which language the host speaks.

use std::io::{self, IsTerminal};
use std::rc::Rc;

use super::settings;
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
pub(super) fn hosts(flag: Option<&str>, mode: &Mode) -> Result<Hosts> {
    let asked = asked(flag)?;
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

fn asked(flag: Option<&str>) -> Result<Option<Locale>> {
    if let Some(name) = flag {
        let unknown = || Usage::UnknownLocale { asked: name.to_owned(), spoken: spoken() };
        return Ok(Some(parse(name).ok_or_else(unknown)?));
    }
    settings::setting(None, "HANGMAN_LOCALE", |name| {
        parse(name).ok_or_else(|| format!("the host speaks {}", spoken()))
    })
}

fn spoken() -> String {
    Locale::languages().map(Language::name).collect::<Vec<_>>().join(", ")
}

/// `None` if the host does not speak it.
fn system() -> Option<Locale> {
    // `sys_locale` would also weigh `LANGUAGE`, and `LANG` under `LC_ALL=C`, so it is asked
    // only on the systems that keep the locale elsewhere.
    let variable = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(settings::variable);
    match variable {
        Some(name) => parse(name.to_str()?),
        None if cfg!(any(windows, target_vendor = "apple")) => parse(&sys_locale::get_locale()?),
        None => None,
    }
}

fn parse(name: &str) -> Option<Locale> {
    if matches!(name.split('.').next(), Some("C" | "POSIX")) {
        return Some(Locale::default());
    }
    Locale::of(name.parse().ok()?)
}
