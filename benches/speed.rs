//! What each command costs as a whole process, beside a baseline in the same run.
//!
//! The two sides of a row run interleaved, in shuffled order, so that drift in
//! the machine hits both alike. The figure is the ratio of their medians.

#![expect(clippy::print_stdout, reason = "the report is the output")]

mod shared;

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use rand::seq::SliceRandom;
use shared::{Result, dictionary};

const HANGMAN: &str = env!("CARGO_BIN_EXE_hangman");
const QUICK_RUNS: usize = 1001;
const SLOW_RUNS: usize = 201;

fn main() -> Result<()> {
    let english = dictionary("wamerican", "american-english")?;
    let french = dictionary("wfrench", "french")?;
    // Under the target folder, as /tmp may be in memory, where a sync is free.
    let scratch = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
    std::env::set_current_dir(scratch.path())?;
    let [english, french] = [&english, &french].map(|path| path.to_string_lossy());
    let every_tenth: Vec<_> =
        fs::read_to_string(&*french)?.lines().step_by(10).map(str::to_owned).collect();
    fs::write("tenth.txt", every_tenth.join("\n"))?;

    let empty = Job::new(compile("empty")?, &[]);
    let durable = Job::new(compile("durable")?, &[]);
    let sort = |file: &str| Job::new(find("sort"), &["-fu", "--parallel=1", file]);
    let eight_letters = ["new", "--min-length", "8", "--max-length", "8"];
    let fresh = save_after(0, &eight_letters)?;
    let veteran = save_after(1000, &eight_letters)?;
    let wamerican = |lives| {
        save_after(0, &[&eight_letters[..], &["--list", &english, "--lives", lives]].concat())
    };
    let (large, tight) = (wamerican("10")?, wamerican("6")?);
    let whole = Job::hangman(&["new", "--list", &french, "--seed", "1"], &fresh);
    let tenth = Job::hangman(&["new", "--list", "tenth.txt", "--seed", "1"], &fresh);

    println!("| Command | Median | Beside | Median | Ratio |\n|---|---|---|---|---|");
    for (save, when) in [(&fresh, ""), (&veteran, ", with a full history")] {
        let job = |args| Job::hangman(args, save);
        compare(
            (&format!("`show`{when}"), &job(&["show"])),
            ("empty program", &empty),
            QUICK_RUNS,
        )?;
        compare(
            (&format!("`guess`{when}"), &job(&["guess", "e"])),
            ("durable write", &durable),
            QUICK_RUNS,
        )?;
        compare(
            (&format!("`new`{when}"), &job(&["new"])),
            ("durable write", &durable),
            QUICK_RUNS,
        )?;
    }
    compare(("`new --list` on wfrench", &whole), ("`sort` on wfrench", &sort(&french)), SLOW_RUNS)?;
    compare(("the same", &whole), ("itself on a tenth", &tenth), SLOW_RUNS)?;
    let (most, least) = (whole.peak_mib()?, tenth.peak_mib()?);
    println!(
        "| the same, peak memory | {most:.1} MiB | itself on a tenth | {least:.1} MiB | {:.2}× |",
        most / least
    );
    let in_french = ["new", "--list", &french, "--seed", "1", "--language", "french"];
    compare(
        ("the same with `--language`", &Job::hangman(&in_french, &fresh)),
        ("itself without", &whole),
        SLOW_RUNS,
    )?;
    for (name, save) in
        [("first `hint`, 8 letters of wamerican", &large), ("the same with 6 lives", &tight)]
    {
        let hint = Job::hangman(&["hint"], save);
        compare((name, &hint), ("`sort` on wamerican", &sort(&english)), SLOW_RUNS)?;
    }
    compare(
        ("`show` in that game", &Job::hangman(&["show"], &large)),
        ("empty program", &empty),
        QUICK_RUNS,
    )?;
    let ukrainian = dictionary("wukrainian", "ukrainian")?;
    let ukrainian = ukrainian.to_string_lossy();
    let new = ["new", "--list", &ukrainian, "--min-length", "10", "--max-length", "10"];
    let huge = save_after(0, &new)?;
    for (name, job) in [
        ("`new`, 10 letters of wukrainian", Job::hangman(&new, &fresh)),
        ("`show` in that game", Job::hangman(&["show"], &huge)),
        ("its first `guess`", Job::hangman(&["guess", "а"], &huge)),
    ] {
        compare((name, &job), ("`sort` on wukrainian", &sort(&ukrainian)), 21)?;
    }
    Ok(())
}

/// A process to measure, and the save that it must find each time.
struct Job<'a> {
    program: PathBuf,
    args: Vec<String>,
    save: Option<&'a [u8]>,
}

impl<'a> Job<'a> {
    fn new(program: PathBuf, args: &[&str]) -> Self {
        Self { program, args: args.iter().map(|&arg| arg.to_owned()).collect(), save: None }
    }

    fn hangman(args: &[&str], save: &'a [u8]) -> Self {
        Self { save: Some(save), ..Self::new(HANGMAN.into(), args) }
    }

    /// Restores the save, and syncs it so that the timed process does not pay for that.
    fn prepare(&self, mut command: Command) -> Result<Command> {
        if let Some(save) =
            self.save.filter(|&save| fs::read("game.json").ok().as_deref() != Some(save))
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

    fn milliseconds(&self) -> Result<f64> {
        let mut command = self.prepare(Command::new(&self.program))?;
        let start = Instant::now();
        succeed(&mut command)?;
        Ok(start.elapsed().as_secs_f64() * 1000.0)
    }

    fn peak_mib(&self) -> Result<f64> {
        let mut time = Command::new(find("time"));
        time.args(["-f", "%M", "-o", "peak.txt"]).arg(&self.program);
        succeed(&mut self.prepare(time)?)
            .map_err(|error| format!("{error}. Run `apt-get install time`."))?;
        Ok(fs::read_to_string("peak.txt")?.trim().parse::<f64>()? / 1024.0)
    }
}

fn compare(job: (&str, &Job<'_>), baseline: (&str, &Job<'_>), runs: usize) -> Result<()> {
    let mut order = [0, 1].repeat(runs);
    order.shuffle(&mut rand::rng());
    let mut times = [Vec::new(), Vec::new()];
    for side in order {
        times[side].push([job.1, baseline.1][side].milliseconds()?);
    }
    let [ours, theirs] = times.map(|mut times| {
        times.sort_by(f64::total_cmp);
        times[runs / 2]
    });
    println!(
        "| {} | {ours:.2} ms | {} | {theirs:.2} ms | {:.2}× |",
        job.0,
        baseline.0,
        ours / theirs
    );
    Ok(())
}

/// The save of a player who has given up so many `games`, and then run `new`.
fn save_after(games: usize, new: &[&str]) -> Result<Vec<u8>> {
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
fn compile(name: &str) -> Result<PathBuf> {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("benches/baselines/{name}.rs"));
    let flags = ["-Copt-level=3", "-Ccodegen-units=1", "-Clto", "-Cpanic=abort", "-Cstrip=symbols"];
    succeed(Command::new("rustc").arg(source).args(flags))?;
    Ok(fs::canonicalize(name)?)
}

/// Looks in `PATH` now, so that no timed run includes the search.
fn find(program: &str) -> PathBuf {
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
