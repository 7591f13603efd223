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
pub(super) fn acquire(path: &Path, save: &Path, on_wait: impl FnOnce()) -> Result<Lock> {
    let failed = failure("lock", path);
    let (file, is_writable) = match open(path, save) {
        // It is another user's. Reading is enough for a lock, except on NFS.
        Err(error) if error.kind() == ErrorKind::PermissionDenied && path.is_file() => {
            let Ok(file) = File::open(path) else { return Ok(Lock::Unavailable(error)) };
            (file, false)
        }
        other => (other.map_err(&failed)?, true),
    };
    let (start, mut on_wait) = (Instant::now(), Some(on_wait));
    while start.elapsed() < PATIENCE {
        match file.try_lock() {
            Ok(()) => return Ok(Lock::Held { _file: file }),
            Err(TryLockError::Error(error)) if error.kind() != ErrorKind::Interrupted => {
                let is_unavailable = is_unsupported(&error) || !is_writable;
                return if is_unavailable {
                    Ok(Lock::Unavailable(error))
                } else {
                    Err(failed(error))
                };
            }
            Err(_) => thread::sleep(PAUSE),
        }
        if let Some(on_wait) = on_wait.take_if(|_| start.elapsed() >= SILENCE) {
            on_wait();
        }
    }
    Err(Error::Busy { path: path.to_owned(), seconds: PATIENCE.as_secs() })
}

/// Opens `path` for writing, and makes it, with its folder, if it is missing.
fn open(path: &Path, save: &Path) -> io::Result<File> {
    let open = |is_new| File::options().read(true).write(true).create_new(is_new).open(path);
    match open(false) {
        Err(error) if error.kind() == ErrorKind::NotFound => access::create_folders(path)?,
        other => return other,
    }
    match open(true) {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => open(false),
        other => other.inspect(|new| access::for_lock(new, save)),
    }
}
