//! Tests of the `--columns` option.

use super::{Reading, assert_silent, numbered, read, read_with};
use crate::harness::{Scratch, assert_has};

#[track_caller]
fn assert_with_columns(cases: &[(&str, &str, &str)]) {
    for &(columns, text, expected) in cases {
        let Reading { entries, notice } = read_with(&format!("--columns '{columns}'"), text);
        assert_eq!((&*entries, &*notice), (expected, ""), "{columns} on {text:?}");
    }
}

#[test]
fn with_numbers_every_row_is_an_entry_except_a_known_header() {
    assert_with_columns(&[
        ("2,1", "swims,otter\npulls,ox", "OTTER=swims|OX=pulls"),
        ("2,1", "Clue,Word\nswims,otter", "OTTER=swims"),
        ("1,2", "Spanish;English\nniño;child", "NIÑO=child"),
        ("1,2", "Animal,Does\notter,swims", "ANIMAL=Does|OTTER=swims"),
        ("1,meaning", ",meaning\notter,swims", "OTTER=swims"),
        ("1,2", "Week three,\nAutumn\nword,clue\notter,swims", "OTTER=swims"),
        ("1", "\"hi, you\"\ta\n\"bye, you\"\tb", "BYE, YOU|HI, YOU"),
        ("2,3", "Class list;;\nNo;Word;Hint\n1;otter;swims", "OTTER=swims"),
        ("2,1", "| A | B |\n|-|-|\n| swims | otter |", "OTTER=swims"),
        ("1,3", "otter - easy - swims - well\nox - hard - pulls", "OTTER=swims - well|OX=pulls"),
        ("1,2", "otter,swims\nox\ncat\ndog", "CAT|DOG|OTTER=swims|OX"),
        ("3,2", "#separator:;\n#deck column:1\nPets;swims;otter", "OTTER=swims"),
        ("1", "el agua (f)\twater\nox\tpulls", "EL AGUA|OX"),
        ("1", "phrase\nhi, you\nbye, you", "BYE, YOU|HI, YOU"),
    ]);
}

#[test]
fn with_names_the_first_row_that_has_them_is_the_header() {
    let titles = "Title\n".repeat(30);
    assert_with_columns(&[
        ("ESPANOL,inglés", &format!("{titles}Inglés;Español\nchild;niño;extra"), "NIÑO=child"),
        ("слово", "Слово\nкот\nпёс", "КОТ|ПЁС"),
        ("my word,2", "My word\tx\notter\tswims\nMy word\tx", "OTTER=swims"),
        ("back,front", "#separator:tab\n#columns:Front\tBack\nswims\totter", "OTTER=swims"),
        ("a,b", "|a|b|\n|-|-|\n|otter|swims|\n\n|b|a|\n|-|-|\n|pulls|ox|", "OTTER=swims|OX=pulls"),
    ]);
}

#[test]
fn with_all_every_cell_is_a_word() {
    assert_with_columns(&[
        ("all", "owl\totter\n\telk", "ELK|OTTER|OWL"),
        ("ALL", "owl;ice cream\nelk\nox", "ELK|ICE CREAM|OWL|OX"),
        ("all", "|owl|otter|\n|-|-|\n|elk|ox|", "ELK|OTTER|OWL|OX"),
        ("all", "#separator:tab\n#deck column:1\nPets\towl\telk", "ELK|OWL"),
        ("all", r#"{"a": [["owl"], {"b": "elk"}], "c": 1}"#, "ELK|OWL"),
    ]);
}

#[test]
fn in_json_words_come_from_every_object_with_the_key() {
    let json = r#"{"Name": "top", "w": "ox",
        "more": [{"x": {"w": ["owl", 3, "elk"], "name": "wild"}}, {"w": "cat"}]}"#;
    assert_with_columns(&[("W", json, "CAT|ELK|OWL|OX")]);
    let Reading { entries, notice } = read_with("--columns w,name", json);
    assert_eq!(entries, "CAT|ELK=wild|OWL=wild|OX=top");
    assert_has(&notice, &["key for the clue is missing from 1 object, on line 2"]);
    let Reading { entries, notice } = read_with(
        "--columns w",
        "[{\"w\": \"ox\"}, {\"w\": \"elk\"},\n{\"x\": \"cat\"}, {\"w\": null}]",
    );
    assert_eq!(entries, "ELK|OX");
    assert_has(&notice, &["left out 2 JSON values, the first on line 2"]);
}

#[test]
fn a_column_that_is_not_there_is_refused() {
    let deep = format!("{}{}", "[".repeat(100_000), "]".repeat(100_000));
    for (columns, text, cause) in [
        ("1,3", "otter,swims\nox,pulls", "no column 3, only 2"),
        ("3", "|a|b|\n|-|-|\n|otter|swims|", "no column 3, only 2"),
        ("2", "otter\nox", "no column 2, only 1"),
        ("word,tip", "word,clue\notter,swims", "`tip`"),
        ("1,word", "word,clue\notter,swims", "the same column"),
        ("wort,clue", "word,clue\notter,swims", "`wort`"),
        ("word,tip", r#"[{"word": "otter"}]"#, "`tip`"),
        ("1", r#"["otter"]"#, "`1`"),
        ("all", &deep, "nested"),
    ] {
        let Reading { entries, notice } = read_with(&format!("--columns {columns}"), text);
        assert_eq!(entries, "refused", "{columns} on {text:?}");
        assert_has(&notice, &[cause, ". "]);
    }
}

#[test]
fn the_option_needs_a_file_and_one_or_two_columns() {
    let game = Scratch::after(&["new"]);
    game.write("a.csv", "swims,otter\npulls,ox");
    for line in [
        "new --columns 1",
        "new --list food --columns 1",
        "lists food --columns 1",
        "lists --columns 1",
    ] {
        game.refused(line, "usage");
    }
    for columns in ["0", "1,2,3", "1,1", "01,1", "1,+1", "Wört,wort", "1,", "''"] {
        game.refused(&format!("new --list a.csv --columns {columns}"), "usage");
    }
    game.refused("new --list a.csv --columns 9", "invalid_list");
    assert_eq!(game.fields("new --list a.csv --columns 2,1 --max-length 2", "{clue}"), "pulls");
    assert_has(
        &game.pipe("play --list a.csv --columns 2,1 --min-length 3", "n").ok(),
        &["Clue: swims"],
    );
}

#[test]
fn lines_that_look_like_columns_can_be_kept_whole() {
    let frequencies = numbered(20, |word, number| format!("{word} {number}"));
    for text in ["cat, dog\nox, elk", "a,b,c\nd,e,f", "cat: a\nox: b", &frequencies] {
        assert_has(&read(text).notice, &["no known header", "`phrase`"]);
        assert_silent(&[(&format!("phrase\n{text}"), &text.to_uppercase().replace('\n', "|"))]);
    }
}
