//! Tests the daily word.

use jiff::civil::{Date, date};
use jiff::tz::{TimeZone, offset};
use serde_json::Value;
use siphasher::sip::SipHasher24;

use crate::harness::{Run, Scratch, assert_has};

/// Two time zones, UTC-12 and UTC+14. They are 26 hours apart, so they never have the same date.
/// Switching between them lets a test change the date without changing the clock.
const EARLY_ZONE: &str = "<-12>12";
const LATE_ZONE: &str = "<+14>-14";

/// Runs `new --daily` in the time zone `zone`, and returns its JSON output.
fn deal_daily(game: &Scratch, zone: &str) -> Value {
    serde_json::from_str(&Run::of(game.command("new --daily --json").env("TZ", zone), "").ok())
        .unwrap()
}

#[test]
fn the_daily_word_follows_the_local_date_by_the_documented_rule() {
    for (zone, hours) in [(EARLY_ZONE, -12), (LATE_ZONE, 14)] {
        let today = || {
            TimeZone::fixed(offset(hours)).to_datetime(jiff::Timestamp::now()).date().to_string()
        };
        let game = Scratch::new();
        let (before, dealt, after) = (today(), deal_daily(&game, zone), today());
        let day = dealt["day"].as_str().unwrap();
        assert!(day == before || day == after, "{day}");
        let words = game.text("lists all");
        let mut words: Vec<&str> = words.lines().collect();
        words
            .sort_by_key(|word| SipHasher24::new().hash(&[b"daily\xFF", word.as_bytes()].concat()));
        let days = (day.parse::<Date>().unwrap() - date(1970, 1, 1)).get_days();
        let expected = words[usize::try_from(days).unwrap() % words.len()];
        assert_eq!(game.fields("give-up", "{word}"), expected);
        assert_eq!(game.fields("share", "{day}"), day);
        assert_has(&game.text("share"), &[day, "gave up"]);
        assert_eq!(game.fields(&format!("new --seed {day}"), "[{day}] [{words_left}]"), "[] []");
        game.text("give-up");
        assert_eq!(game.fields("history", "{day}."), format!("{day}.\n."));
        assert_has(&game.text("history"), &[day, "lost"]);
        assert_eq!(game.fields("share --daily", "{day}"), day);
    }
}

#[test]
fn the_daily_word_can_be_played_only_once_a_day() {
    let game = Scratch::after(&["new"]);
    let new = |options| {
        game.fields(&format!("new --daily {options}"), "{game} {dealt} {abandoned} {status}")
    };
    assert_eq!(new(""), "2 true true playing");
    game.text("guess q");
    let before = game.files();
    assert_eq!(new("--list food"), "2 false false playing");
    assert_eq!(game.files(), before);
    game.text("give-up");
    assert_eq!(new(""), "2 false false lost");
    game.text("new --word otter");
    assert_has(&game.refused("new --daily", "game_over"), &["you lost", "tomorrow"]);
    assert_eq!(new("--resume"), "3 false false playing");
    assert_eq!(game.fields("stats", "{played}"), "1");
}

#[test]
fn the_next_daily_word_is_not_dealt_until_a_started_game_ends() {
    let game = Scratch::new();
    let first = deal_daily(&game, EARLY_ZONE)["day"].clone();
    game.text("guess e");
    let waiting = deal_daily(&game, LATE_ZONE);
    assert!(waiting["dealt"] == false && waiting["day"] == first, "{waiting}");
    assert_has(waiting["message"].as_str().unwrap(), &["waits"]);
    game.text("give-up");
    let next = deal_daily(&game, LATE_ZONE);
    assert!(next["dealt"] == true && next["day"] != first, "{next}");
}

#[test]
fn the_daily_word_waits_for_a_friends_word_even_before_its_first_guess() {
    let code = Scratch::new().fields("share --word otter", "{code}");
    for (options, dealt) in [
        ("--word -", "false"),
        ("--word otter", "false"),
        (&format!("--code {code}"), "false"),
        ("--list -", "true"),
    ] {
        let game = Scratch::new();
        game.pipe(&format!("new {options}"), "otter").ok();
        assert_eq!(game.fields("new --daily", "{dealt}"), dealt, "{options}");
    }
}

#[test]
#[cfg(unix)]
fn play_daily_ends_by_printing_the_share_text() {
    let game = Scratch::after(&["new --word ox", "guess o"]);
    let output = game.typed("play --daily --color never", &["x", "y", "give-up"]).replace('\r', "");
    assert_has(&output, &["waits", "You won!", "Play today's word?", "You lost."]);
    let shared = game.text("share");
    assert!(output.ends_with(&shared) && !output.contains("Play again"), "{output}");
    assert!(game.text("play --daily").ends_with(&shared));
    assert_eq!(game.fields("show", "{game}"), "2");
}

#[test]
#[cfg(unix)]
fn a_daily_word_cannot_be_replayed_after_it_leaves_the_history() {
    let game = Scratch::after(&["new --daily", "give-up", "new"]);
    game.add_won_games(crate::harness::HISTORY_SIZE);
    assert_has(&game.refused("new --daily", "game_over"), &["you lost"]);
    let output = game.typed("play --daily --resume", &["give-up"]);
    assert!(output.contains("You lost.") && !output.contains("today's word?"), "{output}");
}

#[test]
fn a_typed_list_replaces_todays_game_only_if_that_is_untouched() {
    let new = |game: &Scratch, options| {
        game.fields(&format!("new --daily {options}"), "{dealt} {message}")
    };
    let game = Scratch::after(&["new --daily"]);
    assert_eq!(new(&game, "--list all"), "false ");
    assert_has(&new(&game, "--list food --resume"), &["false", "another list"]);
    assert_has(&new(&game, "--language de"), &["true"]);
    assert_has(&new(&game, "--list animals"), &["true"]);
    game.text("set --list food");
    assert_eq!(new(&game, ""), "false ");
    let friend = Scratch::after(&["new --daily --list animals"]);
    assert_eq!(game.fields("give-up", "{word}"), friend.fields("give-up", "{word}"));

    for step in ["guess e", "hint", "give-up"] {
        let game = Scratch::after(&["new --daily", step]);
        assert_eq!(new(&game, "--list animals"), "false Today's game came from another list.");
    }
    game.text("new");
    assert_has(&game.refused("new --daily --list food", "game_over"), &["another list"]);
    assert!(!game.refused("new --daily --list animals", "game_over").contains("another list"));
}

#[test]
#[cfg(unix)]
fn a_friends_daily_line_deals_the_friends_word_without_a_question() {
    let game = Scratch::after(&["new --daily"]);
    game.typed("play --daily --list animals", &["give-up"]);
    assert_eq!(game.fields("history", "{list}"), "animals");
}
