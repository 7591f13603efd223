//! Tests the safeguards that keep a player from losing a life or a streak by accident.

use jiff::ToSpan;
use jiff::civil::Date;

use crate::harness::{Scratch, assert_has};
use crate::terminal::Terminal;

#[test]
fn a_letter_from_another_alphabet_costs_no_life() {
    for (options, line, expected) in [
        // These guesses contain lookalikes: a Latin K in a Russian game, and a Cyrillic Е in an
        // English one.
        ("--word кошка --language ru", "guess k", "keyboard"),
        ("--word кошка --language ru", "solve kошка --locale ru", "раскладку"),
        ("--word banana", "guess е", "Е is not a letter of this game"),
    ] {
        let game = Scratch::after(&[&format!("new {options}")]);
        assert_has(&game.refused(line, "invalid_guess"), &[expected]);
    }
    let game = Scratch::after(&["new --word кошка --language ru"]);
    let mut terminal = Terminal::open(game.command("play"));
    terminal.answer("Your guess: ", "k");
    assert_has(&terminal.answer("Your guess: ", "quit"), &["K is not a letter", "layout"]);
}

#[test]
fn any_letter_is_played_if_the_secret_has_letters_outside_the_alphabet() {
    let game = Scratch::after(&["new --word кошка"]);
    assert_has(&game.text("guess я"), &["no Я"]);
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
fn a_new_game_does_not_end_a_daily_streak() {
    let game = in_the_middle_of_a_streak();
    let code = game.fields("share --word newt", "{code}");
    for line in ["new", &format!("new --code {code}")] {
        assert_has(&game.refused(line, "daily_unfinished"), &["Finish", "`hangman give-up`"]);
    }
    // The refusal comes before the secret is asked for.
    assert_has(&game.at_terminal("new --word -"), &["unfinished"]);
    assert_has(&game.pipe("play --list food", "e\n").fails(1), &["unfinished"]);

    let mut terminal = Terminal::open(game.command("play --list food"));
    let warning = terminal.answer("Go on with it? [Y/n] ", "");
    assert_has(&warning, &["today's word as lost", "1 day in a row"]);
    terminal.wait_for("O _");
    assert_has(&game.text("guess x"), &["2 days in a row"]);
    game.text("new");
    assert_has(&game.text("share"), &["(10 lives, 2 days in a row)"]);
}

#[test]
fn a_hint_protects_a_daily_game_as_a_guess_does() {
    let game = Scratch::after(&["new --daily", "hint"]);
    game.refused("new", "daily_unfinished");
    game.text("give-up");
    assert_eq!(game.fields("new", "{dealt}"), "true");
}

#[test]
fn the_daily_game_is_abandoned_if_confirmed_in_play_or_unplayed() {
    let screen = in_the_middle_of_a_streak().typed("play --list food", &["n", "quit"]);
    assert_has(&screen, &["abandoned game counts as lost"]);
    assert_has(&Scratch::after(&["new --daily"]).text("new"), &["does not count"]);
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
fn yesterdays_word_is_protected_but_an_older_one_is_not() {
    let (game, day) = with_an_old_daily_game(1, true);
    assert_has(&game.refused("new", "daily_unfinished"), &[&day]);
    assert_eq!(game.fields("stats", "{daily_streak}"), "1");
    assert_has(&game.text("solve ox"), &["2 days in a row"]);

    let (game, day) = with_an_old_daily_game(1, false);
    assert_has(&game.typed("play --list food", &["quit"]), &[&day, "1 day in a row", "Go on"]);

    let (game, _) = with_an_old_daily_game(2, true);
    assert_eq!(game.fields("stats", "{daily_streak}"), "0");
    assert_has(&game.text("new"), &["abandoned game counts as lost"]);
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
