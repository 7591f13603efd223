//! What the line editor leaves to its caller on Unix: signals, and a terminal that it
//! cannot drive.

use std::fs::File;
use std::io::{self, BufRead, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::{process, thread};

use rustix::process::{Signal, getpgrp, kill_process_group};
use rustix::termios::{
    LocalModes, OptionalActions, SpecialCodeIndex, Termios, tcdrain, tcgetattr, tcgetpgrp,
    tcsetattr,
};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTTIN, SIGTTOU};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

use crate::output::Console;

const BRACKETED_PASTE_OFF: &[u8] = b"\x1b[?2004l";

/// The user's terminal, wherever standard output goes.
pub(super) fn open() -> io::Result<File> {
    File::options().read(true).write(true).open("/dev/tty")
}

/// From now on, a signal that ends the process first puts the terminal back as it is now.
pub(super) fn restore_on_signals() -> io::Result<()> {
    static IS_WATCHING: AtomicBool = AtomicBool::new(false);
    // A job in the background stops here, as the terminal's settings are then the shell's.
    tcdrain(io::stdin())?;
    if IS_WATCHING.swap(true, Ordering::Relaxed) {
        return Ok(());
    }
    let as_found = tcgetattr(io::stdin())?;
    // Left to the system, the last two would stop a job in the background again before
    // this thread could act on a `kill`.
    let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTTIN, SIGTTOU])?;
    thread::Builder::new().spawn(move || {
        for signal in &mut signals {
            let is_in_background = tcgetpgrp(io::stdin()).is_ok_and(|group| group != getpgrp());
            if !is_in_background {
                if matches!(signal, SIGTTIN | SIGTTOU) {
                    // It is from before an `fg`.
                    continue;
                }
                // The terminal may be gone, and the signal must act all the same.
                let _ = restore(&as_found);
            }
            let _ = emulate_default_handler(signal);
        }
    })?;
    Ok(())
}

fn restore(as_found: &Termios) -> io::Result<()> {
    // The flush keeps half a secret from the shell.
    tcsetattr(io::stdin(), OptionalActions::Flush, as_found)?;
    if !super::editor::is_usable() {
        Ok(())
    } else if io::stdout().is_terminal() {
        io::stdout().write_all(BRACKETED_PASTE_OFF).and_then(|()| io::stdout().flush())
    } else {
        open()?.write_all(BRACKETED_PASTE_OFF)
    }
}

/// Does what Ctrl-C would have done, had the editor not read it as a key. The signal goes to
/// the whole job, so that a calling script stops too.
pub(super) fn interrupt() -> ! {
    let _ = signal_the_job(Signal::INT);
    let _ = emulate_default_handler(SIGINT);
    process::exit(128 + SIGINT)
}

fn signal_the_job(signal: Signal) -> io::Result<()> {
    Ok(kill_process_group(tcgetpgrp(io::stdin())?, signal)?)
}

/// A line that the terminal itself collects, with its echo off.
pub(super) fn unechoed_line(prompt: &str) -> io::Result<String> {
    loop {
        restore_on_signals()?;
        let as_found = tcgetattr(io::stdin())?;
        let suspend_key = as_found.special_codes[SpecialCodeIndex::VSUSP];
        let mut silent = as_found.clone();
        silent.local_modes.remove(LocalModes::ECHO | LocalModes::ECHONL);
        // Ctrl-Z ends the line instead of stopping the job, so that the echo is back first.
        silent.special_codes[SpecialCodeIndex::VSUSP] =
            as_found.special_codes[SpecialCodeIndex::VEOL];
        silent.special_codes[SpecialCodeIndex::VEOL] = suspend_key;

        tcsetattr(io::stdin(), OptionalActions::Now, &silent)?;
        Console::print_aside(prompt);
        let line = collected_line();
        tcsetattr(io::stdin(), OptionalActions::Now, &as_found)?;
        Console::print_aside("\n");

        let line = line?;
        if line.last() != Some(&suspend_key) {
            return Ok(String::from_utf8_lossy(&line).into_owned());
        }
        signal_the_job(Signal::TSTP)?;
    }
}

/// A terminal hands over one line to each read, whichever key ended it.
fn collected_line() -> io::Result<Vec<u8>> {
    let mut input = io::stdin().lock();
    let line = input.fill_buf()?.to_vec();
    input.consume(line.len());
    Ok(line)
}
