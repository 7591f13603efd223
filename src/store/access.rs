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
    match save.metadata().map(|old| new.set_permissions(old.permissions())) {
        // FAT has no modes, and says so in either way.
        Ok(Err(error))
            if error.kind() != ErrorKind::PermissionDenied && !is_unsupported(&error) =>
        {
            Err(error)
        }
        _ => Ok(()),
    }
}

/// Lets anyone open the `new` lock, whatever the umask, since the save may be shared later.
/// If this fails, its maker can still play.
pub(super) fn for_lock(new: &File, save: &Path) {
    own_like(new, save);
    #[cfg(unix)]
    {
        use std::os::unix::fs::PermissionsExt;
        let writers = save.metadata().map_or(0, |save| save.permissions().mode() & 0o022);
        let _ = new.set_permissions(fs::Permissions::from_mode(0o644 | writers));
    }
}

/// Makes the missing folders above `file`, each for the owner of the one above it.
pub(super) fn create_folders(file: &Path) -> io::Result<()> {
    let is_missing = |folder: &&Path| !folder.as_os_str().is_empty() && !folder.exists();
    for new in folder(file).ancestors().take_while(is_missing).collect::<Vec<_>>().iter().rev() {
        match fs::create_dir(new) {
            Ok(()) => own_folder(new),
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

/// Only root may give a file away, so for others a failure here is the usual thing.
#[cfg(unix)]
mod unix {
    use std::fs::{File, Metadata};
    use std::os::unix::fs::{MetadataExt, fchown};
    use std::path::Path;

    use rustix::fs::{Mode, OFlags, open, openat};

    pub(super) fn own_like(new: &File, save: &Path) {
        if let Ok(old) = save.metadata() {
            // A member of the save's group can at least keep that.
            let _ = fchown(new, Some(old.uid()), Some(old.gid()))
                .or_else(|_| fchown(new, None, Some(old.gid())));
        } else if let Ok(folder) = super::folder(save).metadata() {
            own_within(new, &folder);
        }
    }

    /// The parent is reached from the handle, in case the path has changed meanwhile.
    pub(super) fn own_folder(new: &Path) {
        let flags = OFlags::DIRECTORY | OFlags::NOFOLLOW | OFlags::CLOEXEC;
        if let Ok(new) = open(new, flags, Mode::empty())
            && let Ok(parent) = openat(&new, "..", flags, Mode::empty())
            && let Ok(parent) = File::from(parent).metadata()
        {
            own_within(&new.into(), &parent);
        }
    }

    /// To the owner of `folder`, or in a common one such as `/tmp`, to whoever ran `sudo`.
    fn own_within(new: &File, folder: &Metadata) {
        let id = |name| std::env::var(name).ok()?.parse().ok();
        let (user, group) = match folder.uid() {
            0 if folder.mode() & 0o022 != 0 => (id("SUDO_UID"), id("SUDO_GID")),
            owner => (Some(owner), Some(folder.gid())),
        };
        if new.metadata().is_ok_and(|new| user.is_some_and(|user| user != new.uid())) {
            let _ = fchown(new, user, group);
        }
    }
}
