//! Tests the daily word, resuming a game, difficulty levels, and working through a whole list.

use std::collections::BTreeSet;
use std::process::{Child, Stdio};

use jiff::ToSpan;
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
fn the_end_of_a_daily_game_mentions_only_the_daily_streak() {
    let game = Scratch::after(&["new --word a", "guess a"]);
    game.write("one.txt", "a");
    game.text("new --daily --list one.txt");
    assert!(game.fields("guess a", "{message}").ends_with("was A. Your streak: 1 day in a row."));
}

#[test]
fn twenty_concurrent_commands_deal_only_one_game() {
    for option in ["--daily", "--resume"] {
        let game = Scratch::new();
        let line = format!("new {option} --format '{{game}} {{dealt}}'");
        let children: Vec<Child> =
            (0..20).map(|_| game.command(&line).stdout(Stdio::piped()).spawn().unwrap()).collect();
        let mut answers: Vec<_> =
            children.into_iter().map(|it| Run::from(it.wait_with_output().unwrap()).ok()).collect();
        answers.sort();
        assert_eq!(answers.concat(), "1 false\n".repeat(19) + "1 true\n");
    }
}

#[test]
fn resume_deals_only_if_no_game_is_running() {
    let game = Scratch::after(&["new --word ox"]);
    assert_eq!(game.text("new --resume --word cat"), game.text("show"));
    game.pipe("play --resume --word cat", "o\nx\n").ok();
    assert_eq!(game.fields("new --resume --word cat", "{game} {dealt} {pattern}"), "2 true ___");
    assert_eq!(game.fields("history", "{status}"), "won");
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
fn conflicting_or_invalid_deal_options_are_rejected() {
    for options in [
        "--daily --seed 1",
        "--daily --word a",
        "--difficulty easy --seed 1",
        "--difficulty easy --daily",
        "--difficulty easy --word a",
        "--difficulty tough",
        "--no-clue --clue a",
    ] {
        Scratch::new().refused(&format!("new {options}"), "usage");
    }
}

#[test]
fn words_left_counts_down_a_list_of_up_to_ten_thousand_words() {
    let game = Scratch::new();
    game.write("words.txt", "a\nb\nc\nc\nlong");
    let left = || game.fields("new --list words.txt --max-length 1", "{words_left}");
    assert_eq!([(); 5].map(|()| left()), ["2", "1", "0", "2", "1"]);
    for (size, expected) in [(10_000, "9999"), (10_001, "")] {
        game.write(
            "words.txt",
            (0..size).map(|index| format!("w{index}\n")).collect::<Vec<_>>().concat(),
        );
        assert_eq!(game.fields("new --list words.txt", "{words_left}"), expected);
    }
    assert_eq!(game.fields("new --list animals --word ox", "{words_left}"), "");
}

#[test]
fn each_difficulty_selects_a_third_of_the_list_and_sets_the_lives_and_clue() {
    let game = Scratch::new();
    game.write(
        "words.txt",
        "word,clue\nzzz,a\nqqq,a\nabz,a\nabq,a\nabc,a\nabc,a\nbca,a\ncab,a\nacb,a\nbac,a\nlonger,a",
    );
    for (level, words, board) in [
        ("easy", "ABC ACB BAC", "10 [a]"),
        ("medium", "ABQ BCA CAB", "8 [a]"),
        ("hard", "ABZ QQQ ZZZ", "6 []"),
    ] {
        let new = format!("new --list words.txt --max-length 3 --difficulty {level}");
        let dealt: BTreeSet<_> = (0..6)
            .map(|_| {
                assert_eq!(game.fields(&new, "{lives} [{clue}]"), board);
                assert_eq!(game.fields("hint", "{candidates}"), "9");
                game.fields("give-up", "{word}")
            })
            .collect();
        assert_eq!(Vec::from_iter(dealt).join(" "), words);
    }
    let mut command = game.command("new --difficulty hard --clue mine --format {lives}{clue}");
    assert_eq!(Run::of(command.env("HANGMAN_LIVES", "9"), "").ok(), "9mine\n");
    for level in ["easy", "medium", "hard"] {
        assert_eq!(
            game.pipe(&format!("new --list - --difficulty {level} --format {{pattern}}"), "ox")
                .ok(),
            "__\n"
        );
    }
}

#[test]
#[cfg(unix)]
fn the_no_clue_option_applies_to_every_game_in_the_play_loop() {
    let output = Scratch::new().typed("play --no-clue --word ox", &["n", "give-up", "y", "quit"]);
    assert!(output.matches("I'm thinking").count() == 2 && !output.contains("Clue"), "{output}");
}

#[test]
#[cfg(unix)]
fn a_game_can_be_finished_in_a_language_with_no_built_in_list() {
    let game = Scratch::after(&["set --language fi", "new --word ö"]);
    let output = game.typed("play", &["ö"]);
    assert!(output.contains("You won!") && !output.contains("Play again"), "{output}");
}

#[test]
fn difficulty_is_ranked_with_the_alphabet_of_the_language() {
    // If Ñ were treated as N, the words that contain Ñ would be the easiest instead of the hardest.
    let game = Scratch::new();
    game.write("words.txt", "ñ\nn\nnb\nnc\nnd\nñe");
    for _ in 0..4 {
        game.text("new --list words.txt --language es --difficulty hard");
        assert_has(&game.fields("give-up", "{word}"), &["Ñ"]);
    }
}

/// Returns two time zones in which it is now about noon, on consecutive days.
fn zones_on_consecutive_days() -> [String; 2] {
    let hour = jiff::Timestamp::now().as_second() / 3600 % 24;
    let first_zone = (hour + 12) % 24;
    [first_zone, first_zone - 24].map(|hours_behind| format!("NOON{hours_behind}"))
}

/// The command that prints the statistics of daily games.
const DAILY_STATS: &str =
    "stats --format '{daily_played} {daily_won} {daily_streak} {best_daily_streak}'";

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
fn resuming_a_game_does_not_need_the_word_list() {
    let game = Scratch::after(&["new --word ox"]);
    let without_list =
        |line, input| Run::of(game.command(line).env("HANGMAN_LIST", "gone.txt"), input);
    assert_eq!(without_list("new --resume --format {dealt}", "").ok(), "false\n");
    assert_eq!(game.fields("new --resume --language fi", "{dealt}"), "false");
    assert_has(&without_list("play", "solve ox").ok(), &["You won!", "Goodbye!"]);
    assert_has(&without_list("new --resume", "").fails(2), &["gone.txt"]);
}

#[test]
fn a_piped_secret_is_consumed_even_if_the_game_is_resumed() {
    let game = Scratch::after(&["new --word ox"]);
    game.pipe("play --resume --word -", "y\no\n").ok();
    assert_eq!(game.fields("show", "{game} {guessed}"), "1 O");
}

#[test]
fn new_says_when_a_short_list_starts_over() {
    let game = Scratch::new();
    game.write("words.txt", "a\nb");
    let reports_restart = || game.text("new --list words.txt").contains("starts over");
    assert_eq!([(); 5].map(|()| reports_restart()), [false, false, true, false, true]);
}

/// Checks that a daily game dealt with `variables` has the date of `hours` ahead of UTC.
fn assert_day_is_at_offset(variables: &[(&str, &str)], hours: i8) {
    let today = || offset(hours).to_datetime(jiff::Timestamp::now()).date().to_string();
    let game = Scratch::new();
    let mut deal = game.command("new --daily --format {day}");
    let (before, day, after) = (today(), Run::of(deal.envs(variables.to_vec()), "").ok(), today());
    assert!([before, after].contains(&day.trim_end().to_owned()), "{variables:?}: {day}");
}

#[test]
fn the_date_follows_daylight_saving() {
    let today = offset(0).to_datetime(jiff::Timestamp::now()).day_of_year();
    let (last_month, next_month) = ((today + 335) % 365 + 1, (today + 30) % 365 + 1);
    // The clocks of this zone move from UTC-12 to UTC+12, so the two times never have the same date.
    let zone = |start, end| format!("WIN12SUM-12,J{start},J{end}");
    assert_day_is_at_offset(&[("TZ", &zone(last_month, next_month))], 12);
    assert_day_is_at_offset(&[("TZ", &zone(next_month, last_month))], -12);
}

#[test]
#[ignore = "needs tzdata"]
fn the_date_follows_a_zone_that_is_named() {
    for (folder, name, hours) in [("Etc", "GMT+12", -12), ("Pacific", "Kiritimati", 14)] {
        let system = format!("/usr/share/zoneinfo/{folder}");
        for zone in [format!("{folder}/{name}"), format!(":{system}/{name}")] {
            assert_day_is_at_offset(&[("TZ", &zone)], hours);
        }
        assert_day_is_at_offset(&[("TZ", &format!(":{name}")), ("TZDIR", &system)], hours);
    }
}

#[test]
fn an_unknown_time_zone_causes_a_warning_only_when_the_date_is_needed() {
    let game = Scratch::new();
    game.write("one.txt", "a");
    let in_unknown_zone = |line| Run::of(game.command(line).env("TZ", "Nowhere/Town"), "");
    in_unknown_zone("new").ok();
    in_unknown_zone("stats").ok();
    in_unknown_zone("new --daily --list one.txt").warns("Nowhere/Town");
    in_unknown_zone("guess a").ok();
    in_unknown_zone("stats").warns("UTC");
}
