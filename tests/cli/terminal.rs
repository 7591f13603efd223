//! The binary on a pseudo-terminal.

use std::process::Command;

use rexpect::session::{PtySession, spawn_command};

use crate::harness::{Scratch, assert_has};

struct Terminal(PtySession);

impl Terminal {
    fn open(command: Command) -> Self {
        Self(spawn_command(command, Some(30_000)).unwrap())
    }

    /// Waits for `prompt`, types `line`, and gives what came before the prompt.
    fn answer(&mut self, prompt: &str, line: &str) -> String {
        let screen = self.0.exp_string(prompt).unwrap();
        self.0.send_line(line).unwrap();
        screen
    }

    fn rest(mut self) -> String {
        self.0.exp_eof().unwrap()
    }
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
        assert!(screen.starts_with("\x1b[H\x1b[2J") && screen.lines().count() < 24, "{screen}");
    }
    assert_has(&screens.concat(), &["two T's", "head", "Try ", "You won!"]);
    assert_has(&terminal.rest(), &["Goodbye!"]);
}

#[test]
fn two_terminals_share_a_game_and_ctrl_c_loses_nothing() {
    let game = Scratch::after(&["new --word otter"]);
    let mut terminal = Terminal::open(game.command("play"));
    let screen = terminal.0.exp_string("Your guess: ").unwrap();
    assert!(screen.contains("_ _ _ _ _") && !screen.contains("rules?"), "{screen}");
    for (elsewhere, typed, seen, state) in [
        ("guess t", "e", "_ T T E _", "1 T E"),
        ("new --word heron", "o", "Another terminal dealt", "2 "),
        ("guess n", "o", "_ _ _ O N", "2 N O"),
        ("give-up", "h", "Another terminal finished", "2 N O"),
        ("new --word newt", "y", "_ _ _ _", "3 "),
    ] {
        game.text(elsewhere);
        terminal.0.send_line(typed).unwrap();
        assert_has(&terminal.0.exp_regex("Your guess: |Play again").unwrap().0, &[seen]);
        assert_eq!(game.fields("show", "{game} {guessed}"), state);
    }
    terminal.0.send_line("w").unwrap();
    terminal.0.exp_string("Your guess: ").unwrap();
    terminal.0.send_control('c').unwrap();
    terminal.rest();
    assert_eq!(game.fields("guess t", "{pattern}"), "__WT");
}

#[test]
fn the_prompt_understands_words_and_sums_up() {
    let game = Scratch::new();
    game.write("words.txt", "otter\tswims");
    let mut terminal = Terminal::open(game.command("play --list words.txt"));
    let screens = [
        ("rules? [y/N] ", "n"),
        ("Your guess: ", "help"),
        ("Your guess: ", "Rules"),
        ("Press Enter to play. ", ""),
        ("Your guess: ", "hint"),
        ("Your guess: ", "cat"),
        ("Your guess: ", "\x1b[Az\x1bOD"),
        ("Your guess: ", "utter"),
        ("Solve with UTTER? [Y/n] ", "n"),
        ("Your guess: ", "otter"),
        ("Solve with OTTER? [Y/n] ", "y"),
        ("Play again? [Y/n] ", "y"),
        ("Your guess: ", "give-up"),
        ("Play again? [Y/n] ", "exit"),
    ]
    .map(|(prompt, line)| terminal.answer(prompt, line));
    assert_has(
        &screens.concat(),
        &[
            "Other moves",
            "I think of",
            "_ _ _ _ _",
            "Try ",
            "more than one",
            "no Z",
            "You won!",
            "used up",
        ],
    );
    assert_has(&terminal.rest(), &["won 1 of 2", "OTTER (swims)", "Goodbye!"]);
    assert_eq!(game.fields("history", "{guessed}."), "Z OTTER.\n.");
}

#[test]
#[ignore = "needs bash and stty"]
fn a_line_can_be_edited_and_ctrl_c_gives_the_terminal_back() {
    let game = Scratch::after(&["new --word otter"]);
    let mut bash = game.program("bash");
    bash.args(["-c", "trap : INT; stty echo; hangman play; echo status $?; stty -a"]);
    let mut terminal = Terminal::open(bash);
    terminal.answer("Your guess: ", "z\nuter\x1b[A\x1b[D\x1b[Dt");
    terminal.answer("Solve with UTTER? [Y/n] ", "");
    terminal.0.exp_string("isn't UTTER").unwrap();
    terminal.0.exp_string("Your guess: ").unwrap();
    terminal.0.send_control('c').unwrap();
    assert_has(&terminal.rest(), &["status 130", " icanon ", " echo "]);
    assert_eq!(game.fields("show", "{guessed}"), "Z UTTER");
}

#[test]
fn a_terminal_gets_colour_unless_it_says_no() {
    let game = Scratch::after(&["new"]);
    for (line, variable, coloured) in [
        ("show", ("NO_COLOR", ""), true),
        ("show", ("NO_COLOR", "1"), false),
        ("show", ("TERM", "dumb"), false),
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
}

#[test]
fn a_writer_that_has_to_wait_says_so() {
    let game = Scratch::after(&["new --word otter"]);
    let lock = std::fs::File::open(game.path("game.json.lock")).unwrap();
    lock.lock().unwrap();
    let mut terminal = Terminal::open(game.command("guess t"));
    terminal.0.exp_string("waiting for another process").unwrap();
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
#[ignore = "needs bash, setsid and stty"]
fn the_hidden_prompt_shows_nothing_and_gives_echo_back() {
    for (start, keys, status) in [
        ("hangman", "otter\n", "status 0"),
        ("setsid -w hangman", "otter\n", "status 0"),
        ("hangman", "ott\x03", "status 130"),
        ("hangman", "\x04", "status 2"),
    ] {
        let game = Scratch::new();
        let mut bash = game.program("bash");
        let watch =
            "until stty -a </dev/tty | grep -q -e '-echo '; do sleep 0.01; done; echo hidden";
        let script = format!(
            "trap : INT; stty echo; ({watch}) & {start} new --word -; echo status $?; stty -a"
        );
        bash.args(["-c", &script]);
        let mut terminal = Terminal::open(bash);
        terminal.0.exp_string("hidden").unwrap();
        terminal.0.send(keys).unwrap();
        terminal.0.flush().unwrap();
        let screen = terminal.rest();
        assert_has(&screen, &[status, " echo "]);
        assert!(!screen.contains("ott"), "{screen}");
    }
}
