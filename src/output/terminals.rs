//! Which of the standard streams are terminals.

use std::io::{self, IsTerminal};

/// Whether each standard stream is a terminal. This is detected once, at start-up.
///
/// The streams are kept separate because each decides something different. Standard input decides
/// how lines are read, standard output decides colour and the host's language, and standard error
/// decides the language and wrapping of errors.
#[derive(Clone, Copy, Default)]
pub(crate) struct Terminals {
    pub(crate) stdin: bool,
    pub(crate) stdout: bool,
    pub(crate) stderr: bool,
}

impl Terminals {
    pub(crate) fn detect() -> Self {
        Self {
            stdin: io::stdin().is_terminal(),
            stdout: io::stdout().is_terminal(),
            stderr: io::stderr().is_terminal(),
        }
    }
}
