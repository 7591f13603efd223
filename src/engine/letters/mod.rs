//! Letters and words: what may be a secret, how a language spells it, and lists of them.

pub(super) mod clue;
pub(super) mod language;
pub(super) mod letter;
pub(super) mod list;
pub(super) mod rules;
pub(super) mod seed;
pub(super) mod spelling;
mod unicode;
pub(super) mod word;
