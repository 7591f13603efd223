//! Tests `--resume`, which deals only if no game is running.

use std::process::{Child, Stdio};

use crate::harness::{Run, Scratch, assert_has};

#[test]
fn twenty_concurrent_commands_deal_only_one_game() {
    for option in ["--daily", "--resume"] {
        let game = Scratch::new();
        let line = format!("new {option} --format '{{game}} {{dealt}}'");
        let children: Vec<Child> =
            (0..20).map(|_| game.command(&line).stdout(Stdio::piped()).spawn().unwrap()).collect();
        let mut answers: Vec<_> =
            children.into_iter().map(|it| Run::from(it.wait_with_output().unwrap()).ok()).collect();
        answers.sort();
        assert_eq!(answers.concat(), "1 false\n".repeat(19) + "1 true\n");
    }
}

#[test]
fn resume_deals_only_if_no_game_is_running() {
    let game = Scratch::after(&["new --word ox"]);
    assert_eq!(game.text("new --resume --word cat"), game.text("show"));
    game.pipe("play --resume --word cat", "o\nx\n").ok();
    assert_eq!(game.fields("new --resume --word cat", "{game} {dealt} {pattern}"), "2 true ___");
    assert_eq!(game.fields("history", "{status}"), "won");
}

#[test]
fn resuming_a_game_does_not_need_the_word_list() {
    let game = Scratch::after(&["new --word ox"]);
    let without_list =
        |line, input| Run::of(game.command(line).env("HANGMAN_LIST", "gone.txt"), input);
    assert_eq!(without_list("new --resume --format {dealt}", "").ok(), "false\n");
    assert_eq!(game.fields("new --resume --language fi", "{dealt}"), "false");
    assert_has(&without_list("play", "solve ox").ok(), &["You won!", "Goodbye!"]);
    assert_has(&without_list("new --resume", "").fails(2), &["gone.txt"]);
}

#[test]
fn a_piped_secret_is_consumed_even_if_the_game_is_resumed() {
    let game = Scratch::after(&["new --word ox"]);
    game.pipe("play --resume --word -", "y\no\n").ok();
    assert_eq!(game.fields("show", "{game} {guessed}"), "1 O");
}
