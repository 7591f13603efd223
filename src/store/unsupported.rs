//! Distinguishes a file system that lacks a feature from one that is failing.

use std::io::{self, ErrorKind};

/// Returns whether `error` means that the file system does not support an operation, such as
/// locking, syncing or changing a file's mode.
pub(super) fn is_unsupported(error: &io::Error) -> bool {
    #[cfg(unix)]
    {
        use rustix::io::Errno;
        // On macOS, `NOTSUP` and `OPNOTSUPP` are different codes, and the standard library only
        // maps `OPNOTSUPP` to `ErrorKind::Unsupported`.
        let unsupported = [Errno::NOTSUP, Errno::NOLCK, Errno::INVAL, Errno::NOTTY];
        if Errno::from_io_error(error).is_some_and(|errno| unsupported.contains(&errno)) {
            return true;
        }
    }
    error.kind() == ErrorKind::Unsupported
}
