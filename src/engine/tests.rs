//! Property tests that play whole games on small random word lists.

use std::collections::{BTreeMap, BTreeSet};
use std::panic::{AssertUnwindSafe, catch_unwind};

use jiff::civil::{Date, date};
use proptest::test_runner::{Config, RngSeed};
use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use super::{
    ClueChoice, Deal, Game, IfUnfinished, Letter, LetterRules, Lives, Outcome, Pick, PlayerState,
    Pool, Status, Word, WordList,
};

/// The date of every deal in a test that does not care about dates.
pub(crate) const TODAY: Date = date(2026, 12, 26);

/// Runs `check` `rounds` times, each with a differently seeded generator. A failure reports the
/// seed.
pub(crate) fn for_seeds(rounds: u64, mut check: impl FnMut(&mut StdRng)) {
    for seed in 0..rounds {
        let round = AssertUnwindSafe(|| check(&mut StdRng::seed_from_u64(seed)));
        assert!(catch_unwind(round).is_ok(), "the property fails for seed {seed}");
    }
}

/// Returns a proptest configuration with a fixed seed, so that every run tests the same cases. A
/// failing input is printed rather than saved to a file.
pub(crate) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(0), failure_persistence: None, ..Config::default() }
}

fn random_word(rng: &mut StdRng) -> Word {
    let pieces = ["a", "b", "c", "d", "e", "f", "é", "Й", "q\u{301}", "a-", "b 1"];
    (0..3).map(|_| *pieces.choose(rng).unwrap()).collect::<String>().parse().unwrap()
}

fn random_letter(rng: &mut StdRng) -> Letter {
    let strict_rules = LetterRules::new(None, true);
    strict_rules
        .letter(["a", "b", "c", "d", "e", "é", "f", "й", "q", "x", "y"].choose(rng).unwrap())
        .unwrap()
}

pub(super) fn default_deal(pick: Pick) -> Deal {
    Deal {
        pick,
        length: 0..=usize::MAX,
        difficulty: None,
        lives: Lives::default(),
        clue: ClueChoice::Listed,
        evil: false,
        rules: LetterRules::default(),
        if_unfinished: IfUnfinished::Abandon,
        list_name: None,
    }
}

pub(crate) fn random_deal(rng: &mut StdRng) -> (Deal, Pool) {
    let list = (0..rng.random_range(1..60)).map(|_| random_word(rng)).collect();
    let lives = rng.random_range(1..8).try_into().unwrap();
    let language = ["ru", "cs", "de", ""].choose(rng).unwrap().parse().ok();
    let rules = LetterRules::new(language, rng.random());
    let deal = Deal { lives, rules, evil: rng.random(), ..default_deal(Pick::Random) };
    let pool = deal.pool(list);
    (deal, pool)
}

fn first_game(deal: &Deal, pool: &Pool) -> Game {
    PlayerState::deal(None, deal, pool, TODAY, 0).unwrap().state.game
}

/// Tries a random move, which may be illegal, and returns whether the game accepted it as a new
/// move.
pub(crate) fn random_move(game: &mut Game, rng: &mut StdRng) -> bool {
    let outcome = match rng.random_range(0..30) {
        0 => return game.give_up().is_ok(),
        1 => game.solve("toolong".parse().unwrap()),
        2..6 => game.solve(random_word(rng)),
        _ => game.guess(random_letter(rng)),
    };
    outcome.is_ok_and(|outcome| outcome != Outcome::Repeat)
}

#[test]
fn the_order_of_hits_never_changes_the_result() {
    for_seeds(200, |rng| {
        let secret = random_word(rng);
        let mut letters: Vec<Letter> =
            secret.letters(LetterRules::default()).filter(|_| rng.random_bool(0.8)).collect();
        let mut result = || {
            letters.shuffle(rng);
            let mut game = Game::new(secret.clone(), Lives::default(), &WordList::default());
            for &letter in &letters {
                assert_ne!(game.guess(letter).unwrap(), Outcome::Miss);
            }
            (game.status(), game.view().pattern().to_owned(), game.view().lives_left())
        };
        assert_eq!(result(), result());
    });
}

#[test]
fn lives_never_increase_and_a_rejected_move_changes_nothing() {
    for_seeds(300, |rng| {
        let (deal, pool) = random_deal(rng);
        let mut game = first_game(&deal, &pool);
        for _ in 0..20 {
            let before = game.clone();
            assert_eq!(random_move(&mut game, rng), game != before);
            let lives = before.view().lives_left();
            assert!((lives.saturating_sub(1)..=lives).contains(&game.view().lives_left()));
        }
    });
}

#[test]
fn an_evil_host_ends_on_a_listed_word_that_agrees_with_every_answer() {
    for_seeds(500, |rng| {
        let (deal, pool) = random_deal(rng);
        let deal = Deal { evil: true, ..deal };
        let mut evil = first_game(&deal, &pool);
        let moves = rng.random();
        let answers = |game: &mut Game| -> Vec<_> {
            let mut rng = StdRng::seed_from_u64(moves);
            let mut answer =
                || (random_move(game, &mut rng), game.view().pattern().to_owned(), game.misses());
            (0..200).map(|_| answer()).collect()
        };
        let given = answers(&mut evil);
        let word = evil.view().word().unwrap();
        assert!(pool.words().any(|listed| listed == word));
        assert_eq!(
            given,
            answers(&mut Game::with_rules(
                word.clone(),
                deal.lives,
                pool.list(),
                deal.rules,
                false
            ))
        );
    });
}

#[test]
fn an_evil_host_keeps_the_largest_family_and_prefers_a_miss() {
    let after = |words: &str, lives: u8, act: fn(&mut Game) -> Outcome| {
        let deal = default_deal(Pick::Random);
        let deal = Deal { evil: true, lives: lives.try_into().unwrap(), ..deal };
        act(&mut first_game(&deal, &deal.pool(words.split(' ').flat_map(str::parse).collect())))
    };
    let guess_a = |game: &mut Game| game.guess("a".parse().unwrap()).unwrap();
    assert_eq!(after("cat bat dog", 2, guess_a), Outcome::Hit(1));
    assert_eq!(after("cat bat dog", 1, guess_a), Outcome::Miss);
    assert_eq!(after("cat bat dog hog", 2, guess_a), Outcome::Miss);
    let solve_cat = |game: &mut Game| game.solve("cat".parse().unwrap()).unwrap();
    assert_eq!(after("cat càt dog", 2, solve_cat), Outcome::Miss);
    assert_eq!(after("cat", 1, solve_cat), Outcome::Hit(3));
}

/// Deals `games` games in a row from a list of `size` words, and returns their secrets.
fn deal_secrets(size: usize, games: usize, rng: &mut StdRng) -> Vec<Word> {
    let list = (0..size).flat_map(|number| format!("w{number}").parse()).collect();
    let deal = default_deal(Pick::Random);
    let pool = deal.pool(list);
    let mut state = None;
    let mut next = || {
        state = PlayerState::deal(state.take(), &deal, &pool, TODAY, rng.random())
            .ok()
            .map(|turn| turn.state);
        state.as_ref().unwrap().game.data().secret.clone()
    };
    (0..games).map(|_| next()).collect()
}

#[test]
fn a_word_is_not_repeated_until_the_list_runs_out() {
    let rng = &mut StdRng::seed_from_u64(0);
    let all_differ = |words: &[Word]| words.iter().collect::<BTreeSet<_>>().len() == words.len();
    let short = deal_secrets(7, 700, rng);
    assert!(short.chunks(7).all(all_differ) && short.windows(2).all(all_differ));
    assert!(deal_secrets(618, 1236, rng).chunks(618).all(all_differ));
    assert_eq!(deal_secrets(1, 3, rng).len(), 3);
}

#[test]
fn consecutive_seeds_pick_words_evenly() {
    let list: WordList = ('a'..='t').flat_map(|letter| format!("word{letter}").parse()).collect();
    let numbers = (1..=3360).map(|number| number.to_string());
    let dates = (2020..2030).flat_map(|y| {
        (1..=12).flat_map(move |m| (1..=28).map(move |d| format!("{y}-{m:02}-{d:02}")))
    });
    for seeds in [numbers.collect::<Vec<_>>(), dates.collect()] {
        let words: Vec<_> = seeds
            .iter()
            .map(|seed| super::letters::seed::lowest_hash(seed, list.words()))
            .collect();
        let mut counts = BTreeMap::new();
        for word in &words {
            *counts.entry(word).or_insert(0) += 1;
        }
        // Each word's count should be about 168, with a standard deviation of 13. So should the
        // number of times that two consecutive seeds pick the same word.
        let repeats = words.windows(2).filter(|pair| pair[0] == pair[1]).count();
        assert_eq!(counts.len(), 20);
        assert!(
            counts.values().chain([&repeats]).all(|count| (120..=216).contains(count)),
            "{counts:?} {repeats}"
        );
    }
}

/// Finds by brute force the fewest of `games` that must be lost if every guess comes from
/// `choices`. All of the games must show the same board.
fn fewest_lost(games: &[Game], choices: &dyn Fn(&Game) -> Vec<Letter>) -> usize {
    match games[0].status() {
        Status::Playing => {}
        Status::Won => return 0,
        Status::Lost => return games.len(),
    }
    let after = |letter| {
        let mut families: BTreeMap<String, Vec<Game>> = BTreeMap::new();
        for mut game in games.iter().cloned() {
            game.guess(letter).unwrap();
            families.entry(game.view().pattern().to_owned()).or_default().push(game);
        }
        families.values().map(|family| fewest_lost(family, choices)).sum()
    };
    choices(&games[0]).into_iter().map(after).min().unwrap()
}

#[test]
fn hints_lose_no_more_than_brute_force() {
    let letters = ['a', 'b', 'c', 'd', 'e', 'é', 'f'];
    let mut total = 0;
    for_seeds(60, |rng| {
        let length = rng.random_range(2..=3);
        let word = |_| {
            (0..length).map(|_| letters.choose(rng).unwrap()).collect::<String>().parse().unwrap()
        };
        let words: BTreeSet<Word> = (0..14).map(word).collect();
        let lives = Lives::try_from(rng.random_range(1..=3)).unwrap();
        let games = |list: &WordList| {
            words.iter().map(|word| Game::new(word.clone(), lives, list)).collect::<Vec<_>>()
        };
        let best = fewest_lost(&games(&WordList::default()), &|game| {
            game.view()
                .available_letters()
                .flatten()
                .take_while(|letter| letter.as_char() <= 'F')
                .collect()
        });
        let hinted = fewest_lost(&games(&words.iter().cloned().collect()), &|game| {
            game.view().hint().unwrap().letter.into_iter().collect()
        });
        assert_eq!(hinted, best);
        total += best;
    });
    assert!(total > 60, "the lists are too easy to tell strategies apart");
}
