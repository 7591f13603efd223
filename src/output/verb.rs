//! The commands, such as `hint` and `quit`, that a player can type at the prompt of `play`.

use super::Host;
use crate::engine::fold;

#[derive(Clone, Copy)]
pub(crate) enum Verb {
    GiveUp,
    Help,
    Hint,
    Quit,
    Rules,
    Show,
    Solve,
}

impl Verb {
    /// Returns whether `typed` is this command, in English or in the host's language. Case and
    /// accents are ignored.
    pub(crate) fn matches(self, typed: &str, host: &Host) -> bool {
        let (english, key): (&[&str], _) = match self {
            Self::GiveUp => (&["give-up", "give up"], "verb-give-up"),
            Self::Help => (&["help"], "verb-help"),
            Self::Hint => (&["hint"], "verb-hint"),
            Self::Quit => (&["quit", "exit"], "verb-quit"),
            Self::Rules => (&["rules"], "verb-rules"),
            Self::Show => (&["show"], "verb-show"),
            Self::Solve => (&["solve"], "verb-solve"),
        };
        english.contains(&fold(typed).as_str()) || host.accepts(key, typed)
    }
}
