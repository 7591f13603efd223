//! Reading a user's word file, and adding the file's name and a next step to the reader's
//! warnings and errors.

use std::io::{self, Read};

use super::Loaded;
use super::reader::{self, Options, Reading, Refusal, Warning};
use crate::error::{Error, Result, excerpt};
use crate::shell_command::ShellCommand;

const MAX_MIB: u64 = 64;

/// Reads a word list from `file`. `path` is the name that the user gave it, or `-`.
pub(super) fn read(
    path: &str,
    file: io::Result<impl Read>,
    options: Options<'_>,
    warn: impl Fn(&str),
) -> Result<Loaded> {
    let path = excerpt(path.to_owned());
    let name = if path == "-" { "standard input" } else { &path };
    let refuse = |fault: String| Error::BadList { list: name.to_owned(), fault };
    let bytes =
        file.and_then(read_up_to_limit_plus_one).map_err(|error| refuse(unreadable(&error)))?;
    if bytes.len() as u64 > MAX_MIB << 20 {
        return Err(refuse(format!(
            "it is over the limit of {MAX_MIB} MiB. Split it into smaller files."
        )));
    }
    let step_after_ambiguity = || {
        let advice = if options.shows_words { reader::advice(&bytes) } else { None };
        advice.unwrap_or_else(|| {
            format!("To see the file's cells, run `{}`.", lists_command(&path, options))
        })
    };
    let Reading { list, origin, warnings } =
        reader::read(&bytes, options).map_err(|why| match why {
            Refusal::Ambiguity(_) => refuse(format!("{why} {}", step_after_ambiguity())),
            _ => refuse(why.to_string()),
        })?;
    // One ambiguity is enough, because the same advice would follow each.
    let mut has_advised = false;
    for warning in warnings {
        if !matches!(warning, Warning::Ambiguity(_)) {
            warn(&format!("{name}: {warning}"));
        } else if !std::mem::replace(&mut has_advised, true) {
            warn(&format!("{name}: {warning} {}", step_after_ambiguity()));
        }
    }
    Ok(Loaded { list, origin: Some(origin) })
}

/// Describes a failure to open or read a word file, with the next step.
pub(super) fn unreadable(error: &io::Error) -> String {
    format!("{error}. Check the path, and that you may read the file.")
}

/// Reads the input, but stops one byte past the limit, so that an endless input is refused too.
fn read_up_to_limit_plus_one(input: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    input.take((MAX_MIB << 20) + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Returns the `lists` command that reads the file in the same way, and so shows the same problem.
fn lists_command(path: &str, options: Options<'_>) -> ShellCommand {
    // A file name that starts with a hyphen would be taken for an option.
    let folder = if path.starts_with('-') && path != "-" { "./" } else { "" };
    let command = ShellCommand::default().arg("lists").arg(format!("{folder}{path}"));
    let columns = options.columns.map(|columns| excerpt(columns.to_string()));
    command.optional("--language", options.language).optional("--columns", columns)
}
