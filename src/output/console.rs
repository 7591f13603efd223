//! Writing answers to standard output, and warnings and errors to standard error.

use std::cell::RefCell;
use std::io::{self, Write};
use std::rc::Rc;

use anstream::AutoStream;
use serde::Serialize;
use serde_json::{Value, json};

use super::limit::LimitedBuffer;
use super::template::Template;
use super::text::{escape, wrap};
use super::{Host, Look, Reply, Terminals};
use crate::error::{Error, Result, Usage};

/// The form of the output: text, `--json` or `--format`.
pub(crate) enum Mode {
    Text,
    Json,
    Template(String),
}

pub(crate) struct Console {
    mode: Mode,
    pub(crate) look: Look,
    /// The host for standard error. Its language can differ from that of standard output, because
    /// only a stream that is a terminal follows the system's language.
    pub(crate) error_host: Rc<Host>,
    pub(crate) terminals: Terminals,
    /// The warnings that are waiting to be printed, or `None` if warnings are printed at once.
    held: RefCell<Option<Vec<String>>>,
}

/// A guard that holds warnings back until [`Console::print_held_warnings`] is called or the guard
/// is dropped.
pub(crate) struct HeldWarnings<'a>(&'a Console);

impl Drop for HeldWarnings<'_> {
    fn drop(&mut self) {
        self.0.print_held_warnings();
        self.0.held.replace(None);
    }
}

impl Console {
    pub(crate) fn new(mode: Mode, look: Look, error_host: Rc<Host>, terminals: Terminals) -> Self {
        Self { mode, look, error_host, terminals, held: RefCell::default() }
    }

    /// Runs `command` and prints its reply. A `--format` template is checked before the command
    /// runs, so that an invalid template is refused before anything changes.
    pub(crate) fn answer<F>(&self, command: impl FnOnce(&Look) -> Result<Reply<F>>) -> Result<()>
    where
        F: Default + Serialize,
    {
        self.answer_each(command, |fields| vec![fields])
    }

    /// Works like [`Console::answer`], except that a template is filled in once for each of the
    /// reply's `rows`.
    pub(crate) fn answer_each<F: Serialize, Row: Default + Serialize>(
        &self,
        command: impl FnOnce(&Look) -> Result<Reply<F>>,
        rows: fn(F) -> Vec<Row>,
    ) -> Result<()> {
        let text = match &self.mode {
            Mode::Text => command(&self.look)?.text + "\n",
            Mode::Json => escape(&LimitedBuffer::json(&command(&self.look)?.fields)?, &[]) + "\n",
            Mode::Template(text) => {
                let template = Template::parse(text, &Row::default())?;
                let mut answer = LimitedBuffer::default();
                for row in rows(command(&self.look)?.fields) {
                    template.fill(&row, &mut answer)?;
                    answer.push("\n")?;
                }
                answer.finish()?
            }
        };
        Self::print(&text)
    }

    pub(crate) fn is_text_on_a_terminal(&self) -> bool {
        matches!(self.mode, Mode::Text) && self.terminals.stdout
    }

    /// Writes `text` to standard output and flushes it. Unlike `print!`, this returns a failure
    /// instead of panicking.
    pub(crate) fn print(text: &str) -> Result<()> {
        // Colour is decided by `Look`; the stream only adapts it to old Windows consoles.
        let mut out = AutoStream::always(io::stdout().lock());
        out.write_all(text.as_bytes()).and_then(|()| out.flush()).map_err(Error::Output)
    }

    /// Writes `text` to standard error. A failure is ignored, as there is nowhere to report it.
    pub(crate) fn print_to_stderr(text: &str) {
        let _ = io::stderr().write_all(text.as_bytes());
    }

    pub(crate) fn warn(&self, warning: &str) {
        match self.held.borrow_mut().as_mut() {
            Some(held) => held.push(warning.to_owned()),
            None => self.warn_now(warning),
        }
    }

    /// Prints `error` as a warning, for a command that can continue in spite of it.
    pub(crate) fn warn_of(&self, error: &Error) {
        self.warn(&super::error::message(error, &self.error_host));
    }

    /// Prints a progress warning at once, but only to a terminal. A script would not expect it.
    pub(crate) fn warn_terminal(&self, warning: &str) {
        if self.terminals.stderr {
            self.warn_now(warning);
        }
    }

    pub(crate) fn hold_warnings(&self) -> HeldWarnings<'_> {
        self.held.replace(Some(Vec::new()));
        HeldWarnings(self)
    }

    /// Prints the warnings that were held back, and returns whether there were any.
    pub(crate) fn print_held_warnings(&self) -> bool {
        let warnings = self.held.borrow_mut().as_mut().map(std::mem::take).unwrap_or_default();
        for warning in &warnings {
            self.warn_now(warning);
        }
        !warnings.is_empty()
    }

    /// Prints `error` to standard error.
    pub(crate) fn fail(&self, error: &Error) {
        let host = &self.error_host;
        let label = if matches!(error, Error::Play(_)) { &host.say("error") } else { "error:" };
        let message = super::error::message(error, host);
        // Only clap's messages have line breaks of their own.
        let keep: &[char] =
            if matches!(error, Error::Usage(Usage::Arguments(_))) { &['\n'] } else { &[] };
        let text = format!("{label} {}", escape(&message, keep));
        self.report(&text, &json!({ "error": error.code(), "message": message }));
    }

    fn warn_now(&self, warning: &str) {
        self.report(&format!("warning: {}", escape(warning, &[])), &json!({ "warning": warning }));
    }

    fn report(&self, text: &str, fields: &Value) {
        let line = match self.mode {
            Mode::Json => escape(&fields.to_string(), &[]),
            // A terminal would break a long line in the middle of a word, so the line is wrapped.
            // A log file gets the message on one line.
            _ if self.terminals.stderr => wrap(text),
            _ => text.to_owned(),
        };
        Self::print_to_stderr(&(line + "\n"));
    }
}
