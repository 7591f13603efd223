//! Reading the lines that a player types or a script pipes in.

mod editor;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod terminal;

use std::io::{self, BufRead, Read};

use crate::engine::{LetterRules, Word, WordError};
use crate::error::{Error, Result, Usage};
use crate::output::Console;
use crate::output::prompt::Prompt;
use editor::Echo;

/// The limit on the length of a line. No move comes near it, but it stops input that never ends.
const MAX_LINE_MIB: u64 = 4;

/// Standard input, together with the console on which the prompts are printed.
#[derive(Clone, Copy)]
pub(in crate::commands) struct Input<'a> {
    console: &'a Console,
}

impl<'a> Input<'a> {
    pub(in crate::commands) fn new(console: &'a Console) -> Self {
        Self { console }
    }

    /// Whether the lines are typed at a terminal. The output may still be redirected.
    pub(in crate::commands) fn is_terminal(self) -> bool {
        self.console.terminals.stdin
    }

    /// Reads a line, or returns `None` at the end of input. Only a terminal is shown the `prompt`.
    pub(in crate::commands) fn line(self, prompt: &str) -> Result<Option<String>> {
        let terminals = self.console.terminals;
        if !terminals.stdin {
            return unedited_line();
        }
        if terminals.stdout
            && let Some(screen) = editor::screen(terminals)
        {
            return editor::line(prompt, Echo::Text, screen, &self.console.look.host)
                .map_err(Error::Input);
        }
        Console::print(prompt)?;
        let line = unedited_line()?;
        if line.is_none() {
            Console::print("\n")?;
        }
        Ok(line)
    }

    /// Reads the secret, and hides it if it is typed. The end of input counts as an empty secret.
    pub(in crate::commands) fn secret(self, rules: LetterRules) -> Result<Word> {
        let line = if self.is_terminal() { self.hidden_line() } else { unedited_line() };
        let word = match line {
            Err(Error::Usage(Usage::LineTooLong { .. })) => Err(WordError::TooLong),
            line => rules.word(&line?.unwrap_or_default()),
        };
        word.map_err(Error::BadSecret)
    }

    fn hidden_line(self) -> Result<Option<String>> {
        let host = &self.console.error_host;
        let prompt = Prompt::Secret.text(host);
        match editor::screen(self.console.terminals) {
            Some(screen) => editor::line(&prompt, Echo::Stars, screen, host),
            None => terminal::unechoed_line(&prompt).map(Some),
        }
        .map_err(Error::Input)
    }
}

/// Reads a line from standard input without the line editor, and trims it. Returns `None` at the
/// end of input. Bytes that are not UTF-8 become U+FFFD, which no move or secret may contain.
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
