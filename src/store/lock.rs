//! Takes the write lock, with a timeout. `File::lock` has no timeout, so this module polls
//! `File::try_lock` instead.

use std::fs::{File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::Path;
use std::thread;
use std::time::{Duration, Instant};

use super::unsupported::is_unsupported;
use super::{io_error, permissions};
use crate::error::{Error, Result};

const NOTIFY_AFTER: Duration = Duration::from_secs(1);
const TIMEOUT: Duration = Duration::from_secs(10);
const POLL_INTERVAL: Duration = Duration::from_millis(2);

pub(super) enum Lock {
    /// The lock is held. The operating system releases it when the file is closed, even if the
    /// process crashes.
    Held { _file: File },
    /// The lock cannot be taken and waiting would not help, for example because the file system
    /// does not support locks. The error gives the reason.
    Unavailable(io::Error),
}

/// Locks `path`, which is the lock file of `save`. Calls `on_wait` once if the wait lasts longer
/// than [`NOTIFY_AFTER`], and fails with [`Error::Busy`] after [`TIMEOUT`].
pub(super) fn acquire(path: &Path, save: &Path, on_wait: impl Fn()) -> Result<Lock> {
    let failed = io_error("lock", path);
    let (file, is_read_only) = match open_or_create(path, save) {
        Ok(file) => (file, false),
        // The lock file belongs to another user. A read-only handle can be locked, except on NFS.
        Err(error) if error.kind() == ErrorKind::PermissionDenied && path.is_file() => {
            let Ok(file) = File::open(path) else { return Ok(Lock::Unavailable(error)) };
            (file, true)
        }
        Err(error) => return Err(failed(error)),
    };
    let start = Instant::now();
    let mut has_notified = false;
    while start.elapsed() < TIMEOUT {
        match file.try_lock() {
            Ok(()) => return Ok(Lock::Held { _file: file }),
            Err(TryLockError::Error(error)) if error.kind() != ErrorKind::Interrupted => {
                let is_unavailable = is_read_only || is_unsupported(&error);
                return if is_unavailable {
                    Ok(Lock::Unavailable(error))
                } else {
                    Err(failed(error))
                };
            }
            Err(_) => thread::sleep(POLL_INTERVAL),
        }
        if !has_notified && start.elapsed() >= NOTIFY_AFTER {
            on_wait();
            has_notified = true;
        }
    }
    Err(Error::Busy { path: path.to_owned(), seconds: TIMEOUT.as_secs() })
}

/// Opens the lock file at `path` for writing, creating the file and its folders if necessary.
fn open_or_create(path: &Path, save: &Path) -> io::Result<File> {
    let mut options = File::options();
    options.read(true).write(true);
    match options.open(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => permissions::create_folders(path)?,
        other => return other,
    }
    match options.clone().create_new(true).open(path) {
        Ok(new) => {
            permissions::share_lock_file(&new, save);
            Ok(new)
        }
        // Another process created the file first.
        Err(error) if error.kind() == ErrorKind::AlreadyExists => options.open(path),
        Err(error) => Err(error),
    }
}
