//! Tests of the advice that follows an ambiguity, including that the suggested fixes work.

use std::fs;

use super::{Reading, numbered, read, read_with};
use crate::harness::{Scratch, assert_has, project};

#[test]
fn dealing_never_quotes_an_entry_and_suggests_the_lists_command() {
    let quote = if cfg!(windows) { '"' } else { '\'' };
    let command = format!("`hangman lists {quote}my list.txt{quote}`");
    let mut ambiguous_files = 0;
    for file in fs::read_dir(project("tests/fixtures/word-files")).unwrap().flatten() {
        let game = Scratch::new();
        game.write("my list.txt", fs::read(file.path()).unwrap());
        let notice = game.run("new --list 'my list.txt'").stderr;
        assert!(!notice.to_lowercase().contains("otter"), "{notice}");
        let advice = game.run("lists 'my list.txt'").stderr;
        let is_ambiguous = advice.contains("First row:") || advice.contains("Its JSON has");
        assert_eq!(notice.contains(&command), is_ambiguous, "{notice}");
        ambiguous_files += usize::from(is_ambiguous);
    }
    assert!(ambiguous_files > 20);
}

#[test]
fn new_play_and_set_never_quote_an_entry() {
    let long_clue = format!("word,clue\notter,otter{}", "s".repeat(200));
    for text in [
        &long_clue,
        "#separator:tab\notter\totters\totterly",
        "otter*otters\notter*otterly",
        "\"otter,otters\"\n\"otter,otterly\"",
        r#"{"words": {"otter": ["otterly"]}}"#,
        r#"["otter" "otters"]"#,
    ] {
        for command in ["new", "play", "set"] {
            let game = Scratch::new();
            game.write("list.txt", text);
            let notice = game.run(&format!("{command} --list list.txt")).stderr;
            assert_has(&notice, &["list.txt"]);
            assert!(!notice.to_lowercase().contains("otter"), "{notice}");
        }
    }
}

#[test]
fn the_real_fix_is_suggested_where_columns_cannot_help() {
    for (text, fix) in [
        ("otter~swims\nox~pulls", "replace the separator"),
        ("otter -> swims\nox -> pulls", "replace the separator"),
        ("\"otter;swims\"\n\"ox;pulls\"", "remove the quotes"),
        ("word,clue\n\"otter,swims\"\n\"ox,pulls\"", "remove the quotes"),
        ("#separator:tab\notter|swims\nox|pulls", "`#separator:`"),
        ("1,2,3\n4,5,6", "No column contains words"),
        (r#"{"words": {"otter": "swims", "ox": "pulls"}}"#, "array of words"),
        (r#"{"otter": {"clue": "swims", "level": 1}}"#, "array of words"),
        (r#"[{"otter": "swims"}, {"ox": "pulls"}]"#, "array of words"),
        (r#"[["otter", "swims"]]"#, "array of words"),
    ] {
        let notice = read(text).notice;
        assert_has(&notice, &[fix]);
        assert!(!notice.contains("--columns"), "{notice}");
    }
    assert_has(&read("otter:a;ox:b;elk:c").notice, &["its own line"]);
}

#[test]
fn columns_are_suggested_where_they_do_help() {
    for (text, columns) in [
        ("word,level\notter,easy\nox,hard", "word"),
        (r#"[{"name": "otter", "tags": ["wild"]}, {"name": "ox"}]"#, "name"),
        (r#"[{"en": "otter"}, {"en": "ox", "level": 1}]"#, "en"),
    ] {
        assert_has(&read(text).notice, &["--columns"]);
        assert_eq!(read_with(&format!("--columns {columns}"), text).entries, "OTTER|OX");
    }
}

#[test]
fn the_preview_never_shows_an_empty_row() {
    let far_right = format!("{0}ox;pulls\n{0}elk;big", ";".repeat(12));
    for (text, preview) in [
        ("Pets\n\n|word|y|\n|-|-|\n|ox|pulls|", "First row: [1] word [2] y. Second row: [1] ox"),
        ("|ox|pulls|\n| | |\n|elk|big|", "Second row: [1] elk [2] big."),
        ("[farm]\nox;pulls\nelk;big", "First row: [1] ox [2] pulls."),
        (&far_right, "First row: [13] ox [14] pulls."),
    ] {
        assert_has(&read(text).notice, &[preview]);
    }
}

#[test]
fn the_preview_numbers_cells_as_the_columns_option_does() {
    let dice = numbered(20, |word, number| format!("{number} {word}"));
    let words = numbered(20, |word, _| word).to_uppercase().replace('\n', "|");
    let own_heading = "Animal,Polish,Sense\notter,wydra,swims";
    for (text, shown, columns, expected) in [
        (own_heading, "[1] Animal [2] Polish [3] Sense", "Animal,Sense", "OTTER=swims"),
        ("cat|purrs\nox|pulls|easy", "[1] ox [2] pulls [3] easy", "1,2", "CAT=purrs|OX=pulls"),
        ("|cat|purrs|\n|ox|pulls|", "[1] cat [2] purrs.", "1,2", "CAT=purrs|OX=pulls"),
        ("# Week 3\npurrs: cat\npulls: ox", "[1] purrs [2] cat", "2,1", "CAT=purrs|OX=pulls"),
        ("1 - cat - purrs\n2 - ox - a - b", "[2] cat [3] purrs", "2,3", "CAT=purrs|OX=a - b"),
        (";cat;purrs\n;ox;pulls", "[2] cat [3] purrs", "2,3", "CAT=purrs|OX=pulls"),
        ("a,b,c\nd,e,f", "[1] d [2] e [3] f", "all", "A|B|C|D|E|F"),
        ("cat\tnoun\tpurrs\nox\t\tpulls", "[1] ox [2]  [3] pulls", "1,3", "CAT=purrs|OX=pulls"),
        ("a b c d e\nf g h i j", "is one cell", "1", "A B C D E|F G H I J"),
        ("ice cream", "[1] ice cream", "1", "ICE CREAM"),
        (&dice, "[1] 100 [2] wa", "2", &words),
        ("word;clue\ncat;purrs;easy", "[3] easy", "word,clue", "CAT=purrs"),
        (r#"{"a": [{"en": "cat", "is": "purrs"}]}"#, "keys `en`, `is`", "en,is", "CAT=purrs"),
    ] {
        assert_has(&read(text).notice, &[shown]);
        let Reading { entries, notice } = read_with(&format!("--columns {columns}"), text);
        assert_eq!((&*entries, &*notice), (expected, ""), "{text:?}");
    }
}

#[test]
fn the_advice_is_short_even_for_a_huge_file() {
    let wide = format!("{},", "x".repeat(1000)).repeat(1000);
    let notice = read(format!("{wide}\n{wide}")).notice;
    assert!(notice.contains("[12] xxx") && notice.len() < 1500, "{notice}");
}
