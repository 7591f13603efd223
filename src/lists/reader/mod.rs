//! Reads a user's word file, in any of the formats that people commonly save.
//!
//! There are four stages. Each returns a plain value for the next, and never calls an earlier
//! stage:
//!
//! 1. [`text`] decodes the bytes.
//! 2. [`sample`] splits the first rows with each possible separator.
//! 3. [`plan`] uses the sample to decide where the words and clues are.
//! 4. [`entries`] applies the plan to the whole text.
//!
//! The other modules are shared by the stages.
//!
//! The worst outcome is to misread a file without saying so. The reader is therefore silent only
//! when the format is clear. It warns when its reading is only likely, and refuses the file when
//! a misreading is likely. When the columns are ambiguous, [`advice()`] helps the user to fix
//! that.

mod advice;
mod choice;
mod columns;
mod entries;
mod header_columns;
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
use plan::Plan;
use sample::Sample;

/// The command-line options that affect how a file is read.
#[derive(Clone, Copy, Default)]
pub(crate) struct Options<'a> {
    pub(crate) language: Option<Language>,
    pub(crate) columns: Option<&'a ColumnChoice>,
    /// Whether the command prints the words anyway. Only then may a message quote entries,
    /// because any entry could be the secret.
    pub(crate) shows_words: bool,
}

/// Parses a word file, and returns its list with any warnings.
pub(super) fn read(
    bytes: &[u8],
    options: Options<'_>,
) -> Result<(WordList, Vec<Warning>), Refusal> {
    let text = text::decode(bytes)?;
    let plan = plan::choose(&Sample::of(&text)?, options)?;
    let (list, mut entry_warnings) = entries::collect(&text.content, &plan, options)?;
    let mut warnings = match plan {
        Plan::Json(_) => Vec::new(),
        Plan::Rows(plan) => plan.warnings,
    };
    // One ambiguity is enough, because each one is followed by the same advice.
    if warnings.iter().any(|warning| matches!(warning, Warning::Ambiguity(_))) {
        entry_warnings.retain(|warning| !matches!(warning, Warning::Ambiguity(_)));
    }
    warnings.extend(entry_warnings);
    Ok((list, warnings))
}
