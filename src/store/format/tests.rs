//! Checks that no data is lost when a save is written and read back, or upgraded from an older
//! format.

use std::fs;
use std::path::Path;

use data_encoding::BASE64;
use rand::RngExt;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};

use super::{History, decode, encode};
use crate::engine::tests::{TODAY, for_seeds, random_deal, random_move};
use crate::engine::{Deal, Dealt, Event, ListName, Past, PlayerState, Turn};

#[test]
fn a_player_survives_the_round_trip_after_every_move() {
    for_seeds(50, |rng| {
        let mut previous = None;
        let mut history = History::default();
        let mut games = Vec::new();
        for moves in [3, 20, 0, 20] {
            let (mut deal, pool) = random_deal(rng);
            let name = *["a \"list\"\n.csv", "names\r", "-"].choose(rng).unwrap();
            deal.list_name = rng.random_bool(0.7).then(|| ListName::File(name.into()));
            let Turn { mut state, event } =
                PlayerState::deal(previous, &deal, &pool, TODAY, 0).unwrap();
            if let Event::Dealt(Dealt { retired: Some(game), .. }) = event {
                history.push(&game).unwrap();
                games.push(game);
            }
            for _ in 0..=moves {
                let save = decode(&encode(&state, &history).unwrap(), Path::new("")).unwrap();
                let loaded = save.state.unwrap();
                assert_eq!((&loaded.game, loaded.number()), (&state.game, state.number()));
                let parts = |Past { stats, daily, rounds, missed }| {
                    (stats, daily, rounds.into_value(), missed.into_value())
                };
                assert_eq!(parts(loaded.past().clone()), parts(state.past().clone()));
                assert_eq!(save.history.games().collect::<Vec<_>>(), games);
                if rng.random() {
                    state.game.count_hint(state.game.data().guesses.len());
                }
                random_move(&mut state.game, rng);
            }
            previous = Some(state);
        }
    });
}

/// Asserts that every field of `old`, except `version`, has the same value in `new`. `location`
/// identifies the field in a failure message.
fn assert_fields_kept(old: &Value, new: &Value, location: &str) {
    let Some(fields) = old.as_object() else { return assert_eq!(old, new, "{location}") };
    for (name, value) in fields.iter().filter(|(name, _)| *name != "version") {
        assert_fields_kept(value, &new[name], &format!("{location}.{name}"));
    }
}

/// Returns the JSON of the save at `path`, and the JSON that this release writes after loading it.
fn original_and_rewritten(path: &Path) -> (Value, Value) {
    let old = fs::read(path).unwrap();
    let save = decode(&old, path).unwrap();
    let new = encode(&save.state.unwrap(), &save.history).unwrap();
    (serde_json::from_slice(&old).unwrap(), serde_json::from_slice(&new).unwrap())
}

/// Decodes lines of words, and returns the words without the fields that follow them.
fn words(base64: &Value) -> Vec<String> {
    let text =
        String::from_utf8(BASE64.decode(base64.as_str().unwrap().as_bytes()).unwrap()).unwrap();
    text.lines().map(|line| line.split('\t').next().unwrap().to_owned()).collect()
}

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures");

#[test]
fn every_field_of_a_released_save_is_kept() {
    for format in ["format-1", "format-2", "format-3", "format-4", "format-5"] {
        for file in fs::read_dir(Path::new(FIXTURES).join(format)).unwrap() {
            let path = file.unwrap().path();
            let (mut old, mut new) = original_and_rewritten(&path);
            // Later formats add a language and a round to the words, and add the current secret to
            // the recent words.
            let secret = words(&new["game"]["secret"]);
            for save in [&mut old, &mut new] {
                let mut recent = words(&save["earlier"]["recent"]);
                recent.retain(|word| !secret.contains(word));
                save["earlier"]["recent"] = recent.into();
                if let Some(missed) = save.get_mut("missed") {
                    *missed = words(missed).into();
                }
                // They also put `./` before the name of a word file.
                for game in
                    save.get_mut("history").and_then(Value::as_array_mut).into_iter().flatten()
                {
                    *game = words(game).concat().replace("\"./", "\"").into();
                }
            }
            assert_fields_kept(&old, &new, &path.display().to_string());
        }
    }
}

#[test]
fn upgrading_fills_in_the_fields_that_an_older_format_lacks() {
    let (_, first) =
        original_and_rewritten(&Path::new(FIXTURES).join("format-1/long-history.json"));
    let game = json!({"language": null, "strict_accents": false, "day": null, "clue_kind": "text"});
    let days = json!({"played": 0, "won": 0, "best_streak": 0, "latest": []});
    assert_fields_kept(&json!({"game": game, "days": days, "history": []}), &first, "format 1");

    let (_, second) = original_and_rewritten(&Path::new(FIXTURES).join("format-2/days.json"));
    let latest = json!([
        {"day": "2026-12-24", "misses": 0, "streak": 1},
        {"day": "2026-12-25", "misses": 1, "streak": 2},
        {"day": "2026-12-26", "misses": 2, "streak": 0},
    ]);
    assert_eq!(second["days"], json!({"played": 3, "won": 2, "best_streak": 2, "latest": latest}));
}

#[test]
fn a_save_that_would_be_refused_for_its_size_is_not_written() {
    let (deal, pool) = random_deal(&mut rand::SeedableRng::seed_from_u64(0));
    let deal = Deal { list_name: Some(ListName::File("a".repeat(9 << 20))), ..deal };
    let state = PlayerState::deal(None, &deal, &pool, TODAY, 0).unwrap().state;
    assert!(encode(&state, &History::default()).unwrap_err().to_string().contains("8 MiB"));
}
