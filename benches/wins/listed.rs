//! Compares the win rate of the hints with that of the usual strategy, which guesses the letter
//! that appears in the most words. Every word of a dictionary is the secret once.
//!
//! Games that have had the same answers so far get the same hint. The benchmark therefore walks the
//! tree of possible answers and asks for one hint at each node, instead of playing each game.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::thread;

use hangman::engine::{Game, Letter, Lives, Status, Word, WordList};

use crate::shared::Result;

/// A function that chooses the next letter, given the game, the words that still fit it, and the
/// guesses so far.
type Strategy = fn(&Game, &[Word], &[Letter]) -> Option<Letter>;

fn hint(game: &Game, _: &[Word], _: &[Letter]) -> Option<Letter> {
    game.view().hint().ok()?.letter
}

/// Chooses the untried letter that appears in the most words. Ties are broken alphabetically.
fn in_most_words(_: &Game, words: &[Word], guesses: &[Letter]) -> Option<Letter> {
    let letters = ('A'..='Z').filter_map(|c| Some((c, c.to_string().parse().ok()?)));
    let words_containing = |c: char| words.iter().filter(|word| word.as_str().contains(c)).count();
    let untried = letters.filter(|(_, letter)| !guesses.contains(letter));
    untried.min_by_key(|&(c, _)| Reverse(words_containing(c))).map(|(_, letter)| letter)
}

/// Prints a Markdown table with one row for each strategy.
pub(crate) fn report(words: &[Word]) -> Result<()> {
    let mut by_length: BTreeMap<usize, Vec<Word>> = BTreeMap::new();
    for word in words {
        by_length.entry(word.as_str().len()).or_default().push(word.clone());
    }
    let total = u32::try_from(by_length.values().flatten().count())?;
    let three_letter_words = by_length.get(&3).map_or(0, Vec::len);

    println!(
        "| Strategy | Won of {total}, with 6 lives | With 10 | \
         Three-letter words lost, of {three_letter_words}, with 6 lives |\n|---|---|---|---|"
    );
    let lives = [Lives::try_from(6)?, Lives::try_from(10)?];
    for (name, strategy) in
        [("The letter in most words", in_most_words as Strategy), ("`hangman hint`", hint)]
    {
        let play_all = |lives| -> Vec<u32> {
            by_length.values().map(|words| count_losses(strategy, words, lives, &[])).collect()
        };
        let [losses_with_six, losses_with_ten] = thread::scope(|scope| {
            let runs = lives.map(|lives| scope.spawn(move || play_all(lives)));
            runs.map(|run| run.join().expect("a run panicked"))
        });
        let percent_won =
            |lost: &[u32]| 100.0 * f64::from(total - lost.iter().sum::<u32>()) / f64::from(total);
        println!(
            "| {name} | {:.2}% | {:.2}% | {} |",
            percent_won(&losses_with_six),
            percent_won(&losses_with_ten),
            losses_with_six.first().unwrap_or(&0)
        );
    }
    Ok(())
}

/// Counts the games that `strategy` loses when each of `words` is the secret. All of `words` must
/// show the same pattern after `guesses`.
fn count_losses(strategy: Strategy, words: &[Word], lives: Lives, guesses: &[Letter]) -> u32 {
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
    let mut by_pattern: BTreeMap<String, Vec<Word>> = BTreeMap::new();
    for word in words {
        let pattern = replay(word, &WordList::default(), &guesses).view().pattern().to_owned();
        by_pattern.entry(pattern).or_default().push(word.clone());
    }
    by_pattern.values().map(|group| count_losses(strategy, group, lives, &guesses)).sum()
}
