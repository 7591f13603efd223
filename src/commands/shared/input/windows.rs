//! The Windows counterpart of `unix.rs`: terminal handling that the line editor does not provide.

use std::fs::File;
use std::{io, process};

use rustyline::Behavior;

/// Opens the user's console, even if standard output is redirected.
pub(super) fn open() -> io::Result<File> {
    File::options().read(true).write(true).open("CONOUT$")
}

/// Returns whether standard input is a real console, which the line editor needs.
///
/// Git Bash without `ConPTY` provides a pipe instead. The standard library counts that pipe as a
/// terminal, but the editor would read plain lines from it, and the secret would show.
pub(super) fn can_edit() -> bool {
    winapi_util::console::mode(io::stdin()).is_ok()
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
        "this terminal cannot hide the secret. Unset TERM if it is `dumb`. In Git Bash, put `winpty` before the command. Or send the secret through a pipe",
    ))
}
