//! Resolves the path of the save, and of the related files in the same folder.

use std::path::{Path, PathBuf};
use std::{fs, io};

use directories::ProjectDirs;

use crate::error::{Error, Result};
use crate::home;

/// The number of symbolic links to follow before reporting a loop. Linux has the same limit.
const MAX_LINKS: usize = 40;

/// The reason why a path can never be a save, although the system reported no error.
#[derive(Debug, thiserror::Error)]
pub(super) enum NotAFile {
    #[error("it is a folder, a pipe or a device, not a file")]
    OtherKind,
    #[error("its symbolic links form a loop")]
    Loop,
}

/// Returns the `chosen` path if there is one, and otherwise the default save in the user's data
/// directory.
pub(crate) fn chosen_or_default(chosen: Option<&Path>) -> Result<PathBuf> {
    if let Some(path) = chosen {
        return home::expand(path).ok_or(Error::NoDataDirectory);
    }
    let dirs = ProjectDirs::from("", "", "hangman").ok_or(Error::NoDataDirectory)?;
    Ok(dirs.data_dir().join("game.json"))
}

/// Follows symbolic links and returns the path of the real file, which need not exist yet.
///
/// Saving renames a new file over this path. That would replace a link instead of its target, and
/// would also replace a device such as `/dev/null`. Links are therefore resolved first, and
/// anything other than a regular file is rejected.
pub(super) fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MAX_LINKS {
        match path.symlink_metadata() {
            Ok(metadata) if metadata.is_symlink() => {
                path = folder(&path).join(fs::read_link(&path)?);
            }
            Ok(metadata) if metadata.is_file() => return Ok(path),
            Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error),
            Err(_) if ends_in_file_name(&path) => return Ok(path),
            _ => return Err(io::Error::other(NotAFile::OtherKind)),
        }
    }
    Err(io::Error::other(NotAFile::Loop))
}

/// Returns false for paths such as `saves/` and `saves/.`, which can only refer to a folder.
fn ends_in_file_name(path: &Path) -> bool {
    let Some(name) = path.file_name() else { return false };
    path.as_os_str().as_encoded_bytes().ends_with(name.as_encoded_bytes())
}

/// Returns the folder that contains `path`, which is `.` for a bare file name.
pub(super) fn folder(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Appends `suffix` to the file name, so that `game.json` becomes `game.json.lock`, for example.
pub(super) fn sibling(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}
