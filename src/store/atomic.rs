//! Replaces a file atomically, so that a crash at any moment leaves either the old contents or the
//! new contents.
//!
//! `atomic-write-file` cannot reuse a fixed temporary name or tell a failed rename from a failed
//! sync of the folder, and `tempfile` makes every path absolute, which fails for a relative save
//! below a folder that the user may not enter.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use super::path::{folder, sibling};
use super::permissions;
use super::unsupported::is_unsupported;

/// A temporary file with the new contents of `target`, already synced to disk in the same folder.
/// The file is deleted if it is dropped without being committed.
pub(super) struct TempFile<'a> {
    target: &'a Path,
    /// The path of the temporary file, or `None` once it has been renamed to `target`.
    temp_path: Option<PathBuf>,
}

impl<'a> TempFile<'a> {
    /// Writes `bytes` to a file whose name is `target` followed by `suffix`, with the owner and
    /// mode of the file `permissions_from`.
    ///
    /// The caller must ensure that no other process is using the same `suffix`.
    pub(super) fn write(
        target: &'a Path,
        suffix: &str,
        bytes: &[u8],
        permissions_from: &Path,
    ) -> io::Result<Self> {
        #[cfg(unix)]
        catch_file_size_signal();
        let temp_path = sibling(target, suffix);
        let mut file = create_private(&temp_path)?;
        let temp_file = Self { target, temp_path: Some(temp_path) };
        permissions::copy_owner_and_mode(&file, permissions_from)?;
        file.write_all(bytes)?;
        sync(&file)?;
        Ok(temp_file)
    }

    /// Renames the temporary file over the target.
    pub(super) fn commit(mut self) -> io::Result<()> {
        if let Some(temp_path) = &self.temp_path {
            rename(temp_path, self.target)?;
        }
        self.temp_path = None;
        Ok(())
    }
}

impl Drop for TempFile<'_> {
    fn drop(&mut self) {
        if let Some(temp_path) = &self.temp_path {
            // Ignore a failure: the earlier error is the one to report, and the next write under
            // the lock removes the leftover file.
            let _ = fs::remove_file(temp_path);
        }
    }
}

/// Syncs the folder that contains `path`, so that the rename in [`TempFile::commit`] survives a
/// power cut. Does nothing on Windows, which cannot sync a folder.
pub(super) fn sync_folder(path: &Path) -> io::Result<()> {
    if cfg!(unix) { sync(&File::open(folder(path))?) } else { Ok(()) }
}

/// Syncs `file` to disk, as far as its file system supports that.
///
/// On macOS, `sync_all` uses `F_FULLFSYNC`, which SMB shares reject, so a plain `fsync` is tried
/// next. A file system that supports neither is not treated as an error.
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

/// Installs a handler for `SIGXFSZ`, so that a write beyond `ulimit -f` returns an error instead of
/// killing the process.
#[cfg(unix)]
fn catch_file_size_signal() {
    static ONCE: std::sync::Once = std::sync::Once::new();
    ONCE.call_once(|| {
        // Ignore a failure: the old save stays intact even if the signal kills the process.
        let _ =
            signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default());
    });
}

/// Creates a new file that, on Unix, only its owner can read and write.
///
/// An existing file or symbolic link at `path` is removed rather than written to. `create_new`
/// never follows a link, so the write cannot be redirected to another file.
fn create_private(path: &Path) -> io::Result<File> {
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

/// Renames a file. On Windows this retries for about a second, because a rename fails while another
/// program, such as a virus scanner, has the file open.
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
