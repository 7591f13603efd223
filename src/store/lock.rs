//! Taking the writers' lock, with a time limit that `File::lock` lacks.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::Path;
use std::thread;
use std::time::{Duration, Instant};

use super::failure;
use super::path::folder;
use crate::error::{Error, Result};

const PATIENCE: Duration = Duration::from_secs(10);
const PAUSE: Duration = Duration::from_millis(2);

/// Locks `path`, which is made, with its folder, if missing. The system frees
/// the lock when the file is closed, however the process ends.
pub(super) fn acquire(path: &Path) -> Result<File> {
    let failed = failure("lock", path);
    let file = open(path).map_err(&failed)?;
    let start = Instant::now();
    loop {
        match file.try_lock() {
            Ok(()) => return Ok(file),
            Err(TryLockError::Error(error)) if error.kind() != ErrorKind::Interrupted => {
                return Err(failed(error));
            }
            Err(_) if start.elapsed() < PATIENCE => thread::sleep(PAUSE),
            Err(_) => {
                return Err(Error::Busy { path: path.to_owned(), seconds: PATIENCE.as_secs() });
            }
        }
    }
}

fn open(path: &Path) -> io::Result<File> {
    // NFS locks only a file that is open for writing.
    let open = || File::options().read(true).write(true).create(true).truncate(false).open(path);
    match open() {
        Err(error) if error.kind() == ErrorKind::NotFound => {
            fs::create_dir_all(folder(path)).and_then(|()| open())
        }
        other => other,
    }
}
