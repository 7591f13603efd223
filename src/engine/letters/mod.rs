//! Letters, words, clues and word lists, and the rules by which each language spells them.

pub(super) mod clue;
pub(super) mod language;
pub(super) mod letter;
pub(super) mod list;
pub(super) mod mention;
mod plain;
pub(super) mod rules;
pub(super) mod seed;
pub(super) mod spelling;
mod unicode;
pub(super) mod word;
