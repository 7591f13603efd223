//! The save and its settings: where they are, and reading and replacing them safely.
//!
//! Readers need no lock, because a write swaps the whole file in one rename.
//! Writers lock a sibling that is never deleted: a lock on the save itself, or
//! on a file that comes and goes, would let two writers lock different files.

mod access;
mod atomic;
mod format;
mod lock;
mod path;
mod settings;
mod support;
mod writer;

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use crate::error::{Error, Result};
pub(crate) use format::{Contents, History};
pub(crate) use path::chosen_or_default;
use path::sibling;
pub(crate) use settings::{SavedSettings, load_settings, settings_file};
pub(crate) use writer::{OldFile, Writer};

const MAX_MIB: u64 = 256;

/// The file that `path` leads to. The other functions here take that, and not a link to it.
pub(crate) fn locate(path: &Path) -> Result<PathBuf> {
    path::follow_links(path).map_err(failure("use", path))
}

/// A missing file holds nothing, like an empty one.
pub(crate) fn load(save: &Path) -> Result<Contents> {
    match read(save, MAX_MIB)? {
        Some(bytes) => format::decode(&bytes, save),
        None => Err(Error::DamagedSave { path: save.to_owned(), reason: too_large(MAX_MIB) }),
    }
}

/// Whether [`lock()`] would find its file instead of making it.
pub(crate) fn has_lock_file(save: &Path) -> bool {
    lock_file(save).exists()
}

/// Waits for the right to write, which lasts until the writer is dropped.
/// `on_wait` is told if that takes over a second.
pub(crate) fn lock(save: &Path, on_wait: impl Fn(&str)) -> Result<Writer<'_>> {
    let lock_file = lock_file(save);
    let on_wait =
        || on_wait(&format!("waiting for another process to unlock {}", lock_file.display()));
    Ok(Writer::new(save, lock::acquire(&lock_file, save, on_wait)?))
}

fn lock_file(save: &Path) -> PathBuf {
    sibling(save, ".lock")
}

/// `None` if the file is over `max_mib`.
fn read(path: &Path, max_mib: u64) -> Result<Option<Vec<u8>>> {
    let failed = failure("read", path);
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

fn failure(action: &'static str, path: &Path) -> impl Fn(io::Error) -> Error {
    move |source| Error::Save { action, path: path.to_owned(), source }
}
