//! Tests of titles above a list or a table that has no known header.

use super::{Reading, assert_silent, numbered, read, read_with};
use crate::harness::{Scratch, assert_has};

/// Titles as people and spreadsheets write them, with `@` for the separator.
const TITLES: [&str; 4] =
    ["Year 5@@\n", "Year 5@@\nAutumn@@\nPart A@@\n", "Year 5\nAutumn\nPart A\n", "Year 5\n\n"];

#[test]
fn a_table_has_the_same_entries_and_preview_with_or_without_titles() {
    for separator in [";", ",", "\t", "|"] {
        for table in ["otter@swims\nox@pulls", "1@otter@swims\n2@ox@pulls", "otter@a@b\nox@c@d"] {
            for options in ["", "--columns 2,1", "--columns all"] {
                let clean = read_with(options, table.replace('@', separator));
                let preview = clean.notice.find("First row").map_or("", |at| &clean.notice[at..]);
                for titles in TITLES {
                    let text = format!("{titles}{table}").replace('@', separator);
                    let Reading { entries, notice } = read_with(options, &text);
                    assert_eq!(entries, clean.entries, "{text:?} {options}");
                    assert_has(&notice, &[preview]);
                }
            }
        }
    }
}

#[test]
fn single_word_titles_do_not_change_the_separator_or_the_preview() {
    for text in ["Animals;\nAutumn;\nox;pulls", "Animals\nAutumn\nox - pulls\ncat - purrs"] {
        let Reading { entries, notice } = read(text);
        assert_has(&entries, &["OX=pulls"]);
        assert_has(&notice, &["line 1 is played", "First row: [1] ox [2] pulls"]);
    }
    assert_eq!(read("Animals;;\n1;ox;pulls\n2;cat;purrs").entries, "CAT=purrs|OX=pulls");
    let commas = "Year 5, autumn;\nox;pulls, hard\ncat;purrs, softly";
    assert_eq!(read(commas).entries, "CAT=purrs, softly|OX=pulls, hard");
}

#[test]
fn a_title_that_could_be_an_entry_is_never_dropped_silently() {
    let frequencies = numbered(20, |word, number| format!("{word} {number}"));
    for (options, below) in [
        ("", "\ncake\npie"),
        ("--columns 1", "\ncake\npie"),
        ("--columns all", "\ncake\npie"),
        ("--columns all", "\ncake, pie"),
        ("", "\ncake\tsweet\npie\tbaked"),
        ("", "\ncake;sweet\npie;baked"),
        ("--columns 1,2", "cake,sweet\npie,baked"),
        ("", "- cake\n- pie"),
        ("", &format!("\n{}", frequencies.replace(' ', ","))),
    ] {
        let Reading { entries, notice } = read_with(options, format!("ice cream\n{below}"));
        assert!(!entries.contains("ICE"), "{entries}");
        assert_has(&notice, &["looks like a title", "`#`"]);
    }
    let reading = read_with("--columns 2,3", "Year 5;;\nAutumn;;\n1;ox;pulls\n2;cat;purrs");
    assert_eq!((&*reading.entries, &*reading.notice), ("CAT=purrs|OX=pulls", ""));
}

#[test]
fn the_warning_about_a_title_hides_it_and_suggests_fixes_that_work() {
    let warning = Scratch::new().pipe("new --list -", "ice cream\n\ncake\npie").stderr;
    assert_has(&warning, &["line 1", "put `#` before it", "remove the blank line"]);
    assert!(!warning.contains("cream"), "{warning}");
    assert_silent(&[
        ("#ice cream\n\ncake\npie", "CAKE|PIE"),
        ("ice cream\ncake\npie", "CAKE|ICE CREAM|PIE"),
        ("#Year 5\t\ncake\tsweet\npie\tbaked", "CAKE=sweet|PIE=baked"),
        ("cake\tsweet\nice cream\npie\tbaked", "CAKE=sweet|ICE CREAM|PIE=baked"),
    ]);
}

#[test]
fn entries_at_the_top_are_not_titles() {
    assert_eq!(read("Week 3\n\ntart\nox\ta\ncat\tb").entries, "CAT=b|OX=a|TART");
    assert_silent(&[
        ("full stop\ncomma\nword\nphrase", "COMMA|FULL STOP|PHRASE|WORD"),
        ("phrase\ngood day\nyes;no\nup;down", "GOOD DAY|UP;DOWN|YES;NO"),
        ("phrase\ngood day\n- hi, you\n- bye, you", "BYE, YOU|GOOD DAY|HI, YOU"),
        ("tart\t\ncake\tsweet\npie\tbaked", "CAKE=sweet|PIE=baked|TART"),
        ("good day\nhi\nyes, please\nno, thanks", "GOOD DAY|HI|NO, THANKS|YES, PLEASE"),
        ("Toy Story\nUp\nAlien: Covenant\nTron: Ares", "ALIEN: COVENANT|TOY STORY|TRON: ARES|UP"),
        ("ox\ta\ncat\tb\nx-ray;c\nt-shirt;d", "CAT=b|OX=a|T-SHIRT;D|X-RAY;C"),
    ]);
}

#[test]
fn a_phrase_above_a_table_with_missing_clues_is_played_with_a_warning() {
    for options in ["", "--columns 1,2"] {
        for gap in ["", "\n"] {
            let text = format!("ice cream\n{gap}hot dog\twarm\npie\njam tart\tflat");
            let Reading { entries, notice } = read_with(options, text);
            assert_eq!(entries, "HOT DOG=warm|ICE CREAM|JAM TART=flat|PIE");
            assert_has(&notice, &["line 1 was read as a phrase"]);
        }
    }
}
