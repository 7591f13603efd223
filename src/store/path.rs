//! Finding the save and its siblings.

use std::path::{Path, PathBuf};
use std::{fs, io};

use directories::ProjectDirs;

use crate::error::{Error, Result};

/// As many links as Linux follows before it calls them a loop.
const MAX_LINKS: usize = 40;

/// The `chosen` path, or else that of the save in the user's data directory.
pub(crate) fn chosen_or_default(chosen: Option<&Path>) -> Result<PathBuf> {
    if let Some(path) = chosen {
        return Ok(path.to_owned());
    }
    let dirs = ProjectDirs::from("", "", "hangman").ok_or(Error::NoDataDirectory)?;
    Ok(dirs.data_dir().join("game.json"))
}

/// The file that `path` leads to, which need not exist yet.
///
/// A rename would replace a link instead of its target, and a device such as
/// `/dev/null` as well, so anything but a regular file is refused here.
pub(super) fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MAX_LINKS {
        match path.symlink_metadata() {
            Ok(found) if found.is_symlink() => path = folder(&path).join(fs::read_link(&path)?),
            Ok(found) if found.is_file() => return Ok(path),
            Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error),
            Err(_) if ends_in_name(&path) => return Ok(path),
            _ => return Err(io::Error::other("it is a folder, a pipe or a device, not a file")),
        }
    }
    Err(io::Error::other("its symbolic links form a loop"))
}

/// False for `saves/` and `saves/.`, which can only mean a folder.
fn ends_in_name(path: &Path) -> bool {
    let Some(name) = path.file_name() else { return false };
    path.as_os_str().as_encoded_bytes().ends_with(name.as_encoded_bytes())
}

pub(super) fn folder(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

pub(super) fn sibling(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}
