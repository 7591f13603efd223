//! Finds, reads and safely replaces the save file and its settings file.
//!
//! Readers do not need a lock, because a write replaces the whole file in one atomic rename.
//! Writers lock a separate lock file in the same folder, which is never deleted. If they locked the
//! save itself, or a file that is deleted and created again, two writers could end up locking
//! different files.

mod atomic;
mod format;
mod lock;
mod path;
mod permissions;
mod settings;
mod unsupported;
mod writer;

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use crate::error::{Error, Result};
use format::MAX_MIB;
pub(crate) use format::{Contents, History};
pub(crate) use path::chosen_or_default;
use path::{NotAFile, sibling};
pub(crate) use settings::{load_settings, settings_file};
pub(crate) use writer::{OldFile, Writer, is_temp_file};

/// Follows any symbolic links in `path` and returns the path of the real file, which need not exist
/// yet. The other functions in this module expect a path that was resolved this way.
pub(crate) fn locate(path: &Path) -> Result<PathBuf> {
    path::follow_links(path).map_err(io_error("use", path))
}

/// Whether `error`, from choosing or locating the save, means that no save or settings can exist
/// at that path. After any other error, such as a denied permission, they may exist.
pub(crate) fn is_invalid_path(error: &Error) -> bool {
    use ErrorKind::{InvalidFilename, NotADirectory};
    let Error::Save { source, .. } = error else { return true };
    source.get_ref().is_some_and(<dyn std::error::Error + Send + Sync>::is::<NotAFile>)
        || matches!(source.kind(), InvalidFilename | NotADirectory)
}

/// Loads the save. A missing or empty file gives empty [`Contents`].
pub(crate) fn load(save: &Path) -> Result<Contents> {
    match read(save, MAX_MIB)? {
        Some(bytes) => format::decode(&bytes, save),
        None => Err(Error::DamagedSave { path: save.to_owned(), reason: too_large(MAX_MIB) }),
    }
}

/// Returns whether the lock file of `save` already exists, so that [`lock()`] would not create it.
pub(crate) fn has_lock_file(save: &Path) -> bool {
    lock_file(save).exists()
}

/// Takes the write lock on `save`, which is held until the returned [`Writer`] is dropped. On a
/// file system without locks, this still succeeds, and the writer warns after each write.
///
/// If the wait lasts more than a second, `on_wait` is called once with a message for the user.
pub(crate) fn lock(save: &Path, on_wait: impl Fn(&str)) -> Result<Writer<'_>> {
    let lock_file = lock_file(save);
    let on_wait =
        || on_wait(&format!("waiting for another process to unlock {}", lock_file.display()));
    Ok(Writer::new(save, lock::acquire(&lock_file, save, on_wait)?))
}

fn lock_file(save: &Path) -> PathBuf {
    sibling(save, ".lock")
}

/// Reads a whole file, treating a missing file as empty. Returns `None` if the file is larger than
/// `max_mib` mebibytes.
fn read(path: &Path, max_mib: u64) -> Result<Option<Vec<u8>>> {
    let failed = io_error("read", path);
    let file = match File::open(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Some(Vec::new())),
        other => other.map_err(&failed)?,
    };
    let size = file.metadata().map_err(&failed)?.len();
    if size > max_mib << 20 {
        return Ok(None);
    }
    let mut bytes = Vec::with_capacity(usize::try_from(size).unwrap_or(0));
    file.take(max_mib << 20).read_to_end(&mut bytes).map_err(&failed)?;
    Ok(Some(bytes))
}

fn too_large(max_mib: u64) -> String {
    format!("it is over the limit of {max_mib} MiB")
}

/// Returns a function for `map_err` that adds the failed `action` and the `path` to an I/O error.
pub(crate) fn io_error(action: &'static str, path: &Path) -> impl Fn(io::Error) -> Error {
    move |source| Error::Save { action, path: path.to_owned(), source }
}
