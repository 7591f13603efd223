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

use crate::engine::Player;
use crate::error::{Error, Result, Setback};
pub(crate) use path::chosen_or_default;
use path::sibling;
pub(crate) use writer::{OldFile, Writer};

const MAX_MIB: u64 = 256;
const MAX_BYTES: u64 = MAX_MIB << 20;

pub(crate) struct Store {
    /// The file itself, not a link to it.
    path: PathBuf,
}

impl Store {
    pub(crate) fn locate(path: &Path) -> Result<Self> {
        Ok(Self { path: path::follow_links(path).map_err(failure("use", path))? })
    }

    pub(crate) fn no_game(&self) -> Error {
        Setback::NoGame { path: self.path.clone() }.into()
    }

    /// A missing file holds nothing, like an empty one.
    pub(crate) fn load(&self) -> Result<Option<Player>> {
        format::decode(&self.read()?, &self.path)
    }

    /// Whether [`Store::lock`] would find its file instead of making it.
    pub(crate) fn has_lock_file(&self) -> bool {
        self.lock_file().exists()
    }

    /// Waits for the right to write, which lasts until the writer is dropped.
    /// `on_wait` is told if that takes over a second.
    pub(crate) fn lock(&self, on_wait: impl Fn(&str)) -> Result<Writer<'_>> {
        let lock_file = self.lock_file();
        let on_wait =
            || on_wait(&format!("waiting for another process to unlock {}", lock_file.display()));
        Ok(Writer::new(&self.path, lock::acquire(&lock_file, &self.path, on_wait)?))
    }

    fn lock_file(&self) -> PathBuf {
        sibling(&self.path, ".lock")
    }

    fn read(&self) -> Result<Vec<u8>> {
        let failed = failure("read", &self.path);
        let file = match File::open(&self.path) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
            other => other.map_err(&failed)?,
        };
        let size = file.metadata().map_err(&failed)?.len();
        if size > MAX_BYTES {
            return Err(Error::DamagedSave { path: self.path.clone(), reason: too_large() });
        }
        let mut bytes = Vec::with_capacity(usize::try_from(size).unwrap_or(0));
        file.take(MAX_BYTES).read_to_end(&mut bytes).map_err(&failed)?;
        Ok(bytes)
    }
}

fn too_large() -> String {
    format!("it is over the limit of {MAX_MIB} MiB")
}

fn failure(action: &'static str, path: &Path) -> impl Fn(io::Error) -> Error {
    move |source| Error::Save { action, path: path.to_owned(), source }
}
