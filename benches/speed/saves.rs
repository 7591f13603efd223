//! Prepares the saves that the timed commands start from.

use std::fs;

use data_encoding::BASE64;
use serde_json::Value;

use crate::job::{HANGMAN, Job};
use crate::shared::Result;

/// Returns the save of a player who has given up `games` games and then run `hangman` with
/// `arguments`.
pub(crate) fn save_after(games: usize, arguments: &[&str]) -> Result<Vec<u8>> {
    // Nine guesses in each game make the history a realistic size, but are too few to end a game.
    fs::write("moves.txt", "q\nz\nx\nj\nv\nk\nw\nb\ng\ngive-up\n")?;
    fs::write("game.json", "")?;
    for _ in 0..games {
        Job::new(HANGMAN.into(), &["play"]).run_with_input("moves.txt")?;
    }
    Job::new(HANGMAN.into(), arguments).milliseconds()?;
    Ok(fs::read("game.json")?)
}

/// Repeats the history of `save` until it has `games` games, and takes as many recent and missed
/// words from `dictionary`. Playing that many games would take many minutes.
pub(crate) fn with_games_repeated(save: &[u8], games: usize, dictionary: &str) -> Result<Vec<u8>> {
    let mut save: Value = serde_json::from_slice(save)?;
    let history = save["history"].as_array().ok_or("the save has no history")?;
    save["history"] = history.iter().cycle().take(games).cloned().collect();
    let words: String = dictionary.split_inclusive('\n').take(games).collect();
    save["missed"] = BASE64.encode(words.to_uppercase().as_bytes()).into();
    save["earlier"]["recent"] = save["missed"].clone();
    save["earlier"]["lost"] = games.into();
    save["game"]["number"] = (games + 1).into();
    Ok(serde_json::to_vec_pretty(&save)?)
}
