//! How often the hints win, playing every word of a dictionary once.
//!
//! Games that have had the same answers get the same hint, so this walks the
//! tree of answers and asks once at each node.

#![expect(clippy::print_stdout, reason = "the report is the output")]

mod shared;

use std::collections::BTreeMap;
use std::{fs, thread};

use hangman::engine::{Game, Letter, Lives, Status, Word, WordList};
use shared::{Result, dictionary};

fn main() -> Result<()> {
    let text = fs::read_to_string(dictionary("wamerican", "american-english")?)?;
    let mut by_length: BTreeMap<usize, Vec<Word>> = BTreeMap::new();
    for line in
        text.lines().filter(|line| line.len() >= 3 && line.bytes().all(|b| b.is_ascii_lowercase()))
    {
        by_length.entry(line.len()).or_default().push(line.parse()?);
    }
    let total = u32::try_from(by_length.values().flatten().count())?;
    let short = by_length.get(&3).map_or(0, Vec::len);

    let play_all = |lives: Lives| -> Vec<u32> {
        by_length.values().map(|words| losses(words, lives, &[])).collect()
    };
    let lives = [Lives::try_from(6)?, Lives::try_from(10)?];
    let results = thread::scope(|scope| {
        lives
            .map(|lives| scope.spawn(move || play_all(lives)))
            .map(|run| run.join().expect("a run panicked"))
    });

    println!(
        "| Lives | Won, of {total} | Lost | Three-letter words lost, of {short} |\n|---|---|---|---|"
    );
    for (lives, lost) in lives.iter().zip(results) {
        let all: u32 = lost.iter().sum();
        let won = 100.0 * f64::from(total - all) / f64::from(total);
        println!("| {} | {won:.2}% | {all} | {} |", lives.get(), lost.first().unwrap_or(&0));
    }
    Ok(())
}

/// How many of `words`, which all gave the same answers to `guesses`, end in a loss.
fn losses(words: &[Word], lives: Lives, guesses: &[Letter]) -> u32 {
    let replay = |word: &Word, list: &WordList, guesses: &[Letter]| {
        let mut game = Game::new(word.clone(), lives, list);
        for &letter in guesses {
            game.guess(letter).expect("the game is running");
        }
        game
    };
    let game = replay(&words[0], &words.iter().cloned().collect(), guesses);
    match game.status() {
        Status::Playing => {}
        Status::Won => return 0,
        Status::Lost => return words.len().try_into().expect("the total fits"),
    }
    let letter = game.view().hint().ok().and_then(|hint| hint.letter).expect("a listed word fits");
    let guesses = [guesses, &[letter]].concat();
    let mut families: BTreeMap<String, Vec<Word>> = BTreeMap::new();
    for word in words {
        let pattern = replay(word, &WordList::default(), &guesses).view().pattern().to_owned();
        families.entry(pattern).or_default().push(word.clone());
    }
    families.values().map(|family| losses(family, lives, &guesses)).sum()
}
