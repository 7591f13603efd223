//! Lines that a person types or a script pipes in.

mod editor;
mod keyboard;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod terminal;

use std::ffi::OsStr;
use std::io::{self, BufRead, IsTerminal, Read};

use crate::engine::{LetterRules, Word, WordError};
use crate::error::{Error, Result, Usage};
use crate::output::Console;
use crate::output::prompt::Prompt;
use editor::Echo;
pub(super) use keyboard::Keyboard;

/// Far beyond any move, but a bound on input that never ends its line.
const MAX_LINE_MIB: u64 = 4;

/// The next line without its padding, or `None` at the end of input.
/// Bytes that are no text become U+FFFD, which no guess or secret may hold.
fn line() -> Result<Option<String>> {
    let mut bytes = Vec::new();
    let mut input = io::stdin().lock().take(MAX_LINE_MIB << 20);
    input.read_until(b'\n', &mut bytes).map_err(Error::Input)?;
    if input.limit() == 0 {
        return Err(Usage::LineTooLong { mib: MAX_LINE_MIB }.into());
    }
    if bytes.is_empty() {
        return Ok(None);
    }
    Ok(Some(String::from_utf8_lossy(&bytes).trim_start_matches('\u{FEFF}').trim().to_owned()))
}

/// The word that `--word` gives.
pub(super) fn secret(option: &OsStr, rules: LetterRules, console: &Console) -> Result<Word> {
    let text = if option != "-" {
        option.display().to_string()
    } else if io::stdin().is_terminal() {
        unseen_line(&Prompt::Secret.text(&console.error_host)).map_err(Error::Input)?
    } else {
        piped_secret()?
    };
    rules.word(&text).map_err(Error::BadSecret)
}

fn piped_secret() -> Result<String> {
    match line() {
        Ok(line) => Ok(line.unwrap_or_default()),
        Err(Error::Usage(Usage::LineTooLong { .. })) => Err(Error::BadSecret(WordError::TooLong)),
        Err(error) => Err(error),
    }
}

/// The end of input is an empty secret.
fn unseen_line(prompt: &str) -> io::Result<String> {
    if editor::is_usable() {
        Ok(editor::line(prompt, Echo::Stars)?.unwrap_or_default())
    } else {
        terminal::unechoed_line(prompt)
    }
}
