//! How flags, environment variables, settings and challenge codes combine.

use std::fs;

use crate::harness::{Run, Scratch, assert_has};

/// Runs `line` with one environment variable, given as `NAME=value`.
fn with_variable(game: &Scratch, variable: &str, line: &str) -> Run {
    Run::of(game.command(line).envs(variable.split_once('=')), "")
}

#[test]
fn a_challenge_ignores_the_saved_list_and_a_variable_in_another_language() {
    let game = Scratch::new();
    let code = game.fields("share --word otter", "{code}");
    let new = format!("new --code {code} --format {{available}}");
    let english = game.text(&new);
    game.write("russian.txt", "кошка");
    for list in ["russian-animals", "russian.txt"] {
        game.text(&format!("set --list {list}"));
        assert_eq!(game.text(&new), english, "{list}");
    }
    assert_eq!(game.text(&format!("{new} --columns 1")), english);
    assert_eq!(with_variable(&game, "HANGMAN_LIST=russian-animals", &new).ok(), english);
    assert_eq!(with_variable(&game, "HANGMAN_LIST=russian.txt", &new).ok(), "А К О Ш\n");
}

#[test]
#[cfg(unix)]
fn games_after_a_challenge_are_dealt_as_if_there_were_no_code() {
    let game = Scratch::new();
    let code = game.fields("share --word otter --lives 2", "{code}");
    game.text("set --list german-animals --lives 7");
    game.typed(&format!("play --code {code}"), &["n", "solve otter", "y", "quit"]);
    assert_eq!(game.fields("show", "{game} {language} {lives}"), "2 german 7");
    assert_has(&game.fields("show", "{available}"), &["Ä Ö Ü"]);
}

#[test]
fn an_invalid_variable_is_ignored_unless_it_is_needed() {
    let game = Scratch::new();
    let code = game.fields("share --word otter", "{code}");
    for (variable, line) in [
        ("HANGMAN_LIVES=0", "new --lives 3"),
        ("HANGMAN_LIVES=0", "show"),
        ("HANGMAN_LANGUAGE=elvish", "new --language de"),
        ("HANGMAN_LANGUAGE=elvish", &format!("new --code {code}")),
        ("HANGMAN_LANGUAGE=elvish", &format!("play --code {code}")),
        ("HANGMAN_LIST=pets", "share --word otter"),
        ("HANGMAN_STYLE=bold", "show --style plain"),
        ("HANGMAN_STYLE=bold", "completions bash"),
        ("HANGMAN_STYLE=bold", "man"),
        ("HANGMAN_STYLE=bold", "lists"),
        ("HANGMAN_STYLE=bold", "history --csv"),
        ("HANGMAN_LOCALE=elvish", "show --locale en"),
        ("HANGMAN_LOCALE=elvish", "man"),
        ("HANGMAN_LOCALE=elvish", "set"),
        ("HANGMAN_LOCALE=elvish", ""),
    ] {
        with_variable(&game, variable, line).ok();
    }
    assert_has(&with_variable(&game, "HANGMAN_LIVES=0", "new").fails(2), &["HANGMAN_LIVES"]);
}

#[test]
fn share_and_new_give_a_word_the_same_language() {
    for (set, variable, language) in [
        ("--list german-animals", "", "german"),
        ("--lives 3", "HANGMAN_LIST=polish", "polish"),
        ("--language de", "HANGMAN_LIST=food", ""),
    ] {
        let game = Scratch::after(&[&format!("set {set}")]);
        let new = with_variable(&game, variable, "new --word otter --format {language}").ok();
        let code = with_variable(&game, variable, "share --word otter --format {code}").ok();
        assert_eq!(game.fields(&format!("new --code {code}"), "{language}"), language);
        assert_eq!(new.trim(), language);
    }
}

#[test]
fn set_refuses_columns_that_it_could_not_read_back() {
    let game = Scratch::new();
    game.write("w.csv", "word,clue\notter,swims");
    for columns in ["01,1", "1,+1"] {
        let message = game.refused(&format!("set --list w.csv --columns {columns}"), "usage");
        assert_has(&message, &["same column twice"]);
    }
    // Release 1.3 accepted those columns, and wrote them like this.
    game.write(
        "game.json.settings",
        r#"{"version": 1, "options": {"list": "w.csv", "columns": "1,1"}}"#,
    );
    assert_eq!(game.fields("new", "{pattern} [{clue}]"), "_____ []");
}

#[test]
fn a_saved_list_outlives_the_folder_that_set_ran_in() {
    let game = Scratch::new();
    game.write("w.csv", "a,b,c\n1,otter,swims");
    fs::create_dir(game.path("here")).unwrap();
    let mut set = game.command("set --state ../game.json --list ../w.csv --columns b,c");
    Run::of(set.current_dir(game.path("here")), "").ok();
    fs::remove_dir(game.path("here")).unwrap();
    assert_eq!(game.fields("new", "{clue}"), "swims");
}

#[test]
#[cfg(unix)]
fn another_path_to_the_saved_file_keeps_its_columns() {
    let game = Scratch::new();
    game.write("w.csv", "a,b,c\n1,otter,swims");
    std::os::unix::fs::symlink("w.csv", game.path("link.csv")).unwrap();
    game.text("set --list w.csv --columns b,c");
    for path in ["link.csv", "w.csv"] {
        let saved = game.fields(&format!("set --list {path}"), "{list} {columns}");
        assert!(saved.ends_with(&format!("/{path} b,c")), "{saved}");
    }
}

#[test]
#[cfg(unix)]
fn set_accepts_only_a_regular_file() {
    let game = Scratch::new();
    game.write("w.txt", "otter");
    for list in ["<(echo otter)", "/dev/stdin <w.txt", "/dev/null", "./"] {
        assert_has(&game.bash(&format!("hangman set --list {list}")).fails(2), &["regular file"]);
    }
    assert_eq!(game.files().len(), 1);
}

#[test]
fn set_warns_when_a_variable_overrides_what_it_saved() {
    for (variable, option) in [
        ("HANGMAN_LIST=food", "--list animals"),
        ("HANGMAN_LANGUAGE=fr", "--language de"),
        ("HANGMAN_LIVES=5", "--lives 4"),
        ("HANGMAN_LOCALE=fr", "--locale de"),
        ("HANGMAN_STYLE=plain", "--style flower"),
    ] {
        let (name, _) = variable.split_once('=').unwrap();
        with_variable(&Scratch::new(), variable, &format!("set {option}")).warns(name);
    }
    with_variable(&Scratch::new(), "HANGMAN_LIST=food", "set --lives 4").ok();
}

#[test]
#[ignore = "needs strace"]
fn a_failure_to_find_the_settings_is_not_taken_for_no_settings() {
    let game = Scratch::after(&["set --lives 3"]);
    let failing = "strace -o /dev/null -e inject=statx,newfstatat,lstat:error=EIO -P";
    for (file, line) in [
        ("game.json.settings", "set --style plain"),
        ("game.json.settings", "new"),
        ("game.json", "lists"),
    ] {
        let error = game.bash(&format!("{failing} {file} hangman {line} --json")).fails(3);
        assert_has(&error, &[r#""io""#, file]);
    }
    assert_eq!(game.fields("set", "{lives} [{style}]"), "3 []");
}

#[test]
fn a_save_whose_name_leaves_no_room_for_settings_can_be_played() {
    let state = "s".repeat(249);
    assert_eq!(Scratch::new().fields(&format!("new --word ox --state {state}"), "{pattern}"), "__");
}

#[test]
#[cfg(unix)]
fn a_tilde_means_the_home_folder_even_if_the_shell_did_not_expand_it() {
    let game = Scratch::new();
    game.write("w.txt", "ox");
    game.text("new --state=~/ola.json --list=~/w.txt");
    let variables = [("HANGMAN_STATE", "~/jan.json"), ("HANGMAN_LIST", "~/w.txt")];
    Run::of(game.command("new").envs(variables), "").ok();
    for save in ["ola.json", "jan.json"] {
        assert_eq!(game.fields(&format!("give-up --state {save}"), "{word}"), "OX");
    }
    assert_has(&game.text("history --csv ~/ola.json"), &["ola,1"]);
    assert_eq!(game.fields("set --list=~/w.txt", "{list}"), game.path("w.txt").to_str().unwrap());
    for folder in ["~", "~/saves/"] {
        game.refused(&format!("new --state={folder}"), "io");
    }
    assert!(!game.path("~").exists());
}

#[test]
#[ignore = "needs strace"]
fn no_failed_look_at_a_file_loses_the_settings_a_mode_or_a_damaged_save() {
    for call in 1..=20 {
        let game = Scratch::after(&["set --lives 7"]);
        game.write("game.json", "second");
        game.write("game.json.damaged", "first");
        let run = game.bash(&format!(
            "chmod 660 game.json; strace -o /dev/null -e inject=statx:error=EACCES:when={call} \
             hangman new --force --json"
        ));
        let expected = if run.status == Some(0) { r#""lives":7"# } else { r#""error":"io""# };
        assert_has(&(run.stdout + &run.stderr), &[expected]);
        assert_eq!(game.read("game.json.damaged"), "first");
        assert_eq!(game.bash("stat -c %a game.json").ok(), "660\n");
    }
}

#[test]
fn conflicting_or_invalid_deal_options_are_rejected() {
    for options in [
        "--daily --seed 1",
        "--daily --word a",
        "--difficulty easy --seed 1",
        "--difficulty easy --daily",
        "--difficulty easy --word a",
        "--difficulty tough",
        "--no-clue --clue a",
    ] {
        Scratch::new().refused(&format!("new {options}"), "usage");
    }
}
