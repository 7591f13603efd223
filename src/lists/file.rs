//! A user's file as a list, with the reader's notices worded for the command at hand.

use std::io::{self, Read};

use super::reader::{self, Options, Refusal, Warning};
use crate::engine::WordList;
use crate::error::{Error, Result, excerpt};

const MAX_MIB: u64 = 64;

/// `path` is the file as the user would type it.
pub(super) fn read(
    path: &str,
    file: io::Result<impl Read>,
    options: Options<'_>,
    warn: impl Fn(&str),
) -> Result<WordList> {
    let path = excerpt(path.to_owned());
    let name = if path == "-" { "standard input" } else { &path };
    let refuse = |fault: String| Error::BadList { list: name.to_owned(), fault };
    let bytes = file
        .and_then(read_past_limit)
        .map_err(|error| refuse(format!("{error}. Check that it is a file you can read.")))?;
    if bytes.len() as u64 > MAX_MIB << 20 {
        return Err(refuse(format!("it is over the limit of {MAX_MIB} MiB. Use a part of it.")));
    }
    let step_after_doubt = || {
        let advice = if options.shows_words { reader::advice(&bytes, options) } else { None };
        advice.unwrap_or_else(|| {
            format!("To see its cells, run `{}`.", lists_command(&path, options))
        })
    };
    let (list, warnings) = reader::read(&bytes, options).map_err(|why| match why {
        Refusal::Doubt(_) => refuse(format!("{why} {}", step_after_doubt())),
        _ => refuse(why.to_string()),
    })?;
    for warning in warnings {
        match warning {
            Warning::Doubt(_) => warn(&format!("{name}: {warning} {}", step_after_doubt())),
            _ => warn(&format!("{name}: {warning}")),
        }
    }
    Ok(list)
}

/// Stops one byte past the limit, so that an endless input is refused too.
fn read_past_limit(input: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    input.take((MAX_MIB << 20) + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The command that reads the file in the same way, and so has the same doubt.
fn lists_command(path: &str, options: Options<'_>) -> String {
    let quoted =
        |text: &str| if text.contains(' ') { format!("\"{text}\"") } else { text.to_owned() };
    let mut words = vec!["hangman lists".to_owned(), quoted(path)];
    if let Some(language) = options.language {
        words.push(format!("--language {language}"));
    }
    if let Some(columns) = options.columns {
        words.push(format!("--columns {}", quoted(&excerpt(columns.to_string()))));
    }
    words.join(" ")
}
