//! Tests the history, and the date and the list of each game.

use std::fs;

use serde_json::json;

use crate::harness::{HISTORY_SIZE, Scratch, assert_has, project};
#[cfg(unix)]
use crate::terminal::Terminal;

#[test]
fn a_game_records_the_name_of_its_list() {
    let game = Scratch::new();
    fs::create_dir(game.path("class")).unwrap();
    game.write("class/week 3.csv", "otter");
    let code = game.fields("share --word otter", "{code}");
    for (options, list) in [
        ("", json!("all")),
        ("--list German-Animals", json!("german-animals")),
        ("--language pl --daily", json!("polish")),
        ("--list 'class/week 3.csv'", json!("week 3.csv")),
        ("--list food --word otter", json!(null)),
        (&format!("--code {code}"), json!(null)),
        ("--list -", json!(null)),
    ] {
        game.pipe(&format!("new {options}"), "otter").ok();
        game.text("give-up");
        let history = game.json("history");
        let last = history["games"].as_array().unwrap().last().unwrap();
        assert_eq!((&last["list"], &last["hints"]), (&list, &json!(0)), "{options}");
    }
}

#[test]
#[cfg(unix)]
fn a_file_name_reaches_neither_the_terminal_nor_a_spreadsheet_as_code() {
    let name = "=1+1\x1b[2J;@x.txt";
    let game = Scratch::new();
    game.write(name, "otter");
    game.text(&format!("new --list {name}"));
    game.text("set --list food");
    let mut terminal = Terminal::open(game.command("play"));
    assert_has(&terminal.answer("Go on with it? ", "quit"), &[r"=1+1\u001b[2J;@x.txt"]);
    terminal.rest();
    game.text("give-up");
    assert_has(&game.text("history --csv"), &[r",'=1+1\u001b[2J;'@x.txt,0"]);
    assert_eq!(game.fields("history", "{list}"), r"=1+1\u001b[2J;@x.txt");
    assert_eq!(game.json("history")["games"][0]["list"], name);
}

#[test]
fn games_from_older_saves_have_no_date_list_or_hints() {
    for name in ["1/running", "2/long-history", "3/days"] {
        let game = Scratch::new();
        let save =
            fs::read_to_string(project(&format!("tests/fixtures/format-{name}.json"))).unwrap();
        game.write("game.json", &save);
        game.text("hint");
        assert_eq!(game.read("game.json"), save);
        game.text("give-up");
        game.text("new");
        for game in game.json("history")["games"].as_array().unwrap() {
            let details = ["date", "list", "hints"].map(|field| game.get(field));
            assert_eq!(details, [Some(&json!(null)); 3], "{name}");
        }
    }
}

#[test]
fn the_history_lists_finished_games_but_not_unplayed_ones() {
    let game = Scratch::new();
    assert_eq!(game.json("history"), json!({"games": []}));
    assert_eq!(game.text("history --format {word}"), "");
    assert_has(&game.run("history --format {pattern}").fails(2), &["unknown field"]);
    for line in [
        "new --word otter --clue swims --lives 6",
        "guess z",
        "solve utter",
        "solve otter",
        "new --word unplayed",
        "new --word Fuß --language de",
        "guess ß",
        "new --word ox",
        "guess o",
    ] {
        game.text(line);
    }
    let today = Scratch::new().fields("new --daily", "{day}");
    assert_eq!(
        game.json("history")["games"],
        json!([
            {
                "game": 1, "status": "won", "word": "OTTER", "clue": "swims",
                "guessed": ["Z", "UTTER", "OTTER"], "wrong": ["Z", "UTTER"],
                "lives": 6, "day": null, "date": today, "list": null, "hints": 0,
            },
            {
                "game": 3, "status": "lost", "word": "FUẞ", "clue": null,
                "guessed": ["ẞ"], "wrong": [], "lives": 10, "day": null,
                "date": today, "list": null, "hints": 0,
            },
        ])
    );
    game.text("give-up");
    assert_eq!(game.fields("history", "{game} {word}"), "1 OTTER\n3 FUẞ\n4 OX");
    assert_eq!(
        game.text("history"),
        "1  won   OTTER  (swims)  Wrong: Z UTTER\n3  lost  FUẞ\n4  lost  OX\n"
    );
    game.text("new");
    let save = game.read("game.json");
    assert!(["OTTER", "UTTER", "swims"].iter().all(|text| !save.contains(text)), "{save}");
}

#[test]
fn the_history_keeps_the_latest_ten_thousand_games_and_says_how_many_are_gone() {
    let game = Scratch::after(&["new"]);
    game.add_won_games(HISTORY_SIZE + 3);
    for (first, line) in [(4, "give-up"), (5, "new"), (5, "show")] {
        let warning = format!("no longer has {} older games", first - 1);
        let numbers: Vec<_> = (first..first + HISTORY_SIZE).map(|it| it.to_string()).collect();
        assert_eq!(game.run("history --format {game}").warns(&warning), numbers.join("\n") + "\n");
        game.text(line);
    }
    let save: serde_json::Value = serde_json::from_str(&game.read("game.json")).unwrap();
    assert_eq!(save["history"].as_array().unwrap().len(), HISTORY_SIZE);
}

#[test]
fn an_unreadable_history_entry_is_skipped_with_a_warning_but_not_deleted() {
    let game = Scratch::after(&["new --word ox", "give-up", "new --word cat", "give-up"]);
    game.write(
        "game.json",
        game.read("game.json").replace(r#""history": ["#, r#""history": ["?","#),
    );
    game.text("new");
    assert_eq!(game.run("history --format {word}").warns("unreadable"), "OX\nCAT\n");
}
