//! Writes the save and its settings file.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::atomic::{self, TempFile};
use super::lock::Lock;
use super::path::sibling;
use super::settings::{self, settings_file};
use super::{History, format, io_error, locate, permissions};
use crate::engine::PlayerState;
use crate::error::{Error, Result};

/// What to do with the existing file when a new one is written.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum OldFile {
    /// Overwrite the old file.
    Replace,
    /// Keep the old file under another name, because it is damaged.
    SetAside,
}

/// Write access to a save. A writer owns the save's lock, and is the only way to change the save.
pub(crate) struct Writer<'a> {
    path: &'a Path,
    lock: Lock,
}

impl<'a> Writer<'a> {
    pub(super) fn new(path: &'a Path, lock: Lock) -> Self {
        Self { path, lock }
    }

    /// Replaces the save with `state` and `history`.
    ///
    /// If this returns an error, the old file is still in place, unless the error says where it was
    /// moved. Problems that occur after the new file is in place are not errors, and are passed to
    /// `warn` instead.
    pub(crate) fn save(
        &self,
        state: &PlayerState,
        history: &History,
        old: OldFile,
        warn: impl Fn(&str),
    ) -> Result<()> {
        let bytes = format::encode(state, history).map_err(io_error("write", self.path))?;
        self.replace(self.path, &bytes, old, warn)
    }

    /// Replaces the save's settings file. Errors and warnings work as in [`Writer::save`].
    pub(crate) fn save_settings(
        &self,
        options: &impl serde::Serialize,
        old: OldFile,
        warn: impl Fn(&str),
    ) -> Result<()> {
        let write = |file: PathBuf| {
            let bytes = settings::encode(options).map_err(io_error("write", &file))?;
            self.replace(&file, &bytes, old, warn)
        };
        locate(&settings_file(self.path)).and_then(write).map_err(settings::about_settings)
    }

    fn replace(&self, file: &Path, bytes: &[u8], old: OldFile, warn: impl Fn(&str)) -> Result<()> {
        let failed = io_error("write", file);
        let path = file.display();
        permissions::check_writable(file).map_err(&failed)?;
        let suffix = match self.lock {
            // Under the lock a fixed name is safe, so crashes cannot pile up temporary files.
            Lock::Held { .. } => ".tmp".into(),
            Lock::Unavailable(_) => format!(".tmp-{:08x}", rand::random::<u32>()),
        };
        // A new settings file copies the save's permissions, so that everyone who can play the save
        // can also read its settings.
        let permissions_from = if file.try_exists().map_err(&failed)? { file } else { self.path };
        let temp_file = TempFile::write(file, &suffix, bytes, permissions_from).map_err(&failed)?;
        match old {
            OldFile::Replace => temp_file.commit().map_err(&failed)?,
            OldFile::SetAside => {
                let aside = set_aside_and_commit(temp_file, file)?;
                warn(&format!("the damaged file was moved to {}", aside.display()));
            }
        }
        if let Err(error) = atomic::sync_folder(file) {
            warn(&format!(
                "{path} was saved, but could not be synced to disk, so a power cut could undo the change: {error}"
            ));
        }
        if let Lock::Unavailable(error) = &self.lock {
            warn(&format!(
                "{path} was saved, but cannot be locked, so two commands at once could lose a move: {error}"
            ));
        }
        Ok(())
    }
}

/// Returns whether `path` has the name of a temporary file of `save`, which a crash can leave behind.
pub(crate) fn is_temp_file(path: &Path, save: &Path) -> bool {
    let suffix =
        path.as_os_str().as_encoded_bytes().strip_prefix(save.as_os_str().as_encoded_bytes());
    suffix.is_some_and(|it| it == b".tmp" || it.starts_with(b".tmp-"))
}

/// Moves the old `file` aside, commits `temp_file`, and returns the old file's new path. If the
/// commit fails, this tries to move the old file back.
fn set_aside_and_commit(temp_file: TempFile<'_>, file: &Path) -> Result<PathBuf> {
    let aside = set_aside(file)?;
    let Err(source) = temp_file.commit() else { return Ok(aside) };
    match fs::rename(&aside, file) {
        Ok(()) => Err(io_error("write", file)(source)),
        Err(_) => Err(Error::LeftAside { path: file.to_owned(), aside, source }),
    }
}

/// Renames `file` by appending the first unused suffix out of `.damaged`, `.damaged-2` and so on.
/// Returns the new path.
fn set_aside(file: &Path) -> Result<PathBuf> {
    let mut aside = sibling(file, ".damaged");
    let mut count = 1_u64;
    let failed = io_error("move aside", file);
    let is_taken = |path: &Path| match path.symlink_metadata() {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(false),
        other => other.map(|_| true).map_err(&failed),
    };
    while is_taken(&aside)? {
        count += 1;
        aside = sibling(file, &format!(".damaged-{count}"));
    }
    fs::rename(file, &aside).map_err(failed)?;
    Ok(aside)
}
