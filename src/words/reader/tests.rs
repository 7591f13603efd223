use std::collections::BTreeSet;

use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use unicode_normalization::UnicodeNormalization;

use super::notice::{Refusal, Skipped, Warning};
use super::read;
use crate::engine::Word;

/// The entries as `WORD` or `WORD=clue`, sorted and joined by `|`, and the warnings.
fn reading(bytes: impl AsRef<[u8]>) -> Result<(String, Vec<Warning>), Refusal> {
    let (mut list, warnings) = read(bytes.as_ref())?;
    list.sort_and_dedup();
    let entries = list.entries.iter().map(|entry| match &entry.clue {
        Some(clue) => format!("{}={}", entry.word, clue.as_str()),
        None => entry.word.to_string(),
    });
    Ok((entries.collect::<Vec<_>>().join("|"), warnings))
}

#[track_caller]
fn assert_silent(cases: &[(&str, &str)]) {
    for &(text, expected) in cases {
        assert_eq!(reading(text), Ok((expected.to_owned(), vec![])), "{text:?}");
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
        "Spelling, week 3\n\nbadger\notter",
        "My own words\n\nbadger, otter",
        "My own words\n\nWords\nbadger\notter",
        "no,word\n1,badger\n2,otter\n3,\n4,\n5,",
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
        ("otter\notter\tswims\notter\tdives", "OTTER=swims"),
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
fn a_likely_reading_comes_with_a_warning() {
    let skipped =
        |count, line| Warning::Skipped(Skipped { count, line, reason: "it has no letter".into() });
    for (text, words, warning) in [
        ("ice cream", "CREAM|ICE", Warning::SplitAtSpaces),
        ("ice cream\n\ncat\n\ndog", "CAT|DOG", Warning::TakenAsTitle(1)),
        ("Week three\n\ncat\nhot dog", "CAT|HOT DOG|WEEK THREE", Warning::TakenAsPhrase(1)),
        ("cat,purrs\nword,clue\ndog,barks", "DOG=barks", Warning::TakenAsTitle(1)),
        ("word\ncat, dog", "CAT, DOG", Warning::TakenAsPhrases(",")),
        ("cat\n\n42\ndog\na/b", "CAT|DOG", skipped(2, 3)),
        ("word,clue\r\ncat,\"a\r\nb\"\r\n\r\n,lost\r\n", "CAT=a b", skipped(1, 5)),
        ("level,word\neasy,cat\nhard,\n", "CAT", skipped(1, 3)),
        ("[\n\"cat\",\n\"42\"\n]", "CAT", skipped(1, 3)),
    ] {
        assert_eq!(reading(text), Ok((words.to_owned(), vec![warning])), "{text:?}");
    }
}

#[test]
fn what_could_be_misread_is_refused() {
    for (bytes, refusal) in [
        (&b"cat: purrs\ndog: barks\nnewt"[..], Refusal::Separator(":")),
        (b"cat - purrs\ndog - barks", Refusal::Separator(" - ")),
        (b"cat|purrs\ndog|barks", Refusal::Separator("|")),
        (b"Pets: cat, dog", Refusal::Separator(":")),
        (b"a b c d e\nf g h i j", Refusal::Sentences),
        (b"cat\tdog\tnewt\n", Refusal::ExtraCells(1)),
        (b"word,clue\nhello, world,a greeting", Refusal::ExtraCells(2)),
        (b"word,clue\ncat,\"purrs\ndog,barks\n", Refusal::OpenQuote(2)),
        (b"cat\tpurrs\n\tbarks\n", Refusal::ClueAlone(2)),
        (b"word,phrase\ncat,fat cat", Refusal::TwoWordColumns(1)),
        (b"Class list;;\nNo;Word;Hint\n", Refusal::Empty),
        (b"c\0a\0t\0", Refusal::NotText),
        (b"\xFF\xFE\0\0c\0\0\0", Refusal::NotText),
        (b"caf\xC3\xA9\nna\xEFve\n\xE9t\xE9", Refusal::MixedEncodings),
        (b"\xEA\xEE\xF8\xEA\xE0\n", Refusal::UnknownEncoding),
        (b"caf\x8E\notter", Refusal::UnknownEncoding),
    ] {
        assert_eq!(reading(bytes), Err(refusal), "{}", bytes.escape_ascii());
    }
    for json in [
        "[\"cat\"\ndog",
        "[[\"cat\"]]",
        "[1]",
        "{}",
        r#"{"a":["cat"],"a":["dog"]}"#,
        r#"[{"name":"cat"}]"#,
    ] {
        assert!(matches!(reading(json), Err(Refusal::Json(_))), "{json}");
    }
    assert!(matches!(reading("1\n2\ncat"), Err(Refusal::MostSkipped(_))));
}

#[test]
fn any_bytes_give_words_or_a_refusal() {
    let text = "word|clue|phrase|cat|É|'s|1.|- |#|\"|'|“|,|;|:|\t|\n|\n\n|\r| |[|]|{|}|\u{301}|\u{FEFF}|```|\\";
    let pieces: Vec<&[u8]> =
        text.split('|').map(str::as_bytes).chain([&b"\xFF\xFE"[..], b"\xE9", b"\xC3"]).collect();
    let mut rng = StdRng::seed_from_u64(1);
    let (mut lists, mut refusals) = (0, 0);
    for round in 0..20_000 {
        let bytes: Vec<u8> = match (round % 10, rng.random_range(0..20)) {
            (0, length) => (0..length).map(|_| rng.random()).collect(),
            (_, length) => {
                (0..length).flat_map(|_| pieces.choose(&mut rng).unwrap().to_vec()).collect()
            }
        };
        match read(&bytes) {
            Ok((list, _)) => {
                assert!(list.words().next().is_some(), "{}", bytes.escape_ascii());
                lists += 1;
            }
            Err(_) => refusals += 1,
        }
    }
    assert!(lists > 1000 && refusals > 1000, "{lists} lists, {refusals} refusals");
}

#[test]
fn a_list_saved_in_any_form_reads_back_the_same() {
    let mut pool = [
        "badger",
        "Café",
        "OTTER",
        "ice cream",
        "o'clock",
        "T-shirt",
        "Route 66",
        "Straße",
        "niño",
        "œuf",
    ];
    let mut rng = StdRng::seed_from_u64(2);
    for _ in 0..3000 {
        pool.shuffle(&mut rng);
        let words = &pool[..rng.random_range(2..=pool.len())];
        let each = |line: fn(usize, &str) -> String, gap: &str| {
            words
                .iter()
                .enumerate()
                .map(|(at, word)| line(at + 1, word))
                .collect::<Vec<_>>()
                .join(gap)
        };
        let text = match rng.random_range(0..9) {
            0 => each(|_, word| format!("  {word} "), "\n"),
            1 => format!(
                "# mine\nThis week:\n{}\n",
                each(|at, word| format!("{at}) {word}"), "\n\n")
            ),
            2 => format!("Words\n{}", each(|_, word| format!("• \"{word}\","), "\n")),
            3 => format!(
                "Class list;;\nNo;Word;Level\n{}",
                each(|at, word| format!("{at};{word};\"a;b\""), "\n;;\n")
            ),
            4 => {
                format!("\"id\",\"phrase\"\n{}", each(|at, word| format!("{at}, \"{word}\""), "\n"))
            }
            5 => each(|_, word| format!("{word}\t"), "\n"),
            6 => each(|_, word| word.to_owned(), ", "),
            7 => serde_json::to_string(words).unwrap(),
            _ => format!(
                "{{\"list\": [{}]}}",
                each(|_, word| format!("{{\"word\": \"{word}\"}}"), ",\n")
            ),
        };
        let text = text.replace('\n', ["\n", "\r\n", "\r"].choose(&mut rng).unwrap());
        let utf16 = |bytes: fn(u16) -> [u8; 2]| {
            format!("\u{FEFF}{text}").encode_utf16().flat_map(bytes).collect()
        };
        let bytes: Vec<u8> = match rng.random_range(0..6) {
            0 => text.clone().into(),
            1 => format!("\u{FEFF}{text}").into(),
            2 => text.nfd().collect::<String>().into(),
            3 => utf16(u16::to_le_bytes),
            4 => utf16(u16::to_be_bytes),
            _ => encoding_rs::WINDOWS_1252.encode(&text).0.into(),
        };
        let expected: BTreeSet<String> =
            words.iter().map(|word| word.parse::<Word>().unwrap().to_string()).collect();
        assert_eq!(reading(bytes), Ok((Vec::from_iter(expected).join("|"), vec![])), "{text:?}");
    }
}
