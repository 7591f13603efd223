//! Measures how often the hints win when the secret is neither in the game's word list nor in the
//! built-in vocabulary that the hints learn from.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::process::Command;
use std::thread;

use hangman::engine::{Game, Hint, Letter, Lives, Status, Word, WordList};
use siphasher::sip::SipHasher24;

use crate::shared::Result;

const GAMES: u32 = 2000;

/// Prints a Markdown table with one row for each word list and number of lives. Half of `words`
/// supply the secrets, and the other half serve as one of the lists.
pub(crate) fn report(mut words: Vec<Word>) -> Result<()> {
    // Sorting by a hash shuffles the words in the same way on every machine.
    words.sort_by_cached_key(|word| SipHasher24::new().hash(word.as_str().as_bytes()));
    let (secrets, other_half) = words.split_at(words.len() / 2);
    let (default, vocabulary) = (built_in_words("all")?, built_in_words("english-all")?);
    let secrets = secrets.iter().filter(|it| !default.contains(it) && !vocabulary.contains(it));
    let secrets: Vec<&Word> = secrets.take(GAMES as usize).collect();

    println!("| List | Lives | By frequency, of {GAMES} | `hangman hint` |\n|---|---|---|---|");
    for (name, list) in [("The other half", other_half), ("The default", &default)] {
        let secrets = &secrets;
        let all_lives = [Lives::try_from(6)?, Lives::try_from(10)?];
        let wins = thread::scope(|scope| {
            let runs = all_lives.map(|lives| scope.spawn(move || count_wins(secrets, list, lives)));
            runs.map(|run| run.join().expect("a run panicked"))
        });
        for (lives, wins) in all_lives.into_iter().zip(wins) {
            let [by_frequency, by_hint] = wins.map(|won| 100.0 * f64::from(won) / f64::from(GAMES));
            println!("| {name} | {} | {by_frequency:.1}% | {by_hint:.1}% |", lives.get());
        }
    }
    Ok(())
}

/// Returns the words of a built-in list, as `hangman lists` prints them.
fn built_in_words(list: &str) -> Result<Vec<Word>> {
    let scratch = tempfile::tempdir()?;
    let mut lists = Command::new(env!("CARGO_BIN_EXE_hangman"));
    lists.env_clear().args(["lists", list, "--state"]).arg(scratch.path().join("game.json"));
    Ok(String::from_utf8(lists.output()?.stdout)?.lines().flat_map(str::parse).collect())
}

/// Plays each of `secrets` with two strategies, and returns the number of wins for each. The first
/// strategy follows the hints until no listed word fits, and then guesses letters in order of their
/// frequency in `list`. The second always follows the hints.
fn count_wins(secrets: &[&Word], list: &[Word], lives: Lives) -> [u32; 2] {
    let by_frequency = letters_by_frequency(list);
    let list: WordList = list.iter().cloned().collect();
    // The same board always gets the same hint, so hints are cached.
    let mut hints: HashMap<(String, Vec<Letter>), Hint> = HashMap::new();
    let mut is_won = |secret: &Word, falls_back: bool| {
        let mut game = Game::new(secret.clone(), lives, &list);
        let mut guesses = Vec::new();
        while game.status() == Status::Playing {
            let view = game.view();
            let board = (view.pattern().to_owned(), guesses.clone());
            let hint = hints.entry(board).or_insert_with(|| view.hint().expect("it is running"));
            let letter = if falls_back && hint.candidates == 0 {
                by_frequency.iter().copied().find(|letter| !guesses.contains(letter))
            } else {
                hint.letter
            };
            let letter = letter.expect("a letter is left");
            game.guess(letter).expect("it is running");
            guesses.push(letter);
        }
        game.status() == Status::Won
    };
    [true, false].map(|falls_back| secrets.iter().map(|it| u32::from(is_won(it, falls_back))).sum())
}

/// Returns the letters A to Z, starting with the one that occurs most often in `list`.
fn letters_by_frequency(list: &[Word]) -> Vec<Letter> {
    let occurrences =
        |c: char| list.iter().map(|word| word.as_str().matches(c).count()).sum::<usize>();
    let mut letters: Vec<char> = ('A'..='Z').collect();
    letters.sort_by_cached_key(|&c| Reverse(occurrences(c)));
    letters.iter().flat_map(|c| c.to_string().parse()).collect()
}
