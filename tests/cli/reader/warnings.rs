//! Tests of the warnings and errors about a word file.

use super::{Reading, assert_silent, read, read_with};
use crate::harness::assert_has;

#[test]
fn an_uncertain_reading_gets_one_warning() {
    for (text, words, warning) in [
        ("Spelling, week 3\n\nbadger\notter", "BADGER|OTTER", "line 1 was left out"),
        ("My own words\n\nbadger, otter", "BADGER|OTTER", "line 1 was left out"),
        ("Category: Words\n\notter\nox", "OTTER|OX", "line 1 was left out"),
        ("Topic: Words\n\notter\tnote: swims", "OTTER=note: swims", "line 1 was left out"),
        ("Week three\n\ncat\nhot dog", "CAT|HOT DOG", "line 1 was left out"),
        ("word|level\notter|easy", "OTTER", "line 2 has more text"),
        ("cat\tpurrs\n\tbarks\n", "CAT=purrs", "1 entry, on line 2"),
        ("cat\tpurrs\nand naps\nox\tpulls", "AND NAPS|CAT=purrs|OX=pulls", "line 2 is played"),
        ("a\t1\nb\nc\nd\t2\ne\nf", "A=1|B|C|D=2|E|F", "line 2 is played"),
        ("ox,pulls;cat,purrs", "CAT|OX|PULLS|PURRS", "both commas and semicolons"),
        ("ox\ncat,purrs\nelk", "CAT,PURRS|ELK|OX", "line 2 seems to have columns"),
        ("ox—pulls\ncat—purrs", "CAT—PURRS|OX—PULLS", "most of its words contain `—`"),
        ("10:30 train\n11:30 bus", "10:30 TRAIN|11:30 BUS", "most of its words contain `:`"),
        ("a b c d e\nf g h i j", "A B C D E|F G H I J", "five words or more"),
        ("cat,purrs\nword,clue\ndog,barks", "DOG=barks", "line 1 was left out"),
        ("cat\n\n42\ndog\na+b", "CAT|DOG", "2 entries, the first on line 3, because it has no"),
        ("word,clue\r\ncat,\"a\r\nb\"\r\n\r\n,lost\r\n", "CAT=a b", "1 entry, on line 5"),
        ("hint,word\neasy,cat\nhard,\n", "CAT=easy", "1 entry, on line 3"),
        ("[\n\"cat\",\n\"#1 fan\"\n]", "CAT", "1 entry, on line 3"),
        ("\"cat\ndog\nnewt", "DOG|NEWT", "1 entry, on line 1"),
        ("el+la juez\tjudge\nox\tpulls", "OX=pulls", "1 entry, on line 1"),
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
        (b"1\n2\ncat", "most entries", "cat"),
        (b"Pets: cat, ox", "only one line", "cat, ox"),
        (br"{\rtf1 cat}", "as plain text", "cat"),
        (b"Class list;;\nNo;Word;Hint\n", "no words", "cat"),
        (b"c\0a\0t\0", "not plain text", "cat"),
        (b"\xFF\xFE\0\0c\0\0\0", "not plain text", "cat"),
        (b"\xEF\xBB\xBFcat\tna\xEFve", "not plain text", "cat\tnaïve"),
        (b"#separator:banana\ncat", "line 1 is not a valid Anki", "#separator:Tab\ncat"),
        (b"[\"cat\"\ndog", "not valid", r#"["cat","dog"]"#),
        (br#"[{"name":"cat"}]"#, "no array of words", r#"[{"word":"cat"}]"#),
    ] {
        let Reading { entries, notice } = read(bytes);
        assert_eq!(entries, "refused", "{}", bytes.escape_ascii());
        assert_has(&notice, &[cause]);
        assert_eq!(read(fixed).notice, "", "{fixed:?}");
    }
}

#[test]
fn long_clues_are_dropped_with_one_warning_that_counts_them() {
    for (options, text) in [
        ("", "word,clue\notter (n),@\nox,@\nelk,big"),
        ("", "elk\tbig\notter\t@\nox\t@"),
        ("--columns 2,1", "big,elk\n@,otter\n@,ox"),
        ("", "#html:true\notter\t<b>@</b>\nox\t@\nelk\tbig"),
        ("--columns a,b", "a|b\notter|@\nox|@\nelk|big"),
        ("", "{\"elk\": \"big\",\n\"otter (n)\": \"@\", \"ox\": \"@\"}"),
        ("", "{\"big\": [\"elk\"],\n\"@\": [\"otter\", \"ox\"]}"),
        (
            "",
            "{\"big\": [{\"word\": \"elk\"}],\n\"@\": [{\"word\": \"otter\", \"clue\": \"@\"}, \"ox\"]}",
        ),
        (
            "--columns w,c",
            r#"[{"w": "elk", "c": "big"},
            {"w": ["otter", "ox"], "c": "@"}]"#,
        ),
    ] {
        let Reading { entries, notice } = read_with(options, text.replace('@', &"x".repeat(201)));
        assert_eq!((&*entries, notice.lines().count()), ("ELK=big|OTTER|OX", 1), "{text:?}");
        assert_has(&notice, &["2 clues, the first on line 2", "200"]);
        assert_eq!(read_with(options, text.replace('@', &"x".repeat(200))).notice, "");
    }
    let markdown = format!("| Word | Clue |\n|-|-|\n| otter | {} |", "x".repeat(201));
    assert_has(&read(markdown).notice, &["1 clue, on line 3"]);
}

#[test]
fn a_comment_as_wide_as_the_header_gets_a_warning_unless_it_is_quoted() {
    let text = "clue;word\n# of days;seven\n# a note\npulls;ox";
    for options in ["", "--columns 2,1", "--columns word,clue"] {
        assert_has(&read_with(options, text).notice, &["line 2 starts with `#`", "quotes"]);
    }
    assert_silent(&[(&text.replace("# of days", "\"# of days\""), "OX=pulls|SEVEN=# of days")]);
}
