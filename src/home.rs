//! Expanding `~` in a path. The shell leaves it alone in `--state=~/ola.json`, and inside quotes.

use std::path::{Path, PathBuf, is_separator};

use directories::BaseDirs;

/// Replaces a leading `~` component of `path` with the user's home folder. Returns `None` if the
/// path needs that folder and there is none.
pub(crate) fn expand(path: &Path) -> Option<PathBuf> {
    let Ok(rest) = path.strip_prefix("~") else { return Some(path.to_owned()) };
    let mut expanded = BaseDirs::new()?.home_dir().join(rest);
    // `strip_prefix` drops a final separator, which shows that the path is not a file's.
    if path.to_string_lossy().ends_with(is_separator) {
        expanded.push("");
    }
    Some(expanded)
}
