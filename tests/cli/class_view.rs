//! Tests of `stats` with several saves, which shows a teacher the class.

use serde_json::json;
use unicode_bidi::BidiInfo;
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

Player  Won        To  Not played    Wrong  Hints   Last game
             practise         yet  guesses
ola       1         1           2        0      1  {today}
jan       0         2           2        0      1  {today}
eva       0         0           4        0      0        none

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
        ("wrong".into(), json!(0)),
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
fn ten_missed_words_are_shown_without_a_list_and_each_language_is_counted_apart() {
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
    assert!(class.text("stats a.json b.json c.json").ends_with("1  ZH\nAnd 3 more words.\n"));

    class.write(
        "z.txt",
        ('a'..='l').map(|letter| format!("z{letter}\n")).collect::<Vec<_>>().concat(),
    );
    assert!(class.text("stats a.json --list z.txt").ends_with("1  ZJ\n   1  ZK\n"));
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
    class.write("newer.json", r#"{"version": 99}"#);
    for (name, code) in [("bad.json", "damaged_save"), ("newer.json", "newer_save")] {
        let message = class.refused(&format!("stats {name}"), code);
        for command in ["stats", "history --csv"] {
            let others = class.run(&format!("{command} ola.json {name} jan.json")).warns(&message);
            assert_eq!(others, class.text(&format!("{command} ola.json jan.json")));
        }
    }
    assert_has(&class.run("stats bad.json newer.json").fails(3), &["bad.json", "newer.json"]);
    class.refused("stats ola.json bad.json none.json", "no_game");
    class.text("set --lives 5 --state ola.json");
    let run = class.run("stats ola.json ola.json.lock ola.json.settings --format {player}");
    assert_eq!(run.warns("settings file"), "ola\n");
}

#[test]
fn each_save_counts_once_and_has_its_own_name() {
    let class = Scratch::new();
    let saves =
        "a/game.json x/b/game.json y/b/game.json ./game.json a/ola.json a/jan.json a/jan.old";
    for save in saves.split(' ') {
        class.text(&format!("new --state {save}"));
        class.text(&format!("give-up --state {save}"));
    }
    class.write("a/game.json.tmp", class.read("a/game.json"));
    class.write("a/game.json.tmp-0123abcd", "{");
    let saves = format!("{saves} a/game.json.tmp a/game.json.tmp-0123abcd x/../a/ola.json");
    let names = ["a/game", "x/b/game", "y/b/game", "game", "ola", "a/jan.json", "a/jan.old"];
    assert_eq!(class.fields(&format!("stats {saves}"), "{player}"), names.join("\n"));
    let table = class.text(&format!("history --csv {saves}"));
    assert!(table.lines().skip(1).map(|row| row.split(',').next().unwrap()).eq(names), "{table}");
}

#[test]
fn wrong_guesses_are_counted_over_the_same_games_as_hints() {
    let class = Scratch::new();
    class.write("week.txt", "ox");
    class.pipe("play --word ox", "a\nb\no\nx").ok();
    class.pipe("play --word yak", "z\ngive-up").ok();
    class.pipe("play --word ox", "q").ok();
    assert_eq!(class.fields("stats game.json", "{wrong}"), "3");
    assert_eq!(class.fields("stats game.json --list week.txt", "{wrong}"), "2");
}

#[test]
fn a_pupil_who_played_the_other_column_gets_a_warning() {
    let class = Scratch::new();
    class.write("week.csv", "english,polish\ncat,kot");
    for (pupil, list) in [
        ("ola", "week.csv --columns english,polish"),
        ("jan", "week.csv --columns polish,english"),
        ("eva", "animals --seed 160"),
    ] {
        class.pipe(&format!("play --state {pupil}.json --list {list}"), "give-up").ok();
    }
    let run = class.run(&format!("stats {CLASS} --list week.csv --columns english,polish"));
    run.warns("jan has games from a list of this name");
}

#[test]
fn a_right_to_left_name_does_not_reverse_its_row() {
    let class = class();
    let figures =
        |row: &str| row.split_whitespace().filter(|it| it.is_ascii()).collect::<Vec<_>>().join(" ");
    let expected = figures(class.text("stats ola.json").lines().nth(2).unwrap());
    for name in ["דוד כהן", "محمد", &["محمد"; 12].join(" ")] {
        class.write(&format!("{name}.json"), class.read("ola.json"));
        let text = class.text(&format!("stats '{name}.json'"));
        let row = text.lines().nth(2).unwrap();
        for direction in [None, Some(unicode_bidi::LTR_LEVEL)] {
            let info = BidiInfo::new(row, direction);
            let shown = info.reorder_line(&info.paragraphs[0], 0..row.len());
            assert_eq!(format!("ola {}", figures(&shown)), expected);
        }
    }
}
