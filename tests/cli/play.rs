//! Tests `hangman play` with piped input.

use crate::harness::{Scratch, assert_has};

#[test]
fn every_piped_line_is_a_move_and_nothing_is_asked() {
    let game = Scratch::new();
    let output = game.pipe("play --word otter", "e\nt\nn\n").ok();
    assert_eq!(game.fields("show", "{guessed}"), "E T N");
    assert!(!output.contains("[y/N]") && !output.contains("Your guess"), "{output}");
}

#[test]
fn a_pipe_has_the_grammar_of_the_prompt_and_stops_when_the_game_ends() {
    let game = Scratch::new();
    let lines = "rules\nguess t\r\nab\n7\n\nsolve cat\nhint\nhelp\nstats\nan otter\ny\ngive-up\n";
    let output = game.pipe("play --word otter --clue swims --lives 6 --list food", lines).ok();
    assert_has(&output, &["H A N G M A N", "Clue: swims", "6 wrong guesses", "two T's"]);
    assert_has(&output, &["5 letters, not 2", "digit", "no letter", "5 letters, not 3", "try "]);
    assert_has(&output, &["Other moves", "Other moves", "You won!", "Goodbye!"]);
    assert!(
        !output.contains('\x1b') && output.lines().all(|line| !line.ends_with(' ')),
        "{output}"
    );
    assert_eq!(game.fields("show", "{game} {guessed}"), "1 T OTTER");
}

#[test]
fn a_piped_move_that_would_need_confirming_is_refused_for_free() {
    let game = Scratch::new();
    let output = game.pipe("play --word otter", "otter\ngive up\nt\nheron\ny\n").ok();
    assert_has(&output, &["solve WORD", "send give-up", "HERON does not fit the board"]);
    assert_eq!(game.fields("show", "{status} {guessed}"), "playing T Y");
}

#[test]
fn play_resumes_unless_asked_to_deal() {
    let game = Scratch::after(&["new --word otter"]);
    for (line, input, expected) in [
        ("play", "t\nquit\nx\n", "1 T"),
        ("play --force", "e", "1 T E"),
        ("play --style plain", "", "1 T E"),
        ("play --evil", "q\n", "2 Q"),
    ] {
        assert_has(&game.pipe(line, input).ok(), &["Your game is saved"]);
        assert_eq!(game.fields("show", "{game} {guessed}"), expected, "{line}");
    }
}

#[test]
fn a_piped_secret_is_read_from_the_first_line() {
    let game = Scratch::new();
    assert_has(&game.pipe("play --word -", "ox\no\nx\n").ok(), &["You won!", "Thanks for playing"]);
}

#[test]
#[cfg(unix)]
fn piped_moves_never_reach_a_game_that_another_command_dealt() {
    let game = Scratch::after(&["new --word otter"]);
    let script =
        "{ echo t; for _ in {1..1000}; do hangman show | grep -q T.T && break; sleep 0.01; done
        hangman new --word heron >/dev/null; printf 'x\\ny\\n'; } | hangman play";
    assert_has(&game.bash(script).ok(), &["two T's", "Another terminal dealt"]);
    assert_eq!(game.fields("show", "{game} [{guessed}]"), "2 []");
}

#[test]
#[cfg(unix)]
fn a_language_can_have_several_words_for_a_command() {
    let game = Scratch::after(&["new --word otter"]);
    game.pipe("play --locale es", "pista\nt\nconsejo\n").ok();
    // A word for giving up could be the secret, so it must be confirmed.
    assert_has(&game.typed("play --locale es", &["rendirse", "s", "n"]), &["Has perdido"]);
    assert_eq!(game.fields("history", "{guessed} {hints}"), "T 2");
}

#[test]
fn piped_moves_are_all_played_even_if_nobody_reads_the_output() {
    let game = Scratch::after(&["new --word otter"]);
    game.write("moves.txt", "o\nt\n7\nhelp\ne\nr\n");
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let moves = std::fs::File::open(game.path("moves.txt")).unwrap();
    assert!(game.command("play").stdin(moves).stdout(writer).status().unwrap().success());
    assert_eq!(game.fields("show", "{status} {guessed}"), "won O T E R");
}

#[test]
#[cfg(unix)]
fn a_save_that_cannot_be_read_after_a_move_is_not_called_unchanged() {
    let game = Scratch::after(&["new --word otter"]);
    let script =
        "{ echo t; for _ in {1..1000}; do hangman show | grep -q T.T && break; sleep 0.01; done
        mv game.json moved.json; mkdir game.json; } | hangman play";
    let error = game.bash(script).stderr;
    assert_has(
        &error,
        &["game.json: it is a folder, a pipe or a device, not a file. Check the path"],
    );
    assert_eq!(game.fields("show --state moved.json", "{guessed}"), "T");
}
