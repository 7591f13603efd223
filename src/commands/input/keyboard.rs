//! The questions of `play`, put to a person at a terminal or to piped lines.

use std::io::{self, IsTerminal};

use crate::commands::input;
use crate::error::Result;
use crate::output::prompt::{Answer, Question, Remark};
use crate::output::{Console, Host};

#[derive(Clone, Copy, PartialEq)]
pub(in crate::commands) enum Keyboard {
    Piped,
    Terminal,
}

impl Keyboard {
    pub(in crate::commands) fn new() -> Self {
        if io::stdin().is_terminal() { Self::Terminal } else { Self::Piped }
    }

    pub(in crate::commands) fn is_terminal(self) -> bool {
        self == Self::Terminal
    }

    /// The answer, or `None` if the player leaves.
    pub(in crate::commands) fn ask(self, question: &str) -> Result<Option<String>> {
        match self {
            Self::Piped => Console::print(&format!("{}\n", question.trim_end()))?,
            Self::Terminal => Console::print(question)?,
        }
        let Some(mut line) = input::line()? else {
            Console::print("\n")?;
            return Ok(None);
        };
        if self.is_terminal() {
            line = with_arrow_keys_applied(&line);
        }
        let leaves = match line.to_lowercase().as_str() {
            "quit" => true,
            "exit" => self.is_terminal(),
            _ => false,
        };
        Ok(if leaves { None } else { Some(line) })
    }

    pub(in crate::commands) fn confirm(self, question: &Question, host: &Host) -> Result<Answer> {
        while let Some(line) = self.ask(&question.text(host))? {
            match question.answer(&line, host) {
                Some(answer) => return Ok(answer),
                None => Console::print(&Remark::YesOrNo.text(host))?,
            }
        }
        Ok(Answer::Leave)
    }
}

/// A terminal passes an arrow key on as `ESC [ D` or `ESC O D`, and so on. Left and right
/// move the place at which the next letters go in, and other such keys do nothing.
fn with_arrow_keys_applied(line: &str) -> String {
    let line = line.replace("\x1bO", "\x1b[");
    let mut pieces = line.split("\x1b[");
    let mut before_cursor: Vec<char> = pieces.next().unwrap_or_default().chars().collect();
    let mut after_cursor = Vec::new();
    for piece in pieces {
        // A key's code is any digits and semicolons, and then one character.
        let mut chars = piece.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';').chars();
        match chars.next() {
            Some('D') => after_cursor.extend(before_cursor.pop()),
            Some('C') => before_cursor.extend(after_cursor.pop()),
            _ => {}
        }
        before_cursor.extend(chars);
    }
    let edited: String = before_cursor.iter().chain(after_cursor.iter().rev()).collect();
    edited.trim().to_owned()
}
