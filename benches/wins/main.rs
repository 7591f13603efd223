//! Measures how often a player who follows the hints wins, both when the secret is in the word list
//! and when it is not, and how much the clue of the default list helps.

#![expect(clippy::print_stdout, reason = "the report is the output")]

mod default_list;
mod listed;
#[path = "../shared/mod.rs"]
mod shared;
mod unlisted;

use std::fs;

use hangman::engine::Word;
use shared::{Result, dictionary};

fn main() -> Result<()> {
    let is_plain = |line: &str| line.chars().count() >= 3 && line.chars().all(char::is_lowercase);
    let english = words("wamerican", "american-english", |line| is_plain(line) && line.is_ascii())?;
    let web2 = words("miscfiles", "web2", |line| line.chars().all(char::is_alphabetic))?;
    unlisted::report(web2, english.clone(), words("wspanish", "spanish", is_plain)?)?;
    println!();
    listed::report(&english)?;
    println!();
    default_list::report()
}

/// Returns the lines of a Debian dictionary for which `is_kept` is true.
fn words(package: &str, file: &str, is_kept: impl Fn(&str) -> bool) -> Result<Vec<Word>> {
    let text = fs::read_to_string(dictionary(package, file)?)?;
    Ok(text.lines().filter(|line| is_kept(line)).flat_map(str::parse).collect())
}
