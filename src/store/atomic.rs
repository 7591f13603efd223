//! Replacing a file so that a crash at any moment leaves the old one or the new one.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use super::access;
use super::path::{folder, sibling};
use super::support::is_unsupported;

/// The next contents of a file, safely on disk beside it. Dropped unused, it is removed.
pub(super) struct Draft<'a> {
    target: &'a Path,
    temporary: Option<PathBuf>,
}

impl<'a> Draft<'a> {
    /// No other process may be using `suffix`. The draft gets the owner and mode of `like`.
    pub(super) fn write(
        target: &'a Path,
        suffix: &str,
        bytes: &[u8],
        like: &Path,
    ) -> io::Result<Self> {
        #[cfg(unix)]
        survive_size_limit();
        let temporary = sibling(target, suffix);
        let mut file = create(&temporary)?;
        let draft = Self { target, temporary: Some(temporary) };
        access::like_save(&file, like)?;
        file.write_all(bytes)?;
        sync(&file)?;
        Ok(draft)
    }

    pub(super) fn commit(mut self) -> io::Result<()> {
        if let Some(temporary) = &self.temporary {
            rename(temporary, self.target)?;
        }
        self.temporary = None;
        Ok(())
    }
}

impl Drop for Draft<'_> {
    fn drop(&mut self) {
        if let Some(temporary) = &self.temporary {
            // An earlier error is the one to report, and the next write clears what stays.
            let _ = fs::remove_file(temporary);
        }
    }
}

/// Makes a committed [`Draft`] survive a power cut. Windows cannot sync a folder.
pub(super) fn sync_folder(path: &Path) -> io::Result<()> {
    if cfg!(unix) { sync(&File::open(folder(path))?) } else { Ok(()) }
}

/// Syncs `file` as far as its file system can. On macOS `sync_all` is `F_FULLFSYNC`, which
/// SMB shares refuse, so a plain `fsync` is tried next.
fn sync(file: &File) -> io::Result<()> {
    let synced = file.sync_all();
    #[cfg(unix)]
    let synced = match synced {
        Err(error) if is_unsupported(&error) => rustix::fs::fsync(file).map_err(io::Error::from),
        other => other,
    };
    match synced {
        Err(error) if is_unsupported(&error) => Ok(()),
        other => other,
    }
}

/// Makes a write past `ulimit -f` fail, instead of killing the process.
#[cfg(unix)]
fn survive_size_limit() {
    static ONCE: std::sync::Once = std::sync::Once::new();
    ONCE.call_once(|| {
        // Without the handler the old save is safe all the same.
        let _ =
            signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default());
    });
}

/// `create_new` never follows a link, so whatever has the name is removed, not written to.
fn create(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    options.write(true).create_new(true);
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    match options.open(path) {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => {
            fs::remove_file(path).and_then(|()| options.open(path))
        }
        other => other,
    }
}

/// On Windows a rename fails for a moment while a scanner has the file open.
fn rename(from: &Path, to: &Path) -> io::Result<()> {
    let mut retries = if cfg!(windows) { 50 } else { 0 };
    loop {
        match fs::rename(from, to) {
            Err(_) if retries > 0 => retries -= 1,
            result => return result,
        }
        thread::sleep(Duration::from_millis(20));
    }
}
