//! Asking questions, whether the answers are typed at a terminal or piped in.

use std::ffi::OsStr;

use super::editor::{self, Echo};
use super::{terminal, unedited_line};
use crate::engine::{Clue, LetterRules, Word, WordError};
use crate::error::{Error, PlayError, Result, Usage};
use crate::output::prompt::{Answer, Prompt, Question, Remark};
use crate::output::{Console, Verb};

/// Standard input, together with the console on which the questions are printed.
#[derive(Clone, Copy)]
pub(in crate::commands) struct Input<'a> {
    console: &'a Console,
}

impl<'a> Input<'a> {
    pub(in crate::commands) fn new(console: &'a Console) -> Self {
        Self { console }
    }

    /// Whether the answers are typed at a terminal. The output may still be redirected.
    pub(in crate::commands) fn is_terminal(self) -> bool {
        self.console.terminals.stdin
    }

    /// Asks `question` and returns the answer, or `None` if the player quits or the input ends.
    pub(in crate::commands) fn ask(self, question: &str) -> Result<Option<String>> {
        let quits = |line: &str| {
            if self.is_terminal() {
                Verb::Quit.matches(line, &self.console.look.host)
            } else {
                line.eq_ignore_ascii_case("quit")
            }
        };
        Ok(self.line(question)?.filter(|line| !quits(line)))
    }

    /// Asks `question` until the answer is yes or no, or the player quits.
    pub(in crate::commands) fn confirm(self, question: &Question) -> Result<Answer> {
        let host = &self.console.look.host;
        while let Some(line) = self.ask(&question.text(host))? {
            match question.answer(&line, host) {
                Some(answer) => return Ok(answer),
                None => Console::print(&Remark::YesOrNo.text(host))?,
            }
        }
        Ok(Answer::Leave)
    }

    /// Returns the secret for the given value of `--word`. The value `-` means that the secret is
    /// read from standard input, and hidden as it is typed.
    pub(in crate::commands) fn secret(self, flag: &OsStr, rules: LetterRules) -> Result<Word> {
        let text = if flag != "-" {
            flag.display().to_string()
        } else if self.is_terminal() {
            self.hidden_line()?
        } else {
            piped_secret()?
        };
        rules.word(&text).map_err(Error::BadSecret)
    }

    /// Asks for a clue until the answer is a valid one. An empty line means no clue.
    pub(in crate::commands) fn clue(self) -> Result<Option<Clue>> {
        loop {
            let text = self.line(&Prompt::Clue.text(&self.console.look.host))?.unwrap_or_default();
            let error: Error = match Clue::new(&text) {
                Ok(_) if text.contains(char::REPLACEMENT_CHARACTER) => PlayError::NotUtf8.into(),
                Ok(clue) => return Ok(clue),
                Err(too_long) => Usage::ClueTooLong(too_long).into(),
            };
            self.console.fail(&error);
        }
    }

    fn line(self, question: &str) -> Result<Option<String>> {
        let terminals = self.console.terminals;
        if !terminals.stdin {
            Console::print(&format!("{}\n", question.trim_end()))?;
        } else if terminals.stdout
            && let Some(screen) = editor::screen(terminals)
        {
            return editor::line(question, Echo::Text, screen, &self.console.look.host)
                .map_err(Error::Input);
        } else {
            Console::print(question)?;
        }
        let line = unedited_line()?;
        if line.is_none() {
            Console::print("\n")?;
        }
        Ok(line)
    }

    /// Asks for the secret without showing it. The end of input counts as an empty secret.
    fn hidden_line(self) -> Result<String> {
        let host = &self.console.error_host;
        let prompt = Prompt::Secret.text(host);
        match editor::screen(self.console.terminals) {
            Some(screen) => {
                editor::line(&prompt, Echo::Stars, screen, host).map(Option::unwrap_or_default)
            }
            None => terminal::unechoed_line(&prompt),
        }
        .map_err(Error::Input)
    }
}

fn piped_secret() -> Result<String> {
    match unedited_line() {
        Ok(line) => Ok(line.unwrap_or_default()),
        Err(Error::Usage(Usage::LineTooLong { .. })) => Err(Error::BadSecret(WordError::TooLong)),
        Err(error) => Err(error),
    }
}
