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
    let text = fs::read_to_string(dictionary("wamerican", "american-english")?)?;
    let is_plain = |line: &&str| line.len() >= 3 && line.bytes().all(|b| b.is_ascii_lowercase());
    let words: Vec<Word> = text.lines().filter(is_plain).flat_map(str::parse).collect();
    default_list::report()?;
    println!();
    listed::report(&words)?;
    println!();
    unlisted::report(words)
}
