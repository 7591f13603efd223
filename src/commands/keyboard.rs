//! The questions of `play`, put to a person at a terminal or to piped lines.

use std::io::{self, IsTerminal};

use rustyline::error::ReadlineError;
use rustyline::{Config, DefaultEditor};

use super::input;
use crate::error::{Error, Result};
use crate::output::prompt::{Answer, Question, Remark};
use crate::output::{Console, Host, is_screen};

pub(super) enum Keyboard {
    Piped,
    /// A terminal that cannot, or need not, have its lines edited for it.
    Plain,
    Editor(Box<DefaultEditor>),
}

impl Keyboard {
    pub(super) fn new() -> Self {
        if !io::stdin().is_terminal() {
            return Self::Piped;
        }
        // A pasted line break should end its move, as a typed one does.
        let editor =
            || DefaultEditor::with_config(Config::builder().bracketed_paste(false).build());
        let editor = (is_screen() && echoes()).then(editor).and_then(Result::ok);
        editor.map_or(Self::Plain, |editor| Self::Editor(editor.into()))
    }

    pub(super) fn is_terminal(&self) -> bool {
        !matches!(self, Self::Piped)
    }

    /// The answer, or `None` if the player leaves.
    pub(super) fn ask(&mut self, question: &str) -> Result<Option<String>> {
        let line = match self {
            Self::Piped => read(&format!("{}\n", question.trim_end()))?,
            Self::Plain => read(question)?.map(|line| without_arrow_keys(&line)),
            Self::Editor(editor) => edit(editor, question)?,
        };
        let is = |line: &str, word| line.eq_ignore_ascii_case(word);
        Ok(line.filter(|line| !(is(line, "quit") || (self.is_terminal() && is(line, "exit")))))
    }

    pub(super) fn confirm(&mut self, question: &Question, host: &Host) -> Result<Answer> {
        while let Some(line) = self.ask(&question.text(host))? {
            match question.answer(&line, host) {
                Some(answer) => return Ok(answer),
                None => Console::print(&Remark::YesOrNo.text(host))?,
            }
        }
        Ok(Answer::Leave)
    }
}

fn read(question: &str) -> Result<Option<String>> {
    Console::print(question)?;
    let line = input::line()?;
    if line.is_none() {
        Console::print("\n")?;
    }
    Ok(line)
}

fn edit(editor: &mut DefaultEditor, question: &str) -> Result<Option<String>> {
    match editor.readline(question) {
        Ok(line) => Ok(Some(line.trim().to_owned())),
        Err(ReadlineError::Eof) => Ok(None),
        Err(ReadlineError::Interrupted) => {
            // The editor took Ctrl-C as a key. A calling script must still see the signal.
            #[cfg(unix)]
            signal_hook::low_level::emulate_default_handler(signal_hook::consts::SIGINT)
                .map_err(Error::Input)?;
            Ok(None)
        }
        Err(error) => Err(Error::Input(io::Error::other(error))),
    }
}

/// An arrow key sends `ESC [ A` or `ESC O A`, and so on.
fn without_arrow_keys(line: &str) -> String {
    anstream::adapter::strip_str(&line.replace("\x1bO", "\x1b[")).to_string().trim().to_owned()
}

/// A terminal with its echo off, such as an editor's shell window, edits lines itself.
fn echoes() -> bool {
    #[cfg(unix)]
    return rustix::termios::tcgetattr(io::stdin())
        .is_ok_and(|it| it.local_modes.contains(rustix::termios::LocalModes::ECHO));
    #[cfg(not(unix))]
    true
}
