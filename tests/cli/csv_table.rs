//! Tests `history --csv`.

use crate::harness::{Scratch, assert_has, project};

const HEADER: &str =
    "\u{FEFF}player,game,day,status,word,clue,wrong,misses,lives,date,list,hints\r\n";

#[test]
fn several_saves_are_exported_as_one_csv_table() {
    let game = Scratch::new();
    assert_eq!(game.text("history --csv"), HEADER);
    for line in [
        "new --state 7b/first.json --word niño --clue 'small, \"young\"' --lives 6",
        "guess z --state 7b/first.json",
        "solve nena --state 7b/first.json",
        "solve niño --state 7b/first.json",
        "new --state @2.json --word=-ing --clue =1+1",
        "give-up --state @2.json",
    ] {
        game.text(line);
    }
    let date = game.fields("history --state @2.json", "{date}");
    let first = &format!("first,1,,won,NIÑO,\"small, \"\"young\"\"\",Z NENA,2,6,{date},,0\r\n");
    let second = &format!("'@2,1,,lost,'-ING,'=1+1,,0,10,{date},,0\r\n");
    assert_eq!(game.text("history --csv 7b/first.json @2.json"), [HEADER, first, second].concat());
    assert_eq!(game.text("history --csv --state @2.json"), [HEADER, second].concat());

    let day = game.fields("new --daily", "{day}");
    game.text("give-up");
    assert_has(
        &game.text("history --csv"),
        &[&format!("game,1,{day},lost,"), &format!(",{day},all,0\r\n")],
    );
}

#[test]
fn csv_cells_escape_formulas_and_control_characters() {
    for (clue, cell) in [
        ("=1", "'=1"),
        ("+1", "'+1"),
        ("-1", "'-1"),
        ("@a", "'@a"),
        ("1+1", "1+1"),
        ("＝1", "'＝1"),
        ("x;=1+1", "x;'=1+1"),
        ("x, -1; ＠a", "\"x, '-1; '＠a\""),
        ("x;\"=1", "\"x;\"\"'=1\""),
        ("a\x1b[2J\u{202e}", r"a\u001b[2J\u202e"),
    ] {
        let game = Scratch::after(&[&format!("new --word ox --clue '{clue}'"), "give-up"]);
        let date = game.fields("history", "{date}");
        let row = format!("game,1,,lost,OX,{cell},,0,10,{date},,0\r\n");
        assert_eq!(game.text("history --csv"), format!("{HEADER}{row}"));
    }
}

#[test]
fn the_separator_may_be_a_semicolon_or_a_tab() {
    let game = Scratch::after(&["new --word ox --clue a;b,c", "give-up"]);
    let date = game.fields("history", "{date}");
    for (option, separator, clue) in
        [(",", ",", "\"a;b,c\""), (";", ";", "\"a;b,c\""), ("tab", "\t", "a;b,c")]
    {
        let expected =
            format!("{HEADER}game,1,,lost,OX,CLUE,,0,10,{date},,0\r\n").replace(',', separator);
        assert_eq!(
            game.text(&format!("history --csv --separator {option}")),
            expected.replace("CLUE", clue)
        );
    }
    assert_has(&game.run("history --csv --separator :").fails(2), &["tab"]);
    game.run("history --separator ;").fails(2);
}

#[test]
fn a_failed_csv_export_prints_no_partial_table() {
    let game = Scratch::after(&["new", "give-up"]);
    game.write("notes.json", "my notes");
    assert_has(&game.run("history --csv game.json gone.json").fails(1), &["gone.json"]);
    assert_has(&game.run("history --csv notes.json").fails(3), &["notes.json"]);
    game.refused("history --csv", "usage");
    game.run("history --csv --format {word}").fails(2);
    game.run("history game.json").fails(2);
}

#[test]
fn a_class_table_has_every_game_and_names_each_save_that_lacks_some() {
    let game = Scratch::after(&["new"]);
    game.add_won_games(249);
    game.text("give-up");
    game.text("new");
    assert_eq!(game.text("history --csv").lines().count(), 1 + 250);

    std::fs::copy(project("tests/fixtures/format-1/long-history.json"), game.path("old.json"))
        .unwrap();
    game.run("history --csv game.json old.json").warns("old.json no longer has 250 older games");
}
