//! Reads a word file as people really save one, in four stages. Each gives a plain value
//! that the next takes, and none calls an earlier one:
//!
//! 1. [`text`] decodes the bytes.
//! 2. [`sample`] splits the first rows by each separator.
//! 3. [`plan`] decides from the sample where the words and clues are, and what is in doubt.
//! 4. [`entries`] follows the plan through the whole text.
//!
//! The other modules are what the stages share. A silent misread is the worst result, so a
//! reading is sure (silent), likely (a warning) or ambiguous (refused). A doubt about
//! columns is followed by [`advice()`].

mod advice;
mod choice;
mod columns;
mod entries;
mod heading;
mod names;
mod notice;
mod plan;
mod row;
mod sample;
mod split;
#[cfg(test)]
mod tests;
mod text;
mod tidy;

use crate::engine::{Language, WordList};
pub(super) use advice::advice;
pub(crate) use choice::ColumnChoice;
pub(super) use notice::{Refusal, Warning};
use sample::Sample;
use text::Text;

/// What the user has said about a file.
#[derive(Clone, Copy, Default)]
pub(crate) struct Options<'a> {
    pub(crate) language: Option<Language>,
    pub(crate) columns: Option<&'a ColumnChoice>,
    /// Whether the words are to be printed anyway, so that a doubt may quote them.
    pub(crate) shows_words: bool,
}

pub(super) fn read(
    bytes: &[u8],
    options: Options<'_>,
) -> Result<(WordList, Vec<Warning>), Refusal> {
    let text = Text::decode(bytes, options.language)?;
    let plan = plan::choose(&Sample::of(&text.content)?, options)?;
    let (list, mut of_entries) = entries::collect(&text.content, &plan, options)?;
    let of_plan = plan.warnings();
    // One doubt is enough to send the user to the cells.
    if of_plan.iter().any(|warning| matches!(warning, Warning::Doubt(_))) {
        of_entries.retain(|warning| !matches!(warning, Warning::Doubt(_)));
    }
    Ok((list, text.doubt.into_iter().chain(of_plan).chain(of_entries).collect()))
}
