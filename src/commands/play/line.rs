//! What a line at the prompt asks for.

use crate::engine::{Letter, LetterError, View, Word};

pub(super) enum Line<'a> {
    Guess(&'a str),
    Solve(&'a str),
    /// A bare word that could be the secret. It may be a slip, so the player is asked first.
    Attempt(Word),
    GiveUp,
    Hint,
    Help,
    Rules,
}

impl<'a> Line<'a> {
    /// A script has a few words, and any other line is a guess.
    pub(super) fn piped(text: &'a str) -> Self {
        let (verb, rest) = split_verb(text);
        match (verb.as_str(), rest) {
            ("?", "") => Self::Hint,
            ("give-up", "") => Self::GiveUp,
            ("solve", attempt) => Self::Solve(attempt),
            _ => Self::Guess(text),
        }
    }

    /// A person has more words, and may type the secret alone.
    pub(super) fn typed(text: &'a str, view: &View<'_>) -> Self {
        // Solving would drop a key that is not UTF-8, and could cost a life for the rest.
        if text.contains(char::REPLACEMENT_CHARACTER) {
            return Self::Guess("\u{FFFD}");
        }
        let (verb, rest) = split_verb(text);
        match (verb.as_str(), rest) {
            ("hint", "") => Self::Hint,
            ("help", "") => Self::Help,
            ("rules", "") => Self::Rules,
            ("guess", _) if is_letter(rest) => Self::Guess(rest),
            // The verb may also be the first word of the secret, as in `guess who`.
            ("guess", _) if !rest.is_empty() && view.attempt(text).is_none() => {
                Self::letter_or_word(rest, view)
            }
            _ => match Self::piped(text) {
                Self::Guess(text) => Self::letter_or_word(text, view),
                other => other,
            },
        }
    }

    fn letter_or_word(text: &'a str, view: &View<'_>) -> Self {
        if text.parse::<Letter>() != Err(LetterError::Several) {
            return Self::Guess(text);
        }
        match view.attempt(text) {
            Some(word) => Self::Attempt(word),
            // `solve` refuses it for free, and says how long the secret is.
            None => Self::Solve(text),
        }
    }
}

/// The first word in lower case, and the rest.
fn split_verb(text: &str) -> (String, &str) {
    let (verb, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (verb.to_lowercase(), rest)
}

fn is_letter(text: &str) -> bool {
    text.parse::<Letter>().is_ok()
}
