//! The processes that are timed, and the saves that they start from.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use crate::shared::Result;

const HANGMAN: &str = env!("CARGO_BIN_EXE_hangman");

/// A process to measure, and the save that it must find each time.
pub(crate) struct Job<'a> {
    program: PathBuf,
    args: Vec<String>,
    save: Option<&'a [u8]>,
}

impl<'a> Job<'a> {
    pub(crate) fn new(program: PathBuf, args: &[&str]) -> Self {
        Self { program, args: args.iter().map(|&arg| arg.to_owned()).collect(), save: None }
    }

    pub(crate) fn hangman(args: &[&str], save: &'a [u8]) -> Self {
        Self { save: Some(save), ..Self::new(HANGMAN.into(), args) }
    }

    /// Restores the save, and syncs it so that the timed process does not pay for that.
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

    pub(crate) fn milliseconds(&self) -> Result<f64> {
        let mut command = self.prepare(Command::new(&self.program))?;
        let start = Instant::now();
        succeed(&mut command)?;
        Ok(start.elapsed().as_secs_f64() * 1000.0)
    }

    pub(crate) fn peak_mib(&self) -> Result<f64> {
        let mut time = Command::new(find("time"));
        time.args(["-f", "%M", "-o", "peak.txt"]).arg(&self.program);
        succeed(&mut self.prepare(time)?)
            .map_err(|error| format!("{error}. Run `apt-get install time`."))?;
        Ok(fs::read_to_string("peak.txt")?.trim().parse::<f64>()? / 1024.0)
    }
}

/// The save of a player who has given up so many `games`, and then run `new`.
pub(crate) fn save_after(games: usize, new: &[&str]) -> Result<Vec<u8>> {
    // Nine guesses a game give the history its usual size, and cannot end one.
    let moves = "q\nz\nx\nj\nv\nk\nw\nb\ng\ngive-up\ny\n";
    fs::write("moves.txt", format!("n\n{}", moves.repeat(games)))?;
    succeed(
        Job::hangman(&["play"], b"")
            .prepare(Command::new(HANGMAN))?
            .stdin(File::open("moves.txt")?),
    )?;
    Job::new(HANGMAN.into(), new).milliseconds()?;
    Ok(fs::read("game.json")?)
}

/// Builds a baseline with the settings of the release profile.
pub(crate) fn compile(name: &str) -> Result<PathBuf> {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("benches/baselines/{name}.rs"));
    let flags = ["-Copt-level=3", "-Ccodegen-units=1", "-Clto", "-Cpanic=abort", "-Cstrip=symbols"];
    succeed(Command::new("rustc").arg(source).args(flags))?;
    Ok(fs::canonicalize(name)?)
}

/// Looks in `PATH` now, so that no timed run includes the search.
pub(crate) fn find(program: &str) -> PathBuf {
    let folders = std::env::var_os("PATH").unwrap_or_default();
    let found = std::env::split_paths(&folders)
        .map(|folder| folder.join(program))
        .find(|path| path.is_file());
    found.unwrap_or_else(|| program.into())
}

fn succeed(command: &mut Command) -> Result<()> {
    match command.status() {
        Ok(status) if status.success() => Ok(()),
        other => Err(format!("{command:?} failed: {other:?}").into()),
    }
}
