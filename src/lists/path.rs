//! The paths of word files, as `hangman set` saves them.

use std::io;
use std::path::{self, Component, Path, PathBuf};

use crate::error::{Error, Result, Usage, excerpt};

/// Paths that refer to a different file in each process.
const PER_PROCESS: [&str; 3] = ["/dev/stdin", "/dev/fd", "/proc/self"];

/// Returns a path to the regular file at `path` that will still be valid for later commands.
pub(super) fn permanent(path: &Path) -> Result<String> {
    let refuse = |fault| Error::BadList { list: excerpt(path.display().to_string()), fault };
    let unreadable = |error| refuse(super::file::unreadable(&error));
    let absolute = without_parent_steps(path).map_err(unreadable)?;
    let is_regular = absolute.metadata().map_err(unreadable)?.is_file();
    if !is_regular || PER_PROCESS.iter().any(|prefix| absolute.starts_with(prefix)) {
        let fault = "it is not a regular file, so it cannot be saved. Put the words in a file.";
        return Err(refuse(fault.to_owned()));
    }
    Ok(absolute.to_str().ok_or(Usage::SavingNonUnicodePath)?.to_owned())
}

/// Makes `path` absolute and resolves each `..`, so that it does not depend on the current folder.
/// Symbolic links after the last `..` are kept, because the user may point them elsewhere later.
fn without_parent_steps(path: &Path) -> io::Result<PathBuf> {
    let mut resolved = PathBuf::new();
    for component in path::absolute(path)?.components() {
        resolved.push(component);
        if component == Component::ParentDir {
            resolved = resolved.canonicalize()?;
        }
    }
    Ok(resolved)
}
