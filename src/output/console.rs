//! The only place that writes to standard output and standard error.

use std::cell::RefCell;
use std::io::{self, IsTerminal, Write};

use anstream::AutoStream;
use serde::Serialize;
use serde_json::json;

use super::limit::Capped;
use super::reply::{HistoryFields, RecordFields};
use super::text::{WIDTH, escape, join, wrap};
use super::{Look, Reply, template};
use crate::error::{Error, Result, Usage};

/// Who is reading.
#[derive(Debug)]
pub(crate) enum Mode {
    Text,
    Json,
    Template(String),
}

#[derive(Debug)]
pub(crate) struct Console {
    mode: Mode,
    pub(crate) look: Look,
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
    pub(crate) fn new(mode: Mode, look: Look) -> Self {
        Self { mode, look, held: RefCell::default() }
    }

    /// Runs `command` and prints its reply. A template is tried on empty fields
    /// first, so that a bad one is refused before anything changes.
    pub(crate) fn answer<F>(&self, command: impl FnOnce(Look) -> Result<Reply<F>>) -> Result<()>
    where
        F: Default + Serialize,
    {
        if let Mode::Template(template) = &self.mode {
            template::render(template, &F::default())?;
        }
        let reply = command(self.look)?;
        let mut text = match &self.mode {
            Mode::Text => reply.text,
            Mode::Json => json_line(&reply.fields)?,
            Mode::Template(template) => template::render(template, &reply.fields)?,
        };
        text.push('\n');
        Self::print(&text)
    }

    /// As [`Console::answer`], but a template is for each game, on a line of its own.
    pub(crate) fn answer_each(
        &self,
        command: impl FnOnce(Look) -> Result<Reply<HistoryFields>>,
    ) -> Result<()> {
        let Mode::Template(template) = &self.mode else { return self.answer(command) };
        let line = |game: RecordFields| Ok(template::render(template, &game)? + "\n");
        line(RecordFields::default())?;
        Self::print(
            &command(self.look)?.fields.games.into_iter().map(line).collect::<Result<String>>()?,
        )
    }

    /// Whether the answer is text for a terminal.
    pub(crate) fn is_for_a_person(&self) -> bool {
        matches!(self.mode, Mode::Text) && io::stdout().is_terminal()
    }

    /// Writes and flushes `text`, so that a failure is neither a panic nor missed.
    pub(crate) fn print(text: &str) -> Result<()> {
        // Colour is decided by `Look`; the stream only adapts it to old Windows consoles.
        let mut out = AutoStream::always(io::stdout().lock());
        out.write_all(text.as_bytes()).and_then(|()| out.flush()).map_err(Error::Output)
    }

    pub(crate) fn warn(&self, warning: &str) {
        match self.held.borrow_mut().as_mut() {
            Some(held) => held.push(warning.to_owned()),
            None => self.warn_now(warning),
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

    fn warn_now(&self, warning: &str) {
        self.complain("warning", warning, &json!({ "warning": warning }), &[]);
    }

    /// For a person who is waiting. A script would not expect it.
    pub(crate) fn warn_terminal(&self, warning: &str) {
        if io::stderr().is_terminal() {
            self.warn_now(warning);
        }
    }

    pub(crate) fn fail(&self, error: &Error) {
        let message = error.message();
        let keep: &[char] =
            if matches!(error, Error::Usage(Usage::Arguments(_))) { &['\n'] } else { &[] };
        self.complain(
            "error",
            &message,
            &json!({ "error": error.code().name, "message": message }),
            keep,
        );
    }

    fn complain(&self, label: &str, message: &str, fields: &impl Serialize, keep: &[char]) {
        let line = match self.mode {
            Mode::Json => json_line(fields),
            Mode::Text | Mode::Template(_) => {
                Ok(fit(format!("{label}: {}", escape(message, keep))))
            }
        };
        // A failure of standard error leaves nowhere to report it.
        let _ = line.map(|line| io::stderr().write_all((line + "\n").as_bytes()));
    }
}

/// A terminal would break a long line inside a word; a log wants it whole.
fn fit(text: String) -> String {
    let fit_line = |line: &str| if line.len() > WIDTH { wrap(line) } else { line.to_owned() };
    if io::stderr().is_terminal() { join(text.lines().map(fit_line), "\n") } else { text }
}

fn json_line(fields: &impl Serialize) -> Result<String> {
    Ok(escape(&Capped::json(fields)?, &[]))
}
