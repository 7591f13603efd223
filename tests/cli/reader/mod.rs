//! Tests of every supported format of word file.

mod advice;
mod columns;
mod encodings;
mod language_headers;
mod special_cases;
mod titles;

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
    for &(text, expected) in cases {
        let Reading { entries, notice } = read(text);
        assert_eq!((&*entries, &*notice), (expected, ""), "{text:?}");
    }
}

/// Returns the words, the clue of OTTER and whether there was a warning, in the format of
/// `expected.tsv`.
fn summary(Reading { entries, notice }: &Reading) -> String {
    let (words, clue) = words_and_clue_of_otter(entries);
    let warning = match notice.lines().count() {
        _ if entries == "refused" => "",
        0 => "no",
        1 => "yes",
        _ => "several",
    };
    [&words, clue, warning].join("\t")
}

fn words_and_clue_of_otter(entries: &str) -> (String, &str) {
    let words: Vec<_> = entries.split('|').filter_map(|it| it.split('=').next()).collect();
    let clue = entries.split('|').find_map(|it| it.strip_prefix("OTTER=")).unwrap_or("");
    (words.join("|"), clue)
}

#[test]
fn each_sample_file_reads_as_expected() {
    for (folder, has_options) in [("word-files", false), ("corrected-word-files", true)] {
        let folder = project("tests/fixtures").join(folder);
        let expected = fs::read_to_string(folder.join("expected.tsv")).unwrap();
        assert_eq!(expected.lines().count(), fs::read_dir(&folder).unwrap().count());
        for line in expected.lines().skip(1) {
            let (name, rest) = line.split_once('\t').unwrap();
            let (options, expected) =
                if has_options { rest.split_once('\t').unwrap() } else { ("", rest) };
            let reading = read_with(options, fs::read(folder.join(name)).unwrap());
            assert_eq!(summary(&reading), expected, "{name}");
        }
    }
}

#[test]
fn each_classroom_file_has_the_expected_words_and_message() {
    let folder = project("tests/fixtures/classroom-word-files");
    let expected = fs::read_to_string(folder.join("expected.tsv")).unwrap();
    assert_eq!(expected.lines().count(), fs::read_dir(&folder).unwrap().count());
    for line in expected.lines().skip(1) {
        let [name, options, words, has, lacks] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}");
        };
        let game = Scratch::new();
        game.write("list.txt", fs::read(folder.join(name)).unwrap());
        let run = game.run(&format!("lists list.txt {options}"));
        if !words.is_empty() {
            assert_eq!(run.stdout.lines().collect::<Vec<_>>().join("|"), words, "{name}");
        }
        assert_has(&run.stderr, &[has]);
        assert!(lacks.is_empty() || !run.stderr.contains(lacks), "{name}: {}", run.stderr);
    }
}

#[test]
fn each_misleading_file_has_the_expected_words_clues_and_message() {
    let folder = project("tests/fixtures/misleading-word-files");
    let expected = fs::read_to_string(folder.join("expected.tsv")).unwrap();
    assert_eq!(expected.lines().count(), fs::read_dir(&folder).unwrap().count());
    for line in expected.lines().skip(1) {
        let [name, words, clues, has, lacks] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}");
        };
        let Reading { entries, notice } = read(fs::read(folder.join(name)).unwrap());
        let pairs = entries.split('|').map(|entry| entry.split_once('=').unwrap_or((entry, "")));
        let (found_words, found_clues): (Vec<_>, Vec<_>) = pairs.unzip();
        match words {
            "" => assert_eq!(entries, "refused", "{name}"),
            "*" => assert_has(&notice, &["First row:"]),
            _ => assert_eq!([found_words.join("|"), found_clues.join("|")], [words, clues]),
        }
        assert_has(&notice, &[has]);
        assert!(lacks != "warning" || notice.is_empty(), "{name}: {notice}");
    }
}

#[test]
fn decoration_is_ignored() {
    for text in [
        "badger\rotter\r",
        "\u{FEFF}badger\n\u{FEFF}otter\n\u{1A}",
        "badger\u{A0}\u{2028}otter\u{200B}",
        "badger # digs\n# otter, heron\notter",
        "1.badger\n 10)\totter\n11.\n",
        "- “badger”\n* 'otter',\n",
        "\"1. badger\",\"\"\n\"Week 2:\"\n\"2. otter\";;\n",
        "My own words\n\nWords\nbadger\notter",
        "no,word\n1,badger\n2,otter\n3,\n4,\n5,",
        "badger,\"\",\"\"\notter;\"\"",
        "Words,\nbadger,\notter,",
        "\tbadger\t\n\totter\t",
        "\"badger\", \"otter\"",
        "'badger'; 'otter';",
        "```json\n[\"badger\", \"otter\"]\n```\n",
    ] {
        assert_silent(&[(text, "BADGER|OTTER")]);
    }
}

#[test]
fn entries_that_look_like_decoration_stay() {
    assert_silent(&[
        ("3.14 pie\n-5 degrees\n'tis", "'TIS|-5 DEGREES|3.14 PIE"),
        ("ice cream\n\nhot dog\napple pie", "APPLE PIE|HOT DOG|ICE CREAM"),
        ("1. ice cream\n\n2. otter", "ICE CREAM|OTTER"),
        ("Week three\n\n1. ice cream\n2. otter", "ICE CREAM|OTTER"),
        ("badger,\nword,\notter,", "BADGER|OTTER|WORD"),
        ("word, badger, otter", "BADGER|OTTER|WORD"),
        ("badger\nword, play\notter", "BADGER|OTTER|WORD, PLAY"),
        ("phrase\nlook, no hands", "LOOK, NO HANDS"),
        ("cat\ncat’s\ndog's", "CAT|DOG'S"),
    ]);
}

#[test]
fn clues_come_from_columns_and_json() {
    assert_silent(&[
        ("badger\tdigs:\nword\tsaid # often\notter", "BADGER=digs:|OTTER|WORD=said # often"),
        ("otter\t\"says \"\"eek\"\"\"\n", "OTTER=says \"eek\""),
        ("otter\notter\tswims\notter\tdives", "OTTER=swims; dives"),
        ("#,Category,Word,Clue\n1,pets,cat,\n# a note\n2,wild,otter,swims", "CAT=pets|OTTER=swims"),
        (",word\n0,otter\n1,\"hi, you\"", "HI, YOU|OTTER"),
        ("word, clue\notter, \"swims, dives\"\nword, clue\n", "OTTER=swims, dives"),
        ("sep=;\nWORD;HINT\notter;\"swims\nwell\"\nWeek 2:;\n", "OTTER=swims well"),
        ("clue\tword\n6\" long\tnewt\nswims\totter", "NEWT=6\" long|OTTER=swims"),
        (
            r#"[{"Word":"otter","hint":"swims","id":1},{"word":"cat","clue":null}]"#,
            "CAT|OTTER=swims",
        ),
    ]);
}

#[test]
fn a_header_may_use_any_separator_and_name() {
    for text in [
        "word|clue\notter|swims",
        "Word = Clue\notter = swims",
        "My list\n\nword: clue\nWeek 2:\n- otter: swims",
        "word - meaning\n1. otter - swims",
        "word - clue\notter\u{A0}– swims",
        "\"sep=|\"\nClue|Word\nswims|otter",
        "Terms,Definitions\notter,swims\nTerms,Definitions",
        "clue: word\nswims: otter",
        "Question;Answer\nswims;otter",
        "genre,term,word,hint\nfilm,lutra,otter,swims",
        "topic,meaning,word\npets,swims,otter",
        "# Pets\n\nAnimal | About\n:-- | --:\notter | swims",
        "| # | Animal | About |\n|-|-|-|\n| 1 | `otter` | swims |",
        "| Clue | Animal | Size |\n|-|-|-|\n| swims | otter | 3 |",
        "| Meaning | Word |\n|-|-|\n| swims | otter |\n\n| Also | These |\n|-|-|",
        "| Term | About |\n|-|-|\n| otter | swims |",
        "#separator:tab\n#guid column:1\n#deck column:2\nx9\tPets\totter\tswims",
        "1\totter\tswims",
        r#"[{"term":"otter","definition":"swims","meaning":["a"]}]"#,
    ] {
        assert_silent(&[(text, "OTTER=swims")]);
    }
    assert_silent(&[
        ("word=clue\notter=a = b", "OTTER=a = b"),
        ("word: clue\notter", "OTTER"),
        ("word|level\notter|easy", "OTTER"),
        ("1,badger\n2,otter", "BADGER|OTTER"),
        ("1: badger\n2: otter", "BADGER|OTTER"),
        ("word=clue\nsep=September", "SEP=September"),
    ]);
}

#[test]
fn a_column_name_among_the_entries_is_not_a_header() {
    assert_silent(&[
        ("term\tspring\notter\tswims", "OTTER=swims|TERM=spring"),
        ("otter\tswims\nword\tmeaning\nox\tpulls", "OTTER=swims|OX=pulls|WORD=meaning"),
        ("word,clue\nword,definition", "WORD=definition"),
        ("word, meaning", "MEANING|WORD"),
        ("word, clue, otter", "CLUE|OTTER|WORD"),
        ("hi, you\t# 1\nox,\tpulls", "HI, YOU=# 1|OX=pulls"),
        ("3D film\tdeep\n4WD\tdrives", "3D FILM=deep|4WD=drives"),
        ("a b c d\ne f g h", "A B C D|E F G H"),
        ("'o'clock'\n'ox'", "O'CLOCK|OX"),
        ("- word\n- otter", "OTTER|WORD"),
    ]);
}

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
fn notes_are_dropped_but_the_word_is_kept() {
    assert_silent(&[
        ("el agua (f)\twater\nprofesor/a [m]\tteacher", "EL AGUA=water|PROFESOR=teacher"),
        ("el juez / la juez\tjudge", "EL JUEZ=judge"),
        ("(to) run [v (irr.)] <fast>\ta\ncolo(u)r\tb", "COLOR=b|RUN=a"),
        ("ねこ（猫）\tcat", "ねこ=cat"),
        (r#"{"a":["cat"],"a":["dog", ""]}"#, "CAT=a|DOG=a"),
        (r#"{"b":["ox"],"a":["cat",{"word":"dog","clue":"barks"}]}"#, "CAT=a|DOG=barks|OX=b"),
        (r#"{"pets":[{"word":"cat","clue":9}]}"#, "CAT=9"),
        ("col·legi\nمی\u{200C}روم", "COL·LEGI|می\u{200C}روم"),
    ]);
    let game = Scratch::new();
    assert_eq!(game.fields("new --word '¿l·l a\u{200D}b?'", "{pattern}"), "¿_·_ __?");
    assert_eq!(game.fields("guess a", "{pattern}"), "¿_·_ A\u{200D}_?");
}

#[test]
fn an_uncertain_reading_gets_one_warning() {
    for (text, words, warning) in [
        ("ice cream\n\ncat\n\ndog", "CAT|DOG", "line 1 was left out"),
        ("Spelling, week 3\n\nbadger\notter", "BADGER|OTTER", "line 1 was left out"),
        ("My own words\n\nbadger, otter", "BADGER|OTTER", "line 1 was left out"),
        ("Category: Words\n\notter\nox", "OTTER|OX", "line 1 was left out"),
        ("Topic: Words\n\notter\tnote: swims", "OTTER=note: swims", "above line 3 was left out"),
        ("Week three\n\ncat\nhot dog", "CAT|HOT DOG|WEEK THREE", "line 1 was read as a phrase"),
        ("Week three\n\nhot dog\n# no more", "HOT DOG|WEEK THREE", "line 1 was read as a phrase"),
        ("cat,purrs\nword,clue\ndog,barks", "DOG=barks", "line 1 was left out"),
        ("cat\n\n42\ndog\na/b", "CAT|DOG", "2 entries, the first on line 3, because it has no"),
        ("word,clue\r\ncat,\"a\r\nb\"\r\n\r\n,lost\r\n", "CAT=a b", "1 entry, on line 5"),
        ("level,word\neasy,cat\nhard,\n", "CAT", "1 entry, on line 3"),
        ("[\n\"cat\",\n\"#1 fan\"\n]", "CAT", "1 entry, on line 3"),
        ("\"cat\ndog\nnewt", "DOG|NEWT", "1 entry, on line 1"),
        ("el/la juez\tjudge\nox\tpulls", "OX=pulls", "1 entry, on line 1"),
        ("el agua (f)\nox", "OX", "1 entry, on line 1"),
        ("\"hi, you\"\n\"bye, you\"", "BYE, YOU|HI, YOU", "most of its words contain `,`"),
        ("[\"a: b\", \"c: d\", \"e\"]", "A: B|C: D|E", "most of its words contain `:`"),
        (
            "ice cream,cold\n\nox,pulls\ncat,purrs",
            "CAT=purrs|ICE CREAM=cold|OX=pulls",
            "line 1 is played",
        ),
        ("hi, you - a\nbye, you - b", "BYE, YOU=b|HI, YOU=a", "line 1 is played"),
        ("cat: a; b\nox: c; d", "CAT=a; b|OX=c; d", "line 1 is played"),
        ("ox;\"a\nb\nc\"\ncat;d;", "CAT=d|OX=a b c", "line 1 is played"),
        ("ox;a;b\ncat;d", "CAT=d|OX=a;b", "line 1 is played"),
    ] {
        let Reading { entries, notice } = read(text);
        assert_eq!((&*entries, notice.lines().count()), (words, 1), "{text:?}: {notice}");
        assert_has(&notice, &[warning]);
    }
}

/// Returns `count` lines, each built by `line` from a distinct word and a number.
fn numbered(count: usize, line: fn(String, usize) -> String) -> String {
    let lines = ('a'..).zip(100..100 + count).map(|(c, number)| line(format!("w{c}"), number));
    lines.collect::<Vec<_>>().join("\n")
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
fn a_file_that_could_be_misread_is_refused_and_the_fixed_file_works() {
    for (bytes, cause, fixed) in [
        (
            &b"word,clue\nhi, you,a greeting"[..],
            "line 2 has more",
            "word,clue\n\"hi, you\",a greeting\nox,pulls",
        ),
        (b"word;clue\ncat;purrs;easy", "line 2 has more", "word;clue;level\ncat;purrs;easy"),
        (
            b"word,clue\ncat,\"purrs\ndog,barks",
            "quote on line 2",
            "word,clue\ncat,purrs\ndog,barks",
        ),
        (
            b"word,clue\ncat,\"purrs\ndog,\"barks\"",
            "quote on line 2",
            "word,clue\ncat,\"purrs\"\ndog,\"barks\"",
        ),
        (b"cat\tpurrs\n\tbarks\n", "line 2 starts with a tab", "cat\tpurrs\ndog\tbarks"),
        (b"word,phrase\ncat,fat cat", "two columns", "word,clue\ncat,fat cat"),
        (b"term,answer,hint\na,b,c", "two columns", "term,other,hint\na,b,c"),
        (b"word,clue\ncat\tpurrs", "most entries", "word,clue\ncat,purrs"),
        (b"1\n2\ncat", "most entries", "cat"),
        (b"10:30 train\n11:30 bus", "most entries", "phrase\n10:30 train\n11:30 bus"),
        (b"Class list;;\nNo;Word;Hint\n", "no words", "cat"),
        (b"c\0a\0t\0", "not plain text", "cat"),
        (b"\xFF\xFE\0\0c\0\0\0", "not plain text", "cat"),
        (b"\xEF\xBB\xBFcat\tna\xEFve", "not plain text", "cat\tnaïve"),
        (b"#separator:banana\ncat", "line 1 is not a valid Anki", "#separator:Tab\ncat"),
        (b"[\"cat\"\ndog", "not valid", r#"["cat","dog"]"#),
        (b"[[\"cat\"]]", "item on line 1", r#"["cat"]"#),
        (br#"[{"name":"cat"}]"#, "item on line 1", r#"[{"word":"cat"}]"#),
        (br#"{"word":"cat","clue":"purrs"}"#, "no array", r#"{"cat":"purrs"}"#),
        (br#"{"title":"a","list":["cat"]}"#, "no array", r#"["cat"]"#),
        (
            br#"{"words":["cat"],"clues":["purrs"]}"#,
            "names a column",
            r#"[{"word":"cat","clue":"purrs"}]"#,
        ),
    ] {
        let Reading { entries, notice } = read(bytes);
        assert_eq!(entries, "refused", "{}", bytes.escape_ascii());
        assert_has(&notice, &[cause]);
        assert_eq!(read(fixed).notice, "", "{fixed:?}");
    }
}

#[test]
fn the_first_half_of_a_file_does_not_decide_its_format() {
    assert_silent(&[(&("hi, you\n".repeat(1000) + &"otter\n".repeat(1000)), "HI, YOU|OTTER")]);
}

#[test]
fn a_wide_header_does_not_slow_down_reading_the_rows() {
    // This test would not finish if reading took quadratic time.
    let text = format!("word{}\n{}", ",clue".repeat(200_000), "ox\n".repeat(200_000));
    assert_silent(&[(&text, "OX")]);
}

#[test]
fn a_header_may_have_ten_titles_and_any_comments_above_it() {
    let below = |titles| format!("{}word,clue\notter,swims", "Title\n\n# note\n".repeat(titles));
    assert_silent(&[(&below(2), "OTTER=swims")]);
    for titles in [3, 10] {
        let Reading { entries, notice } = read(below(titles));
        assert_eq!(entries, "OTTER=swims");
        assert_has(&notice, &["line 1 was left out"]);
    }
    assert_has(&read(below(11)).entries, &["TITLE"]);
}

#[test]
fn a_hash_inside_an_entry_or_a_quote_inside_a_comment_is_not_special() {
    assert_silent(&[("word,clue,level\n# a,\"b\nox,pulls\ncat,purrs\"", "CAT=purrs\"|OX=pulls")]);
    for text in ["ox\ncat\nC# minor", "ox\ncat\nmy #1 fan"] {
        assert_has(&read(text).notice, &["skipped 1 entry, on line 3"]);
    }
}

#[test]
fn the_suggested_fixes_for_an_ambiguous_title_work() {
    assert_silent(&[
        ("cat\n\nice cream\n\ndog", "CAT|DOG|ICE CREAM"),
        ("word,clue\ncat,purrs\ndog,barks", "CAT=purrs|DOG=barks"),
        ("#Week three\n\ncat\nhot dog", "CAT|HOT DOG"),
    ]);
}

#[test]
fn a_long_line_does_not_take_quadratic_time() {
    // This test would not finish if reading took quadratic time.
    let many = |piece: &str| piece.repeat(400_000);
    for line in [
        format!("{}a{}", many(" "), many("#")),
        format!("a{}", many(" #a")),
        many("[sound:"),
        many("“,"),
        many("\"\","),
        many("a/"),
    ] {
        assert_has(&read(format!("ox\ncat\n{line}")).entries, &["CAT", "OX"]);
    }
}
