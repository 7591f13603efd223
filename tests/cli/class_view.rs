//! Tests of `stats` with several saves, which shows a teacher the class.

use serde_json::json;
use unicode_width::UnicodeWidthStr;

use crate::harness::{Scratch, assert_has};

const CLASS: &str = "ola.json jan.json eva.json";

/// Returns the saves of three pupils. Eva has started a game but finished none.
fn class() -> Scratch {
    let class = Scratch::new();
    class.write("week.csv", "otter\nheron\nécru\nfox");
    for (pupil, games) in [
        (
            "ola",
            &["otter give-up", "otter give-up", "otter solve", "fox hint give-up", "yak give-up"][..],
        ),
        ("jan", &["otter hint give-up", "écru give-up", "yak hint solve"]),
        ("eva", &["heron hint"]),
    ] {
        for (word, moves) in games.iter().map(|game| game.split_once(' ').unwrap()) {
            class.text(&format!("new --word {word} --state {pupil}.json"));
            for command in moves.split(' ') {
                let argument = if command == "solve" { word } else { "" };
                class.text(&format!("{command} {argument} --state {pupil}.json"));
            }
        }
    }
    class
}

#[test]
fn with_a_list_each_save_has_a_row_and_only_the_words_of_the_list_count() {
    let class = class();
    let (before, today) = (class.files(), class.fields("history --state jan.json", "{date}"));
    let today = today.lines().next().unwrap();
    let expected = format!(
        "Words in week.csv: 4

Player  Won        To  Not played  Hints   Last game
             practise         yet
ola       1         1           2      1  {today}
jan       0         2           2      1  {today}
eva       0         0           4      0        none

The words that the most players have lost:
   2  OTTER
   1  ÉCRU
   1  FOX
"
    );
    assert_eq!(class.text(&format!("stats --list week.csv {CLASS}")), expected);
    let plain = class.text(&format!("stats --list week.csv {CLASS} --style plain"));
    assert_has(&plain, &["Player: eva. Won: 0. To practise: 0.", "Last game: none.", "OTTER: 2."]);
    assert!(class.files() == before);
}

#[test]
fn the_fields_of_a_player_are_those_of_their_own_stats() {
    let class = class();
    let all = class.json(&format!("stats {CLASS}"));
    let mut own = class.json("stats --state eva.json");
    own.as_object_mut().unwrap().extend([
        ("player".into(), json!("eva")),
        ("hints".into(), json!(0)),
        ("last_played".into(), json!(null)),
    ]);
    assert_eq!(all["players"][2], own);
    assert_eq!(all["most_missed"][0], json!({"word": "OTTER", "players": 2}));
    assert_eq!(all["most_missed"][3], json!({"word": "YAK", "players": 1}));
    let rows = class.fields(&format!("stats {CLASS}"), "{player} {played} {won} {hints}");
    assert_eq!(rows, "ola 5 1 1\njan 3 1 2\neva 0 0 0");
}

#[test]
fn ten_missed_words_are_shown_and_each_language_is_counted_apart() {
    let class = Scratch::new();
    let lose = |pupil, options: &str| {
        class.text(&format!("new --state {pupil}.json --word {options}"));
        class.text(&format!("give-up --state {pupil}.json"));
    };
    for (pupil, options) in
        [("a", "mond --language de"), ("b", "mond --language nl"), ("c", "mond")]
    {
        lose(pupil, options);
    }
    ('a'..='k').for_each(|letter| lose("a", &format!("z{letter}")));
    let missed = class.json("stats a.json b.json c.json")["most_missed"].clone();
    let mond = json!({"word": "MOND", "players": 2});
    assert_eq!(
        [&missed[0], &missed[1], &missed[9]],
        [&mond, &mond, &json!({"word": "ZH", "players": 1})]
    );
    assert!(missed[10].is_null());
}

#[test]
fn the_class_fits_in_80_columns_in_every_language() {
    let class = class();
    let long = format!("{}.json", "Aleksandra Wiśniewska ".repeat(5).trim());
    class.write(&long, class.read("ola.json"));
    for locale in ["de", "en", "es", "fr", "it", "nl", "pl", "pt", "ru", "sv", "tr", "uk"] {
        for options in ["", "--list week.csv", "--list week.csv --style plain"] {
            let text = class.text(&format!("stats {CLASS} '{long}' --locale {locale} {options}"));
            assert!(text.lines().all(|line| line.width() <= 80), "{text}");
            assert_eq!(text.contains("Last game"), locale == "en", "{text}");
        }
    }
}

#[test]
#[cfg(unix)]
fn the_name_of_a_save_stays_text() {
    let class = class();
    class.write("\x1b[2J{ $total }.json", class.read("ola.json"));
    for style in ["full", "plain"] {
        let text = class.text(&format!("stats '\x1b[2J{{ $total }}.json' --style {style}"));
        assert_has(&text, &["\\u001b[2J{ $total }"]);
    }
}

#[test]
fn a_file_that_is_not_a_save_is_treated_as_in_the_csv_table() {
    let class = class();
    class.write("bad.json", "{");
    for (name, code) in [("bad.json", "damaged_save"), ("none.json", "no_game")] {
        let message = class.refused(&format!("stats ola.json {name}"), code);
        assert_has(&class.run(&format!("history --csv {name}")).stderr, &[&message]);
    }
    class.text("set --lives 5 --state ola.json");
    let run = class.run("stats ola.json ola.json.lock ola.json.settings --format {player}");
    assert_eq!(run.warns("settings file"), "ola\n");
}
