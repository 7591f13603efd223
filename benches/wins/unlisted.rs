//! How often the hints win when the secret is in no list that they know.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::process::Command;
use std::thread;

use hangman::engine::{Game, Hint, Letter, Lives, Status, Word, WordList};
use siphasher::sip::SipHasher24;

use crate::shared::Result;

const GAMES: u32 = 2000;

pub(crate) fn report(mut words: Vec<Word>) -> Result<()> {
    // A shuffle that is the same on any machine.
    words.sort_by_cached_key(|word| SipHasher24::new().hash(word.as_str().as_bytes()));
    let (secrets, other_half) = words.split_at(words.len() / 2);
    let (default, vocabulary) = (built_in("all")?, built_in("english-all")?);
    let secrets = secrets.iter().filter(|it| !default.contains(it) && !vocabulary.contains(it));
    let secrets: Vec<&Word> = secrets.take(GAMES as usize).collect();

    println!("| List | Lives | By frequency, of {GAMES} | `hangman hint` |\n|---|---|---|---|");
    for (name, list) in [("The other half", other_half), ("The default", &default)] {
        let secrets = &secrets;
        let all_lives = [Lives::try_from(6)?, Lives::try_from(10)?];
        let wins = thread::scope(|scope| {
            let runs = all_lives.map(|lives| scope.spawn(move || wins(secrets, list, lives)));
            runs.map(|run| run.join().expect("a run panicked"))
        });
        for (lives, wins) in all_lives.into_iter().zip(wins) {
            let [by_frequency, by_hint] = wins.map(|won| 100.0 * f64::from(won) / f64::from(GAMES));
            println!("| {name} | {} | {by_frequency:.1}% | {by_hint:.1}% |", lives.get());
        }
    }
    Ok(())
}

fn built_in(list: &str) -> Result<Vec<Word>> {
    let no_save = tempfile::tempdir()?;
    let mut lists = Command::new(env!("CARGO_BIN_EXE_hangman"));
    lists.env_clear().args(["lists", list, "--state"]).arg(no_save.path().join("game.json"));
    Ok(String::from_utf8(lists.output()?.stdout)?.lines().flat_map(str::parse).collect())
}

/// The games won if the list's most used letter is played once no listed word fits, and
/// those won by the hints alone.
fn wins(secrets: &[&Word], list: &[Word], lives: Lives) -> [u32; 2] {
    let by_frequency = most_used_first(list);
    let list: WordList = list.iter().cloned().collect();
    // The same board gets the same hint, so each is worked out once.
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

fn most_used_first(list: &[Word]) -> Vec<Letter> {
    let uses = |c: char| list.iter().map(|word| word.as_str().matches(c).count()).sum::<usize>();
    let mut letters: Vec<char> = ('A'..='Z').collect();
    letters.sort_by_cached_key(|&c| Reverse(uses(c)));
    letters.iter().flat_map(|c| c.to_string().parse()).collect()
}
