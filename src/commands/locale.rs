//! Which language the host speaks.

use std::io::{self, IsTerminal};
use std::rc::Rc;

use super::settings;
use crate::error::Usage;
use crate::output::{Host, Locale, Mode};

/// The hosts of standard output and of standard error.
pub(super) struct Hosts {
    pub(super) output: Rc<Host>,
    pub(super) errors: Rc<Host>,
}

/// The language that was asked for, or else the system's for text on a terminal.
/// So a script gets English unless it asks.
pub(super) fn hosts(flag: Option<&str>, mode: &Mode) -> Result<Hosts, Usage> {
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

fn asked(flag: Option<&str>) -> Result<Option<Locale>, Usage> {
    const VARIABLE: &str = "HANGMAN_LOCALE";
    let spoken =
        || Locale::languages().map(|language| language.to_string()).collect::<Vec<_>>().join(", ");
    if let Some(name) = flag {
        let unknown = || Usage::UnknownLocale { asked: name.to_owned(), spoken: spoken() };
        return parse(name).map(Some).ok_or_else(unknown);
    }
    let Some(value) = settings::variable(VARIABLE) else { return Ok(None) };
    let value = value.display().to_string();
    match parse(&value) {
        Some(locale) => Ok(Some(locale)),
        None => Err(Usage::BadVariable {
            name: VARIABLE,
            value,
            expected: format!("the host speaks {}", spoken()),
        }),
    }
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
