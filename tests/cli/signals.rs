//! Signals at both prompts, on a pseudo-terminal.

use crate::harness::{Scratch, assert_has};
use crate::terminal::Terminal;

/// Each command that prompts, with the end of its prompt.
const PROMPTS: [(&str, &str); 2] = [("play", "Your guess: "), ("new --word -", "not show): ")];

/// One that the line editor drives, and one that it does not.
const TERMS: [&str; 2] = ["xterm", "dumb"];

const SAME_TERMINAL: &str = r#"[ "$before" = "$(stty -g)" ] && echo same"#;

/// Waits by the process, as bash's `wait` may still see the job as stopped.
const KILL_THE_JOB: &str =
    "job=$(jobs -p); bg; kill %1; while kill -0 $job; do sleep 0.01; done 2>/dev/null; echo gone";

/// Runs `script` on a terminal that echoes, as real ones do.
pub(crate) fn in_bash(game: &Scratch, script: &str) -> Terminal {
    let mut bash = game.program("bash");
    bash.args(["-c", &format!("stty echo; before=$(stty -g); {script}")]);
    Terminal::open(bash)
}

#[test]
fn the_secret_never_shows_and_its_prompt_stays_out_of_the_answer() {
    for start in ["", "NO_COLOR=1", "TERM=dumb", "TERM=emacs"] {
        for redirection in ["", ">out"] {
            let game = Scratch::new();
            game.write("out", "");
            let command =
                format!("{start} hangman new --word - --format {{pattern}} {redirection}");
            let mut terminal = in_bash(&game, &format!("{command}; {SAME_TERMINAL}"));
            let screen = terminal.answer("not show): ", "otter") + &terminal.rest();
            assert!(!screen.contains("ott") && screen.contains("same"), "{command}: {screen}");
            assert_eq!(screen.contains("*****"), !start.contains("TERM"), "{command}: {screen}");
            assert_eq!(game.read("out"), if redirection.is_empty() { "" } else { "_____\n" });
        }
    }
}

#[test]
#[ignore = "needs setsid"]
fn the_secret_stays_unseen_with_no_controlling_terminal() {
    let game = Scratch::new();
    let mut terminal = in_bash(&game, "setsid -w hangman new --word - --format {pattern} >out");
    terminal.answer("not show): ", "otter");
    assert!(!terminal.rest().contains("ott"));
    assert_eq!(game.read("out"), "_____\n");
}

#[test]
fn ctrl_c_gives_the_terminal_back_and_stops_the_calling_script() {
    for term in TERMS {
        for (command, prompt) in PROMPTS {
            let game = Scratch::after(&["new"]);
            let caller = format!("TERM={term} bash -c 'hangman {command}; echo AFTER'");
            let script = format!("trap : INT; {caller}; echo status $?; {SAME_TERMINAL}");
            let mut terminal = in_bash(&game, &script);
            terminal.wait_for(prompt);
            terminal.press(b"ott\x03");
            let screen = terminal.rest();
            assert_has(&screen, &["status 130", "same"]);
            assert!(!screen.contains("AFTER"), "{term} {command}");
        }
    }
}

#[test]
fn ctrl_d_for_a_secret_deals_nothing_and_gives_the_terminal_back() {
    for term in TERMS {
        let game = Scratch::new();
        let script = format!("TERM={term} hangman new --word -; echo status $?; {SAME_TERMINAL}");
        let mut terminal = in_bash(&game, &script);
        terminal.wait_for("not show): ");
        terminal.press(b"\x04");
        assert_has(&terminal.rest(), &["status 2", "same"]);
        assert_eq!(game.files(), []);
    }
}

#[test]
fn a_signal_leaves_the_terminal_as_it_was() {
    for term in TERMS {
        for (command, prompt) in PROMPTS {
            for (signal, status) in [("INT", 130), ("TERM", 143), ("HUP", 129)] {
                let game = Scratch::after(&["new"]);
                let start = format!("TERM={term} sh -c 'echo $$ >pid; exec hangman {command}'");
                let script = format!("trap : INT; {start}; echo status $?; {SAME_TERMINAL}");
                let mut terminal = in_bash(&game, &script);
                terminal.wait_for(prompt);
                game.bash(&format!("kill -{signal} $(cat pid)")).ok();
                let screen = terminal.rest();
                assert_has(&screen, &[&format!("status {status}"), "same"]);
                let ends_bracketed_paste = screen.contains("\x1b[?2004l");
                assert_eq!(ends_bracketed_paste, term != "dumb", "{command}");
            }
        }
    }
}

#[test]
fn ctrl_z_and_fg_bring_the_prompt_back_even_inside_a_wrapper_script() {
    for term in TERMS {
        for start in ["hangman new --word -", "sh -c 'hangman new --word -; echo AFTER'"] {
            let game = Scratch::new();
            let script = format!("set -m; TERM={term} {start}; {SAME_TERMINAL}; fg");
            let mut terminal = in_bash(&game, &script);
            terminal.wait_for("not show): ");
            terminal.press(b"\x1a");
            terminal.wait_for("same");
            terminal.answer("not show): ", "otter");
            assert!(!terminal.rest().contains("ott"), "{term} {start}");
            assert_eq!(game.fields("give-up", "{word}"), "OTTER");
        }
    }
}

#[test]
fn a_suspended_prompt_can_be_killed() {
    for term in TERMS {
        for (command, prompt) in PROMPTS {
            let game = Scratch::after(&["new"]);
            let script = format!("set -m; TERM={term} hangman {command}; {KILL_THE_JOB}");
            let mut terminal = in_bash(&game, &script);
            terminal.wait_for(prompt);
            terminal.press(b"\x1a");
            assert_has(&terminal.rest(), &["gone"]);
        }
    }
}
