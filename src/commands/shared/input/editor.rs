//! The line editor, which reads both moves and the secret at a terminal.

use std::borrow::Cow;
use std::cell::RefCell;
use std::io::{self, ErrorKind};

use rustyline::completion::Completer;
use rustyline::error::ReadlineError;
use rustyline::highlight::{CmdKind, Highlighter};
use rustyline::hint::Hinter;
use rustyline::history::DefaultHistory;
use rustyline::validate::Validator;
use rustyline::{Behavior, Cmd, ColorMode, Config, Helper, KeyEvent};
use unicode_width::UnicodeWidthChar;

use super::terminal;
use crate::commands::options::environment;
use crate::output::prompt::Prompt;
use crate::output::{Host, Terminals};

type Editor = rustyline::Editor<Echo, DefaultHistory>;

/// The values of `TERM` for which rustyline falls back to reading plain lines. It could not hide
/// the secret on these terminals.
const DUMB_TERMINALS: [&str; 3] = ["dumb", "cons25", "emacs"];

/// How long to wait after an Esc byte for the rest of a key, such as an arrow. Without a limit, a
/// lone Esc would combine with the next key, however much later that came.
const ESCAPE_TIMEOUT_MS: u16 = 50;

thread_local! {
    /// All prompts share one editor, because it buffers the lines that were typed ahead.
    static EDITOR: RefCell<Option<Editor>> = const { RefCell::new(None) };
}

/// How the text that is being typed appears on the screen.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Echo {
    Text,
    Stars,
}

/// Returns where the editor should draw, or `None` if the editor cannot be used on this terminal.
/// When standard output is redirected, the editor draws on the terminal itself.
pub(super) fn screen(terminals: Terminals) -> Option<Behavior> {
    let term = environment::get("TERM").unwrap_or_default();
    if DUMB_TERMINALS.iter().any(|name| term.eq_ignore_ascii_case(name)) || !terminal::can_edit() {
        None
    } else if terminals.stdout {
        Some(Behavior::Stdio)
    } else {
        terminal::open().is_ok().then_some(Behavior::PreferTerm)
    }
}

/// Reads a line and trims it, or returns `None` at the end of input. The line contains line breaks
/// if several lines were pasted. If any key was not UTF-8, the whole line is replaced by U+FFFD,
/// which callers refuse.
pub(super) fn line(
    prompt: &str,
    echo: Echo,
    screen: Behavior,
    host: &Host,
) -> io::Result<Option<String>> {
    terminal::restore_on_signals(Some(screen))?;
    let is_not_utf8 = |line: &rustyline::Result<String>| matches!(line, Err(ReadlineError::Io(error)) if error.kind() == ErrorKind::InvalidData);
    let mut line = read(prompt, echo, screen)?;
    let is_garbled = is_not_utf8(&line);
    // Rustyline gives up at the first invalid byte. The rest of the line must still be read, or it
    // would become the next move or reach the shell. Rustyline may already have dropped the Enter
    // that ended the line, so the prompt asks for one.
    while is_not_utf8(&line) {
        line = read(&Prompt::EndGarbledLine.text(host), echo, screen)?;
    }
    match line {
        Ok(_) if is_garbled => Ok(Some(char::REPLACEMENT_CHARACTER.into())),
        Ok(line) => Ok(Some(line.trim().to_owned())),
        Err(ReadlineError::Eof) => Ok(None),
        Err(ReadlineError::Interrupted) => terminal::interrupt(),
        Err(error) => Err(io::Error::other(error)),
    }
}

/// Runs the editor once. The outer error is a failure to read or restore the terminal's modes.
fn read(prompt: &str, echo: Echo, screen: Behavior) -> io::Result<rustyline::Result<String>> {
    terminal::while_editing(|| {
        EDITOR.with_borrow_mut(|slot| {
            let editor = match slot {
                Some(editor) => editor,
                None => slot.insert(new_editor(screen)?),
            };
            editor.set_helper(Some(echo));
            editor.readline(prompt)
        })
    })
}

fn new_editor(screen: Behavior) -> rustyline::Result<Editor> {
    // Rustyline draws the stars as syntax highlighting, so `NO_COLOR` must not turn that off.
    let config = Config::builder()
        .behavior(screen)
        .color_mode(ColorMode::Forced)
        .keyseq_timeout(Some(ESCAPE_TIMEOUT_MS));
    let mut editor = Editor::with_config(config.build())?;
    // Ctrl-Y would bring back what was erased at an earlier prompt, which may be the secret.
    editor.bind_sequence(KeyEvent::ctrl('Y'), Cmd::Noop);
    Ok(editor)
}

impl Highlighter for Echo {
    /// Replaces the text with stars of the same width, because the editor positions the cursor
    /// by the width of the real text.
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

    /// Returns true to make the editor redraw the line after each key. Otherwise the editor would
    /// print the typed character itself.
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
