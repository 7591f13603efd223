//! The Windows counterpart of `unix.rs`: terminal handling that the line editor does not provide.

use std::fs::File;
use std::{io, process};

use rustyline::Behavior;

/// Opens the user's console, even if standard output is redirected.
pub(super) fn open() -> io::Result<File> {
    File::options().read(true).write(true).open("CONOUT$")
}

/// Does nothing, because the editor reads Ctrl-C as a key and restores the console itself.
#[expect(clippy::unnecessary_wraps, reason = "it can fail on Unix")]
pub(super) fn restore_on_signals(_editor_screen: Option<Behavior>) -> io::Result<()> {
    Ok(())
}

/// Runs the line editor in `read`. Windows has no job control, so there is nothing else to do.
#[expect(clippy::unnecessary_wraps, reason = "it can fail on Unix")]
pub(super) fn while_editing<T>(read: impl FnOnce() -> T) -> io::Result<T> {
    Ok(read())
}

/// Ends the process with the status that Ctrl-C normally causes, `STATUS_CONTROL_C_EXIT`.
pub(super) fn interrupt() -> ! {
    process::exit(0xC000_013A_u32.cast_signed())
}

/// Always fails, because on Windows only the line editor can hide what is typed.
pub(super) fn unechoed_line(_prompt: &str) -> io::Result<String> {
    Err(io::Error::other(
        "this terminal cannot hide the secret. Unset TERM, or send the secret through a pipe",
    ))
}
