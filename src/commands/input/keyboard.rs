//! Questions, put to a person at a terminal or to piped lines.

use std::io::{self, IsTerminal};

use super::editor::{self, Echo};
use crate::error::{Error, Result};
use crate::output::prompt::{Answer, Question, Remark};
use crate::output::{Console, Host, Verb};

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
    pub(in crate::commands) fn ask(self, question: &str, host: &Host) -> Result<Option<String>> {
        let leaves = |line: &str| match self {
            Self::Piped => line.eq_ignore_ascii_case("quit"),
            Self::Terminal => Verb::Quit.is(line, host),
        };
        Ok(self.line(question)?.filter(|line| !leaves(line)))
    }

    fn line(self, question: &str) -> Result<Option<String>> {
        match self {
            Self::Terminal if io::stdout().is_terminal() && editor::is_usable() => {
                return editor::line(question, Echo::Text).map_err(Error::Input);
            }
            Self::Terminal => Console::print(question)?,
            Self::Piped => Console::print(&format!("{}\n", question.trim_end()))?,
        }
        let line = super::line()?;
        if line.is_none() {
            Console::print("\n")?;
        }
        Ok(line)
    }

    pub(in crate::commands) fn confirm(self, question: &Question, host: &Host) -> Result<Answer> {
        while let Some(line) = self.ask(&question.text(host), host)? {
            match question.answer(&line, host) {
                Some(answer) => return Ok(answer),
                None => Console::print(&Remark::YesOrNo.text(host))?,
            }
        }
        Ok(Answer::Leave)
    }
}
