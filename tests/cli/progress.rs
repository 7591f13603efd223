//! Tests the progress through a list that `stats` shows.

use crate::harness::{Run, Scratch, assert_has};

const FIELDS: &str = "{list}|{list_size}|{list_missed}|{list_won}|{list_unplayed}";

/// Returns a save in which YAK and then OX are missed, CAT is won, and NEWT is unplayed.
fn with_some_progress() -> Scratch {
    let game = Scratch::new();
    game.write("w.csv", "word,clue\nox,pulls\nyak,is hairy\ncat,purrs\nnewt,swims\nox,pulls");
    for (word, end) in [
        ("ox", "solve ox"),
        ("yak", "give-up"),
        ("ox", "give-up"),
        ("elk", "solve elk"),
        ("cat", "give-up"),
        ("cat", "solve cat"),
    ] {
        game.text(&format!("new --word {word}"));
        game.text(end);
    }
    game
}

#[test]
fn stats_shows_a_bar_and_the_words_to_practise() {
    let game = with_some_progress();
    assert_eq!(game.fields("stats --list w.csv", FIELDS), "w.csv|4|YAK OX|1|1");
    let expected = "\n\n\
        Your progress in w.csv: 1 of 4\n\
        [##########xxxxxxxxxxxxxxxxxxxx----------]\n\
        # Won: 1    x To practise: 2    - Not played yet: 1\n\n\
        2 missed words of this list are waiting. Practise them with\n\
        `hangman play --missed --list w.csv`.\n  YAK  is hairy\n  OX   pulls\n";
    assert_eq!(
        game.text("stats --list w.csv"),
        game.text("stats").trim_end().to_owned() + expected
    );
    let plain = game.text("stats --list w.csv --style plain");
    assert!(plain.contains("Won: 1.\nTo practise: 2.") && !plain.contains('#'), "{plain}");
}

#[test]
fn the_unfinished_game_changes_nothing() {
    let game = with_some_progress();
    let before = game.text("stats --list w.csv");
    for options in ["--word cat", "--word newt", "--list w.csv --missed"] {
        game.text(&format!("new {options}"));
        assert_eq!(game.text("stats --list w.csv"), before, "{options}");
    }
    game.text("solve yak");
    assert_eq!(game.fields("stats --list w.csv", FIELDS), "w.csv|4|OX|2|1");
}

#[test]
fn the_list_is_resolved_as_for_new_but_has_no_default() {
    let game = Scratch::new();
    assert_eq!(game.fields("stats", FIELDS), "||||");
    assert_eq!(game.fields("stats --language fi", FIELDS), "||||");
    assert_eq!(game.fields("stats --language de", "{list} {list_won}"), "german 0");
    assert_eq!(game.fields("stats --list all", "{list}"), "all");
    let with_list =
        |list| Run::of(game.command("stats --format {list}").env("HANGMAN_LIST", list), "");
    assert_eq!(with_list("food").ok(), "food\n");
    assert_eq!(with_list("-").ok(), "\n");

    game.write("w.csv", "no,de,en\n1,Kuh,cow");
    for line in ["set --list w.csv --columns en,de", "new", "give-up"] {
        game.text(line);
    }
    assert_has(&game.text("stats"), &["w.csv: 0 of 1", "COW  Kuh"]);
}

#[test]
fn built_in_clues_are_translated() {
    let game = Scratch::after(&["new --word Hund --language de", "give-up"]);
    assert_has(&game.text("stats --list german-animals --locale es"), &["HUND  perro"]);
}

#[test]
fn an_unreadable_list_is_an_error_only_if_it_was_typed() {
    let game = with_some_progress();
    game.text("set --list w.csv");
    std::fs::remove_file(game.path("w.csv")).unwrap();
    assert_eq!(game.run("stats --format {played}:{list}").warns("w.csv"), "6:\n");
    game.refused("stats --list w.csv", "invalid_list");
}

#[test]
fn the_win_rate_is_100_or_0_percent_only_if_that_is_exact() {
    let game = Scratch::after(&["new --word a"]);
    game.add_won_games(200);
    assert_has(&game.text("stats"), &[" 100%"]);
    game.text("give-up");
    assert_has(&game.text("stats"), &[" 99%"]);

    let game = Scratch::after(&["new --word a", "give-up", "new --word a"]);
    let save = game.read("game.json").replace(r#""lost": 1"#, r#""lost": 300"#);
    game.write("game.json", save.replace(r#""number": 2"#, r#""number": 301"#));
    assert_has(&game.text("stats"), &[" 0%"]);
    game.text("guess a");
    assert_has(&game.text("stats"), &[" 1%"]);
}
