//! Letters, words, clues and word lists, and the rules by which each language spells them.
//!
//! Two texts can be "the same word" in four ways, because each purpose ignores other differences:
//!
//! | Function | Purpose | What it ignores |
//! |---|---|---|
//! | [`rules::LetterRules::normalise`] | The spelling of a [`word::Word`] | Case and Unicode forms |
//! | [`spelling::neutral_spelling`] | Matching results across languages | The same, and it treats İ as I and ẞ as SS |
//! | [`rules::LetterRules::essentials`] | Judging a guess, and finding the secret in a clue | Case, punctuation, digits, and any accents that the game does not separate |
//! | [`spelling::fold`] | Names of columns and languages, never secrets | Case and every accent, but not digits or punctuation |

pub(super) mod clue;
pub(super) mod language;
pub(super) mod letter;
pub(super) mod list;
pub(super) mod mention;
mod plain;
pub(super) mod rules;
pub(super) mod seed;
pub(super) mod spelling;
pub(super) mod unicode;
pub(super) mod word;
