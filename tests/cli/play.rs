//! Tests `hangman play` with piped input.

use crate::harness::{Scratch, assert_has};

#[test]
fn several_games_can_be_played_through_a_pipe() {
    let game = Scratch::new();
    let lines = "what\ny\n\nt\r\nab\n7\n\nsolve cat\n?\nSOLVE otter\nyes\ngive-up\nn\n";
    let output = game.pipe("play --word otter --clue swims --lives 6 --list food", lines).ok();
    assert_has(
        &output,
        &[
            "H A N G M A N",
            "rules?",
            "y or n",
            "6 wrong guesses",
            "Press Enter",
            "Clue: swims",
            "two T's",
        ],
    );
    assert_has(
        &output,
        &["more than one letter", "digit", "no letter", "5 letters, not 3", "try ", "You won!"],
    );
    assert_has(
        &output,
        &["Play again?", "Clue: food", "Lives: 6 of 6", "You lost.", "Play again?", "Goodbye!"],
    );
    assert!(
        !output.contains('\x1b') && output.lines().all(|line| !line.ends_with(' ')),
        "{output}"
    );
    assert_eq!(game.fields("stats", "{won} {lost} {mean_wrong}"), "1 1 0.0");
}

#[test]
fn play_resumes_unless_asked_to_deal() {
    let game = Scratch::after(&["new --word otter"]);
    for (line, input, expected) in [
        ("play", "n\nt\nquit\nx\n", "1 T"),
        ("play --force", "n\ne", "1 T E"),
        ("play --style plain", "", "1 T E"),
        ("play --evil", "n\nq\n", "2 Q"),
    ] {
        assert_has(&game.pipe(line, input).ok(), &["Your game is saved"]);
        assert_eq!(game.fields("show", "{game} {guessed}"), expected, "{line}");
    }
}

#[test]
fn interactive_command_words_are_not_recognised_in_a_pipe() {
    let game = Scratch::new();
    game.write("words.txt", "newt");
    let output = game
        .pipe("play --list words.txt", "n\nhelp\nhint\nrules\nexit\nnewt\ngive-up\ny\ngive-up\nn\n")
        .ok();
    assert_eq!(output.matches("more than one letter").count(), 5);
    assert!(!output.contains("played every word") && !output.contains("You missed"), "{output}");
}

#[test]
fn a_piped_secret_is_read_from_the_first_line() {
    let game = Scratch::new();
    assert_has(
        &game.pipe("play --word -", "ox\nn\no\nx\nn\n").ok(),
        &["You won!", "Thanks for playing"],
    );
}

#[test]
fn the_save_stops_growing_once_the_history_is_full() {
    let game = Scratch::new();
    game.write(
        "words.txt",
        (0..201).map(|number| format!("w{number:03}\n")).collect::<Vec<_>>().concat(),
    );
    // The history keeps 200 games, so each batch of 206 games replaces all of it. The first batch
    // also loses every word of the list, so the list of missed words is complete.
    let sizes = [(); 3].map(|()| {
        game.pipe("play --list words.txt", &format!("n\n{}give-up\n", "give-up\ny\n".repeat(205)))
            .ok();
        game.read("game.json").len()
    });
    assert_eq!(sizes[1], sizes[2]);
    assert_eq!(game.json("stats")["lost"], 618);
}
