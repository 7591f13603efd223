//! Terminal handling on Unix that the line editor does not provide: cleaning up after a signal,
//! and hiding the secret on a terminal that the editor does not support.

use std::fs::File;
use std::io::{self, BufRead, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{mem, process, thread};

use rustix::process::{Signal, getpgrp, kill_process_group};
use rustix::termios::{
    LocalModes, OptionalActions, SpecialCodeIndex, Termios, tcdrain, tcgetattr, tcgetpgrp,
    tcsetattr,
};
use rustyline::Behavior;
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTTIN, SIGTTOU};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

use crate::output::Console;

const BRACKETED_PASTE_OFF: &[u8] = b"\x1b[?2004l";

/// Opens the user's terminal, even if standard output is redirected.
pub(super) fn open() -> io::Result<File> {
    File::options().read(true).write(true).open("/dev/tty")
}

/// Returns true, because the line editor can control any Unix terminal.
pub(super) fn can_edit() -> bool {
    true
}

/// Starts a thread that restores the terminal's current modes before a signal ends the process.
/// The thread also turns echo off again when a stopped prompt is continued.
///
/// `editor_screen` is where the line editor draws, or `None` if the editor is not in use.
pub(super) fn restore_on_signals(editor_screen: Option<Behavior>) -> io::Result<()> {
    static IS_WATCHING: AtomicBool = AtomicBool::new(false);
    // This call stops a background job until it is in the foreground. Until then, the terminal's
    // modes are those of the shell's own prompt, which are the wrong ones to restore.
    tcdrain(io::stdin())?;
    if IS_WATCHING.swap(true, Ordering::Relaxed) {
        return Ok(());
    }
    let original = tcgetattr(io::stdin())?;
    // SIGTTIN and SIGTTOU are caught too. Otherwise they would stop a background job again before
    // this thread could act on the signal from a `kill`.
    let mut signals = Signals::new([SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTTIN, SIGTTOU])?;
    thread::Builder::new().spawn(move || {
        let mut was_stopped = false;
        loop {
            // A background job raises SIGTTIN or SIGTTOU again and again, which must not stop it
            // while a SIGTERM is waiting. Take the lowest-numbered signal first, so that SIGTERM
            // comes before those two. After a stop, ignore one of them, because it may be stale.
            let Some(signal) = signals.pending().next().or_else(|| signals.wait().next()) else {
                continue;
            };
            let is_stop = matches!(signal, SIGTTIN | SIGTTOU);
            if is_stop && mem::take(&mut was_stopped) {
                continue;
            }
            let is_in_background = tcgetpgrp(io::stdin()).is_ok_and(|group| group != getpgrp());
            if signal == SIGCONT {
                if !is_in_background {
                    let _ = turn_off(*modes_off_at_prompt());
                }
                continue;
            }
            if !is_in_background {
                if is_stop {
                    // The signal was sent before `fg` brought the job back, so it is out of date.
                    continue;
                }
                // The terminal may have been closed, and the signal must still take effect.
                let _ = restore(&original, editor_screen);
            }
            let _ = emulate_default_handler(signal);
            was_stopped = true;
        }
    })?;
    Ok(())
}

fn restore(original: &Termios, editor_screen: Option<Behavior>) -> io::Result<()> {
    // Flushing discards unread input, so that a half-typed secret does not reach the shell.
    tcsetattr(io::stdin(), OptionalActions::Flush, original)?;
    match editor_screen {
        None => Ok(()),
        Some(Behavior::Stdio) => {
            io::stdout().write_all(BRACKETED_PASTE_OFF).and_then(|()| io::stdout().flush())
        }
        Some(_) => open()?.write_all(BRACKETED_PASTE_OFF),
    }
}

/// Runs the line editor in `read`. See [`keeping_off`].
pub(super) fn while_editing<T>(read: impl FnOnce() -> T) -> io::Result<T> {
    keeping_off(LocalModes::ECHO | LocalModes::ICANON, read)
}

/// Runs `read`, which turns the terminal's `modes` off while it waits for a line.
///
/// If the job is stopped from outside, the shell turns those modes on again and `fg` leaves them
/// on, so the secret would show. This function therefore records `modes`, so that the signal thread
/// can turn them off again after a SIGCONT.
fn keeping_off<T>(modes: LocalModes, read: impl FnOnce() -> T) -> io::Result<T> {
    let original = tcgetattr(io::stdin())?;
    *modes_off_at_prompt() = modes;
    let line = read();
    *modes_off_at_prompt() = LocalModes::empty();
    tcsetattr(io::stdin(), OptionalActions::Now, &original)?;
    Ok(line)
}

/// Locks the set of modes that must be off at the current prompt. It is empty between prompts.
fn modes_off_at_prompt() -> MutexGuard<'static, LocalModes> {
    static MODES: Mutex<LocalModes> = Mutex::new(LocalModes::empty());
    MODES.lock().unwrap_or_else(PoisonError::into_inner)
}

fn turn_off(modes: LocalModes) -> io::Result<()> {
    if modes.is_empty() {
        return Ok(());
    }
    let mut termios = tcgetattr(io::stdin())?;
    termios.local_modes.remove(modes);
    Ok(tcsetattr(io::stdin(), OptionalActions::Now, &termios)?)
}

/// Sends the SIGINT that Ctrl-C normally causes, since the editor reads Ctrl-C as an ordinary key.
/// The signal goes to the whole job, so that a calling script stops too.
pub(super) fn interrupt() -> ! {
    let _ = signal_the_job(Signal::INT);
    let _ = emulate_default_handler(SIGINT);
    process::exit(128 + SIGINT)
}

fn signal_the_job(signal: Signal) -> io::Result<()> {
    Ok(kill_process_group(tcgetpgrp(io::stdin())?, signal)?)
}

/// Reads a line using the terminal's own line editing, with echo turned off.
pub(super) fn unechoed_line(prompt: &str) -> io::Result<String> {
    loop {
        restore_on_signals(None)?;
        let original = tcgetattr(io::stdin())?;
        let suspend_key = original.special_codes[SpecialCodeIndex::VSUSP];
        let mut silent = original.clone();
        silent.local_modes.remove(LocalModes::ECHO | LocalModes::ECHONL);
        // Make Ctrl-Z end the line instead of stopping the job. Echo can then be turned back on
        // before the job is stopped below.
        silent.special_codes[SpecialCodeIndex::VSUSP] =
            original.special_codes[SpecialCodeIndex::VEOL];
        silent.special_codes[SpecialCodeIndex::VEOL] = suspend_key;

        let line = keeping_off(LocalModes::ECHO, || {
            tcsetattr(io::stdin(), OptionalActions::Now, &silent)?;
            Console::print_to_stderr(prompt);
            collected_line()
        })?;
        Console::print_to_stderr("\n");

        let line = line?;
        if line.last() != Some(&suspend_key) {
            return Ok(String::from_utf8_lossy(&line).into_owned());
        }
        signal_the_job(Signal::TSTP)?;
    }
}

/// Reads once from the terminal, which returns exactly one line, whichever key ended that line.
fn collected_line() -> io::Result<Vec<u8>> {
    let mut input = io::stdin().lock();
    let line = input.fill_buf()?.to_vec();
    input.consume(line.len());
    Ok(line)
}
