//! How often a player who follows the hints misses at each difficulty, through the real binary.

#![expect(clippy::print_stdout, reason = "the report is the output")]

mod shared;

use std::process::Command;

use shared::{Result, dictionary};

const GAMES: u32 = 400;

fn main() -> Result<()> {
    let english = dictionary("wamerican", "american-english")?;
    let english = english.to_string_lossy();
    println!("| Difficulty | Misses a game, of {GAMES} | Ratio to `easy` |\n|---|---|---|");
    let mut easy = None;
    for level in ["easy", "medium", "hard"] {
        let scratch = tempfile::tempdir()?;
        let ask = |args: &[&str], field: &str| -> Result<String> {
            let mut command = Command::new(env!("CARGO_BIN_EXE_hangman"));
            command.env_clear().env("HANGMAN_STATE", scratch.path().join("game.json"));
            let output = command.args(args).args(["--format", field]).output()?;
            if !output.status.success() {
                return Err(String::from_utf8_lossy(&output.stderr).into());
            }
            Ok(String::from_utf8(output.stdout)?.trim_end().to_owned())
        };
        for _ in 0..GAMES {
            let mut status = ask(&["new", "--list", &english, "--difficulty", level], "{status}")?;
            while status == "playing" {
                status = ask(&["guess", &ask(&["hint"], "{letter}")?], "{status}")?;
            }
        }
        let misses: f64 = ask(&["stats"], "{mean_wrong}")?.parse()?;
        println!("| `{level}` | {misses:.2} | {:.2}× |", misses / *easy.get_or_insert(misses));
    }
    Ok(())
}
