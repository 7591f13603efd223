//! Replacing a file so that a crash at any moment leaves the old one or the new one.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::thread;
use std::time::Duration;

use super::path::{folder, sibling};

/// The caller holds the lock, so one temporary name serves, and crashes cannot
/// pile up litter.
pub(super) fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    #[cfg(unix)]
    survive_size_limit();
    let temporary = sibling(path, ".tmp");
    let mut file = create(&temporary)?;
    let written = copy_access(path, &file)
        .and_then(|()| file.write_all(bytes))
        .and_then(|()| file.sync_all());
    drop(file);
    written.and_then(|()| rename(&temporary, path)).inspect_err(|_| {
        // The first error is the one to report; the next write clears what stays.
        let _ = fs::remove_file(&temporary);
    })
}

/// Makes a finished [`replace`] survive a power cut. Windows cannot sync a folder.
pub(super) fn sync_folder(path: &Path) -> io::Result<()> {
    if cfg!(unix) { File::open(folder(path))?.sync_all() } else { Ok(()) }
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

fn copy_access(old: &Path, new: &File) -> io::Result<()> {
    let Ok(old) = old.metadata() else { return Ok(()) };
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        // Only root may give a file away; others keep the group if they are in it.
        let _ = fchown(new, Some(old.uid()), Some(old.gid()))
            .or_else(|_| fchown(new, None, Some(old.gid())));
    }
    new.set_permissions(old.permissions())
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
