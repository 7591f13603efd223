//! Sets the owner and mode of new files and folders, so that running a command under `sudo` or as a
//! second user does not lock anyone out of the save.
//!
//! The owner and mode are only ever set through an open handle to something that was just created,
//! never by path, so a symbolic link cannot redirect the change to another file.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::Path;

use super::path::folder;
use super::unsupported::is_unsupported;

/// Fails if `save` exists but cannot be opened for writing.
///
/// A rename only needs permission on the folder, so without this check a read-only save would be
/// replaced.
pub(super) fn check_writable(save: &Path) -> io::Result<()> {
    match File::options().write(true).open(save) {
        Err(error) if error.kind() != ErrorKind::NotFound => Err(error),
        _ => Ok(()),
    }
}

/// Copies the owner and mode of `save` to the `new` file. If `save` does not exist yet, `new` keeps
/// the private mode that it was created with.
pub(super) fn copy_owner_and_mode(new: &File, save: &Path) -> io::Result<()> {
    copy_owner(new, save);
    let old = match save.metadata() {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(()),
        other => other?,
    };
    match new.set_permissions(old.permissions()) {
        // File systems without modes, such as FAT, fail with either of these errors.
        Err(error) if error.kind() == ErrorKind::PermissionDenied || is_unsupported(&error) => {
            Ok(())
        }
        other => other,
    }
}

/// Makes the `new` lock file readable by everyone, whatever the umask, because the save may be
/// shared later. The lock file also gets the save's owner, and its group and world write bits.
///
/// Failures are ignored, because the user who created the lock file can still play.
pub(super) fn share_lock_file(new: &File, save: &Path) {
    copy_owner(new, save);
    #[cfg(unix)]
    {
        use std::os::unix::fs::PermissionsExt;
        let save_mode = save.metadata().map_or(0, |save| save.permissions().mode());
        let mode = 0o644 | (save_mode & unix::GROUP_OR_WORLD_WRITE);
        let _ = new.set_permissions(fs::Permissions::from_mode(mode));
    }
}

/// Creates any missing parent folders of `file`. Each new folder gets the owner of its parent.
pub(super) fn create_folders(file: &Path) -> io::Result<()> {
    let is_missing = |folder: &&Path| !folder.as_os_str().is_empty() && !folder.exists();
    let missing: Vec<&Path> = folder(file).ancestors().take_while(is_missing).collect();
    for new in missing.into_iter().rev() {
        match fs::create_dir(new) {
            Ok(()) => inherit_parent_owner(new),
            // Another process created the folder first.
            Err(_) if new.is_dir() => {}
            Err(error) => return Err(error),
        }
    }
    Ok(())
}

#[cfg(unix)]
use unix::{copy_owner, inherit_parent_owner};

#[cfg(not(unix))]
fn copy_owner(_: &File, _: &Path) {}

#[cfg(not(unix))]
fn inherit_parent_owner(_: &Path) {}

/// Changes file ownership on Unix. Only root may give a file to another user. For other users
/// `fchown` fails, and the failure is ignored.
#[cfg(unix)]
mod unix {
    use std::fs::{File, Metadata};
    use std::os::unix::fs::{MetadataExt, fchown};
    use std::path::Path;

    use rustix::fs::{Mode, OFlags, open, openat};

    /// The mode bits for group write and world write permission.
    pub(super) const GROUP_OR_WORLD_WRITE: u32 = 0o022;

    const ROOT: u32 = 0;

    /// Gives `new` the owner and group of `save`, or those of its folder if `save` does not exist.
    pub(super) fn copy_owner(new: &File, save: &Path) {
        if let Ok(old) = save.metadata() {
            if fchown(new, Some(old.uid()), Some(old.gid())).is_err() {
                // The owner cannot be changed, but a member of the save's group can still set the
                // group.
                let _ = fchown(new, None, Some(old.gid()));
            }
        } else if let Ok(folder) = super::folder(save).metadata() {
            inherit_folder_owner(new, &folder);
        }
    }

    /// Gives the `new` folder the owner of its parent. The parent is opened through the new
    /// folder's handle, in case the path has been changed since the folder was created.
    pub(super) fn inherit_parent_owner(new: &Path) {
        let flags = OFlags::DIRECTORY | OFlags::NOFOLLOW | OFlags::CLOEXEC;
        if let Ok(new) = open(new, flags, Mode::empty())
            && let Ok(parent) = openat(&new, "..", flags, Mode::empty())
            && let Ok(parent) = File::from(parent).metadata()
        {
            inherit_folder_owner(&new.into(), &parent);
        }
    }

    /// Gives `new` the owner and group of `folder`. In a shared folder that belongs to root, such
    /// as `/tmp`, `new` goes to the user who ran `sudo` instead.
    fn inherit_folder_owner(new: &File, folder: &Metadata) {
        let id_from_env = |name| std::env::var(name).ok()?.parse().ok();
        let is_shared = folder.uid() == ROOT && folder.mode() & GROUP_OR_WORLD_WRITE != 0;
        let user = if is_shared { id_from_env("SUDO_UID") } else { Some(folder.uid()) };
        let group = if is_shared { id_from_env("SUDO_GID") } else { Some(folder.gid()) };
        if let (Some(wanted), Ok(current)) = (user, new.metadata())
            && current.uid() != wanted
        {
            let _ = fchown(new, user, group);
        }
    }
}
