//! Tests how the guess prompt and the secret prompt handle signals, on a pseudo-terminal.

use crate::harness::{Scratch, assert_has};
use crate::terminal::Terminal;

/// Each command that shows a prompt, and the text that the prompt ends with.
const PROMPTS: [(&str, &str); 2] = [("play", "Your guess: "), ("new --word -", "not show): ")];

/// Values of `TERM`. The line editor is used on the first, but not on the second.
const TERMS: [&str; 2] = ["xterm", "dumb"];

/// A shell command that prints `same` if the terminal's modes are as [`in_bash`] recorded them.
const CHECK_TERMINAL_MODES: &str = r#"[ "$before" = "$(stty -g)" ] && echo same"#;

/// A shell command that kills the suspended job and prints `gone` once it has exited. It polls the
/// process ID, because bash's `wait` may return early while it still sees the job as stopped.
///
/// After `bg`, the job stops again as soon as it uses the terminal. Bash continues a job that it
/// kills only if it knows that the job is stopped, so the command waits for that first.
const KILL_THE_JOB: &str = "job=$(jobs -p); bg; until [ -n \"$(jobs -sp)\" ]; do sleep 0.01; done; \
    kill %1; while kill -0 $job; do sleep 0.01; done 2>/dev/null; echo gone";

/// Runs `script` in bash on a pseudo-terminal with echo turned on, as on a real terminal. The
/// terminal's initial modes are recorded in `$before`.
pub(crate) fn in_bash(game: &Scratch, script: &str) -> Terminal {
    let mut bash = game.program("bash");
    bash.args(["-c", &format!("stty echo; before=$(stty -g); {script}")]);
    Terminal::open(bash)
}

#[test]
fn a_typed_secret_is_hidden_and_its_prompt_is_not_written_to_stdout() {
    for start in ["", "NO_COLOR=1", "TERM=dumb", "TERM=emacs"] {
        for redirection in ["", ">out"] {
            let game = Scratch::new();
            game.write("out", "");
            let command =
                format!("{start} hangman new --word - --format {{pattern}} {redirection}");
            let mut terminal = in_bash(&game, &format!("{command}; {CHECK_TERMINAL_MODES}"));
            let screen = terminal.answer("not show): ", "otter") + &terminal.rest();
            assert!(!screen.contains("ott") && screen.contains("same"), "{command}: {screen}");
            assert_eq!(screen.contains("*****"), !start.contains("TERM"), "{command}: {screen}");
            assert_eq!(game.read("out"), if redirection.is_empty() { "" } else { "_____\n" });
        }
    }
}

#[test]
#[ignore = "needs setsid"]
fn a_typed_secret_is_hidden_without_a_controlling_terminal() {
    let game = Scratch::new();
    let mut terminal = in_bash(&game, "setsid -w hangman new --word - --format {pattern} >out");
    terminal.answer("not show): ", "otter");
    assert!(!terminal.rest().contains("ott"));
    assert_eq!(game.read("out"), "_____\n");
}

#[test]
fn ctrl_c_restores_the_terminal_and_stops_the_calling_script() {
    for term in TERMS {
        for (command, prompt) in PROMPTS {
            let game = Scratch::after(&["new"]);
            let caller = format!("TERM={term} bash -c 'hangman {command}; echo AFTER'");
            // The trap keeps the outer shell alive after Ctrl-C, so that it can report the status.
            let script = format!("trap : INT; {caller}; echo status $?; {CHECK_TERMINAL_MODES}");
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
fn ctrl_d_at_the_secret_prompt_deals_nothing_and_restores_the_terminal() {
    for term in TERMS {
        let game = Scratch::new();
        let script =
            format!("TERM={term} hangman new --word -; echo status $?; {CHECK_TERMINAL_MODES}");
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
                let script = format!("trap : INT; {start}; echo status $?; {CHECK_TERMINAL_MODES}");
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

/// Without the line editor, an unfinished line waits in the terminal for whoever reads next.
#[test]
fn a_signal_discards_a_half_typed_secret_so_that_the_shell_cannot_read_it() {
    for signal in ["INT", "TERM", "HUP"] {
        let game = Scratch::new();
        let start = "TERM=dumb sh -c 'echo $$ >pid; exec hangman new --word -'";
        let script = format!("trap : INT; tty >tty; {start}; echo over; read line; echo [$line]");
        let mut terminal = in_bash(&game, &script);
        terminal.wait_for("not show): ");
        // Turn echo back on, to know that the terminal has the keys before the signal is sent.
        game.bash("stty echo <$(cat tty)").ok();
        terminal.press(b"ott");
        terminal.wait_for("ott");
        game.bash(&format!("kill -{signal} $(cat pid)")).ok();
        terminal.answer("over", "mine");
        assert_has(&terminal.rest(), &["[mine]"]);
    }
}

#[test]
fn ctrl_z_and_fg_bring_the_prompt_back_even_inside_a_wrapper_script() {
    for term in TERMS {
        for start in ["hangman new --word -", "sh -c 'hangman new --word -; echo AFTER'"] {
            let game = Scratch::new();
            let script = format!("set -m; TERM={term} {start}; {CHECK_TERMINAL_MODES}; fg");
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

#[test]
fn the_secret_stays_hidden_after_the_job_is_stopped_from_outside() {
    // Like an interactive shell, the script restores the terminal's modes when the job stops. A
    // helper then reports the moment at which echo is turned off again.
    let watch = "until stty -a </dev/tty | grep -qw -- -echo; do sleep 0.01; done; echo hidden";
    for term in TERMS {
        let game = Scratch::new();
        let start = format!("TERM={term} sh -c 'echo $$ >pid; exec hangman new --word -'");
        let script = format!(r#"set -m; {start}; stty "$before"; ({watch}) & fg %1"#);
        let mut terminal = in_bash(&game, &script);
        terminal.wait_for("not show): ");
        game.bash("kill -TSTP $(cat pid)").ok();
        terminal.answer("hidden\r\n", "otter");
        assert!(!terminal.rest().contains("ott"), "{term}");
        assert_eq!(game.fields("give-up", "{word}"), "OTTER");
    }
}
