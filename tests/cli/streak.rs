//! Tests the daily streak, and the safeguards that keep a player from losing it by accident.

use jiff::ToSpan;
use jiff::civil::Date;

use crate::harness::{Run, Scratch, assert_has};
#[cfg(unix)]
use crate::terminal::Terminal;

/// The command that prints the statistics of daily games.
const DAILY_STATS: &str =
    "stats --format '{daily_played} {daily_won} {daily_streak} {best_daily_streak}'";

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
#[cfg(unix)]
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
#[cfg(unix)]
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
#[cfg(unix)]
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
fn the_advice_after_a_game_names_the_daily_word_if_that_continues_a_streak() {
    let (game, _) = with_an_old_daily_game(1, true);
    assert!(game.text("solve ox").ends_with("Keep your streak with `hangman new --daily`.\n"));
    assert_has(&game.text("rules"), &["Keep your streak"]);
    assert_has(&game.pipe("play --word a", "a").ok(), &["You won!", "`hangman play --daily`"]);
    game.text("new --daily --list one.txt");
    assert!(game.text("solve ox").ends_with("`hangman new`.\n"));

    let (game, _) = with_an_old_daily_game(1, true);
    assert!(game.text("give-up").ends_with("`hangman new`.\n"));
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
fn the_end_of_a_daily_game_mentions_only_the_daily_streak() {
    let game = Scratch::after(&["new --word a", "guess a"]);
    game.write("one.txt", "a");
    game.text("new --daily --list one.txt");
    assert!(game.fields("guess a", "{message}").ends_with("was A. Your streak: 1 day in a row."));
}

/// Returns two time zones in which it is now about noon, on consecutive days.
fn zones_on_consecutive_days() -> [String; 2] {
    let hour = jiff::Timestamp::now().as_second() / 3600 % 24;
    let first_zone = (hour + 12) % 24;
    [first_zone, first_zone - 24].map(|hours_behind| format!("NOON{hours_behind}"))
}

#[test]
fn wins_on_consecutive_days_make_a_streak_that_other_games_do_not_affect() {
    let game = Scratch::new();
    game.write("one.txt", "a");
    game.refused("share --daily", "no_game");
    let [first, second] = zones_on_consecutive_days();
    let in_zone = |zone, line| Run::of(game.command(line).env("TZ", zone), "").ok();
    for (zone, expected) in [(&first, "1 1 1 1\n"), (&second, "2 2 2 2\n")] {
        in_zone(zone, "new --daily --list one.txt");
        for line in ["guess a", "new", "give-up"] {
            game.text(line);
        }
        assert_eq!(in_zone(zone, DAILY_STATS), expected);
    }
    assert_has(&in_zone(&second, "stats"), &["Daily streak        2"]);
    assert_has(&game.text("share --daily"), &["won with 0"]);
}

#[test]
fn a_streak_ends_once_a_whole_day_is_skipped() {
    let game = Scratch::new();
    game.write("one.txt", "a");
    let today: Date = game.fields("new --daily --list one.txt", "{day}").parse().unwrap();
    game.text("guess a");
    let save = game.read("game.json");
    for (days_ago, expected) in [(0, "1 1 1 1\n"), (1, "1 1 1 1\n"), (2, "1 1 0 1\n")] {
        let day = today - days_ago.days();
        game.write("game.json", save.replace(&today.to_string(), &day.to_string()));
        assert_eq!(game.text(DAILY_STATS), expected);
    }
}
