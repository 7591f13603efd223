//! Guessing the whole word at a terminal, and near misses for commands.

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

fn at_terminal(game: &Scratch, line: &str) -> String {
    Terminal::open(game.command(line)).rest()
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
        ("--word Affe --language de", "e", "der Affe", "won 10"),
    ] {
        let game = game_after(options, letters);
        at_terminal(&game, &format!("guess {text}"));
        assert_eq!(game.fields("show", "{status} {lives_left}"), result, "{text}");
    }
}

#[test]
fn guess_refuses_any_other_word_for_free() {
    for (letters, text, suggestion) in [
        // The board shows no letter yet.
        ("z", "piano", "`hangman solve piano`"),
        // The word disagrees with a letter that is shown, has a letter that missed, has a shown
        // letter in a blank, has a letter of another alphabet, or has been tried already.
        ("ao", "otter", "`hangman solve otter`"),
        ("aob", "bravo", "`hangman solve bravo`"),
        ("ao", "llaoo", "`hangman solve llaoo`"),
        ("ao", "пiano", "`hangman solve пiano`"),
        ("ao", "guano", "`hangman solve guano`"),
        ("ao", "my cat", "`hangman solve 'my cat'`"),
        ("ao", "pianos", "`hangman solve WORD`"),
    ] {
        let game = game_after("--word piano", letters);
        game.text("solve guano");
        let before = game.files();
        assert_has(&at_terminal(&game, &format!("guess {text}")), &["one letter", suggestion]);
        assert!(game.files() == before, "{text}");
    }
}

#[test]
fn a_script_must_still_use_solve_and_leave_out_the_article() {
    let game = game_after("--word Affe --language de", "e");
    assert_has(&game.refused("guess affe", "invalid_guess"), &["`hangman solve affe`"]);
    game.refused("solve der Affe", "invalid_guess");
    assert_has(&at_terminal(&game, "guess affe --json"), &["invalid_guess"]);
    game.pipe("play", "n\naffe\nsolve der Affe\n").ok();
    let mut redirected = crate::signals::in_bash(&game, "hangman play >out");
    redirected.0.send_line("affe\nn\nquit").unwrap();
    redirected.rest();
    assert_eq!(game.fields("show", "{status} {guessed}"), "playing E");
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
        at_terminal(&game, &format!("solve {text}"));
        assert_eq!(game.fields("show", "{guessed}").replace('ẞ', "SS"), guessed, "{text}");
    }
}

#[test]
fn the_prompt_asks_only_about_a_word_that_does_not_fit() {
    let game = game_after("--word Hund --language de", "u");
    let mut terminal = Terminal::open(game.command("play"));
    terminal.answer("Your guess: ", "die Maus");
    terminal.answer("Solve with MAUS? [Y/n] ", "n");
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
