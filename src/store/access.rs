//! Who may use what a command creates, so that a run under `sudo`, or by a second
//! user, locks nobody out.
//!
//! Owner and mode are set only through the handle of something just created, so no
//! link can redirect them.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::Path;

use super::path::folder;
use super::support::is_unsupported;

/// A rename asks only for the folder's permission, so the save's own is checked here.
pub(super) fn check_writable(save: &Path) -> io::Result<()> {
    match File::options().write(true).open(save) {
        Err(error) if error.kind() != ErrorKind::NotFound => Err(error),
        _ => Ok(()),
    }
}

/// Gives `new` the owner and mode of `save`. If there is none yet, it stays private.
pub(super) fn like_save(new: &File, save: &Path) -> io::Result<()> {
    own_like(new, save);
    let Ok(old) = save.metadata() else { return Ok(()) };
    match new.set_permissions(old.permissions()) {
        // FAT has no modes, and reports that as either of these.
        Err(error) if error.kind() == ErrorKind::PermissionDenied || is_unsupported(&error) => {
            Ok(())
        }
        other => other,
    }
}

/// Lets anyone open the `new` lock, whatever the umask, since the save may be shared later.
/// If this fails, its maker can still play.
pub(super) fn for_lock(new: &File, save: &Path) {
    own_like(new, save);
    #[cfg(unix)]
    {
        use std::os::unix::fs::PermissionsExt;
        let save_mode = save.metadata().map_or(0, |save| save.permissions().mode());
        let mode = 0o644 | (save_mode & unix::WRITABLE_BY_OTHERS);
        let _ = new.set_permissions(fs::Permissions::from_mode(mode));
    }
}

/// Makes the missing folders above `file`, each for the owner of the one above it.
pub(super) fn create_folders(file: &Path) -> io::Result<()> {
    let is_missing = |folder: &&Path| !folder.as_os_str().is_empty() && !folder.exists();
    let missing: Vec<&Path> = folder(file).ancestors().take_while(is_missing).collect();
    for new in missing.into_iter().rev() {
        match fs::create_dir(new) {
            Ok(()) => own_folder(new),
            // Another process has just made it.
            Err(_) if new.is_dir() => {}
            Err(error) => return Err(error),
        }
    }
    Ok(())
}

#[cfg(unix)]
use unix::{own_folder, own_like};

#[cfg(not(unix))]
fn own_like(_: &File, _: &Path) {}

#[cfg(not(unix))]
fn own_folder(_: &Path) {}

/// Only root may give a file away. For anyone else that fails, and the failure is ignored.
#[cfg(unix)]
mod unix {
    use std::fs::{File, Metadata};
    use std::os::unix::fs::{MetadataExt, fchown};
    use std::path::Path;

    use rustix::fs::{Mode, OFlags, open, openat};

    /// The bits of a mode that let the group or anyone write.
    pub(super) const WRITABLE_BY_OTHERS: u32 = 0o022;

    const ROOT: u32 = 0;

    /// Gives `new` to the owner of `save`, or if there is none yet, to that of its folder.
    pub(super) fn own_like(new: &File, save: &Path) {
        if let Ok(old) = save.metadata() {
            if fchown(new, Some(old.uid()), Some(old.gid())).is_err() {
                // A member of the save's group can at least keep the group.
                let _ = fchown(new, None, Some(old.gid()));
            }
        } else if let Ok(folder) = super::folder(save).metadata() {
            own_within(new, &folder);
        }
    }

    /// Gives the `new` folder to the owner of its parent. The parent is reached from
    /// the folder's handle, in case the path has changed meanwhile.
    pub(super) fn own_folder(new: &Path) {
        let flags = OFlags::DIRECTORY | OFlags::NOFOLLOW | OFlags::CLOEXEC;
        if let Ok(new) = open(new, flags, Mode::empty())
            && let Ok(parent) = openat(&new, "..", flags, Mode::empty())
            && let Ok(parent) = File::from(parent).metadata()
        {
            own_within(&new.into(), &parent);
        }
    }

    /// Gives `new` to the owner of `folder`, or in a common folder such as `/tmp`, to
    /// whoever ran `sudo`.
    fn own_within(new: &File, folder: &Metadata) {
        let id = |name| std::env::var(name).ok()?.parse().ok();
        let is_common = folder.uid() == ROOT && folder.mode() & WRITABLE_BY_OTHERS != 0;
        let user = if is_common { id("SUDO_UID") } else { Some(folder.uid()) };
        let group = if is_common { id("SUDO_GID") } else { Some(folder.gid()) };
        if let (Some(wanted), Ok(made)) = (user, new.metadata())
            && made.uid() != wanted
        {
            let _ = fchown(new, user, group);
        }
    }
}
