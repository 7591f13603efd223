//! What a line at the prompt asks for.

use crate::engine::{Letter, LetterError, View, Word};
use crate::output::{Host, Verb};

pub(super) enum Line<'a> {
    Guess(&'a str),
    Solve(&'a str),
    /// A bare word that could be the secret. It may be a slip, so the player is asked first.
    Attempt(Word),
    GiveUp,
    /// The host's word for giving up. It could be the secret, so the player is asked first.
    MaybeGiveUp,
    Hint,
    Help,
    Rules,
    Show,
    /// A paste of several lines.
    Several,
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

    /// A person has more words, the host's own among them, and may type the secret alone.
    pub(super) fn typed(text: &'a str, view: &View<'_>, host: &Host) -> Self {
        if text.contains('\n') {
            return Self::Several;
        }
        // Solving would drop a key that is no text, and could cost a life for the rest.
        if let Some(key) = text.matches([char::REPLACEMENT_CHARACTER, '\x1b']).next() {
            return Self::Guess(key);
        }
        match Self::piped(text) {
            Self::Guess(_) => {
                Self::verb_alone(text, host).unwrap_or_else(|| Self::attempt(text, view, host))
            }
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
        lines.into_iter().find(|(verb, _)| verb.is(text, host)).map(|(_, line)| line)
    }

    /// A letter or a word, perhaps after its verb.
    fn attempt(text: &'a str, view: &View<'_>, host: &Host) -> Self {
        let (verb, rest) = split_verb(text);
        if verb == "guess" && is_letter(rest) {
            return Self::Guess(rest);
        }
        // A verb may also be the first word of the secret, as in `guess who`.
        let is_a_verb = !rest.is_empty() && view.attempt(text).is_none();
        if is_a_verb && Verb::Solve.is(&verb, host) {
            Self::Solve(rest)
        } else if is_a_verb && verb == "guess" {
            Self::letter_or_word(rest, view)
        } else {
            Self::letter_or_word(text, view)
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
