//! Tests the safeguards that keep a player from losing a life or a streak by accident. Most apply
//! only at a terminal, and never to scripts.

use jiff::ToSpan;
use jiff::civil::Date;

use crate::harness::{Scratch, assert_has};
use crate::terminal::Terminal;

/// Runs `line` on a pseudo-terminal, and returns everything that it prints.
fn run_at_terminal(game: &Scratch, line: &str) -> String {
    Terminal::open(game.command(line)).rest()
}

#[test]
fn a_letter_from_another_alphabet_costs_no_life_at_a_terminal() {
    for (options, line, expected) in [
        // These guesses contain lookalikes: a Latin K in a Russian game, and a Cyrillic Е in an
        // English one.
        ("--word кошка --language ru", "guess k", "keyboard"),
        ("--word кошка --language ru", "solve kошка --locale ru", "раскладку"),
        ("--word banana", "guess е", "Е is not a letter of this game"),
    ] {
        let game = Scratch::after(&[&format!("new {options}")]);
        assert_has(&run_at_terminal(&game, line), &[expected]);
        assert_eq!(game.fields("show", "{lives_left} [{guessed}]"), "10 []");
    }
    let game = Scratch::after(&["new --word кошка --language ru"]);
    let mut terminal = Terminal::open(game.command("play"));
    terminal.answer("Your guess: ", "k");
    assert_has(&terminal.answer("Your guess: ", "quit"), &["K is not a letter", "layout"]);
}

#[test]
fn a_letter_from_another_alphabet_is_played_in_a_script_or_if_it_could_hit() {
    let game = Scratch::after(&["new --word кошка --language ru"]);
    assert_eq!(run_at_terminal(&game, "guess k --format {outcome}").trim(), "miss");
    assert_has(&run_at_terminal(&game, "guess k"), &["already tried"]);
    let mut without_stdin = game.command("guess q");
    without_stdin.stdin(std::process::Stdio::null());
    assert_has(&Terminal::open(without_stdin).rest(), &["no Q"]);
    assert_has(&game.text("guess z"), &["no Z"]);
    game.text("new --word кошка");
    assert_has(&run_at_terminal(&game, "guess я"), &["no Я"]);
}

#[test]
fn example_guesses_use_a_letter_from_the_alphabet_of_the_game() {
    for (options, locale, example) in [("--language ru", "en", "guess а"), ("", "ru", "guess e")] {
        let game = Scratch::new();
        assert_has(&game.text(&format!("new {options} --locale {locale}")), &[example]);
        assert_has(&game.text(&format!("rules --locale {locale}")), &[example]);
        assert_has(
            &game.refused(&format!("guess 1 --locale {locale}"), "invalid_guess"),
            &[example],
        );
    }
}

/// Returns a save in which yesterday's daily word was won, and today's word, OX, has one guess.
fn in_the_middle_of_a_streak() -> Scratch {
    let game = Scratch::new();
    game.write("one.txt", "ox");
    let today: Date = game.fields("new --daily --list one.txt", "{day}").parse().unwrap();
    assert_has(&game.text("solve ox"), &["You won!", "1 day in a row"]);
    // The test cannot change the clock, so it moves the win back a day by editing the save.
    let yesterday = (today - 1.day()).to_string();
    game.write("game.json", game.read("game.json").replace(&today.to_string(), &yesterday));
    assert_has(&game.text("new --daily --list one.txt"), &[&today.to_string(), "2 letters"]);
    game.text("guess o");
    game
}

#[test]
fn dealing_at_a_terminal_asks_before_it_ends_a_daily_streak() {
    let game = in_the_middle_of_a_streak();
    let code = game.fields("share --word newt", "{code}");
    for (line, question) in [
        ("new".to_owned(), "anyway? [y/N] "),
        (format!("new --code {code}"), "anyway? [y/N] "),
        ("play --list food".to_owned(), "Go on with it? [Y/n] "),
    ] {
        let mut terminal = Terminal::open(game.command(&line));
        assert_has(&terminal.answer(question, ""), &["today's word as lost", "1 day in a row"]);
        terminal.wait_for("O _");
        assert_eq!(game.fields("show", "{game}"), "2");
    }
    assert!(!run_at_terminal(&game, "new --daily").contains("anyway"));
    assert_has(&game.text("guess x"), &["2 days in a row"]);
    game.text("new");
    assert_has(&game.text("share"), &["(10 lives, 2 days in a row)"]);
}

#[test]
fn the_daily_game_is_abandoned_if_confirmed_scripted_or_unplayed() {
    let game = in_the_middle_of_a_streak();
    let mut terminal = Terminal::open(game.command("new"));
    terminal.answer("anyway? [y/N] ", "y");
    assert_has(&terminal.rest(), &["abandoned game counts as lost"]);
    assert_has(&run_at_terminal(&in_the_middle_of_a_streak(), "new --format {dealt}"), &["true"]);
    assert_has(&in_the_middle_of_a_streak().text("new"), &["abandoned game counts as lost"]);
    assert_has(&run_at_terminal(&Scratch::after(&["new --daily"]), "new"), &["does not count"]);
}

#[test]
fn a_daily_game_from_long_ago_is_abandoned_without_a_question() {
    let game = Scratch::new();
    game.write("one.txt", "ox");
    let today: Date = game.fields("new --daily --list one.txt", "{day}").parse().unwrap();
    game.text("guess o");
    let long_ago = (today - 10.days()).to_string();
    game.write("game.json", game.read("game.json").replace(&today.to_string(), &long_ago));
    assert_eq!(game.fields("show", "{day} {status}"), format!("{long_ago} playing"));

    let mut terminal = Terminal::open(game.command("new"));
    // Wait for either outcome, so that a question fails the test at once instead of timing out.
    let (screen, outcome) = terminal.0.exp_regex(r"abandoned game counts as lost|\[y/N\]").unwrap();
    assert_eq!(outcome, "abandoned game counts as lost", "{screen}");
    assert!(!(screen + &terminal.rest()).contains("today's word"));
    assert_eq!(game.fields("show", "{game}"), "2");
}

/// Returns a save whose running daily game, of OX, is `days_ago` days old, together with its date.
/// The day before that one was won.
fn with_an_old_daily_game(days_ago: i32, has_guess: bool) -> (Scratch, String) {
    let game = in_the_middle_of_a_streak();
    let today: Date = game.fields("show", "{day}").parse().unwrap();
    let day = today - days_ago.days();
    let mut save: serde_json::Value = serde_json::from_str(&game.read("game.json")).unwrap();
    save["game"]["day"] = day.to_string().into();
    save["days"]["latest"][0]["day"] = (day - 1.day()).to_string().into();
    save["history"] = serde_json::json!([]);
    if !has_guess {
        save["game"]["guesses"] = serde_json::json!([]);
    }
    game.write("game.json", save.to_string());
    (game, day.to_string())
}

#[test]
fn new_asks_before_it_abandons_yesterdays_word() {
    for (has_guess, line) in [(true, "new"), (false, "new"), (false, "new --daily")] {
        let (game, day) = with_an_old_daily_game(1, has_guess);
        let mut terminal = Terminal::open(game.command(line));
        assert_has(&terminal.answer("anyway? [y/N] ", ""), &[&day, "1 day in a row"]);
        terminal.rest();
        assert_has(&game.text("solve ox"), &["2 days in a row"]);
    }
    let (game, _) = with_an_old_daily_game(2, true);
    assert_has(&run_at_terminal(&game, "new"), &["abandoned game counts as lost"]);
}

#[test]
fn the_daily_game_that_holds_up_todays_word_is_named() {
    for (days_ago, keeps_streak) in [(1, true), (2, false)] {
        let (game, day) = with_an_old_daily_game(days_ago, true);
        let message = game.fields("new --daily", "{message}");
        assert_has(&message, &["Today's word waits", &day]);
        assert_eq!(message.contains("keeps your streak"), keeps_streak, "{message}");
    }
}

#[test]
fn evil_mode_does_not_swap_a_missed_word_that_is_being_practised() {
    let game = Scratch::after(&["new --word cat", "give-up"]);
    game.write("words.txt", "cat\ndog\nfox");
    game.text("new --list words.txt --missed --evil");
    assert_eq!(game.fields("solve cat", "{status}"), "won");
    game.refused("new --list words.txt --missed", "no_game");
}

#[test]
fn the_plain_style_never_clears_the_screen() {
    let game = Scratch::after(&["new --word ox"]);
    let mut terminal = Terminal::open(game.command("play --style plain"));
    let screens = ["o", "quit"].map(|line| terminal.answer("Your guess: ", line)).concat();
    assert!(screens.contains("O, blank") && !screens.contains("\x1b[2J"), "{screens}");
}
