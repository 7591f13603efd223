//! Tests what scripts rely on: JSON fields, `--format` templates, environment variables, error
//! codes and exit statuses.

use std::process::Stdio;

use serde_json::json;

use crate::harness::{Run, Scratch, assert_has};

#[test]
fn every_json_field_is_always_present() {
    let game = Scratch::after(&["new --word calendar", "guess a", "guess z", "guess e", "guess q"]);
    let mut expected = json!({
        "game": 1, "status": "playing", "pattern": "_A_EN_A_", "guessed": ["A", "Z", "E", "Q", "N"],
        "wrong": ["Z", "Q"], "available": "BCDFGHIJKLMOPRSTUVWXY".chars().collect::<Vec<_>>(),
        "lives": 10, "lives_left": 8, "clue": null, "word": null, "outcome": "hit",
        "matches": 1, "message": "Yes: one N.", "language": null, "day": null,
    });
    let guessed = game.json("guess n");
    expected["board"] = game.text("show").trim_end().into();
    assert_eq!(guessed, expected);
    for field in ["outcome", "matches", "message"] {
        expected[field] = json!(null);
    }
    assert_eq!(game.json("show"), expected);

    for (line, added) in [
        ("hint", &["candidates", "letter"][..]),
        ("give-up", &[]),
        ("new", &["abandoned", "dealt", "words_left"]),
    ] {
        let mut fields = game.json(line).as_object().unwrap().clone();
        assert!(
            expected.as_object().unwrap().keys().all(|name| fields.remove(name).is_some()),
            "{line}"
        );
        assert_eq!(fields.keys().collect::<Vec<_>>(), added);
    }
    assert_eq!(game.text("rules --json").lines().count(), 1);
}

#[test]
fn a_template_is_checked_before_anything_changes() {
    let game = Scratch::after(&["new --word otter", "guess x"]);
    assert_eq!(game.fields("guess y", "{{{wrong}}} <{word}>\t{lives_left}"), "{X Y} <>\t8");
    let before = game.files();
    for template in ["{patern}", "{letter}", "{pattern", "}", "{}"] {
        for line in ["guess z", "new"] {
            assert_has(
                &game.run(&format!("{line} --format {template}")).fails(2),
                &["--format has"],
            );
        }
    }
    assert_eq!(game.files(), before);
}

#[test]
fn commands_that_need_a_game_fail_without_one_and_create_no_file() {
    let game = Scratch::new();
    for line in [
        "show",
        "guess e",
        "guess ab",
        "solve otter",
        "give-up",
        "hint",
        "guess e --state new/game.json",
    ] {
        assert_has(&game.refused(line, "no_game"), &["game.json", "`hangman ", "new`"]);
    }
}

#[test]
fn usage_errors_are_also_reported_as_json() {
    // The last check needs a secret whose length differs from that of `json`.
    let game = Scratch::after(&["new --word otter"]);
    for line in [
        "",
        "gues e",
        "show --wat",
        "show --format {game}",
        "play",
        "man",
        "completions bash",
        "new --lives 0",
        "new --lives 27",
        "new --min-length -1",
        "new --evil --word otter",
        "new --seed 1 --word otter",
        "new --word - --list -",
        &format!("new --clue {}", "a".repeat(201)),
    ] {
        game.refused(line, "usage");
    }
    assert_has(&game.run("play --list -").fails(2), &["standard input"]);
    assert_has(&game.run("guess -- --json").fails(2), &["error: the word has"]);
}

#[test]
fn a_flag_overrides_its_environment_variable_and_an_empty_value_counts_as_unset() {
    let game = Scratch::new();
    let run_with_env = |[lives, list, style]: [&str; 3], line| {
        let variables =
            [("HANGMAN_LIVES", lives), ("HANGMAN_LIST", list), ("HANGMAN_STYLE", style)];
        Run::of(game.command(line).envs(variables), "")
    };
    assert_has(&run_with_env(["3", "food", "plain"], "new").ok(), &["Clue: food", "3 of 3 lives"]);
    assert_has(
        &run_with_env(["x", "x", "x"], "new --lives 4 --list jobs --style full").ok(),
        &["Clue: jobs", "Lives: 4 of 4"],
    );
    assert_has(&run_with_env(["", "", ""], "new").ok(), &["Lives: 10 of 10"]);
    assert_has(&run_with_env(["x", "", ""], "new").fails(2), &["HANGMAN_LIVES", "1 to 26"]);
    assert_has(&run_with_env(["", "", "x"], "show").fails(2), &["HANGMAN_STYLE", "plain"]);
}

#[test]
fn a_closed_pipe_is_not_an_error_and_the_move_is_saved() {
    let game = Scratch::after(&["new --word otter"]);
    for line in ["guess t", "--help", "completions zsh", "man", "lists all", "play"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        Run::from(game.command(line).stdin(Stdio::null()).stdout(writer).output().unwrap()).ok();
    }
    assert_eq!(game.fields("show", "{guessed}"), "T");
}

#[test]
#[cfg(target_os = "linux")]
fn output_to_a_full_device_exits_with_3_and_the_move_is_saved() {
    let game = Scratch::after(&["new --word otter"]);
    let full = || std::fs::File::options().write(true).open("/dev/full").unwrap();
    for line in ["guess t", "--help", "completions zsh", "man", "play"] {
        let error = Run::from(game.command(line).stdout(full()).output().unwrap()).fails(3);
        assert_has(&error, &["cannot write the output"]);
    }
    assert_eq!(game.fields("show", "{guessed}"), "T");
    assert_eq!(game.command("guess 1").stderr(full()).status().unwrap().code(), Some(2));
}

#[test]
#[cfg(unix)]
fn arguments_that_are_not_utf8_are_rejected() {
    use std::os::unix::ffi::OsStrExt;

    // Without its bad byte, the argument would be the right answer.
    let argument = std::ffi::OsStr::from_bytes(b"ot\xFFter");
    let game = Scratch::after(&["new --word otter", "guess t"]);
    let before = game.files();
    for line in ["", "guess", "solve", "lists", "new --word", "new --clue", "new --seed"] {
        assert_has(&Run::of(game.command(line).arg(argument), "").fails(2), &["error: "]);
    }
    assert_has(&game.bash(r"printf 'solve ot\xFFter' | hangman play").ok(), &["not UTF-8"]);
    assert_eq!(game.files(), before);
}

#[test]
#[cfg(unix)]
fn the_error_for_unreadable_input_does_not_claim_that_a_game_was_saved() {
    let folder = std::fs::File::open("/").unwrap();
    let error =
        Run::from(Scratch::new().command("new --word -").stdin(folder).output().unwrap()).fails(3);
    assert!(error.contains("cannot read the input") && !error.contains("saved"), "{error}");
}

#[test]
fn the_board_field_has_no_colour_message_or_advice() {
    let game = Scratch::new();
    let first = game.fields("new --word ox --color always", "{board}");
    assert_eq!(first + "\n", game.text("show"));
    let last = game.fields("solve ox --style plain --color always", "{board}");
    assert!(last.starts_with("The word reads: O, X.\n"), "{last}");
    assert!(last.contains("You won!") && !last.contains(['`', '\x1b']), "{last}");
}

#[test]
fn the_message_for_the_final_move_includes_the_result_and_the_word() {
    for (line, result) in
        [("solve ox", "You won!"), ("guess z", "You lost."), ("give-up", "You lost.")]
    {
        let game = Scratch::after(&["new --word ox --lives 1"]);
        assert_has(&game.fields(line, "{message}"), &[result, "was OX"]);
    }
}

#[test]
fn common_beginner_mistakes_suggest_the_right_command() {
    let game = Scratch::new();
    assert_has(&game.refused("é", "usage"), &["`hangman guess é`"]);
    assert_has(&game.refused("new animals", "usage"), &["`hangman new --list animals`"]);
    assert_has(&game.refused("status", "usage"), &["`hangman show`"]);
    assert_has(&game.refused("otter", "usage"), &["--help", "`hangman guess otter`"]);
    assert_has(&game.refused("shore", "usage"), &["`share`", "`hangman guess shore`"]);
    for line in ["new pets", "new a.txt"] {
        assert!(!game.refused(line, "usage").contains("--list"));
    }
    game.write("a.txt", "otter");
    assert_has(&game.run("play --lives 3 a.txt").fails(2), &["`hangman play --list a.txt`"]);
    assert!(!game.refused("show animals", "usage").contains("--list"));
    assert_has(&game.text(""), &["in progress", "`hangman show`"]);
    assert_has(&game.text("new"), &["`hangman guess e`"]);
    assert!(!game.text("new").contains("hangman guess"));
}

#[test]
fn a_usage_error_escapes_the_line_breaks_that_it_quotes() {
    let game = Scratch::new();
    for line in [
        "",
        "show",
        "new",
        "guess --",
        "new --lives",
        "show --style",
        "show --locale",
        "show --format",
    ] {
        let value = if line.ends_with("--") { "--{a\nb}" } else { "{a\nb}" };
        let error = Run::of(game.command(line.trim_end_matches("--")).arg(value), "").fails(2);
        assert!(error.contains(r"a\u000ab") && !error.contains("a\nb"), "{error}");
    }
}
