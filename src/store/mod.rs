//! The save: where it is, and reading and replacing it safely.
//!
//! Readers need no lock, because a write swaps the whole file in one rename.
//! Writers lock a sibling that is never deleted: a lock on the save itself, or
//! on a file that comes and goes, would let two writers lock different files.

mod access;
mod atomic;
mod format;
mod lock;
mod path;
mod support;
mod writer;

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use crate::error::{Error, Result};
pub(crate) use format::{Contents, History};
pub(crate) use path::chosen_or_default;
use path::sibling;
pub(crate) use writer::{OldFile, Writer};

const MAX_MIB: u64 = 256;
const MAX_BYTES: u64 = MAX_MIB << 20;

/// The file that `path` leads to. The other functions here take that, and not a link to it.
pub(crate) fn locate(path: &Path) -> Result<PathBuf> {
    path::follow_links(path).map_err(failure("use", path))
}

/// A missing file holds nothing, like an empty one.
pub(crate) fn load(save: &Path) -> Result<Contents> {
    format::decode(&read(save)?, save)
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

fn read(path: &Path) -> Result<Vec<u8>> {
    let failed = failure("read", path);
    let file = match File::open(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
        other => other.map_err(&failed)?,
    };
    let size = file.metadata().map_err(&failed)?.len();
    if size > MAX_BYTES {
        return Err(Error::DamagedSave { path: path.to_owned(), reason: too_large() });
    }
    let mut bytes = Vec::with_capacity(usize::try_from(size).unwrap_or(0));
    file.take(MAX_BYTES).read_to_end(&mut bytes).map_err(&failed)?;
    Ok(bytes)
}

fn too_large() -> String {
    format!("it is over the limit of {MAX_MIB} MiB")
}

fn failure(action: &'static str, path: &Path) -> impl Fn(io::Error) -> Error {
    move |source| Error::Save { action, path: path.to_owned(), source }
}
