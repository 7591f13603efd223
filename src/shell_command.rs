//! Building the commands that messages suggest, so that they work when pasted into a shell.

use std::borrow::Cow;
use std::fmt;

/// A `hangman` command line, with each argument quoted for the shell where that is needed.
#[derive(Clone, Debug)]
pub(crate) struct ShellCommand(String);

impl Default for ShellCommand {
    /// Returns the name of the program, with no arguments.
    fn default() -> Self {
        Self("hangman".to_owned())
    }
}

impl ShellCommand {
    /// Appends one argument.
    pub(crate) fn arg(&self, argument: impl fmt::Display) -> Self {
        Self(format!("{self} {}", quoted(&argument.to_string())))
    }

    /// Appends an option and its value. A value that starts with a hyphen is attached with `=`,
    /// because it would otherwise be taken for another option.
    pub(crate) fn option(&self, name: &str, value: impl fmt::Display) -> Self {
        let value = value.to_string();
        let separator = if value.starts_with('-') { '=' } else { ' ' };
        Self(format!("{self} {name}{separator}{}", quoted(&value)))
    }

    /// Appends an option if it has a value.
    pub(crate) fn optional(self, name: &str, value: Option<impl fmt::Display>) -> Self {
        match value {
            Some(value) => self.option(name, value),
            None => self,
        }
    }
}

impl fmt::Display for ShellCommand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Quotes one argument, if the shell would otherwise split or interpret it.
pub(crate) fn quoted(argument: &str) -> Cow<'_, str> {
    // No shell gives a meaning to letters, and `shlex` would quote any that are not ASCII.
    if !argument.is_empty() && argument.chars().all(char::is_alphanumeric) {
        return argument.into();
    }
    // Quoting fails only for a NUL character, which a command-line argument cannot contain.
    let posix = shlex::try_quote(argument).unwrap_or_default();
    if cfg!(windows) && posix != argument {
        // The Windows command prompt understands only double quotes.
        return format!("\"{argument}\"").into();
    }
    posix
}
