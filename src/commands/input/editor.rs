//! The line editor, for moves and for the secret.

use std::borrow::Cow;
use std::cell::RefCell;
use std::io::{self, ErrorKind, IsTerminal};

use rustyline::completion::Completer;
use rustyline::error::ReadlineError;
use rustyline::highlight::{CmdKind, Highlighter};
use rustyline::hint::Hinter;
use rustyline::history::DefaultHistory;
use rustyline::validate::Validator;
use rustyline::{Behavior, Cmd, ColorMode, Config, Helper, KeyEvent};
use unicode_width::UnicodeWidthChar;

use super::terminal;
use crate::commands::variables;

type Editor = rustyline::Editor<Echo, DefaultHistory>;

/// The values of `TERM` for which rustyline edits nothing, and so would hide nothing.
const DUMB_TERMINALS: [&str; 3] = ["dumb", "cons25", "emacs"];

thread_local! {
    /// One editor serves every prompt, as it holds the lines that were typed ahead.
    static EDITOR: RefCell<Option<Editor>> = const { RefCell::new(None) };
}

/// What the screen shows of a line.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Echo {
    Text,
    Stars,
}

/// Whether the editor can drive the terminal that standard input is.
pub(super) fn is_usable() -> bool {
    let term = variables::get("TERM").unwrap_or_default();
    let is_dumb = DUMB_TERMINALS.iter().any(|name| term.eq_ignore_ascii_case(name));
    !is_dumb && (io::stdout().is_terminal() || terminal::open().is_ok())
}

/// The next line without its padding, or `None` at the end of input. A paste may have put
/// line breaks in it.
pub(super) fn line(prompt: &str, echo: Echo) -> io::Result<Option<String>> {
    terminal::restore_on_signals()?;
    let line = EDITOR.with_borrow_mut(|slot| {
        let editor = match slot {
            Some(editor) => editor,
            None => slot.insert(new_editor()?),
        };
        editor.set_helper(Some(echo));
        editor.readline(prompt)
    });
    match line {
        Ok(line) => Ok(Some(line.trim().to_owned())),
        Err(ReadlineError::Eof) => Ok(None),
        Err(ReadlineError::Interrupted) => terminal::interrupt(),
        // A key that is not UTF-8 spoils its line, as it does in a pipe.
        Err(ReadlineError::Io(error)) if error.kind() == ErrorKind::InvalidData => {
            Ok(Some(char::REPLACEMENT_CHARACTER.into()))
        }
        Err(error) => Err(io::Error::other(error)),
    }
}

fn new_editor() -> rustyline::Result<Editor> {
    let screen = if io::stdout().is_terminal() { Behavior::Stdio } else { Behavior::PreferTerm };
    // To rustyline the stars are a colouring, which `NO_COLOR` must not turn off.
    let config = Config::builder().behavior(screen).color_mode(ColorMode::Forced);
    let mut editor = Editor::with_config(config.build())?;
    // Ctrl-Y would bring back what was erased at an earlier prompt, which may be the secret.
    editor.bind_sequence(KeyEvent::ctrl('Y'), Cmd::Noop);
    Ok(editor)
}

impl Highlighter for Echo {
    /// The stars take the same room as the text, by which the editor places the cursor.
    fn highlight<'l>(&self, line: &'l str, _: usize) -> Cow<'l, str> {
        let star = |c: char| match c.width() {
            _ if c == '\n' => "\n",
            None | Some(0) => "",
            Some(1) => "*",
            Some(_) => "* ",
        };
        match self {
            Self::Text => line.into(),
            Self::Stars => line.chars().map(star).collect(),
        }
    }

    /// Unless this is true, the editor prints a typed character as it is.
    fn highlight_char(&self, _: &str, _: usize, _: CmdKind) -> bool {
        *self == Self::Stars
    }
}

impl Completer for Echo {
    type Candidate = String;
}

impl Hinter for Echo {
    type Hint = String;
}

impl Validator for Echo {}

impl Helper for Echo {}
