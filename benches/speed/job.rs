//! Runs the processes that the benchmark times.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use crate::shared::Result;

pub(crate) const HANGMAN: &str = env!("CARGO_BIN_EXE_hangman");

/// A process to measure.
pub(crate) struct Job<'a> {
    program: PathBuf,
    args: Vec<String>,
    /// The contents that the save must have before each run. `None` leaves the file as it is.
    save: Option<&'a [u8]>,
}

impl<'a> Job<'a> {
    pub(crate) fn new(program: PathBuf, args: &[&str]) -> Self {
        Self { program, args: args.iter().map(|&arg| arg.to_owned()).collect(), save: None }
    }

    pub(crate) fn hangman(args: &[&str], save: &'a [u8]) -> Self {
        Self { save: Some(save), ..Self::new(HANGMAN.into(), args) }
    }

    /// Restores the save, and adds the job's arguments and environment to `command`. The save is
    /// synced here so that the timed process does not pay for flushing it.
    fn prepare(&self, mut command: Command) -> Result<Command> {
        if let Some(save) = self.save
            && fs::read("game.json").ok().as_deref() != Some(save)
        {
            let mut file = File::create("game.json")?;
            file.write_all(save)?;
            file.sync_all()?;
        }
        command
            .args(&self.args)
            .env_clear()
            .envs([("HANGMAN_STATE", "game.json"), ("LC_ALL", "C")]);
        command.stdout(Stdio::null());
        Ok(command)
    }

    /// Runs the process once, and returns the elapsed time.
    pub(crate) fn milliseconds(&self) -> Result<f64> {
        let mut command = self.prepare(Command::new(&self.program))?;
        let start = Instant::now();
        run_checked(&mut command)?;
        Ok(start.elapsed().as_secs_f64() * 1000.0)
    }

    /// Runs the process once, with the file `input` as its standard input.
    pub(crate) fn run_with_input(&self, input: &str) -> Result<()> {
        run_checked(self.prepare(Command::new(&self.program))?.stdin(File::open(input)?))
    }

    /// Runs the process once under GNU `time`, and returns its peak resident memory.
    pub(crate) fn peak_mib(&self) -> Result<f64> {
        let mut time = Command::new(find("time"));
        time.args(["-f", "%M", "-o", "peak.txt"]).arg(&self.program);
        run_checked(&mut self.prepare(time)?)
            .map_err(|error| format!("{error}. Run `apt-get install time`."))?;
        Ok(fs::read_to_string("peak.txt")?.trim().parse::<f64>()? / 1024.0)
    }
}

/// Compiles a program in `benches/baselines` with the options of the release profile, and returns
/// the path of the executable.
pub(crate) fn compile(name: &str) -> Result<PathBuf> {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("benches/baselines/{name}.rs"));
    let flags = ["-Copt-level=3", "-Ccodegen-units=1", "-Clto", "-Cpanic=abort", "-Cstrip=symbols"];
    run_checked(Command::new("rustc").arg(source).args(flags))?;
    Ok(fs::canonicalize(name)?)
}

/// Searches `PATH` for `program` ahead of time, so that no timed run includes the search.
pub(crate) fn find(program: &str) -> PathBuf {
    let folders = std::env::var_os("PATH").unwrap_or_default();
    let found = std::env::split_paths(&folders)
        .map(|folder| folder.join(program))
        .find(|path| path.is_file());
    found.unwrap_or_else(|| program.into())
}

fn run_checked(command: &mut Command) -> Result<()> {
    match command.status() {
        Ok(status) if status.success() => Ok(()),
        other => Err(format!("{command:?} failed: {other:?}").into()),
    }
}
