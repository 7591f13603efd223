//! Telling a file system that lacks a feature from one that is failing.

use std::io::{self, ErrorKind};

pub(super) fn is_unsupported(error: &io::Error) -> bool {
    #[cfg(unix)]
    {
        use rustix::io::Errno;
        // `NOTSUP` is not `OPNOTSUPP` on macOS, and the standard library knows only the latter.
        let lacking = [Errno::NOTSUP, Errno::NOLCK, Errno::INVAL, Errno::NOTTY];
        if Errno::from_io_error(error).is_some_and(|errno| lacking.contains(&errno)) {
            return true;
        }
    }
    error.kind() == ErrorKind::Unsupported
}
