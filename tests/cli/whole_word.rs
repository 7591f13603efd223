//! Guessing the whole word, and near misses for commands.

use crate::harness::{Scratch, assert_has};
use crate::terminal::Terminal;

/// Returns a game that was dealt with `options`, after each of `letters` has been guessed.
fn game_after(options: &str, letters: &str) -> Scratch {
    let game = Scratch::after(&[&format!("new {options}")]);
    for letter in letters.chars() {
        game.text(&format!("guess {letter}"));
    }
    game
}

#[test]
fn guess_plays_a_word_that_could_be_the_secret() {
    for (options, letters, text, result) in [
        ("--word piano", "ao", "piano", "won 10"),
        ("--word piano", "ao", "bravo", "playing 9"),
        ("--word café", "e", "cafe", "won 10"),
        ("--word 'ice cream'", "e", "ice cream", "won 10"),
        ("--word 'ice cream'", "e", "icecream", "won 10"),
        ("--word Straße --language de", "s", "strasse", "won 10"),
        ("--word Straße --language de", "s", "strosse", "playing 9"),
        ("--word Affe --language de", "e", "der Affe", "won 10"),
    ] {
        let game = game_after(options, letters);
        let line = format!("guess {text}");
        assert_eq!(game.fields(&line, "{status} {lives_left}"), result, "{text}");
        assert_eq!(
            game.fields(&line, "{outcome} {status} {lives_left}"),
            format!("repeat {result}")
        );
    }
}

#[test]
fn guess_refuses_any_other_word_for_free_and_gives_the_true_reason() {
    for (letters, text, reason) in [
        // The word disagrees with a letter that is shown, has a letter that missed, or has a shown
        // letter in a blank.
        ("ta", "heron", "HERON does not fit the board"),
        ("ta", "attic", "ATTIC does not fit the board"),
        ("ta", "ottet", "OTTET does not fit the board"),
        ("a", "attic", "ATTIC does not fit the board"),
        ("ta", "otters", "has 5 letters, not 6"),
        ("", "otters", "has 5 letters, not 6"),
        ("ta", "пtter", "П is not a letter of this game"),
    ] {
        let message =
            game_after("--word otter", letters).refused(&format!("guess {text}"), "invalid_guess");
        assert!(message.contains(reason) && !message.contains("solve"), "{message}");
    }
    let game = Scratch::after(&["new --word otter", "give-up"]);
    game.refused("guess otter", "game_over");
}

#[test]
fn guess_suggests_solve_only_for_a_possible_word_on_a_board_with_no_letter() {
    for (text, suggestion) in [("otter", "otter"), ("my cat", "'my cat'"), ("-ot*ter", "otter")] {
        let message =
            game_after("--word otter", "z").refused(&format!("guess -- {text}"), "invalid_guess");
        assert_has(
            &message,
            &["no letter is showing yet", &format!("`hangman solve {suggestion}`")],
        );
    }
}

#[test]
fn guess_and_solve_give_the_same_fields_for_a_word() {
    for word in ["otter", "utter"] {
        let play = |command| game_after("--word otter", "t").json(&format!("{command} {word}"));
        assert_eq!(play("guess"), play("solve"));
    }
}

#[test]
fn an_article_is_dropped_only_if_that_gives_the_right_length() {
    for (options, text, guessed) in [
        ("--word Hund --language de", "der Hund", "HUND"),
        ("--word Hund --language de", "DIE Maus", "MAUS"),
        ("--word Fuß --language de", "der Fuss", "FUSS"),
        ("--word eau --language fr", "l’eau", "EAU"),
        ("--word otter", "an otter", "OTTER"),
        ("--word Eichhorn --language de", "die Katze", "DIE KATZE"),
        ("--word Hund --language de", "der Vogel", ""),
        ("--word Hund --language de", "le Hund", ""),
        ("--word Hund --language de", "derHund", ""),
    ] {
        let game = game_after(options, "");
        game.run(&format!("solve {text}"));
        assert_eq!(game.fields("show", "{guessed}").replace('ẞ', "SS"), guessed, "{text}");
    }
}

#[test]
fn the_prompt_asks_only_about_a_word_that_does_not_fit() {
    let game = game_after("--word Hund --language de", "u");
    let mut terminal = Terminal::open(game.command("play"));
    terminal.answer("Your guess: ", "die Maus");
    terminal.answer("Solve with MAUS? [y/N] ", "n");
    terminal.answer("Your guess: ", "guess mund");
    terminal.answer("isn't MUND", "der Hund");
    assert!(!terminal.answer("Play again? ", "n").contains("Solve with"));
    assert_eq!(game.fields("show", "{status} {guessed}"), "won U MUND HUND");
}

#[test]
fn a_command_at_the_prompt_gets_the_help_unless_it_could_be_the_secret() {
    let game = game_after("--word shave", "s");
    let mut terminal = Terminal::open(game.command("play"));
    terminal.wait_for("Your guess: ");
    for line in ["new", "stats", "History", "new --list food", "hangman show", "stop"] {
        terminal.0.send_line(line).unwrap();
        assert!(!terminal.wait_for("Other moves").contains("letters, not"), "{line}");
        terminal.wait_for("Your guess: ");
    }
    terminal.0.send_line("share").unwrap();
    terminal.wait_for("isn't SHARE");
}

#[test]
fn near_misses_for_commands_point_to_the_right_one() {
    let game = Scratch::new();
    for word in ["start", "restart"] {
        assert_has(&game.refused(word, "usage"), &["`hangman new`"]);
    }
    for word in ["quit", "exit", "stop"] {
        assert_has(&game.refused(word, "usage"), &["already saved", "`hangman give-up`"]);
    }
}
