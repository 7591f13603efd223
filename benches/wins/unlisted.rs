//! Measures how often the hints win when the secret is neither in the game's word list nor in the
//! built-in words that the hints learn from.

use std::collections::{HashMap, HashSet};
use std::process::Command;
use std::thread;

use hangman::engine::{Game, Letter, Lives, Status, Word, WordList};
use siphasher::sip::SipHasher24;

use crate::shared::Result;

/// Prints a Markdown table with one row for each word list.
pub(crate) fn report(web2: Vec<Word>, english: Vec<Word>, spanish: Vec<Word>) -> Result<()> {
    let default = built_in_words("all")?;
    let known: HashSet<Word> =
        default.iter().cloned().chain(built_in_words("english-all")?).collect();
    let [web2, english, spanish] = [web2, english, spanish].map(shuffled);
    let (web2_list, web2_others) = web2.split_at(200_000);
    let (english_others, english_list) = english.split_at(english.len() / 2);
    let (spanish_others, spanish_list) = spanish.split_at(spanish.len() / 2);

    println!("| The game's list | Games | Won with 6 lives | With 10 |\n|---|---|---|---|");
    let all_lives = [Lives::try_from(6)?, Lives::try_from(10)?];
    for (name, list, others, games) in [
        ("200,000 words of `web2`", web2_list, web2_others, 3000_u32),
        ("Half of `wamerican`", english_list, english_others, 2000),
        ("The default list", &default, english_others, 2000),
        ("Half of `wspanish`", spanish_list, spanish_others, 2000),
    ] {
        let secrets = || others.iter().filter(|word| !known.contains(word)).take(games as usize);
        let [six, ten] = thread::scope(|scope| {
            let runs =
                all_lives.map(|lives| scope.spawn(move || count_wins(secrets(), list, lives)));
            runs.map(|run| {
                100.0 * f64::from(run.join().expect("a run panicked")) / f64::from(games)
            })
        });
        println!("| {name} | {games} | {six:.1}% | {ten:.1}% |");
    }
    Ok(())
}

/// Removes duplicates, and shuffles the words in the same way on every machine.
fn shuffled(mut words: Vec<Word>) -> Vec<Word> {
    words.sort_by_cached_key(|word| SipHasher24::new().hash(word.as_str().as_bytes()));
    words.dedup();
    words
}

/// Returns the words of a built-in list, as `hangman lists` prints them.
fn built_in_words(list: &str) -> Result<Vec<Word>> {
    let scratch = tempfile::tempdir()?;
    let mut lists = Command::new(env!("CARGO_BIN_EXE_hangman"));
    lists.env_clear().args(["lists", list, "--state"]).arg(scratch.path().join("game.json"));
    Ok(String::from_utf8(lists.output()?.stdout)?.lines().flat_map(str::parse).collect())
}

/// Follows the hints in a game for each of `secrets`, and returns the number of wins.
fn count_wins<'a>(secrets: impl Iterator<Item = &'a Word>, list: &[Word], lives: Lives) -> u32 {
    // A game sorts its list, which is much faster if it is sorted already.
    let mut list = list.to_vec();
    list.sort();
    let list: WordList = list.into_iter().collect();
    // The same board always gets the same hint, so hints are cached.
    let mut hints: HashMap<(String, Vec<Letter>), Letter> = HashMap::new();
    let mut model = None;
    let is_won = |secret: &Word| {
        let mut game = Game::new(secret.clone(), lives, &list);
        let mut guesses = Vec::new();
        while game.status() == Status::Playing {
            let view = game.view();
            let hint = || {
                view.hint_with(&mut model).ok().and_then(|it| it.letter).expect("a letter is left")
            };
            let letter =
                *hints.entry((view.pattern().to_owned(), guesses.clone())).or_insert_with(hint);
            game.guess(letter).expect("it is running");
            guesses.push(letter);
        }
        u32::from(game.status() == Status::Won)
    };
    secrets.map(is_won).sum()
}
