//! The commands that messages suggest, pasted into a real shell.

use crate::harness::{Scratch, assert_has};
use crate::terminal::Terminal;

/// A name with a space, parentheses, a dollar sign and a quote, and the same name quoted for bash.
const AWKWARD: &str = "ola's $save (1).json";
const QUOTED: &str = r#""ola's \$save (1).json""#;

/// Returns the first command in backticks in `message`.
#[track_caller]
fn suggestion(message: &str) -> &str {
    let mut in_backticks = message.split('`').skip(1).step_by(2);
    in_backticks.find(|text| text.starts_with("hangman ")).unwrap_or_else(|| panic!("{message}"))
}

#[test]
fn a_suggestion_acts_on_the_save_that_the_message_is_about() {
    // Each case has the commands that lead to a message, and then a field of the save and its
    // value once the suggestion has been run.
    for (commands, check, expected) in [
        ("h show", "show --format {game}", "1"),
        ("h stats", "show --format {game}", "1"),
        ("h new --word eel", "show --format {pattern}", "EE_"),
        ("h new >out; h give-up", "show --format {game}", "2"),
        ("h new --word eel >out; h guess 1", "show --format {pattern}", "EE_"),
        ("h new --word eel >out; h l", "show --format {pattern}", "__L"),
        (
            "echo otter >'my (words).txt'; h new 'my (words).txt'",
            "show --format {pattern}",
            "_____",
        ),
        ("echo ox >words; h new words", "show --format {pattern}", "__"),
        ("h new hard", "show --format {clue}", "a hard word"),
        ("h new Medium", "show --format {lives}", "8"),
        ("h play daily", "give-up --format '{day}' | grep -c -", "1"),
        ("h new --word eel >out; h status", "show --format {pattern}", "___"),
        ("h new --word eel >out; h guess e >out; h eel", "show --format {status}", "won"),
        ("echo x >\"$save\"; h show", "show --format {game}", "1"),
        ("echo x >\"$save.settings\"; h new", "new --format {game}", "1"),
    ] {
        let game = Scratch::new();
        let bash = |script: &str| {
            game.bash(&format!(
                r#"save={QUOTED}; h() {{ hangman "$@" --state "$save"; }}; {script}"#
            ))
        };
        let message = bash(&format!("{commands} 2>&1")).stdout;
        assert_eq!(bash(suggestion(&message)).status, Some(0), "{message}");
        assert_eq!(bash(&format!("h {check}")).ok().trim(), expected, "{message}");
        assert!(game.path(AWKWARD).exists() && !game.path("game.json").exists(), "{message}");
    }
}

#[test]
fn the_usual_save_needs_no_option() {
    for line in ["show", "show --state game.json"] {
        assert_eq!(suggestion(&Scratch::new().refused(line, "no_game")), "hangman new");
    }
}

#[test]
fn a_file_name_is_quoted_in_the_suggested_lists_command() {
    for name in ["words(1).csv", "it's $HOME.csv", "-x.csv", "słowa *.csv"] {
        let game = Scratch::new();
        game.write(name, "a,b,c\nd,e,f\ng,h,i");
        let mut new = game.command("new");
        let message = new.arg(format!("--list={name}")).output().unwrap().stderr;
        let message = String::from_utf8(message).unwrap();
        assert_has(&game.bash(suggestion(&message)).stderr, &["[1] a [2] b"]);
    }
}

#[test]
fn a_terminal_never_gets_a_suggestion_split_across_lines() {
    for length in (10..60).step_by(7) {
        let state = "s".repeat(length);
        let screen =
            Terminal::open(Scratch::new().command(&format!("show --state {state}"))).rest();
        assert_eq!(suggestion(&screen), format!("hangman --state {state} new"));
    }
}

#[test]
fn a_pupils_damaged_save_does_not_get_the_advice_for_ones_own() {
    let game = Scratch::after(&["new --state ola.json", "give-up --state ola.json"]);
    game.write("jan.json", "{");
    let error = game.run("history --csv ola.json jan.json").stderr;
    assert_has(&error, &["jan.json", "Ask its owner"]);
    assert_has(&game.run("history --csv .").fails(3), &["not its folder"]);
    assert!(!error.contains("--force"), "{error}");
}

#[test]
fn a_settings_file_among_the_saves_is_left_out() {
    let game = Scratch::after(&["set --lives 3", "new", "give-up"]);
    let table = game.bash("hangman history --csv *").warns("game.json.settings is a settings file");
    assert_eq!(table, game.text("history --csv"));
}
