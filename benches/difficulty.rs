//! Measures how many misses a player who follows the hints makes at each difficulty. The games are
//! played through the real binary.

#![expect(clippy::print_stdout, reason = "the report is the output")]

mod shared;

use std::process::Command;

use shared::{Result, dictionary};

const GAMES: u32 = 400;

fn main() -> Result<()> {
    let english = dictionary("wamerican", "american-english")?;
    let english = english.to_string_lossy();
    println!("| Difficulty | Misses per game, of {GAMES} | Ratio to `easy` |\n|---|---|---|");
    let mut easy_misses = None;
    for level in ["easy", "medium", "hard"] {
        let scratch = tempfile::tempdir()?;
        let run = |args: &[&str], template: &str| -> Result<String> {
            let mut command = Command::new(env!("CARGO_BIN_EXE_hangman"));
            command.env_clear().env("HANGMAN_STATE", scratch.path().join("game.json"));
            let output = command.args(args).args(["--format", template]).output()?;
            if !output.status.success() {
                return Err(String::from_utf8_lossy(&output.stderr).into());
            }
            Ok(String::from_utf8(output.stdout)?.trim_end().to_owned())
        };
        for _ in 0..GAMES {
            let mut status = run(&["new", "--list", &english, "--difficulty", level], "{status}")?;
            while status == "playing" {
                status = run(&["guess", &run(&["hint"], "{letter}")?], "{status}")?;
            }
        }
        let misses: f64 = run(&["stats"], "{mean_wrong}")?.parse()?;
        println!(
            "| `{level}` | {misses:.2} | {:.2}× |",
            misses / *easy_misses.get_or_insert(misses)
        );
    }
    Ok(())
}
