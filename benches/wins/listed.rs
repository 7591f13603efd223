//! How often the hints win, beside the usual strategy, playing every word of a dictionary once.
//!
//! Games that have had the same answers get the same hint, so this walks the
//! tree of answers and asks once at each node.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::thread;

use hangman::engine::{Game, Letter, Lives, Status, Word, WordList};

use crate::shared::Result;

/// The next letter, from a game, the words that fit it and its guesses.
type Strategy = fn(&Game, &[Word], &[Letter]) -> Option<Letter>;

fn hint(game: &Game, _: &[Word], _: &[Letter]) -> Option<Letter> {
    game.view().hint().ok()?.letter
}

/// A tie goes to the earlier letter.
fn in_most_words(_: &Game, words: &[Word], guesses: &[Letter]) -> Option<Letter> {
    let letters = ('A'..='Z').filter_map(|c| Some((c, c.to_string().parse().ok()?)));
    let holding = |c: char| words.iter().filter(|word| word.as_str().contains(c)).count();
    let untried = letters.filter(|(_, letter)| !guesses.contains(letter));
    untried.min_by_key(|&(c, _)| Reverse(holding(c))).map(|(_, letter)| letter)
}

pub(crate) fn report(words: &[Word]) -> Result<()> {
    let mut by_length: BTreeMap<usize, Vec<Word>> = BTreeMap::new();
    for word in words {
        by_length.entry(word.as_str().len()).or_default().push(word.clone());
    }
    let total = u32::try_from(by_length.values().flatten().count())?;
    let short = by_length.get(&3).map_or(0, Vec::len);

    println!(
        "| Strategy | Won of {total}, with 6 lives | With 10 | Three-letter words lost, of {short}, with 6 lives |\n|---|---|---|---|"
    );
    let lives = [Lives::try_from(6)?, Lives::try_from(10)?];
    for (name, strategy) in
        [("The letter in most words", in_most_words as Strategy), ("`hangman hint`", hint)]
    {
        let play_all = |lives| -> Vec<u32> {
            by_length.values().map(|words| losses(strategy, words, lives, &[])).collect()
        };
        let [six, ten] = thread::scope(|scope| {
            let runs = lives.map(|lives| scope.spawn(move || play_all(lives)));
            runs.map(|run| run.join().expect("a run panicked"))
        });
        let won =
            |lost: &[u32]| 100.0 * f64::from(total - lost.iter().sum::<u32>()) / f64::from(total);
        println!(
            "| {name} | {:.2}% | {:.2}% | {} |",
            won(&six),
            won(&ten),
            six.first().unwrap_or(&0)
        );
    }
    Ok(())
}

/// How many of `words`, which all gave the same answers to `guesses`, end in a loss.
fn losses(strategy: Strategy, words: &[Word], lives: Lives, guesses: &[Letter]) -> u32 {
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
    let letter = strategy(&game, words, guesses).expect("a listed word fits");
    let guesses = [guesses, &[letter]].concat();
    let mut families: BTreeMap<String, Vec<Word>> = BTreeMap::new();
    for word in words {
        let pattern = replay(word, &WordList::default(), &guesses).view().pattern().to_owned();
        families.entry(pattern).or_default().push(word.clone());
    }
    families.values().map(|family| losses(strategy, family, lives, &guesses)).sum()
}
