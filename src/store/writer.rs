//! Changing the save.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::atomic::{self, Draft};
use super::lock::Lock;
use super::path::sibling;
use super::{History, MAX_BYTES, access, failure, format, too_large};
use crate::engine::Player;
use crate::error::{Error, Result};

/// What becomes of the file that is in the save's place.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum OldFile {
    Replace,
    /// It is no valid save, so it is kept under another name.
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
        let path = self.path.display();
        access::check_writable(self.path).map_err(&failed)?;
        let bytes = format::encode(player, history).map_err(&failed)?;
        if bytes.len() as u64 > MAX_BYTES {
            return Err(failed(io::Error::other(too_large())));
        }
        let suffix = match self.lock {
            // One name serves, so crashes cannot pile up litter.
            Lock::Held { .. } => ".tmp".into(),
            Lock::Unavailable(_) => format!(".tmp-{:08x}", rand::random::<u32>()),
        };
        let draft = Draft::write(self.path, &suffix, &bytes).map_err(&failed)?;
        match old {
            OldFile::Replace => draft.commit().map_err(&failed)?,
            OldFile::SetAside => {
                let aside = self.commit_beside_the_old(draft)?;
                warn(&format!("the damaged save was moved to {}", aside.display()));
            }
        }
        if let Err(error) = atomic::sync_folder(self.path) {
            warn(&format!("{path} is saved, but a power cut could undo that: {error}"));
        }
        if let Lock::Unavailable(error) = &self.lock {
            warn(&format!(
                "{path} is saved, but cannot be locked, so two commands at once could lose a move: {error}"
            ));
        }
        Ok(())
    }

    /// Sets the old file aside and commits `draft`, or else puts the old file back.
    /// Gives the name that it then has.
    fn commit_beside_the_old(&self, draft: Draft<'_>) -> Result<PathBuf> {
        let aside = self.set_aside()?;
        let Err(source) = draft.commit() else { return Ok(aside) };
        match fs::rename(&aside, self.path) {
            Ok(()) => Err(failure("write", self.path)(source)),
            Err(_) => Err(Error::LeftAside { path: self.path.to_owned(), aside, source }),
        }
    }

    /// Renames the file to the first free name of `.damaged`, `.damaged-2`, and so on.
    fn set_aside(&self) -> Result<PathBuf> {
        let mut aside = sibling(self.path, ".damaged");
        let mut count = 1_u64;
        while aside.symlink_metadata().is_ok() {
            count += 1;
            aside = sibling(self.path, &format!(".damaged-{count}"));
        }
        fs::rename(self.path, &aside).map_err(failure("move aside", self.path))?;
        Ok(aside)
    }
}
