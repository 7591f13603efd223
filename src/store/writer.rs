//! Changing the save or its settings.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::atomic::{self, Draft};
use super::lock::Lock;
use super::path::sibling;
use super::settings::{self, SavedSettings, settings_file};
use super::{History, MAX_MIB, access, failure, format, locate, too_large};
use crate::engine::Player;
use crate::error::{Error, Result};

/// What becomes of the file that is in the new one's place.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum OldFile {
    Replace,
    /// It is damaged, so it is kept under another name.
    SetAside,
}

/// The save while its lock is held: the only way to change it.
pub(crate) struct Writer<'a> {
    path: &'a Path,
    lock: Lock,
}

impl<'a> Writer<'a> {
    pub(super) fn new(path: &'a Path, lock: Lock) -> Self {
        Self { path, lock }
    }

    /// An error means that the old file stands, unless it says where that went.
    /// Trouble after the new one is in place only goes to `warn`.
    pub(crate) fn save(
        &self,
        player: &Player,
        history: &History,
        old: OldFile,
        warn: impl Fn(&str),
    ) -> Result<()> {
        let failed = failure("write", self.path);
        let bytes = format::encode(player, history).map_err(&failed)?;
        if bytes.len() as u64 > MAX_MIB << 20 {
            return Err(failed(io::Error::other(too_large(MAX_MIB))));
        }
        self.replace(self.path, &bytes, old, warn)
    }

    /// As [`Writer::save`], for the file beside the save.
    pub(crate) fn save_settings(
        &self,
        options: &SavedSettings,
        old: OldFile,
        warn: impl Fn(&str),
    ) -> Result<()> {
        let file = locate(&settings_file(self.path))?;
        let bytes =
            settings::encode(options).map_err(|error| failure("write", &file)(error.into()))?;
        self.replace(&file, &bytes, old, warn)
    }

    fn replace(&self, file: &Path, bytes: &[u8], old: OldFile, warn: impl Fn(&str)) -> Result<()> {
        let failed = failure("write", file);
        let path = file.display();
        access::check_writable(file).map_err(&failed)?;
        let suffix = match self.lock {
            // One name serves, so crashes cannot pile up litter.
            Lock::Held { .. } => ".tmp".into(),
            Lock::Unavailable(_) => format!(".tmp-{:08x}", rand::random::<u32>()),
        };
        // Whoever may play a save must be able to read its new settings.
        let like = if file.exists() { file } else { self.path };
        let draft = Draft::write(file, &suffix, bytes, like).map_err(&failed)?;
        match old {
            OldFile::Replace => draft.commit().map_err(&failed)?,
            OldFile::SetAside => {
                let aside = commit_beside_the_old(draft, file)?;
                warn(&format!("the damaged file was moved to {}", aside.display()));
            }
        }
        if let Err(error) = atomic::sync_folder(file) {
            warn(&format!("{path} is saved, but a power cut could undo that: {error}"));
        }
        if let Lock::Unavailable(error) = &self.lock {
            warn(&format!(
                "{path} is saved, but cannot be locked, so two commands at once could lose a move: {error}"
            ));
        }
        Ok(())
    }
}

/// Sets the old `file` aside and commits `draft`, or else puts the old file back.
/// Gives the name that it then has.
fn commit_beside_the_old(draft: Draft<'_>, file: &Path) -> Result<PathBuf> {
    let aside = set_aside(file)?;
    let Err(source) = draft.commit() else { return Ok(aside) };
    match fs::rename(&aside, file) {
        Ok(()) => Err(failure("write", file)(source)),
        Err(_) => Err(Error::LeftAside { path: file.to_owned(), aside, source }),
    }
}

/// Renames `file` to the first free name of `.damaged`, `.damaged-2`, and so on.
fn set_aside(file: &Path) -> Result<PathBuf> {
    let mut aside = sibling(file, ".damaged");
    let mut count = 1_u64;
    while aside.symlink_metadata().is_ok() {
        count += 1;
        aside = sibling(file, &format!(".damaged-{count}"));
    }
    fs::rename(file, &aside).map_err(failure("move aside", file))?;
    Ok(aside)
}
