//! What the line editor leaves to its caller on Windows.

use std::fs::File;
use std::{io, process};

/// The user's console, wherever standard output goes.
pub(super) fn open() -> io::Result<File> {
    File::options().read(true).write(true).open("CONOUT$")
}

/// There is nothing to do: the editor reads Ctrl-C as a key, and restores the console itself.
#[expect(clippy::unnecessary_wraps, reason = "it can fail on Unix")]
pub(super) fn restore_on_signals() -> io::Result<()> {
    Ok(())
}

/// Ends the process with the status that Ctrl-C gives, `STATUS_CONTROL_C_EXIT`.
pub(super) fn interrupt() -> ! {
    process::exit(0xC000_013A_u32.cast_signed())
}

pub(super) fn unechoed_line(_prompt: &str) -> io::Result<String> {
    Err(io::Error::other("the secret would show on this terminal, so unset TERM or pipe it in"))
}
