//! Lines that a person types or a script pipes in.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, BufRead, ErrorKind, IsTerminal, Read};

use crate::engine::{LetterRules, Word, WordError};
use crate::error::{Error, Result, Usage};
use crate::output::Console;
use crate::output::prompt::Prompt;

/// Far beyond any move, but a bound on input that never ends its line.
const MAX_LINE_MIB: u64 = 4;

const STDIN: &str = "/dev/stdin";

/// The next line without its padding, or `None` at the end of input.
pub(super) fn line() -> Result<Option<String>> {
    let mut bytes = Vec::new();
    let mut input = io::stdin().lock().take(MAX_LINE_MIB << 20);
    input.read_until(b'\n', &mut bytes).map_err(Error::Input)?;
    if input.limit() == 0 {
        return Err(Usage::LineTooLong { mib: MAX_LINE_MIB }.into());
    }
    let text = String::from_utf8_lossy(&bytes);
    Ok((!bytes.is_empty()).then(|| text.trim_start_matches('\u{FEFF}').trim().to_owned()))
}

/// The word that `--word` gives.
pub(super) fn secret(option: &OsStr, rules: LetterRules, console: &Console) -> Result<Word> {
    let text = if option == "-" { unseen_line(console)? } else { option.display().to_string() };
    rules.word(&text).map_err(Error::BadSecret)
}

/// One line, which a terminal does not echo.
fn unseen_line(console: &Console) -> Result<String> {
    if !io::stdin().is_terminal() {
        return match line() {
            Err(Error::Usage(Usage::LineTooLong { .. })) => {
                Err(Error::BadSecret(WordError::TooLong))
            }
            other => other.map(Option::unwrap_or_default),
        };
    }
    // `rpassword` would open the controlling terminal, which may be another one, or none.
    let mut config = rpassword::ConfigBuilder::new().output_writer(io::stderr());
    if cfg!(unix) && File::open(STDIN).is_ok() {
        config = config.input_file_path(STDIN);
    }
    match rpassword::prompt_password_with_config(
        Prompt::Secret.text(&console.error_host),
        config.build(),
    ) {
        Err(error) if error.kind() == ErrorKind::UnexpectedEof => Ok(String::new()),
        other => other.map_err(Error::Input),
    }
}
