//! Reading the lines that a player types or a script pipes in.

mod editor;
mod keyboard;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod terminal;

use std::io::{self, BufRead, Read};

use crate::error::{Error, Result, Usage};
pub(in crate::commands) use keyboard::Input;

/// The limit on the length of a line. No move comes near it, but it stops input that never ends.
const MAX_LINE_MIB: u64 = 4;

/// Reads a line from standard input without the line editor, and trims it. Returns `None` at the
/// end of input. Bytes that are not UTF-8 become U+FFFD. A letter or a secret that contains it is
/// refused, but a script's `solve` drops it and plays the rest.
fn unedited_line() -> Result<Option<String>> {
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
