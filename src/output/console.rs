//! The only place that writes to standard output and standard error.

use std::cell::RefCell;
use std::io::{self, IsTerminal, Write};
use std::rc::Rc;

use anstream::AutoStream;
use serde::Serialize;
use serde_json::{Value, json};

use super::limit::Capped;
use super::reply::history::{FinishedGameFields, HistoryFields};
use super::template::Template;
use super::text::{escape, wrap};
use super::{Host, Look, Reply};
use crate::error::{Error, Result, Usage};

/// Who is reading.
pub(crate) enum Mode {
    Text,
    Json,
    Template(String),
}

pub(crate) struct Console {
    mode: Mode,
    pub(crate) look: Look,
    /// Standard error may be a terminal when standard output is not, and so have another host.
    pub(crate) error_host: Rc<Host>,
    /// The warnings that wait to be printed, while any are held back.
    held: RefCell<Option<Vec<String>>>,
}

/// While it lives, warnings wait for [`Console::print_held_warnings`].
pub(crate) struct HeldWarnings<'a>(&'a Console);

impl Drop for HeldWarnings<'_> {
    fn drop(&mut self) {
        self.0.print_held_warnings();
        self.0.held.replace(None);
    }
}

impl Console {
    pub(crate) fn new(mode: Mode, look: Look, error_host: Rc<Host>) -> Self {
        Self { mode, look, error_host, held: RefCell::default() }
    }

    /// Runs `command` and prints its reply. A template is tried on empty fields
    /// first, so that a bad one is refused before anything changes.
    pub(crate) fn answer<F>(&self, command: impl FnOnce(&Look) -> Result<Reply<F>>) -> Result<()>
    where
        F: Default + Serialize,
    {
        let mut text = match &self.mode {
            Mode::Text => command(&self.look)?.text,
            Mode::Json => json_line(&command(&self.look)?.fields)?,
            Mode::Template(text) => {
                let template = Template::parse(text, &F::default())?;
                let mut answer = Capped::default();
                template.fill(&command(&self.look)?.fields, &mut answer)?;
                answer.finish()?
            }
        };
        text.push('\n');
        Self::print(&text)
    }

    /// As [`Console::answer`], but a template is for each game, on a line of its own.
    pub(crate) fn answer_each(
        &self,
        command: impl FnOnce(&Look) -> Result<Reply<HistoryFields>>,
    ) -> Result<()> {
        let Mode::Template(text) = &self.mode else { return self.answer(command) };
        let template = Template::parse(text, &FinishedGameFields::default())?;
        let mut answer = Capped::default();
        for game in command(&self.look)?.fields.games {
            template.fill(&game, &mut answer)?;
            answer.push("\n")?;
        }
        Self::print(&answer.finish()?)
    }

    pub(crate) fn is_text_on_a_terminal(&self) -> bool {
        matches!(self.mode, Mode::Text) && io::stdout().is_terminal()
    }

    /// Whether somebody both types and reads at a terminal. Anything else is a script.
    pub(crate) fn is_interactive(&self) -> bool {
        self.is_text_on_a_terminal() && io::stdin().is_terminal()
    }

    /// Writes and flushes `text`, so that a failure is neither a panic nor missed.
    pub(crate) fn print(text: &str) -> Result<()> {
        // Colour is decided by `Look`; the stream only adapts it to old Windows consoles.
        let mut out = AutoStream::always(io::stdout().lock());
        out.write_all(text.as_bytes()).and_then(|()| out.flush()).map_err(Error::Output)
    }

    /// Writes `text` to standard error, whose failure leaves nowhere to report it.
    pub(crate) fn print_aside(text: &str) {
        let _ = io::stderr().write_all(text.as_bytes());
    }

    pub(crate) fn warn(&self, warning: &str) {
        match self.held.borrow_mut().as_mut() {
            Some(held) => held.push(warning.to_owned()),
            None => self.warn_now(warning),
        }
    }

    /// For an error that the command can do without.
    pub(crate) fn warn_of(&self, error: &Error) {
        self.warn(&super::error::message(error, &self.error_host));
    }

    /// For a person who is waiting. A script would not expect it.
    pub(crate) fn warn_terminal(&self, warning: &str) {
        if io::stderr().is_terminal() {
            self.warn_now(warning);
        }
    }

    pub(crate) fn hold_warnings(&self) -> HeldWarnings<'_> {
        self.held.replace(Some(Vec::new()));
        HeldWarnings(self)
    }

    /// Whether there were any.
    pub(crate) fn print_held_warnings(&self) -> bool {
        let warnings = self.held.borrow_mut().as_mut().map(std::mem::take).unwrap_or_default();
        for warning in &warnings {
            self.warn_now(warning);
        }
        !warnings.is_empty()
    }

    pub(crate) fn fail(&self, error: &Error) {
        let host = &self.error_host;
        let label = if matches!(error, Error::Play(_)) { &host.say("error") } else { "error" };
        let message = super::error::message(error, host);
        // Only clap's messages have line breaks of their own.
        let keep: &[char] =
            if matches!(error, Error::Usage(Usage::Arguments(_))) { &['\n'] } else { &[] };
        let text = format!("{label}: {}", escape(&message, keep));
        self.complain(&text, &json!({ "error": error.code(), "message": message }));
    }

    fn warn_now(&self, warning: &str) {
        self.complain(
            &format!("warning: {}", escape(warning, &[])),
            &json!({ "warning": warning }),
        );
    }

    fn complain(&self, text: &str, fields: &Value) {
        let line = match self.mode {
            Mode::Json => escape(&fields.to_string(), &[]),
            // A terminal would break a long line inside a word, but a log wants it whole.
            _ if io::stderr().is_terminal() => wrap(text),
            _ => text.to_owned(),
        };
        Self::print_aside(&(line + "\n"));
    }
}

fn json_line(fields: &impl Serialize) -> Result<String> {
    Ok(escape(&Capped::json(fields)?, &[]))
}
