//! Tests of headers that name languages in another language, such as `Englisch;Deutsch`.

use std::fs;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::{Reading, assert_silent, read_with};
use crate::harness::{Scratch, assert_has, project};

fn without_accents(name: &str) -> String {
    name.nfd().filter(|&c| !is_combining_mark(c)).collect::<String>().replace('ł', "l")
}

#[test]
fn a_header_may_name_each_language_in_each_language() {
    let text = fs::read_to_string(project("src/lists/reader/language_names.tsv")).unwrap();
    let table: Vec<Vec<&str>> = text.lines().map(|line| line.split('\t').collect()).collect();
    let (languages, rows) = (&table[0][1..], &table[1..]);
    assert_eq!(languages.len(), 12);
    assert!(rows.iter().map(|row| &row[0]).eq(languages));
    for row in rows {
        assert_eq!(row.len(), 13, "{row:?}");
        // Each Markdown table has its own header, so one file tests the whole row. The word is
        // in the second column only if that column's name is recognized as the game's language.
        let names = row[1..].iter().flat_map(|cell| cell.split(", "));
        let spellings = names.flat_map(|name| {
            [name.to_owned(), name.to_uppercase(), name.nfd().collect(), without_accents(name)]
        });
        let tables: Vec<String> = spellings
            .map(|name| format!("| Finnish | {name} |\n|-|-|\n| {name} | ox |\n\n"))
            .collect();
        let Reading { entries, notice } =
            read_with(&format!("--language {}", row[0]), tables.concat());
        assert!(entries.starts_with("OX=") && !entries.contains('|'), "{entries}");
        assert_has(&notice, &["gave a new word"]);
        assert_eq!(notice.lines().count(), 1);
    }
}

#[test]
fn translated_language_names_work_in_every_format() {
    for text in [
        "english,polish\notter,swims",
        "Week 3\nNr;Englisch;Französisch\n1;otter;swims",
        "angielski\twloski\notter\tswims",
        "Английский - Русский\notter - swims",
        "#separator:tab\nIngilizce\tTurkce\notter\tswims",
        "Word,Niveau,Allemand\notter,1,swims",
    ] {
        assert_silent(&[(text, "OTTER=swims")]);
    }
    for options in ["--language en", "--columns 2,1"] {
        assert_eq!(read_with(options, "Deutsch;Englisch\nswims;otter").entries, "OTTER=swims");
    }
}

#[test]
fn a_list_of_language_names_keeps_its_first_row() {
    assert_silent(&[
        ("Englisch\nDeutsch", "DEUTSCH|ENGLISCH"),
        ("inglés, alemán", "ALEMÁN|INGLÉS"),
        ("anglais\tEnglisch\nchat\tKatze", "ANGLAIS=Englisch|CHAT=Katze"),
        ("inglés\tinglês\ngato\tgato", "GATO=gato|INGLÉS=inglês"),
        ("pools\tpiscinas\nox\tbuey", "OX=buey|POOLS=piscinas"),
        ("Deutsch;Englisch\nPolnisch;Polish", "POLNISCH=Polish"),
    ]);
}

#[test]
fn other_column_names_override_translated_language_names() {
    assert_silent(&[
        ("Begriff;Bedeutung;Englisch;Spanisch\notter;swims;a;b", "OTTER=swims"),
        ("Term,Clue,Inglés,Alemán\notter,swims,a,b", "OTTER=swims"),
        ("English,Polish,Spanisch\notter,swims,a", "OTTER=swims"),
    ]);
}

#[test]
fn a_row_of_two_language_names_is_read_as_a_header() {
    for (options, text, entries) in [
        ("", "Spanish,English\nniño,child", "NIÑO=child"),
        ("--language es", "Spanish\tEnglish\nniño\tchild", "NIÑO=child"),
        ("--language en", "Week 3\nNo;Spanish;English\n1;niño;child", "CHILD=niño"),
        ("--language es", "english - spanish\n\nchild - niño", "NIÑO=child"),
        ("--language en", "| Spanish | English |\n|-|-|\n| niño | child |", "CHILD=niño"),
        ("", "Español;Deutsch\nniño;Kind", "NIÑO=Kind"),
        ("--language uk", "polski\tУкраїнська\nkot\tкіт", "КІТ=kot"),
        ("", "español\tSpanish\nniño\tchild", "ESPAÑOL=Spanish|NIÑO=child"),
        ("", "Spanish,English,Word\na,b,otter", "OTTER=a"),
        ("", "Spanish, English", "ENGLISH|SPANISH"),
    ] {
        let reading = read_with(options, text);
        assert_eq!((&*reading.entries, &*reading.notice), (entries, ""), "{text:?}");
    }
    let new = Scratch::new().pipe("new --list - --format [{language}]", "Spanish,English\na,b");
    assert_eq!(new.ok(), "[]\n");
}
