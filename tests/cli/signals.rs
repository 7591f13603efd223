//! Signals and odd keys at both prompts, on a pseudo-terminal.

use std::io::Write;

use crate::harness::{Scratch, assert_has};
use crate::terminal::Terminal;

/// Each command that prompts, with the end of its prompt.
const PROMPTS: [(&str, &str); 2] = [("play", "Your guess: "), ("new --word -", "not show): ")];

/// Waits by the process, as bash's `wait` may still see the job as stopped.
const KILL_THE_JOB: &str =
    "job=$(jobs -p); bg; kill %1; while kill -0 $job; do sleep 0.01; done 2>/dev/null; echo gone";

/// Runs `script` on a terminal that echoes, as real ones do.
fn in_bash(game: &Scratch, script: &str) -> Terminal {
    let mut bash = game.program("bash");
    bash.args(["-c", &format!("stty echo; {script}")]);
    Terminal::open(bash)
}

fn type_bytes(terminal: &Terminal, bytes: &[u8]) {
    terminal.0.process().get_file_handle().unwrap().write_all(bytes).unwrap();
}

#[test]
#[ignore = "needs bash and stty"]
fn a_line_can_be_edited_and_ctrl_c_gives_the_terminal_back() {
    let game = Scratch::after(&["new --word otter"]);
    let mut terminal = in_bash(&game, "trap : INT; hangman play; echo status $?; stty -a");
    terminal.answer("Your guess: ", "z\nuter\x1b[A\x1b[D\x1b[Dt");
    terminal.answer("Solve with UTTER? [Y/n] ", "");
    terminal.wait_for("isn't UTTER");
    terminal.wait_for("Your guess: ");
    terminal.0.send_control('c').unwrap();
    assert_has(&terminal.rest(), &["status 130", " icanon ", " echo "]);
    assert_eq!(game.fields("show", "{guessed}"), "Z UTTER");
}

#[test]
#[ignore = "needs bash, setsid and stty"]
fn the_hidden_prompt_shows_nothing_and_gives_echo_back() {
    for (start, keys, status) in [
        ("hangman", "otter\n", "status 0"),
        ("setsid -w hangman", "otter\n", "status 0"),
        ("hangman", "ott\x03", "status 130"),
        ("hangman", "\x04", "status 2"),
    ] {
        let game = Scratch::new();
        let watch =
            "until stty -a </dev/tty | grep -q -e '-echo '; do sleep 0.01; done; echo hidden";
        let script =
            format!("trap : INT; ({watch}) & {start} new --word -; echo status $?; stty -a");
        let mut terminal = in_bash(&game, &script);
        terminal.wait_for("hidden");
        terminal.0.send(keys).unwrap();
        terminal.0.flush().unwrap();
        let screen = terminal.rest();
        assert_has(&screen, &[status, " echo "]);
        assert!(!screen.contains("ott"), "{screen}");
    }
}

#[test]
#[ignore = "needs bash and stty"]
fn ctrl_c_stops_the_calling_script() {
    for (command, prompt) in PROMPTS {
        let game = Scratch::after(&["new"]);
        let mut terminal = in_bash(&game, &format!("hangman {command}; echo AFTER"));
        terminal.wait_for(prompt);
        terminal.0.send_control('c').unwrap();
        assert!(!terminal.rest().contains("AFTER"), "{command}");
    }
}

#[test]
#[ignore = "needs bash and stty"]
fn a_signal_leaves_the_terminal_as_it_was() {
    for (command, prompt) in PROMPTS {
        for (signal, status) in [("INT", 130), ("TERM", 143), ("HUP", 129)] {
            let game = Scratch::after(&["new"]);
            let script = format!(
                r#"trap : INT; before=$(stty -g); (echo $BASHPID >pid; exec hangman {command})
                echo status $?; [ "$before" = "$(stty -g)" ] && echo same"#
            );
            let mut terminal = in_bash(&game, &script);
            terminal.wait_for(prompt);
            game.bash(&format!("kill -{signal} $(cat pid)")).ok();
            assert_has(&terminal.rest(), &[&format!("status {status}"), "same"]);
        }
    }
}

#[test]
#[ignore = "needs bash and stty"]
fn ctrl_z_suspends_the_hidden_prompt_which_then_asks_again_or_can_be_killed() {
    let suspended = r#"set -m; before=$(stty -g); hangman new --word -
        [ "$before" = "$(stty -g)" ] && echo same"#;
    let game = Scratch::new();
    let mut terminal = in_bash(&game, &format!("{suspended}; fg"));
    terminal.wait_for("not show): ");
    terminal.0.send_control('z').unwrap();
    assert_has(&terminal.answer("not show): ", "otter"), &["same"]);
    assert!(!terminal.rest().contains("otter"));
    assert_eq!(game.fields("give-up", "{word}"), "OTTER");

    let mut terminal = in_bash(&game, &format!("{suspended}; {KILL_THE_JOB}"));
    terminal.wait_for("not show): ");
    terminal.0.send_control('z').unwrap();
    assert_has(&terminal.rest(), &["gone"]);
}

#[test]
fn a_key_that_is_not_utf8_is_a_bad_guess() {
    let game = Scratch::after(&["new --word ox"]);
    let mut terminal = Terminal::open(game.command("play"));
    for keys in [&b"\xF1\n"[..], b"a\xF1o\n", b"solve a\xF1o\n"] {
        terminal.wait_for("Your guess: ");
        type_bytes(&terminal, keys);
        terminal.wait_for("not a letter");
    }
    terminal.answer("Your guess: ", "quit");
    assert_has(&terminal.rest(), &["Goodbye"]);
    assert_eq!(game.fields("show", "{guessed}"), "");
}

#[test]
fn the_hidden_prompt_takes_the_secret_as_typed_or_refuses_it() {
    for keys in [&b"\x1botter\n"[..], b"ot\tter\n", b"a\xF1o\n", b"ot\x1b[Dter\n"] {
        let game = Scratch::new();
        let mut terminal = Terminal::open(game.command("new --word -"));
        terminal.wait_for("not show): ");
        type_bytes(&terminal, keys);
        assert_has(&terminal.rest(), &["cannot be the secret"]);
        assert_eq!(game.files(), []);
    }
}
