//! Tests of how lines are split into cells.

use super::{Reading, assert_silent, numbered, read, read_with};
use crate::harness::assert_has;

#[test]
fn separators_and_comments_inside_quotes_are_text() {
    assert_silent(&[
        ("word,clue\notter,\"swims, dives\n# naps\" \n", "OTTER=swims, dives # naps"),
        ("word,clue\n\"sea\notter\",\"says \"\"eek\"\"\"", "SEA OTTER=says \"eek\""),
        ("word,clue\notter,“swims, dives”", "OTTER=“swims, dives”"),
        ("word,clue\n\"Jaws\" film,\"a\" or \"b\"", "JAWS FILM=\"a\" or \"b\""),
        ("word,clue\n# say \"\ncat,purrs\notter,\"swims", "CAT=purrs|OTTER=\"swims"),
        ("no,word\n#1,cat\n#2,otter", "CAT|OTTER"),
        ("cat\t\"purrs\nnewt\t6\" long", "CAT=\"purrs|NEWT=6\" long"),
        ("phrase\n\"hi, you\"\n\"bye, you\"", "BYE, YOU|HI, YOU"),
        ("phrase,clue\n\"hi, you\",a", "HI, YOU=a"),
        (r#"[{"phrase": "hi, you"}]"#, "HI, YOU"),
        ("\"badger, otter\"", "BADGER|OTTER"),
        ("“ice cream” \"hot dog\" otter", "HOT DOG|ICE CREAM|OTTER"),
        ("cat\t\tpurrs, naps\notter\t\tswims, dives", "CAT=purrs, naps|OTTER=swims, dives"),
    ]);
}

#[test]
fn numbers_are_dropped_from_a_frequency_list_of_twenty_words() {
    let lines: [fn(String, usize) -> String; 3] = [
        |word, number| format!("{word} {number}"),
        |word, number| format!("  {number} {word}"),
        |word, number| format!("{word},{number}.5"),
    ];
    for line in lines {
        let Reading { entries, notice } = read(numbered(20, line) + "\nox");
        assert!(entries.starts_with("OX|WA|WB|"), "{entries}");
        assert_has(&notice, &["number next to each word"]);
        assert!(read(numbered(19, line)).entries.contains("100"));
    }
    assert!(read(numbered(20, lines[0]) + "\nox\ncat\nant").entries.contains("WA 100"));
    assert!(
        read(numbered(20, |word, number| format!("{word}\t{number}"))).entries.contains("WA=100")
    );
}

#[test]
fn the_first_half_of_a_file_does_not_decide_its_format() {
    assert_eq!(read("hi, you\n".repeat(1000) + &"otter\n".repeat(1000)).entries, "HI, YOU|OTTER");
}

#[test]
fn a_hash_inside_an_entry_or_a_quote_inside_a_comment_is_not_special() {
    assert_silent(&[("word,clue,level\n# a,\"b\nox,pulls\ncat,purrs\"", "CAT=purrs\"|OX=pulls")]);
    for text in ["ox\ncat\nC# minor", "ox\ncat\nmy #1 fan"] {
        assert_has(&read(text).notice, &["skipped 1 entry, on line 3"]);
    }
}

#[test]
fn the_sep_line_decides_the_separator() {
    let rows = "ja,bitte@yes\nnein,danke@no";
    for (line, separator) in [
        ("sep=;", ";"),
        ("\"SEP=|\"", "|"),
        ("\u{FEFF}sep=;;; \r", ";"),
        ("sep=\t", "\t"),
        ("sep=§", "§"),
    ] {
        let text = format!("{line}\n{}", rows.replace('@', separator));
        for options in ["", "--columns 1,2"] {
            let entries = read_with(options, &text).entries;
            assert_eq!(entries, "JA,BITTE=yes|NEIN,DANKE=no", "{text:?} {options}");
        }
    }
    for (options, text, entries) in [
        ("", "sep=;\nja, bitte;yes", "JA, BITTE=yes"),
        ("", "sep=;\nice cream", "ICE CREAM"),
        ("", "sep=;\nox;pulls\ncat\ndog", "CAT|DOG|OX=pulls"),
        ("", "sep=~\nclue~word\nswims~otter", "OTTER=swims"),
        ("--columns all", "sep=;\nja, bitte", "JA, BITTE"),
        ("", "sep=9\noct=10", "OCT=10|SEP=9"),
    ] {
        assert_eq!(read_with(options, text).entries, entries, "{text:?}");
    }
    assert_has(&read("sep=;\notter,swims\nox,pulls").notice, &["make the `sep=`"]);
}
