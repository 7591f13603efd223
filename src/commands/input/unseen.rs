//! A line typed at a terminal with its echo off.
//!
//! The echo must come back however the wait ends. So while it is off, a signal is only
//! noted, and takes its usual effect once the terminal is as it was. Password crates
//! either leave the echo off after a signal, or drop keys such as Tab from the line.

use std::io::{self, BufRead};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::Errno;
use rustix::process::{getpgrp, getsid};
use rustix::termios::{LocalModes, OptionalActions, tcdrain, tcgetattr, tcsetattr};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
use signal_hook::{flag, low_level};

use crate::output::Console;

/// A signal that comes just before a wait begins does not end it, so no wait is longer.
const LONGEST_WAIT: Timespec = Timespec { tv_sec: 0, tv_nsec: 100_000_000 };

/// Asks again after Ctrl-Z, as the terminal has then thrown away what was typed.
pub(super) fn line(prompt: &str) -> io::Result<String> {
    let signals = Signals::watch()?;
    loop {
        // A job in the background stops here, while it can still be killed.
        tcdrain(io::stdin())?;
        signals.hold();
        let line = ask(prompt, &signals);
        signals.release()?;
        if let Some(bytes) = line? {
            return Ok(String::from_utf8_lossy(&bytes).into_owned());
        }
    }
}

/// `None` if a signal came first.
fn ask(prompt: &str, signals: &Signals) -> io::Result<Option<Vec<u8>>> {
    let as_found = tcgetattr(io::stdin())?;
    let mut silent = as_found.clone();
    silent.local_modes.remove(LocalModes::ECHO | LocalModes::ECHONL);
    tcsetattr(io::stdin(), OptionalActions::Now, &silent)?;
    Console::print_aside(prompt);

    let line = read(signals);

    // Half a secret must not be left for the shell to show.
    let when = if signals.has_noted() { OptionalActions::Flush } else { OptionalActions::Now };
    tcsetattr(io::stdin(), when, &as_found)?;
    Console::print_aside("\n");
    line
}

fn read(signals: &Signals) -> io::Result<Option<Vec<u8>>> {
    let mut input = io::stdin().lock();
    let mut line = Vec::new();
    while !signals.has_noted() {
        match poll(&mut [PollFd::new(&input, PollFlags::IN)], Some(&LONGEST_WAIT)) {
            Ok(0) | Err(Errno::INTR) => continue,
            Ok(_) => {}
            Err(error) => return Err(error.into()),
        }
        let typed = input.fill_buf()?;
        let end = typed.iter().position(|&byte| byte == b'\n');
        let length = end.map_or(typed.len(), |end| end + 1);
        line.extend_from_slice(&typed[..length]);
        input.consume(length);
        // Nothing at all is the end of input.
        if end.is_some() || length == 0 {
            return Ok(Some(line));
        }
    }
    Ok(None)
}

/// The signals that end or suspend a process.
struct Signals {
    /// While this is true, each has its usual effect at once.
    pass: Arc<AtomicBool>,
    /// The number of the last to come, or 0.
    noted: Arc<AtomicUsize>,
}

impl Signals {
    fn watch() -> io::Result<Self> {
        let signals = Self { pass: Arc::new(true.into()), noted: Arc::default() };
        let mut watched = vec![SIGINT, SIGTERM, SIGHUP, SIGQUIT];
        // With no shell to resume the session's own group, the system ignores Ctrl-Z there.
        if getsid(None) != Ok(getpgrp()) {
            watched.push(SIGTSTP);
        }
        for signal in watched {
            let number = usize::try_from(signal).map_err(io::Error::other)?;
            flag::register_conditional_default(signal, Arc::clone(&signals.pass))?;
            flag::register_usize(signal, Arc::clone(&signals.noted), number)?;
        }
        Ok(signals)
    }

    fn hold(&self) {
        self.noted.store(0, SeqCst);
        self.pass.store(false, SeqCst);
    }

    fn has_noted(&self) -> bool {
        self.noted.load(SeqCst) != 0
    }

    /// Lets signals pass again, starting with any that was noted.
    fn release(&self) -> io::Result<()> {
        self.pass.store(true, SeqCst);
        match self.noted.load(SeqCst) {
            0 => Ok(()),
            number => {
                low_level::emulate_default_handler(number.try_into().map_err(io::Error::other)?)
            }
        }
    }
}
