//! Tests of the checks on the words that were read.

use super::{Reading, assert_warned, read, read_with};
use crate::harness::{Scratch, assert_has};

#[test]
fn a_file_gets_a_warning_if_fewer_than_half_of_its_rows_give_a_different_word() {
    let rows = "# note\nword,clue\nnoun,ox\nnoun,cat\nverb,run\nverb,go\n,\n";
    assert_warned(&[
        (rows, "NOUN=ox; cat|VERB=run; go", ""),
        (&format!("{rows}noun,elk"), "NOUN=ox; cat; elk|VERB=run; go", "half of its 5 rows"),
        (r#"["ox", "Ox", "OX", 1]"#, "OX", "half of its 3 rows"),
    ]);
}

#[test]
fn a_word_in_another_script_than_the_language_gets_a_warning() {
    for (language, text, line) in
        [("ru", "salt,соль\nowl,сова", "line 1"), ("ru", "сова\ncоль", "line 2")]
    {
        let warning = Scratch::new().pipe(&format!("new --list - --language {language}"), text);
        assert_has(&warning.stderr, &[line, "another script", "--columns"]);
    }
    for (options, text) in [
        ("--language ru --columns 2,1", "salt,соль\nowl,сова"),
        ("--language ja", "ねこ\nコーヒー\n学校\n人々"),
        ("--language de", "café\nniño 2"),
        ("", "salt\nсоль"),
    ] {
        assert_eq!(read_with(options, text).notice, "", "{text}");
    }
}

#[test]
fn a_line_is_never_reported_as_both_played_and_skipped() {
    for text in ["a+b,x\nox,pulls\ncat,purrs", "a+b\nox\tpulls\nelk\ncat\tpurrs", "A+b\nox\ncat"] {
        let Reading { notice, .. } = read(text);
        assert_has(&notice, &["skipped 1 entry, on line 1"]);
        assert!(!notice.contains("line 1 is played"), "{notice}");
    }
}
