//! Tests of headers, and of the columns that are chosen with and without one.

use super::{assert_silent, assert_warned, read, read_with};
use crate::harness::{Scratch, assert_has};

#[test]
fn clues_come_from_columns_and_json() {
    assert_silent(&[
        ("badger\tdigs:\nword\tsaid # often", "BADGER=digs:|WORD=said # often"),
        ("otter\t\"says \"\"eek\"\"\"\n", "OTTER=says \"eek\""),
        ("word\tclue\notter\notter\tswims\nox\notter\tdives", "OTTER=swims; dives|OX"),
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
        ("word|level\notter|3", "OTTER"),
        ("1,badger\n2,otter", "BADGER|OTTER"),
        ("1: badger\n2: otter", "BADGER|OTTER"),
        ("word=clue\nsep=September", "SEP=September"),
    ]);
}

#[test]
fn a_column_name_among_the_entries_is_not_a_header() {
    assert_silent(&[
        ("term\tspring\notter\tswims", "OTTER=swims|TERM=spring"),
        ("word\tpalabra\nox\tbuey", "OX=buey|WORD=palabra"),
        ("expression\tAusdruck\nox\tOchse", "EXPRESSION=Ausdruck|OX=Ochse"),
        ("otter\tswims\nword\tclue", "OTTER=swims|WORD=clue"),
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
fn a_longer_name_selects_the_clue_column_if_no_exact_name_does() {
    for text in [
        "Word,Level,Meaning (in short)\notter,1,swims",
        "Word;In English\notter;swims",
        "English,Word,Short definition\nx,otter,swims",
        "Word,English translation,Hint\notter,x,swims",
        "Term\tEnglish translation\notter\tswims",
        "Spanish word,English meaning\notter,swims",
        "word - German\notter - swims",
        "| Animal | Size | Short clue |\n|-|-|-|\n| otter | 3 | swims |",
    ] {
        assert_silent(&[(text, "OTTER=swims")]);
    }
    assert_silent(&[
        ("Word,Hinterland\notter,3", "OTTER"),
        ("answer\treply to a question\nox\tpulls", "ANSWER=reply to a question|OX=pulls"),
    ]);
    let reading = read_with("--language es", "Word,Spanish,English\nniño,x,child");
    assert_eq!(reading.entries, "NIÑO=child");
}

#[test]
fn a_repeated_header_without_a_clue_column_is_not_played() {
    let game = Scratch::new();
    game.write("joined.csv", "no,word,level\n1,otter,1\nno,word,level\n2,mole,2\n");
    assert_eq!(game.text("lists joined.csv"), "MOLE\nOTTER\n");
    game.write("plain.txt", "word\notter\nword\n");
    assert_eq!(game.text("lists plain.txt"), "OTTER\nWORD\n");
}

#[test]
fn a_longer_name_selects_the_word_column_next_to_an_exact_clue_name() {
    for text in [
        "Spelling word,Definition\notter,swims",
        "Week 3\nKEY TERMS\tMEANING\notter\tswims",
        "Hint;No;Word to learn\nswims;1;otter",
        "Spelling word - Clue\notter - swims",
        "Neues Wort;Bedeutung\notter;swims",
        "Word class,Word meaning,New word,Clue\nnoun,x,otter,swims",
        "#separator:tab\nSpelling word\tDefinition\notter\tswims",
    ] {
        assert_silent(&[(text, "OTTER=swims")]);
    }
    let reading = read_with("--columns 1,2", "Spelling word,Definition\notter,swims");
    assert_eq!((&*reading.entries, &*reading.notice), ("OTTER=swims", ""));
    assert_silent(&[
        ("last word\tthe end\nox\tpulls", "LAST WORD=the end|OX=pulls"),
        (
            "last word\ta very long definition\nox\tpulls",
            "LAST WORD=a very long definition|OX=pulls",
        ),
        ("Spelling word,Definition\notter,\nox", "OTTER|OX"),
        ("password\thint\nox\tpulls", "OX=pulls|PASSWORD=hint"),
    ]);
    assert_has(&read("Topic: Spelling words\nox: pulls").entries, &["OX=pulls"]);
    assert_eq!(read("Spelling words,Topic\nclue,word\npulls,ox").entries, "OX=pulls");
    assert_has(&read("Word type,Animal,Clue\nnoun,ox,pulls").notice, &["no known header"]);
}

#[test]
fn the_names_choose_the_word_and_the_best_clue() {
    for text in [
        "Word,Sentence\notter,swims",
        "Vocabulary;Description\notter;swims",
        "Lernwort;Beispielsatz\notter;swims",
        "Mot;Phrase\notter;swims",
        "palabra,hint\notter,swims",
        "Word,Example,Definition\notter,x,swims",
        "Word,Example,German\notter,x,swims",
        "Word,Example translation,English meaning\notter,x,swims",
        "Word,What it means in plain English\notter,swims",
        "English,German,Example,Translation\notter,swims,x,y",
        "English,German,Related words\notter,swims,x",
        "Spelling, week 3\nWord,Sentence\notter,swims",
        "Vocabulary: Week 3\nword,clue\notter,swims",
        "word,clue\nWord,Hint\notter,swims",
    ] {
        assert_silent(&[(text, "OTTER=swims")]);
    }
}

#[test]
fn with_no_header_the_first_two_columns_of_text_are_the_word_and_the_clue() {
    assert_silent(&[
        ("1\totter\t3\tswims\n2\tox\t4\tpulls", "OTTER=swims|OX=pulls"),
        ("otter\t=\tswims\nox\t=\tpulls", "OTTER=swims|OX=pulls"),
        ("otter\tswims\nox\t\tpulls", "OTTER=swims|OX=pulls"),
        ("siete\t7\nocho\t8", "OCHO=8|SIETE=7"),
    ]);
    assert_warned(&[("otter,swims,a\nox,,b", "OTTER=swims|OX", "extra columns of line 1")]);
}

#[test]
fn a_row_is_not_the_header_if_its_neighbour_has_the_same_names() {
    let mixed = "English,German,owl,Eule\nGerman,English,Molch,newt";
    let shouted = "ENGLISH,GERMAN,owl,Eule\nEnglish,German,newt,Molch";
    assert_eq!(read(shouted).entries, "NEWT=Molch|OWL=Eule");
    assert_has(&read(mixed).notice, &["no known header"]);
    assert_eq!(read_with("--columns 3,4", mixed).entries, "MOLCH=newt|OWL=Eule");
    assert_silent(&[("word,clue\nword,a unit\nox,pulls", "OX=pulls|WORD=a unit")]);
}

#[test]
fn a_row_that_may_be_an_entry_or_a_header_is_not_dropped_in_silence() {
    assert_warned(&[
        ("word,clue\nox,pulls\nphrase,meaning", "OX=pulls", "line 3 was left out"),
        ("Otter - swims\nword - clue\nox - pulls", "OX=pulls", "line 1 was left out"),
        ("1,Heron,Newt,,\nword,clue,a,b,c\nox,pulls", "OX=pulls", "line 1 was left out"),
    ]);
}

#[test]
fn a_label_is_not_the_word_and_a_copy_of_the_word_is_not_the_clue() {
    assert_warned(&[
        ("pets\tox\tpulls\npets\tcat\tpurrs", "CAT=purrs|OX=pulls", "extra columns"),
        ("ox\tox\ncat\tcat", "CAT|OX", "extra columns"),
        ("Word,Definition,Example\nox,ox,It pulls.", "OX=It pulls.", ""),
        ("Easy words,Hard words\nox,otter", "OX", "line 2 has more text"),
        ("hotel\thotel\ntaxi\ttaxi\nkat\tcat", "HOTEL=hotel|KAT=cat|TAXI=taxi", ""),
    ]);
}
