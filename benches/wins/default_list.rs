//! Measures how the hints do on the default list, with and without its clue.
//!
//! The library has no public way to give a game a clue, so these games are played with the binary.

use std::path::Path;
use std::process::Command;
use std::thread;

use crate::shared::Result;

/// The games are those of the seeds from 0 up to this number.
const GAMES: u32 = 2000;

/// Prints a Markdown table with one row for each way to deal.
pub(crate) fn report() -> Result<()> {
    println!(
        "| The default list | Misses per game | Won of {GAMES}, with 10 lives |\n|---|---|---|"
    );
    let deals = [("With the clue", &[][..]), ("With `--no-clue`", &["--no-clue"][..])];
    let totals = thread::scope(|scope| {
        let play = |options| move || play_all(options).map_err(|error| error.to_string());
        deals
            .map(|(_, options)| scope.spawn(play(options)))
            .map(|run| run.join().expect("a run panicked"))
    });
    for ((name, _), totals) in deals.into_iter().zip(totals) {
        let Totals { misses, won } = totals?;
        let per_game = |total: u32| f64::from(total) / f64::from(GAMES);
        println!("| {name} | {:.2} | {:.1}% |", per_game(misses), 100.0 * per_game(won));
    }
    Ok(())
}

#[derive(Default)]
struct Totals {
    misses: u32,
    won: u32,
}

/// Follows the hints through every game. `options` are passed to `hangman new`.
fn play_all(options: &[&str]) -> Result<Totals> {
    let scratch = tempfile::tempdir()?;
    let save = scratch.path().join("game.json");
    let mut totals = Totals::default();
    for seed in 0..GAMES {
        let mut status =
            field(&save, "status", &[&["new", "--seed", &seed.to_string()], options].concat())?;
        while status == "playing" {
            let letter = field(&save, "letter", &["hint"])?;
            status = field(&save, "status", &["guess", &letter])?;
        }
        totals.misses +=
            u32::try_from(field(&save, "wrong", &["show"])?.split_whitespace().count())?;
        totals.won += u32::from(status == "won");
    }
    Ok(totals)
}

/// Runs a command on `save`, and returns the field `name` of its answer.
fn field(save: &Path, name: &str, arguments: &[&str]) -> Result<String> {
    let mut hangman = Command::new(env!("CARGO_BIN_EXE_hangman"));
    hangman.env_clear().env("HANGMAN_STATE", save);
    let output = hangman.args(arguments).args(["--format", &format!("{{{name}}}")]).output()?;
    if !output.status.success() {
        return Err(String::from_utf8_lossy(&output.stderr).into());
    }
    Ok(String::from_utf8(output.stdout)?.trim_end().to_owned())
}
