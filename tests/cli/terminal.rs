//! A helper that runs a command on a pseudo-terminal, and tests of interactive play that use it.

use std::io::Write;
use std::process::Command;
use std::sync::{Arc, Once};

use rexpect::session::{PtySession, spawn_command};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGTTIN, SIGTTOU};
use signal_hook::flag;

use crate::harness::{Scratch, assert_has};

/// A process running on a pseudo-terminal. Waiting for its output times out after 30 seconds.
pub(crate) struct Terminal(pub(crate) PtySession);

impl Terminal {
    pub(crate) fn open(command: Command) -> Self {
        static SIGNALS: Once = Once::new();
        SIGNALS.call_once(reset_signals_for_children);
        Self(spawn_command(command, Some(30_000)).unwrap())
    }

    /// Waits for `prompt`, then types `line` and Enter. Returns the output before the prompt.
    pub(crate) fn answer(&mut self, prompt: &str, line: &str) -> String {
        let screen = self.wait_for(prompt);
        self.0.send_line(line).unwrap();
        screen
    }

    /// Sends raw bytes to the terminal, without adding Enter.
    pub(crate) fn press(&self, keys: &[u8]) {
        self.0.process().get_file_handle().unwrap().write_all(keys).unwrap();
    }

    /// Waits until `text` is printed, and returns the output before it.
    pub(crate) fn wait_for(&mut self, text: &str) -> String {
        let bytewise: String = text.bytes().map(char::from).collect();
        decode_utf8(&self.0.exp_string(&bytewise).unwrap())
    }

    /// Waits until the process closes the terminal, and returns the remaining output.
    pub(crate) fn rest(mut self) -> String {
        decode_utf8(&self.0.exp_eof().unwrap())
    }
}

/// The line editor turns on bracketed paste each time that it starts to read a line.
pub(crate) const ANY_PROMPT: &str = "\x1b[?2004h";

impl Scratch {
    /// Runs `line` on a pseudo-terminal, and returns everything that it prints.
    pub(crate) fn at_terminal(&self, line: &str) -> String {
        Terminal::open(self.command(line)).rest()
    }

    /// Runs `line` on a pseudo-terminal, and types each of `answers` at a prompt. The last answer
    /// must end the program. Returns everything that it prints.
    pub(crate) fn typed(&self, line: &str, answers: &[&str]) -> String {
        let mut terminal = Terminal::open(self.command(line));
        let screens: String = answers.iter().map(|it| terminal.answer(ANY_PROMPT, it)).collect();
        screens + &terminal.rest()
    }
}

/// Makes sure that child processes start with the default action for the signals that tests use.
///
/// The tests may be started with signals ignored: SIGHUP under `nohup`, SIGINT and SIGQUIT in a
/// script's background job, and the stop signals inside `$(...)`. A child inherits an ignored
/// signal, but a signal that has a handler is reset to its default. So this installs handlers.
fn reset_signals_for_children() {
    for signal in [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGTTIN, SIGTTOU] {
        // The handler for SIGHUP does nothing, so that `nohup` still protects the test run.
        let runs_default_action = signal != SIGHUP;
        flag::register_conditional_default(signal, Arc::new(runs_default_action.into())).unwrap();
    }
}

/// Decodes output from `rexpect` as UTF-8. `rexpect` turns each byte into a separate `char`.
fn decode_utf8(bytewise: &str) -> String {
    let bytes: Vec<u8> = bytewise.chars().map(|c| u8::try_from(c).unwrap()).collect();
    String::from_utf8_lossy(&bytes).into_owned()
}

#[test]
fn play_clears_the_screen_and_fits_24_rows() {
    let game = Scratch::new();
    let mut terminal = Terminal::open(game.command("play --word otter --clue swims"));
    terminal.answer("rules? [y/N] ", "y");
    terminal.answer("Press Enter to play. ", "");
    let mut screens =
        ["t", "z", "?", "solve otter"].map(|line| terminal.answer("Your guess: ", line)).to_vec();
    screens.push(terminal.answer("Play again? [Y/n] ", "n"));
    for screen in &screens {
        let (_, after_clearing) = screen.split_once("\x1b[H\x1b[2J").unwrap();
        assert!(after_clearing.lines().count() <= 24, "{screen}");
    }
    assert_has(&screens.concat(), &["two T's", "head", "Try ", "You won!"]);
    assert_has(&terminal.rest(), &["Goodbye!"]);
}

#[test]
fn two_terminals_share_a_game_and_ctrl_c_keeps_every_move() {
    let game = Scratch::after(&["new --word otter"]);
    let mut terminal = Terminal::open(game.command("play --color never"));
    let screen = terminal.wait_for("Your guess: ");
    assert!(screen.contains("_ _ _ _ _") && !screen.contains("rules?"), "{screen}");
    // Each row has a command run from another terminal, the line then typed at this prompt, the
    // text that must appear, and the resulting game number and guesses.
    for (other_command, typed, expected_text, saved_state) in [
        ("guess t", "e", "_ T T E _", "1 T E"),
        ("new --word heron", "o", "Another terminal dealt", "2 "),
        ("guess n", "o", "_ _ _ O N", "2 N O"),
        ("give-up", "h", "Another terminal finished", "2 N O"),
        ("new --word newt", "y", "_ _ _ _", "3 "),
    ] {
        game.text(other_command);
        terminal.0.send_line(typed).unwrap();
        assert_has(&terminal.0.exp_regex("Your guess: |Play again").unwrap().0, &[expected_text]);
        assert_eq!(game.fields("show", "{game} {guessed}"), saved_state);
    }
    terminal.0.send_line("w").unwrap();
    terminal.wait_for("Your guess: ");
    terminal.0.send_control('c').unwrap();
    terminal.rest();
    assert_eq!(game.fields("guess t", "{pattern}"), "__WT");
}

#[test]
fn the_prompt_accepts_command_words_and_play_ends_with_a_summary() {
    let game = Scratch::new();
    game.write("words.txt", "otter\tswims");
    let mut terminal = Terminal::open(game.command("play --list words.txt"));
    let screens = [
        ("rules? [y/N] ", "n"),
        ("Your guess: ", "help"),
        ("Your guess: ", "Rules"),
        ("Press Enter to play. ", ""),
        ("Your guess: ", "hint"),
        ("Your guess: ", "guess t"),
        ("Your guess: ", "cat"),
        // Up arrow, Z, left arrow. Only the Z must count.
        ("Your guess: ", "\x1b[Az\x1bOD"),
        ("Your guess: ", "heron"),
        ("Solve with HERON? [y/N] ", ""),
        ("Your guess: ", "otter"),
        ("Play again? [y/N] ", "y"),
        ("Your guess: ", "give-up"),
        ("Play again? [y/N] ", ""),
    ]
    .map(|(prompt, line)| terminal.answer(prompt, line));
    assert_has(
        &screens.concat(),
        &[
            "Other moves",
            "I think of",
            "_ _ _ _ _",
            "Try ",
            "5 letters, not 3",
            "no Z",
            "HERON does not fit the board",
            "You won!",
            "played every word",
        ],
    );
    assert_has(&terminal.rest(), &["won 1 of 2", "OTTER (swims)", "Goodbye!"]);
    assert_eq!(game.fields("history", "{guessed}."), "T Z OTTER.\n.");
}

#[test]
fn terminal_output_is_coloured_unless_colour_is_disabled() {
    let game = Scratch::after(&["new"]);
    for (line, variable, coloured) in [
        ("show", ("NO_COLOR", ""), true),
        ("show", ("NO_COLOR", "1"), false),
        ("show", ("TERM", "dumb"), false),
        ("show", ("CLICOLOR", "0"), false),
        ("show --color never", ("TERM", "xterm"), false),
        ("show --json", ("TERM", "xterm"), false),
    ] {
        let mut command = game.command(line);
        command.envs([variable]);
        assert_eq!(
            Terminal::open(command).rest().contains('\x1b'),
            coloured,
            "{line} {variable:?}"
        );
    }
    for (variable, coloured) in [("NO_COLOR", false), ("CLICOLOR", true), ("CI", true)] {
        let [mut dumb, mut unset] = [(); 2].map(|()| game.command("show"));
        dumb.env("TERM", "dumb");
        unset.env_remove("TERM");
        for mut command in [dumb, unset] {
            command.env(variable, if coloured { "1" } else { "" });
            assert_eq!(Terminal::open(command).rest().contains('\x1b'), coloured, "{variable}");
        }
    }
}

#[test]
fn a_command_reports_that_it_is_waiting_for_the_lock() {
    let game = Scratch::after(&["new --word otter"]);
    let lock = std::fs::File::open(game.path("game.json.lock")).unwrap();
    lock.lock().unwrap();
    let mut terminal = Terminal::open(game.command("guess t"));
    terminal.wait_for("waiting for another process");
    lock.unlock().unwrap();
    let screen = terminal.rest();
    assert!(screen.contains("two T's") && !screen.contains("waiting"), "{screen}");
}

#[test]
fn a_long_error_wraps_between_words() {
    let screen = Terminal::open(Scratch::new().command("new --list pets")).rest();
    assert!(screen.lines().count() > 1 && screen.lines().all(|line| line.len() <= 80), "{screen}");
}

#[test]
fn repeating_a_play_command_offers_to_resume_its_game() {
    let game = Scratch::new();
    game.write("words.txt", "otter\nheron");
    let play = || Terminal::open(game.command("play --state a.json --list words.txt"));
    let saved_state = || game.fields("show --state a.json", "{game} {guessed}");

    let mut first = play();
    assert!(!first.answer("rules? [y/N] ", "").contains("letter"));
    assert_has(&first.answer("Your guess: ", "z"), &["_ _ _", "Type a letter"]);
    first.answer("Your guess: ", "quit");
    assert_has(&first.rest(), &["the same command to continue it"]);

    for (answer, expected) in [("", "1 Z Q"), ("n", "2 Q")] {
        let mut again = play();
        again.answer("Go on with it? [Y/n] ", answer);
        assert!(!again.answer("Your guess: ", "q").contains("rules?"));
        again.answer("Your guess: ", "quit");
        again.rest();
        assert_eq!(saved_state(), expected);
    }
}

#[test]
fn a_list_warning_appears_below_the_first_board() {
    let game = Scratch::new();
    game.write("words.txt", "otter\nheron\n42");
    let mut terminal = Terminal::open(game.command("play --list words.txt"));
    terminal.answer("rules? [y/N] ", "");
    assert_has(
        &terminal.answer("Your guess: ", "quit"),
        &["\x1b[2J", "Lives: ", "skipped 1 entry"],
    );
}

#[test]
fn a_phrase_that_starts_with_guess_can_be_solved_at_the_prompt() {
    let game = Scratch::after(&["new --word 'guess who'"]);
    let mut terminal = Terminal::open(game.command("play"));
    terminal.answer("Your guess: ", "guess who");
    terminal.answer("Solve with GUESS WHO? [Y/n] ", "");
    assert_has(&terminal.answer("Play again? ", "n"), &["You won!"]);
}

#[test]
fn lists_shows_clues_next_to_words_only_at_a_terminal() {
    let game = Scratch::new();
    game.write("words.txt", "word\tclue\notter\tswims\nox\tpulls\ncat");
    let account = "Read 3 words from column `word`, 2 with a clue from column `clue`.";
    let screen = Terminal::open(game.command("lists words.txt")).rest();
    assert_eq!(
        screen.lines().collect::<Vec<_>>(),
        ["CAT", "OTTER  swims", "OX     pulls", "", account]
    );
    assert_eq!(game.text("lists words.txt"), "CAT\nOTTER\nOX\n");
}

#[test]
fn the_names_of_all_lists_fit_on_one_screen() {
    let game = Scratch::new();
    let screen = Terminal::open(game.command("lists")).rest();
    assert!(screen.lines().count() < 23 && screen.lines().all(|it| it.len() <= 80), "{screen}");
    for line in game.text("lists").lines() {
        assert_has(&screen, &[line]);
    }
}

#[test]
#[cfg(unix)]
fn the_plain_style_never_clears_the_screen() {
    let game = Scratch::after(&["new --word ox"]);
    let mut terminal = Terminal::open(game.command("play --style plain"));
    let screens = ["o", "quit"].map(|line| terminal.answer("Your guess: ", line)).concat();
    assert!(screens.contains("O, blank") && !screens.contains("\x1b[2J"), "{screens}");
}

#[test]
#[cfg(unix)]
fn the_no_clue_option_applies_to_every_game_in_the_play_loop() {
    let output = Scratch::new().typed("play --no-clue --word ox", &["n", "give-up", "y", "quit"]);
    assert!(output.matches("I'm thinking").count() == 2 && !output.contains("Clue"), "{output}");
}

#[test]
#[cfg(unix)]
fn a_game_can_be_finished_in_a_language_with_no_built_in_list() {
    let game = Scratch::after(&["set --language fi", "new --word ö"]);
    let output = game.typed("play", &["ö"]);
    assert!(output.contains("You won!") && !output.contains("Play again"), "{output}");
}
