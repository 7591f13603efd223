//! Parsing a line at the prompt.

use clap::CommandFactory;

use crate::cli::Cli;
use crate::commands::options::arguments::{QUIT_WORDS, START_WORDS};
use crate::commands::shared::moves::as_attempt;
use crate::engine::{Letter, LetterError, View, Word};
use crate::output::{Console, Host, Verb};

pub(super) enum Line<'a> {
    Guess(&'a str),
    Solve(&'a str),
    /// A word on its own that has the length of the secret, but is not clearly meant as the
    /// answer. It may be a typing mistake, so the player is asked to confirm it.
    Attempt(Word),
    GiveUp,
    /// `give up` with a space, or the host's word for it. The player may have meant it as the
    /// secret, and so is asked to confirm.
    MaybeGiveUp,
    Hint,
    Help,
    Rules,
    Show,
    /// A paste of several lines.
    Several,
}

impl<'a> Line<'a> {
    /// Parses a piped line. Scripts have three commands, and any other line is a guess.
    pub(super) fn piped(text: &'a str) -> Self {
        let (verb, rest) = split_verb(text);
        match (verb.as_str(), rest) {
            ("?", "") => Self::Hint,
            ("give-up", "") => Self::GiveUp,
            ("solve", attempt) => Self::Solve(attempt),
            _ => Self::Guess(text),
        }
    }

    /// Parses a line that was typed at a terminal. There are more commands here, each in English
    /// and in the host's language, and the secret may be typed without `solve`.
    pub(super) fn typed(text: &'a str, view: &View<'_>, console: &Console) -> Self {
        if text.contains('\n') {
            return Self::Several;
        }
        // `solve` ignores characters that are not letters, so it would play the rest of a garbled
        // line and could cost a life. Treating the bad character as the guess gets it refused.
        if let Some(key) = text.matches([char::REPLACEMENT_CHARACTER, '\x1b']).next() {
            return Self::Guess(key);
        }
        match Self::piped(text) {
            Self::Guess(_) => Self::verb_alone(text, &console.look.host)
                .unwrap_or_else(|| Self::after_verb(text, view, console)),
            other => other,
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

    /// Parses a letter or a word, which may come after `guess` or `solve`.
    fn after_verb(text: &'a str, view: &View<'_>, console: &Console) -> Self {
        let (verb, rest) = split_verb(text);
        if verb == "guess" && rest.parse::<Letter>().is_ok() {
            return Self::Guess(rest);
        }
        // `guess`, or the translated `solve`, may also be the first word of the secret, as in
        // `guess who`. The English `solve` is always a command.
        let is_a_verb = !rest.is_empty() && view.attempt(text).is_none();
        if is_a_verb && Verb::Solve.matches(&verb, &console.look.host) {
            Self::Solve(rest)
        } else if is_a_verb && verb == "guess" {
            Self::letter_or_word(rest, view, console.is_interactive())
        } else if console.is_interactive() && is_command(&verb) && !view.could_be_secret(text) {
            Self::Help
        } else {
            Self::letter_or_word(text, view, console.is_interactive())
        }
    }

    fn letter_or_word(text: &'a str, view: &View<'_>, is_interactive: bool) -> Self {
        if text.parse::<Letter>() != Err(LetterError::Several) {
            return Self::Guess(text);
        }
        let text = as_attempt(text, view, is_interactive);
        match view.attempt(text) {
            Some(_) if is_interactive && view.is_clear_attempt(text) => Self::Solve(text),
            Some(word) => Self::Attempt(word),
            // `solve` refuses a wrong length for free, and says how long the secret is.
            None => Self::Solve(text),
        }
    }
}

/// Splits off the first word, in lower case, from the rest of the line.
fn split_verb(text: &str) -> (String, &str) {
    let (verb, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (verb.to_lowercase(), rest)
}

/// Whether `word` belongs on the shell's command line, or is a common mistake for such a word.
fn is_command(word: &str) -> bool {
    let hangman = Cli::command();
    word == hangman.get_name()
        || hangman.find_subcommand(word).is_some()
        || START_WORDS.contains(&word)
        || QUIT_WORDS.contains(&word)
}
