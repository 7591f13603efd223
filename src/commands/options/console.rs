//! The options that decide how answers are printed: `--json`, `--format`, `--style`, `--color`
//! and `--locale`.

use std::rc::Rc;

use super::{Settings, arguments, environment, locale, resolve_value, suggested_command};
use crate::cli::{Command, Common};
use crate::error::{Result, Usage};
use crate::output::{Console, Host, Look, Mode, Terminals};

/// Returns the console for errors that occur before the options are known.
pub(in crate::commands) fn before_parsing(terminals: Terminals) -> Console {
    let mode = if arguments::mention_json() { Mode::Json } else { Mode::Text };
    Console::new(mode, Look::default(), Rc::default(), terminals)
}

/// Returns the console that the options ask for.
pub(in crate::commands) fn resolve(
    flags: &Common,
    command: Option<&Command>,
    settings: &Settings,
    terminals: Terminals,
) -> Result<Console> {
    let mode = mode(flags, command)?;
    let flag = locale::parse_flag(flags.locale.as_deref())?;
    // An invalid environment variable is an error only for a command that uses it.
    let (uses_locale, uses_style) = match command {
        None | Some(Command::Completions { .. } | Command::Man | Command::Set(_)) => (false, false),
        Some(Command::History(_) | Command::Lists(_)) => (true, false),
        Some(_) => (true, true),
    };
    let style = uses_style.then(|| resolve_value(flags.style, &environment::STYLE, settings.style));
    let chosen = uses_locale.then(|| resolve_value(flag, &locale::VARIABLE, settings.locale));
    let (style, chosen) = (style.transpose()?.flatten(), chosen.transpose()?.flatten());

    // The system's language applies only to text on a terminal, so a script gets English unless
    // it asks for another language. Standard output and standard error are judged separately.
    let host_for = |is_terminal: bool| {
        let locale = match chosen {
            None if is_terminal && matches!(mode, Mode::Text) => locale::system(),
            chosen => chosen,
        };
        Rc::new(Host::new(locale.unwrap_or_default(), suggested_command(flags.state.as_deref())))
    };
    let (host, error_host) = (host_for(terminals.stdout), host_for(terminals.stderr));
    let look =
        Look::new(style.unwrap_or_default(), flags.color.unwrap_or_default(), host, terminals);
    Ok(Console::new(mode, look, error_host, terminals))
}

/// Chooses between text, JSON and a template. The conflicts are checked here because clap misses
/// a conflict when one option comes before the subcommand and the other comes after it.
fn mode(flags: &Common, command: Option<&Command>) -> Result<Mode, Usage> {
    let mode = match (flags.json, &flags.format) {
        (false, None) => return Ok(Mode::Text),
        (true, Some(_)) => return Err(Usage::JsonAndFormat),
        (true, None) => Mode::Json,
        (false, Some(template)) => Mode::Template(template.clone()),
    };
    match command {
        None => Err(Usage::FieldsWithoutCommand),
        Some(Command::Play(_) | Command::Completions { .. } | Command::Man) => {
            Err(Usage::FieldsWith("play, completions or man"))
        }
        Some(Command::History(options)) if options.csv => Err(Usage::FieldsWith("--csv")),
        Some(_) => Ok(mode),
    }
}
