//! Tests of how each entry is tidied.

use super::{assert_silent, assert_warned, read, read_with};
use crate::harness::{Scratch, assert_has};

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
        ("ice cream\n\nhot dog\n\napple pie", "APPLE PIE|HOT DOG|ICE CREAM"),
        ("1. ice cream\n\n2. otter", "ICE CREAM|OTTER"),
        ("badger,\nword,\notter,", "BADGER|OTTER|WORD"),
        ("word, badger, otter", "BADGER|OTTER|WORD"),
        ("badger\nword, play\notter", "BADGER|OTTER|WORD, PLAY"),
        ("phrase\nlook, no hands", "LOOK, NO HANDS"),
        ("cat\ncat’s\ndog's", "CAT|CAT’S|DOG'S"),
    ]);
}

#[test]
fn notes_are_dropped_but_the_word_is_kept() {
    assert_silent(&[
        ("el agua (f)\twater\nprofesor/a [m]\tteacher", "EL AGUA=water|PROFESOR=teacher"),
        ("otter /ˈɒtə/\ta\nbay /beɪ/, /be/\tb", "BAY=b|OTTER=a"),
        ("(to) run [v (irr.)] <fast>\ta\ncolo(u)r\tb", "COLOR=b|RUN=a"),
        ("ねこ（猫）\tcat", "ねこ=cat"),
        (r#"{"a":["cat"],"a":["dog", ""],"b":["ox"]}"#, "CAT=a|DOG=a|OX=b"),
        ("fliegen (flog)\ndas Nest", "DAS NEST|FLIEGEN"),
        (
            r#"{"b":[{"word":"ox"}],"a":["cat",{"word":"dog","clue":"barks"}]}"#,
            "CAT=a|DOG=barks|OX=b",
        ),
        (r#"{"pets":[{"word":"cat","clue":9}]}"#, "CAT=9"),
        ("col·legi\nمی\u{200C}روم", "COL·LEGI|می\u{200C}روم"),
    ]);
    let game = Scratch::new();
    assert_eq!(game.fields("new --word '¿l·l a\u{200D}b?'", "{pattern}"), "¿_·_ __?");
    assert_eq!(game.fields("guess a", "{pattern}"), "¿_·_ A\u{200D}_?");
}

#[test]
fn only_a_second_form_at_the_very_end_is_dropped_after_a_slash() {
    assert_silent(&[(
        "actor/actriz\ta\nami/e\tb\nLehrer/-in\tc\nel/la profesor/a\td\nsofa/couch/settee\te",
        "ACTOR=a|AMI=b|EL/LA PROFESOR=d|LEHRER=c|SOFA=e",
    )]);
    let whole =
        "AC/DC|km/h|and/or|I/O|HTTP/2|tío/tía|el juez / la juez|das Nest/die Nester|milk/sugar?";
    for entry in whole.split('|') {
        assert_silent(&[(
            &format!("{entry}\ta clue\n"),
            &format!("{}=a clue", entry.to_uppercase()),
        )]);
    }
    assert_warned(&[("Reiher/heron\nMolch/newt\nEule", "EULE|MOLCH|REIHER", "contain `/`")]);
    let game = Scratch::new();
    assert_eq!(game.fields("new --word AC/DC", "{pattern}"), "__/__");
    assert_eq!(game.fields("solve acdc", "{status}"), "won");
}

#[test]
fn an_ending_after_a_comma_is_dropped_next_to_a_clue() {
    let endings = "-e|-|¨-e|-¨e|–en|—n|‑s|¨|¨er|¨ -e|⸚e|\"-e|-\"er|-(e)s, -e|-e/-en|-e (m)|-ä-er";
    for ending in endings.split('|') {
        assert_silent(&[(&format!("word;clue\nder Hund, {ending};dog"), "DER HUND=dog")]);
    }
    assert_silent(&[
        ("bueno,-a\tgood", "BUENO=good"),
        ("word,clue\n\"der Hund, -e\",dog", "DER HUND=dog"),
        (r#"{"der Hund, -e": "dog"}"#, "DER HUND=dog"),
        ("ja, bitte\ta\nox\tb", "JA, BITTE=a|OX=b"),
        ("cold, -5\ta\nox\tb", "COLD, -5=a|OX=b"),
        ("wait, - what\ta\nox\tb", "OX=b|WAIT, - WHAT=a"),
        ("phrase\nder Hund, -e", "DER HUND"),
    ]);
}

#[test]
fn footnote_marks_after_a_word_are_dropped() {
    assert_silent(&[
        ("otter**\nox ‡\n* mole*†\n“vole”*\n\"elk*\",", "ELK|MOLE|OTTER|OX|VOLE"),
        ("otter* (n)\tswims*\nder Hund†, -e\tdog", "DER HUND=dog|OTTER=swims*"),
        (r#"["otter*", "ox •"]"#, "OTTER|OX"),
    ]);
    assert_silent(&[("otter\n*mole*\nox", "MOLE|OTTER|OX")]);
    assert_has(&read("otter\n†\nox").notice, &["skipped 1 entry"]);
}

#[test]
fn a_line_in_square_brackets_is_a_heading() {
    assert_silent(&[
        ("# mine\n[ wild animals ]\notter\n[farm]\nox", "OTTER|OX"),
        ("[1]\notter\n[2]\nox", "OTTER|OX"),
        ("[children's words] # easy\notter\nox", "OTTER|OX"),
        ("[wild]\notter, ox", "OTTER|OX"),
        ("[wild]\t\notter\tswims\n[farm]\t\nox\tpulls", "OTTER=swims|OX=pulls"),
        ("[wild]\nword,clue\notter,swims\n[week 2, farm]\nox,pulls", "OTTER=swims|OX=pulls"),
    ]);
}

#[test]
fn possessives_are_dropped_only_from_an_english_dictionary() {
    for (options, size, last_line, is_kept) in [
        ("", 1001, "", false),
        ("--language en", 1001, "", false),
        ("--language nl", 1001, "", true),
        ("", 1000, "", true),
        ("", 1001, "auto\tcar", true),
    ] {
        let others: Vec<String> = (2..size).map(|number| format!("w{number}x\n")).collect();
        let text = format!("auto\nauto's\n{}{last_line}", others.concat());
        assert_eq!(
            read_with(options, text).entries.contains("AUTO'S"),
            is_kept,
            "{options} {size}"
        );
    }
}

#[test]
fn a_secret_may_contain_any_dash_an_ellipsis_and_curly_quotes() {
    assert_silent(&[("t\u{2010}shirt\nx\u{2011}ray", "T\u{2010}SHIRT|X\u{2011}RAY")]);
    let game = Scratch::new();
    assert_eq!(game.fields("new --word 'a–b—c … „d“ ‘e’'", "{pattern}"), "_–_—_ … „_“ ‘_’");
    assert_has(&game.text("show --style plain"), &["hyphen", "ellipsis", "quotation mark"]);
    assert_eq!(game.fields("solve abcde", "{status}"), "won");
}

#[test]
fn a_repeated_word_gets_each_of_its_clues_once_as_far_as_they_fit() {
    let long = "x".repeat(195);
    for (text, clue) in [
        ("word\tclue\nbank\tshore\nBANK\t\nBank\tmoney\nbank\tShore", "shore; money"),
        ("word\tclue\nbank\tshore; money\nbank\tmoney; tilt", "shore; money; tilt"),
        ("word\tclue\nbank\tseashore\nbank\tshore", "seashore; shore"),
        (r#"{"places": ["bank"], "money": ["bank"]}"#, "places; money"),
        (&format!("word\tclue\nbank\t{long}\nbank\ttilt\nbank\trow"), &format!("{long}; row")),
    ] {
        assert_eq!(read(text).entries, format!("BANK={clue}"));
        assert_eq!(
            Scratch::new().pipe("new --list - --format {clue}", text).stdout,
            format!("{clue}\n")
        );
    }
}

#[test]
fn an_invisible_character_inside_a_word_is_dropped() {
    for text in [
        "ot\u{AD}ter\nox\u{AD}",
        "ot\u{200B}ter\no\u{2060}x",
        "word,clue\not\u{FEFF}ter,\no\u{200E}x,",
        r#"["ot\u00adter", "o\u200bx"]"#,
        "#separator:tab\n#html:true\not&shy;ter\no&ZeroWidthSpace;x",
    ] {
        assert_silent(&[(text, "OTTER|OX")]);
    }
}

#[test]
fn the_clues_of_a_built_in_list_are_not_joined_in_any_language() {
    for locale in ["en", "de"] {
        let clues =
            Scratch::new().text(&format!("lists english-all --locale {locale} --format {{clues}}"));
        assert!(clues.len() > 1000 && !clues.contains("; "), "{clues}");
    }
}
