//! Tests that a command does the same to the save, and has the same exit code, whoever runs it.

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::harness::Scratch;
use crate::signals::in_bash;
use crate::terminal::{ANY_PROMPT, Terminal};

/// Moves for a game of OTTER or UTTER. They include a Cyrillic letter and an article.
const MOVES: [&str; 14] = [
    "guess t",
    "guess e",
    "guess a",
    "guess е",
    "guess 7",
    "guess otter",
    "guess utter",
    "guess attic",
    "guess otters",
    "guess an otter",
    "solve an utter",
    "solve heron",
    "hint",
    "hint",
];

const OTHER_COMMANDS: [&str; 5] = [
    "new --word otter --lives 3",
    "new --word utter",
    "new --daily --list one.txt",
    "solve $'ot\\xFFter'",
    "give-up",
];

/// Returns the history and the current board.
fn results(game: &Scratch) -> (String, String) {
    (game.text("history --json"), game.text("show --json"))
}

#[test]
fn commands_have_the_same_effect_and_exit_codes_in_a_pipe_and_on_a_terminal() {
    let mut all_statuses = String::new();
    for seed in 0..6 {
        let rng = &mut StdRng::seed_from_u64(seed);
        let mut lines = vec!["new --daily --list one.txt"];
        lines.extend((0..40).map(|_| {
            if rng.random_ratio(1, 4) { OTHER_COMMANDS.choose(rng) } else { MOVES.choose(rng) }
                .unwrap()
        }));
        let [piped, typed] = [Scratch::new(), Scratch::new()];
        let script = |option: &str| {
            let run = |line: &&str| format!("hangman {option} {line}; echo $? >>statuses");
            lines.iter().map(run).collect::<Vec<_>>().join("\n")
        };
        for game in [&piped, &typed] {
            game.write("one.txt", "otter");
        }
        piped.bash(&script(if seed % 2 == 0 { "" } else { "--json" }));
        in_bash(&typed, &script("")).rest();
        assert_eq!(piped.read("statuses"), typed.read("statuses"), "{lines:?}");
        assert_eq!(results(&piped), results(&typed), "{lines:?}");
        all_statuses += &piped.read("statuses");
    }
    assert!(['0', '1', '2'].iter().all(|&status| all_statuses.matches(status).count() > 10));
}

#[test]
fn play_makes_the_same_moves_from_a_pipe_and_from_a_terminal() {
    for seed in 0..8 {
        let rng = &mut StdRng::seed_from_u64(seed);
        let mut lines: Vec<&str> = (0..8).map(|_| *MOVES.choose(rng).unwrap()).collect();
        lines.push("give-up");
        let [piped, typed] = [(); 2].map(|()| Scratch::after(&["new --word otter"]));
        piped.pipe("play", &lines.join("\n")).ok();

        let mut terminal = in_bash(&typed, "hangman play; echo status $?");
        terminal.wait_for(ANY_PROMPT);
        for line in &lines {
            match answer_with_no_to_any_question(&mut terminal, line) {
                Question::Guess => {}
                Question::PlayAgain => break,
            }
        }
        terminal.0.send_line("n").unwrap();
        terminal.wait_for("status 0");
        assert_eq!(results(&piped), results(&typed), "{lines:?}");
    }
}

enum Question {
    Guess,
    PlayAgain,
}

/// Types `line`, declines to confirm it if asked, and returns the question that comes next.
fn answer_with_no_to_any_question(terminal: &mut Terminal, line: &str) -> Question {
    terminal.0.send_line(line).unwrap();
    terminal.wait_for(ANY_PROMPT);
    match terminal.0.exp_regex("Your guess|Solve with|Play again").unwrap().1.as_str() {
        "Solve with" => answer_with_no_to_any_question(terminal, "n"),
        "Play again" => Question::PlayAgain,
        _ => Question::Guess,
    }
}
