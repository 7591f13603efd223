//! Runs the binary in a temporary folder with a clean environment, so that no test can touch a real
//! save. The helpers also check that standard error is empty, unless a test expects a warning or an
//! error.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::{env, fs, thread};

use data_encoding::BASE64;
use serde_json::{Value, json};
use tempfile::TempDir;

pub(crate) const BINARY: &str = env!("CARGO_BIN_EXE_hangman");

/// The number of games that a save keeps.
pub(crate) const HISTORY_SIZE: usize = 10_000;

/// Returns the absolute path of a file in this repository.
pub(crate) fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// A temporary folder that serves as the home and working directory of the commands in one test.
/// The save is `game.json` in this folder.
pub(crate) struct Scratch {
    folder: TempDir,
    /// A value of `TZ` in which the test starts at about noon, so that the date cannot change.
    zone: String,
}

impl Scratch {
    pub(crate) fn new() -> Self {
        let hour = jiff::Timestamp::now().as_second() / 3600 % 24;
        Self { folder: TempDir::new().unwrap(), zone: format!("NOON{}", hour - 12) }
    }

    /// Creates a scratch folder and runs each of these command lines in it. Each must succeed.
    pub(crate) fn after(lines: &[&str]) -> Self {
        let scratch = Self::new();
        for line in lines {
            scratch.text(line);
        }
        scratch
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub(crate) fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.path(name), bytes).unwrap();
    }

    pub(crate) fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// Returns the name and contents of each file in the folder, sorted by name. A subfolder is
    /// listed with empty contents.
    pub(crate) fn files(&self) -> Vec<(String, Vec<u8>)> {
        let entries = fs::read_dir(self.folder.path()).unwrap().flatten();
        let mut files: Vec<_> = entries
            .map(|entry| {
                (
                    entry.file_name().into_string().unwrap(),
                    fs::read(entry.path()).unwrap_or_default(),
                )
            })
            .collect();
        files.sort();
        files
    }

    /// Edits the save as if `count` more games had been won before the current one. Playing that
    /// many games would take too long.
    pub(crate) fn add_won_games(&self, count: usize) {
        let mut save: Value = serde_json::from_str(&self.read("game.json")).unwrap();
        let first = usize::try_from(save["game"]["number"].as_u64().unwrap()).unwrap();
        let history = save["history"].as_array_mut().unwrap();
        for number in first..first + count {
            let entry = json!([number, "A", 10, ["A"], null, null, false, null]);
            history.push(encode_history_entry(&entry));
        }
        history.drain(..history.len().saturating_sub(HISTORY_SIZE));
        save["game"]["number"] = (first + count).into();
        let wins = save["earlier"]["wins_by_wrong"].as_array_mut().unwrap();
        wins.resize(wins.len().max(1), 0.into());
        wins[0] = (wins[0].as_u64().unwrap() + count as u64).into();
        self.write("game.json", save.to_string());
    }

    /// Builds a command that runs `program` in this folder, with a clean environment and with the
    /// `hangman` under test first on its `PATH`.
    pub(crate) fn program(&self, program: &str) -> Command {
        let inherited = env::var_os("PATH").unwrap_or_default();
        let path = Path::new(BINARY)
            .parent()
            .map(Path::to_owned)
            .into_iter()
            .chain(env::split_paths(&inherited));
        let mut command = Command::new(program);
        command
            .env_clear()
            .current_dir(self.folder.path())
            .env("PATH", env::join_paths(path).unwrap());
        command.envs([("HOME", self.folder.path()), ("TMPDIR", self.folder.path())]);
        command.envs([("HANGMAN_STATE", "game.json"), ("TERM", "xterm"), ("LANG", "C.UTF-8")]);
        command.env("TZ", &self.zone);
        command
    }

    /// Builds a `hangman` command from `line`. Arguments are split at whitespace, except inside
    /// single quotes.
    pub(crate) fn command(&self, line: &str) -> Command {
        let mut command = self.program(BINARY);
        for (index, part) in line.split('\'').enumerate() {
            if index % 2 == 0 {
                command.args(part.split_whitespace());
            } else {
                command.arg(part);
            }
        }
        command
    }

    /// Runs `hangman` with the arguments in `line` and empty standard input.
    pub(crate) fn run(&self, line: &str) -> Run {
        self.pipe(line, "")
    }

    /// Runs `hangman` with the arguments in `line`, and pipes `input` to it.
    pub(crate) fn pipe(&self, line: &str, input: &str) -> Run {
        Run::of(&mut self.command(line), input)
    }

    /// Works like [`Scratch::pipe`], but the system kills the command after a minute of CPU time. A
    /// test of a slow input then fails instead of hanging. Only Unix has the limit.
    pub(crate) fn pipe_with_cpu_limit(&self, line: &str, input: &str) -> Run {
        if !cfg!(unix) {
            return self.pipe(line, input);
        }
        let script = format!("ulimit -t 60 && exec hangman {line}");
        Run::of(self.program("sh").args(["-c", &script]), input)
    }

    pub(crate) fn bash(&self, script: &str) -> Run {
        Run::of(self.program("bash").args(["-c", script]), "")
    }

    /// Runs `line`, asserts that it succeeds without a warning, and returns its output.
    #[track_caller]
    pub(crate) fn text(&self, line: &str) -> String {
        self.run(line).ok()
    }

    /// Runs `line` with `--json`, asserts that it succeeds, and parses its output.
    #[track_caller]
    pub(crate) fn json(&self, line: &str) -> Value {
        serde_json::from_str(&self.text(&format!("--json {line}"))).unwrap()
    }

    /// Runs `line` with `template` as its `--format`, asserts that it succeeds, and returns its
    /// output without the final newline.
    #[track_caller]
    pub(crate) fn fields(&self, line: &str, template: &str) -> String {
        self.text(&format!("--format '{template}' {line}")).trim_end_matches('\n').to_owned()
    }

    /// Runs `line`, and asserts that it fails with the error `code` and the matching exit status,
    /// and that it changes no file. Returns the error message.
    #[track_caller]
    pub(crate) fn refused(&self, line: &str, code: &str) -> String {
        let before = self.files();
        let status = match code {
            "no_game" | "game_over" | "daily_unfinished" => 1,
            "usage" | "invalid_guess" | "invalid_word" | "invalid_list" => 2,
            _ => 3,
        };
        let error: Value =
            serde_json::from_str(&self.run(&format!("--json {line}")).fails(status)).unwrap();
        assert_eq!(error["error"], code, "{line}: {error}");
        assert!(self.files() == before, "{line} changed a file");
        error["message"].as_str().unwrap().to_owned()
    }
}

/// Encodes a finished game as the history stores it: one line of JSON, Base64-encoded.
pub(crate) fn encode_history_entry(game: &Value) -> Value {
    BASE64.encode(format!("{game}\n").as_bytes()).into()
}

/// The result of a finished process.
#[derive(Debug)]
pub(crate) struct Run {
    /// The exit status, or `None` if a signal ended the process.
    pub(crate) status: Option<i32>,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

impl Run {
    /// Runs `command` to completion with `input` on its standard input.
    pub(crate) fn of(command: &mut Command, input: &str) -> Self {
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let mut stdin = child.stdin.take().unwrap();
        thread::scope(|scope| {
            // Ignore a failed write, because the program is allowed to stop reading early.
            scope.spawn(move || stdin.write_all(input.as_bytes()).ok());
            child.wait_with_output().unwrap().into()
        })
    }

    /// Asserts that the process succeeded with nothing on standard error. Returns standard output.
    #[track_caller]
    pub(crate) fn ok(self) -> String {
        assert!(self.status == Some(0) && self.stderr.is_empty(), "{self:#?}");
        self.stdout
    }

    /// Asserts that the process succeeded with a single warning that contains `warning`. Returns
    /// standard output.
    #[track_caller]
    pub(crate) fn warns(self, warning: &str) -> String {
        assert!(self.status == Some(0) && self.stderr.lines().count() == 1, "{self:#?}");
        assert_has(&self.stderr, &["warning", warning]);
        self.stdout
    }

    /// Asserts that the process exited with `status` and printed nothing on standard output.
    /// Returns standard error.
    #[track_caller]
    pub(crate) fn fails(self, status: i32) -> String {
        assert!(self.status == Some(status) && self.stdout.is_empty(), "{self:#?}");
        self.stderr
    }
}

impl From<Output> for Run {
    fn from(output: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            status: output.status.code(),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }
}

/// Asserts that `text` contains each of `parts`, in that order.
#[track_caller]
pub(crate) fn assert_has(text: &str, parts: &[&str]) {
    let mut rest = text;
    for part in parts {
        rest = rest
            .split_once(part)
            .unwrap_or_else(|| panic!("{part:?} is missing or out of order in:\n{text}"))
            .1;
    }
}
