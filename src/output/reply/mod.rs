//! The reply of each command, both as text and as fields for `--json` and `--format`.
//!
//! Scripts depend on the `...Fields` structs. Adding a field is safe. Renaming or removing one, or
//! changing its type, is a breaking change that needs an upgrade step in `docs/changelog.md`.

pub(crate) mod class;
pub(crate) mod csv_table;
pub(crate) mod game;
pub(crate) mod history;
pub(crate) mod lists;
pub(crate) mod progress;
pub(crate) mod rules;
pub(crate) mod settings;
pub(crate) mod share;
pub(crate) mod stats;

use std::fmt::Display;

use super::Host;
use super::text::escape;

/// A command's output in both forms: human-readable text, and fields for scripts.
pub(crate) struct Reply<F> {
    pub(super) text: String,
    pub(super) fields: F,
}

impl<F> Reply<F> {
    /// Ends the text with the line that says what was read from a word file, if there is one.
    pub(crate) fn with_account(self, account: Option<String>) -> Self {
        match account {
            Some(line) => Self { text: format!("{}\n\n{}", self.text, escape(&line, &[])), ..self },
            None => self,
        }
    }
}

/// Formats a figure as a sentence, for a screen reader.
fn spoken(label: &str, value: impl Display, host: &Host) -> String {
    host.message("stats-spoken").text("label", label).text("value", value).to_string()
}
