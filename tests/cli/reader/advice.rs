//! Tests of the advice that follows an ambiguity, including that the suggested fixes work.

use std::fs;

use super::{Reading, numbered, read, read_with, words_and_clue_of_otter};
use crate::harness::{Scratch, assert_has, project};

const FOLDERS: [&str; 5] = [
    "word-files",
    "misleading-word-files",
    "corrected-word-files",
    "advised-word-files",
    "classroom-word-files",
];

#[test]
fn each_sample_reads_as_expected_or_shows_its_cells() {
    let folder = project("tests/fixtures/advised-word-files");
    for line in fs::read_to_string(folder.join("expected.tsv")).unwrap().lines().skip(1) {
        let [name, options, words, clue, said] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}");
        };
        let Reading { entries, notice } = read_with(options, fs::read(folder.join(name)).unwrap());
        match said {
            "advice" => assert_has(&notice, &["[1]", "otter", "names if", "numbers if"]),
            "another fix" => {
                assert_has(&notice, &["[1]", "otter"]);
                assert!(!notice.contains("--columns"), "{notice}");
            }
            "a warning about long clues" => {
                assert_eq!(words_and_clue_of_otter(&entries), (words.to_owned(), clue));
                assert_has(&notice, &["2 clues"]);
            }
            "none" => {
                let (found, otter) = words_and_clue_of_otter(&entries);
                assert_eq!((&*found, otter, &*notice), (words, clue, ""));
            }
            _ => panic!("{line}"),
        }
    }
}

#[test]
fn dealing_never_quotes_an_entry_and_suggests_the_lists_command() {
    let mut ambiguous_files = 0;
    for folder in FOLDERS {
        for file in fs::read_dir(project("tests/fixtures").join(folder)).unwrap().flatten() {
            let game = Scratch::new();
            game.write("my list.txt", fs::read(file.path()).unwrap());
            let notice = game.run("new --list 'my list.txt'").stderr;
            assert!(
                !notice.to_lowercase().contains("otter") && !notice.contains("--columns"),
                "{notice}"
            );
            let advice = game.run("lists 'my list.txt'").stderr;
            let is_ambiguous = advice.contains("First row:") || advice.contains("Its JSON has");
            assert_eq!(notice.contains("`hangman lists 'my list.txt'`"), is_ambiguous, "{notice}");
            ambiguous_files += usize::from(is_ambiguous);
        }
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
        r#"{"otters": {"otter": ["otterly"]}}"#,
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
        (r#"{"otter": ["swims"], "ox": {"does": "pulls"}, "elk": 1}"#, "array of words"),
        (r#"{"words": {"otter": "swims", "ox": "pulls"}}"#, "array of words"),
        (r#"{"otter": {"clue": "swims", "level": 1}}"#, "array of words"),
        (r#"[{"otter": "swims"}, {"ox": "pulls"}]"#, "array of words"),
        (r#"[{"id": 1}, {"id": 2}]"#, "array of words"),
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
        ("otter (n)\nox (n)", "1"),
        (r#"{"title": "Pets", "list": ["otter", "ox"]}"#, "list"),
        (r#"{"data": {"words": ["otter", "ox"]}}"#, "words"),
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
        ("a\nb\nc\n\n|x|y|\n|-|-|\n|ox|pulls|", "First row: [1] x [2] y. Second row: [1] ox"),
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
    let own_heading = "English,Polish,Ukrainian,Sense\notter,wydra,видра,swims";
    for (text, shown, columns, expected) in [
        (
            own_heading,
            "[1] English [2] Polish [3] Ukrainian [4] Sense",
            "English,Sense",
            "OTTER=swims",
        ),
        ("cat|purrs\nox|pulls|easy", "[1] ox [2] pulls [3] easy", "1,2", "CAT=purrs|OX=pulls"),
        ("|cat|purrs|\n|ox|pulls|", "[1] cat [2] purrs.", "1,2", "CAT=purrs|OX=pulls"),
        ("Week 3\n\npurrs: cat\npulls: ox", "[1] purrs [2] cat", "2,1", "CAT=purrs|OX=pulls"),
        ("1 - cat - purrs\n2 - ox - a - b", "[2] cat [3] purrs", "2,3", "CAT=purrs|OX=a - b"),
        (";cat;purrs\n;ox;pulls", "[2] cat [3] purrs", "2,3", "CAT=purrs|OX=pulls"),
        ("a,b,c\nd,e,f", "[1] d [2] e [3] f", "all", "A|B|C|D|E|F"),
        ("cat\tnoun\tpurrs\nox\t\tpulls", "[1] ox [2]  [3] pulls", "1,3", "CAT=purrs|OX=pulls"),
        ("a b c d e\nf g h i j", "is one cell", "1", "A B C D E|F G H I J"),
        ("ice cream", "[1] ice cream", "1", "ICE CREAM"),
        (&dice, "[1] 100 [2] wa", "2", &words),
        ("word,clue\ncat;purrs\nox;pulls", "[1] cat [2] purrs", "1,2", "CAT=purrs|OX=pulls"),
        ("word;clue\ncat;purrs;easy", "[3] easy", "word,clue", "CAT=purrs"),
        ("clue,word,phrase\npurrs,cat,fat cat", "[3] phrase", "phrase,clue", "FAT CAT=purrs"),
        ("cat,purrs\nword,clue\nox,pulls", "[1] cat", "1,2", "CAT=purrs|OX=pulls"),
        (r#"{"a": [{"en": "cat", "is": "purrs"}]}"#, "`a`, `en`, `is`", "en,is", "CAT=purrs"),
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
