//! Taking the writers' lock, with a time limit that `File::lock` lacks.

use std::fs::{File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::Path;
use std::thread;
use std::time::{Duration, Instant};

use super::support::is_unsupported;
use super::{access, failure};
use crate::error::{Error, Result};

const SILENCE: Duration = Duration::from_secs(1);
const PATIENCE: Duration = Duration::from_secs(10);
const PAUSE: Duration = Duration::from_millis(2);

pub(super) enum Lock {
    /// The system frees the lock when the file is closed, however the process ends.
    Held { _file: File },
    /// No waiting would get it, for this reason.
    Unavailable(io::Error),
}

/// Locks `path`, the lock file of `save`. `on_wait` is called once, if that takes a while.
pub(super) fn acquire(path: &Path, save: &Path, on_wait: impl Fn()) -> Result<Lock> {
    let failed = failure("lock", path);
    let (file, is_read_only) = match open(path, save) {
        Ok(file) => (file, false),
        // The lock file is another user's. Reading it is enough for a lock, except on NFS.
        Err(error) if error.kind() == ErrorKind::PermissionDenied && path.is_file() => {
            let Ok(file) = File::open(path) else { return Ok(Lock::Unavailable(error)) };
            (file, true)
        }
        Err(error) => return Err(failed(error)),
    };
    match wait_for(file, on_wait) {
        Ok(lock) => Ok(lock),
        Err(Wait::Failed(error)) if is_read_only || is_unsupported(&error) => {
            Ok(Lock::Unavailable(error))
        }
        Err(Wait::Failed(error)) => Err(failed(error)),
        Err(Wait::TimedOut) => {
            Err(Error::Busy { path: path.to_owned(), seconds: PATIENCE.as_secs() })
        }
    }
}

/// How waiting for a lock can end without it.
enum Wait {
    TimedOut,
    Failed(io::Error),
}

fn wait_for(file: File, on_wait: impl Fn()) -> Result<Lock, Wait> {
    let start = Instant::now();
    let mut has_said_so = false;
    while start.elapsed() < PATIENCE {
        match file.try_lock() {
            Ok(()) => return Ok(Lock::Held { _file: file }),
            Err(TryLockError::Error(error)) if error.kind() != ErrorKind::Interrupted => {
                return Err(Wait::Failed(error));
            }
            Err(_) => thread::sleep(PAUSE),
        }
        if !has_said_so && start.elapsed() >= SILENCE {
            on_wait();
            has_said_so = true;
        }
    }
    Err(Wait::TimedOut)
}

/// Opens `path` for writing, and makes it, with its folder, if it is missing.
fn open(path: &Path, save: &Path) -> io::Result<File> {
    let mut options = File::options();
    options.read(true).write(true);
    match options.open(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => access::create_folders(path)?,
        other => return other,
    }
    match options.clone().create_new(true).open(path) {
        Ok(new) => {
            access::for_lock(&new, save);
            Ok(new)
        }
        // Another process has just made it.
        Err(error) if error.kind() == ErrorKind::AlreadyExists => options.open(path),
        Err(error) => Err(error),
    }
}
