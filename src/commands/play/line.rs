//! Parsing a line at the prompt.

use clap::CommandFactory;

use crate::cli::Cli;
use crate::commands::options::arguments::{START_WORDS, means_quit};
use crate::engine::{Move, View};
use crate::output::{Host, Verb};

#[derive(Clone, Copy)]
pub(super) enum Line<'a> {
    Move(Move<'a>),
    /// `give up` with a space, or the host's word for it. The player may have meant it as the
    /// secret, so it needs to be confirmed.
    MaybeGiveUp,
    Hint,
    Help,
    Rules,
    Show,
    /// A paste of several lines.
    Several,
}

impl<'a> Line<'a> {
    /// Parses a line. A command may be in English or in the host's language, and any other line is
    /// a guess.
    pub(super) fn parse(text: &'a str, view: &View<'_>, host: &Host) -> Self {
        if text.contains('\n') {
            return Self::Several;
        }
        // An attempt at the word ignores symbols, so it would play the letters in the code of an
        // arrow key and could cost a life. Treating the Esc as the guess gets the line refused.
        if text.contains('\x1b') {
            return Self::Move(Move::Guess("\x1b"));
        }
        let (verb, rest) = split_verb(text);
        match (verb.as_str(), rest) {
            ("?", "") => return Self::Hint,
            ("give-up", "") => return Self::Move(Move::GiveUp),
            ("solve", attempt) => return Self::Move(Move::Solve(attempt)),
            ("guess", letter) if view.is_letter(letter) => {
                return Self::Move(Move::Guess(letter));
            }
            _ => {}
        }
        if let Some(line) = Self::verb_alone(text, host) {
            return line;
        }
        // `guess`, or the translated `solve`, may also be the first word of the secret, as in
        // `guess who`. The English `solve` is always a command.
        let is_a_verb = !rest.is_empty() && view.attempt(text).is_none();
        if is_a_verb && Verb::Solve.matches(&verb, host) {
            Self::Move(Move::Solve(rest))
        } else if is_a_verb && verb == "guess" {
            Self::Move(Move::Guess(rest))
        } else if is_command(&verb, host) && view.fitting_attempt(text).is_none() {
            Self::Help
        } else {
            Self::Move(Move::Guess(text))
        }
    }

    fn verb_alone(text: &str, host: &Host) -> Option<Self> {
        let lines = [
            (Verb::GiveUp, Self::MaybeGiveUp),
            (Verb::Help, Self::Help),
            (Verb::Hint, Self::Hint),
            (Verb::Rules, Self::Rules),
            (Verb::Show, Self::Show),
        ];
        lines.into_iter().find(|(verb, _)| verb.matches(text, host)).map(|(_, line)| line)
    }
}

/// Splits off the first word, in lower case, from the rest of the line.
fn split_verb(text: &str) -> (String, &str) {
    let (verb, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (verb.to_lowercase(), rest)
}

/// Whether `word` belongs on the shell's command line, or is a common mistake for such a word.
fn is_command(word: &str, host: &Host) -> bool {
    let hangman = Cli::command();
    word == hangman.get_name()
        || hangman.find_subcommand(word).is_some()
        || START_WORDS.contains(&word)
        || means_quit(word, host)
}
