//! Tests `hangman set`, and how other commands use the settings that it saves.

use std::fs;
use std::process::Stdio;

use serde_json::json;

use crate::harness::{Run, Scratch, assert_has, project};

/// A `--format` template that prints all seven settings.
const ALL_SETTINGS: &str = "{list}|{columns}|{language}|{difficulty}|{lives}|{locale}|{style}";

/// Returns a scratch folder whose settings select a lesson in Polish. The lesson's only word is
/// OTTER, and its clue is in a column that only `--columns` would choose.
fn with_a_lesson() -> Scratch {
    let game = Scratch::new();
    game.write("week3.csv", "no,english,level,polish\n1,otter,a,wydra");
    game.text("set --list week3.csv --columns english,polish --locale pl --style flower");
    game
}

#[test]
fn play_without_options_uses_the_settings_from_any_folder() {
    let game = with_a_lesson();
    fs::create_dir(game.path("elsewhere")).unwrap();
    let mut play = game.command("play --state ../game.json");
    let output = Run::of(play.current_dir(game.path("elsewhere")), "give-up").ok();
    assert_eq!(output.matches("Podpowiedź: wydra").count(), 2, "{output}");
    assert!(!output.contains("XXXXXXX"), "{output}");
    assert_has(&game.text("new --state other.json"), &["XXXXXXX", "Lives"]);
}

#[test]
fn set_prints_adds_and_clears_settings() {
    let game = Scratch::new();
    let unset = json!({"list": null, "columns": null, "language": null, "difficulty": null,
        "lives": null, "locale": null, "style": null});
    assert_eq!([game.json("set"), game.json("set --clear")], [unset.clone(), unset]);
    assert_eq!(game.files(), []);
    assert_eq!(game.fields("set --language fi --lives 4", ALL_SETTINGS), "||finnish||4||");
    assert_eq!(
        game.fields("--locale Deutsch set --difficulty hard", ALL_SETTINGS),
        "||finnish|hard|4|german|"
    );
    assert_has(&game.text("set"), &["list        -\n", "lives       4\n"]);
    assert_eq!(game.fields("set --clear --list food", ALL_SETTINGS), "food||||||");
    let with_variable =
        Run::of(game.command("set --list hard --json").env("HANGMAN_STYLE", "plain"), "");
    assert_has(&with_variable.ok(), &[r#""style":null"#]);
}

#[test]
fn setting_an_option_again_replaces_only_that_setting() {
    let game = Scratch::new();
    game.write("first.csv", "otter,swims");
    game.write("second.csv", "heron,wades");
    game.text("set --list first.csv --columns 1,2 --language de --difficulty easy --lives 3");
    game.text("set --locale pl --style flower");
    let mut expected = game.json("set");
    for (option, value, saved) in [
        ("columns", "2,1", json!("2,1")),
        ("language", "fr", json!("french")),
        ("difficulty", "hard", json!("hard")),
        ("lives", "7", json!(7)),
        ("locale", "es", json!("spanish")),
        ("style", "plain", json!("plain")),
    ] {
        game.text(&format!("set --{option} {value}"));
        expected[option] = saved;
        assert_eq!(game.json("set"), expected, "--{option}");
    }
    // The list is checked separately, because replacing it also clears the columns.
    game.text("set --list second.csv");
    let settings = game.fields("set", ALL_SETTINGS);
    assert!(settings.ends_with("second.csv||french|hard|7|spanish|plain"), "{settings}");
}

#[test]
fn a_rejected_set_command_changes_nothing() {
    for game in [Scratch::new(), with_a_lesson()] {
        game.write("bad.txt", "1\n2");
        for (options, code) in [
            ("--list -", "usage"),
            ("--list gone.txt", "invalid_list"),
            ("--list bad.txt", "invalid_list"),
            ("--list pets", "invalid_list"),
            ("--list food --columns 1", "usage"),
            ("--list food --language de", "usage"),
            ("--clear --columns 1", "usage"),
            ("--lives 0", "usage"),
            ("--locale fi", "usage"),
        ] {
            game.refused(&format!("set {options}"), code);
        }
    }
    with_a_lesson().refused("set --columns 9", "invalid_list");
    let game = Scratch::after(&["set --list german-food"]);
    assert_has(&game.refused("set --language fr", "usage"), &["french-food", "--clear"]);
}

#[test]
fn flags_and_environment_variables_override_settings() {
    // Each row has the options for `set`, an environment variable, the options for `new`, and the
    // expected lives and language.
    for (set, variable, new, expected) in [
        ("--lives 4", "", "", "4 "),
        ("--lives 4", "HANGMAN_LIVES=5", "", "5 "),
        ("--lives 4", "HANGMAN_LIVES=5", "--lives 3", "3 "),
        ("--lives 4", "", "--difficulty hard", "6 "),
        ("--lives 4 --difficulty hard", "", "", "4 "),
        ("--difficulty hard", "", "", "6 "),
        ("--difficulty hard", "", "--difficulty medium", "8 "),
        ("--difficulty hard", "", "--seed 1", "10 "),
        ("--difficulty hard", "", "--daily", "10 "),
        ("--difficulty hard", "", "--word ox", "10 "),
        ("--list german", "", "", "10 german"),
        ("--list german", "HANGMAN_LIST=dutch", "", "10 dutch"),
        ("--list german", "HANGMAN_LANGUAGE=fr", "", "10 french"),
        ("--list german", "", "--language fr", "10 french"),
        ("--language de", "", "", "10 german"),
        ("--language de", "HANGMAN_LIST=food", "", "10 "),
        ("--language de", "", "--list polish-food", "10 polish"),
    ] {
        let game = Scratch::after(&[&format!("set {set}")]);
        let mut command = game.command(&format!("new {new} --format '{{lives}} {{language}}'"));
        let output = Run::of(command.envs(variable.split_once('=')), "").ok();
        assert_eq!(output, format!("{expected}\n"), "set {set}; {variable} new {new}");
    }
    let game = with_a_lesson();
    let mut new = game.command("new --style full");
    assert_has(&Run::of(new.env("HANGMAN_LOCALE", "es"), "").ok(), &["XXXXXXX", "Vidas"]);
}

#[test]
fn settings_do_not_conflict_with_missed_words_or_challenge_codes() {
    let game = Scratch::after(&["new --word otter", "give-up"]);
    let code = game.fields("share", "{code}");
    game.text("set --difficulty hard");
    assert_eq!(game.fields("new --missed", "{lives} {clue}"), "10 animals");
    game.text("set --language de --lives 3");
    assert_eq!(game.fields(&format!("new --code {code}"), "{lives} [{language}]"), "10 []");
    let own = game.fields("share --word Fuß", "{code}");
    assert_eq!(game.fields(&format!("new --code {own}"), "{lives} {pattern}"), "3 ___");
}

#[test]
fn saved_columns_apply_only_to_the_saved_list() {
    let game = with_a_lesson();
    game.write("other.txt", "ox\tpulls");
    assert_eq!(game.fields("new --list other.txt", "{clue}"), "pulls");
    assert_eq!(game.fields("new --list food --seed 1 --locale en", "{clue}"), "food");
    assert_eq!(game.fields("lists ./week3.csv", "{words} {clues}"), "OTTER wydra");
    assert_eq!(game.fields("new --columns polish,english", "{clue}"), "otter");
    assert_eq!(game.fields("set --list week3.csv", "{columns}"), "english,polish");
    assert_eq!(game.fields("set --list other.txt", "[{columns}] {style}"), "[] flower");
    fs::remove_file(game.path("other.txt")).unwrap();
    assert_has(&game.refused("new", "invalid_list"), &["other.txt", "hangman set"]);
}

#[test]
fn damaged_settings_are_kept_until_they_are_cleared() {
    let settings_file = |options: &str| format!(r#"{{"version": 1, "options": {{{options}}}}}"#);
    let too_long = " ".repeat((1 << 20) + 1);
    for text in [
        "{".into(),
        "[]".into(),
        too_long,
        settings_file(r#""lives": 0"#),
        settings_file(r#""list": "-""#),
        settings_file(r#""evil": true"#),
    ] {
        let game = Scratch::after(&["new"]);
        game.write("game.json.settings", &text);
        for line in ["show", "new --force", "set", "set --lives 3"] {
            assert_has(&game.refused(line, "damaged_save"), &["game.json.settings", "set --clear"]);
        }
        game.run("rules").warns("set --clear");
        game.text("man");
        game.run("set --clear").warns("game.json.settings.damaged");
        assert_eq!(game.read("game.json.settings.damaged"), text);
        game.text("show");
    }
    let game = Scratch::new();
    game.write("game.json.settings", r#"{"version": 2, "new": true}"#);
    game.refused("set --clear", "newer_save");
}

#[test]
fn a_released_settings_file_is_read_even_with_a_bom_and_crlf() {
    let text =
        fs::read_to_string(project("tests/fixtures/settings-1/lesson.json.settings")).unwrap();
    for text in [format!("\u{FEFF}{}", text.replace('\n', "\r\n")), text] {
        let game = Scratch::new();
        game.write("game.json.settings", text);
        assert_eq!(game.fields("set", ALL_SETTINGS), "german-animals||german|easy|7|polish|flower");
        assert_eq!(game.fields("new", "{language} {lives}"), "german 7");
    }
}

#[test]
fn concurrent_set_commands_keep_every_setting() {
    let options = [
        "--list food",
        "--language en",
        "--difficulty easy",
        "--lives 3",
        "--locale sv",
        "--style plain",
    ];
    for _ in 0..10 {
        let game = Scratch::new();
        let start = |option| game.command(&format!("set {option}")).stdout(Stdio::null()).spawn();
        for child in options.map(start) {
            assert!(child.unwrap().wait().unwrap().success());
        }
        assert_eq!(game.fields("set", ALL_SETTINGS), "food||english|easy|3|swedish|plain");
    }
}

#[test]
#[cfg(unix)]
fn settings_follow_a_symlink_to_the_save_and_copy_its_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let game = Scratch::after(&["new"]);
    fs::set_permissions(game.path("game.json"), fs::Permissions::from_mode(0o660)).unwrap();
    symlink("game.json", game.path("link.json")).unwrap();
    game.text("set --lives 3 --state link.json");
    assert_eq!(game.fields("new", "{lives}"), "3");
    assert_eq!(
        game.path("game.json.settings").metadata().unwrap().permissions().mode() & 0o777,
        0o660
    );
}

#[test]
#[ignore = "needs strace"]
fn a_kill_during_set_leaves_the_old_settings_or_the_new() {
    let mut seen = std::collections::BTreeSet::new();
    // Each row has a system call, and which of its invocations `strace` kills the process at.
    for (call, occurrence) in
        [("write", 1), ("fsync", 1), ("rename,renameat,renameat2", 1), ("fsync", 2)]
    {
        let game = Scratch::after(&["set --lives 3 --style plain"]);
        let killer = format!("strace -o /dev/null -e inject={call}:signal=KILL:when={occurrence}");
        assert_ne!(
            game.bash(&format!("{killer} hangman set --lives 4 --style flower")).status,
            Some(0)
        );
        seen.insert(game.fields("set", "{lives} {style}"));
    }
    assert_eq!(Vec::from_iter(seen), ["3 plain", "4 flower"]);
}
