//! Tests of every supported format of word file.

mod advice;
mod anki;
mod checks;
mod columns;
mod encodings;
mod entries;
mod headers;
mod json;
mod language_headers;
mod markdown;
mod separators;
mod titles;
mod warnings;

use std::fs;

use serde_json::Value;

use crate::harness::{Scratch, assert_has, project};

/// The result of running `hangman lists` on a file.
#[derive(Debug)]
pub(crate) struct Reading {
    /// Each entry as `WORD` or `WORD=clue`, sorted and joined by `|`. This is `refused` if the
    /// command failed.
    pub(crate) entries: String,
    /// The warnings or the error, one per line.
    pub(crate) notice: String,
}

pub(crate) fn read_with(options: &str, bytes: impl AsRef<[u8]>) -> Reading {
    let game = Scratch::new();
    game.write("list.txt", bytes);
    let run = game.run(&format!("lists list.txt --json {options}"));
    let json = |line| serde_json::from_str::<Value>(line).unwrap();
    let text = |value: &Value| value.as_str().map(str::to_owned);
    let notices = run.stderr.lines().map(json);
    let notices = notices.map(|it| text(&it["warning"]).or(text(&it["message"])).unwrap());
    let notice = notices.collect::<Vec<_>>().join("\n");
    if run.status != Some(0) {
        assert_has(&run.fails(2), &["invalid_list", "list.txt"]);
        return Reading { entries: "refused".into(), notice };
    }
    let list = json(&run.stdout);
    let entries = list["words"].as_array().unwrap().iter().zip(0..).map(|(word, at)| {
        [word, &list["clues"][at]].into_iter().filter_map(text).collect::<Vec<_>>().join("=")
    });
    Reading { entries: entries.collect::<Vec<_>>().join("|"), notice }
}

fn read(bytes: impl AsRef<[u8]>) -> Reading {
    read_with("", bytes)
}

/// Asserts that each text produces the expected entries and no warning.
#[track_caller]
fn assert_silent(cases: &[(&str, &str)]) {
    assert_warned(&cases.iter().map(|&(text, entries)| (text, entries, "")).collect::<Vec<_>>());
}

/// Asserts that each text produces the expected entries, and a message that contains the third
/// value. An empty value means that there is no message.
#[track_caller]
fn assert_warned(cases: &[(&str, &str, &str)]) {
    let failures = cases.iter().filter_map(|&(text, entries, said)| {
        let found = read(text);
        let is_said = found.notice.contains(said) && found.notice.is_empty() == said.is_empty();
        (found.entries != entries || !is_said).then(|| format!("\n{text:?} gave {found:?}"))
    });
    let failures: String = failures.collect();
    assert!(failures.is_empty(), "{failures}");
}

#[test]
fn each_sample_file_reads_as_expected() {
    let folder = project("tests/fixtures/word-files");
    let expected = fs::read_to_string(folder.join("expected.tsv")).unwrap();
    assert_eq!(expected.lines().count(), fs::read_dir(&folder).unwrap().count());
    for line in expected.lines().skip(1) {
        let [name, options, entries, said] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}");
        };
        let found = read_with(options, fs::read(folder.join(name)).unwrap());
        assert_eq!(
            (&*found.entries, found.notice.is_empty()),
            (entries, said.is_empty()),
            "{name}"
        );
        assert_has(&found.notice, &said.split('|').collect::<Vec<_>>());
    }
}

#[test]
fn set_says_what_it_read_and_the_sheet_is_then_played_with_its_clues() {
    let game = Scratch::new();
    for (text, account) in [
        ("ox\nOx\ncat", "Read 2 words from one column, with no clues."),
        ("1\tox\tpulls\n2\telk\tbig", "Read 2 words from column 2, 2 with a clue from column 3."),
        ("Spellings\nox", "Read 1 word from column `Spellings`, with no clues."),
        (r#"[{"word": "ox", "hint": "a"}]"#, "from key `word`, 1 with a clue from key `hint`."),
        (
            "Word,Sentence\nbelieve,I believe you.",
            "Read 1 word from column `Word`, 1 with a clue from column `Sentence`.",
        ),
    ] {
        game.write("week.csv", text);
        assert_has(game.text("set --list week.csv").lines().last().unwrap(), &[account]);
    }
    assert!(!game.text("set --lives 8").contains("Read"));
    assert_eq!(game.fields("new", "{clue}"), "I … you.");
    game.text("guess e");
    assert_eq!(game.fields("guess believe", "{status}"), "won");
}

/// Returns `count` lines, each built by `line` from a distinct word and a number.
fn numbered(count: usize, line: fn(String, usize) -> String) -> String {
    let lines = ('a'..).zip(100..100 + count).map(|(c, number)| line(format!("w{c}"), number));
    lines.collect::<Vec<_>>().join("\n")
}
