//! Tests of Anki exports, longer column names, Markdown, dictionary-style entries, headings,
//! and warnings about dropped text.

use super::{Reading, assert_silent, read, read_with};
use crate::harness::{Scratch, assert_has};

#[test]
fn anki_header_lines_set_the_separator_and_the_columns() {
    for text in [
        "#separator:Comma\notter,swims,",
        "#separator:PIPE\notter|swims",
        "#separator:space\notter swims",
        "#separator:Colon\notter:swims",
        "#separator:\t\notter\tswims",
        "#separator:;\notter;swims",
        "#separator:~\notter~swims",
        "#separator:tab\t\t\n#html:false\t\t\notter\tswims\t",
        "#html:false\notter;swims",
        "#separator:tab\n#tags column:3\notter\tswims\tWords",
        "#separator:tab\n#guid column:1\n#notetype column:3\nx9\totter\tWord\tswims",
        "#separator:tab\n#deck column:1\nWords\tMeaning\tWord\nWords\tswims\totter",
        "#separator:tab\n#deck column:1\n#columns:Word\tFront\tBack\nPets\totter\tswims",
        "#columns:Extra,Hint,Term\nx,swims,otter",
    ] {
        assert_silent(&[(text, "OTTER=swims")]);
    }
    assert_silent(&[
        ("#separator:tab\nword\tpalabra\nox\tbuey", "OX=buey|WORD=palabra"),
        ("#separator:tab\nox\tpulls\nword\tclue", "OX=pulls|WORD=clue"),
        ("#separator:tab\nox\t\tanimals", "OX"),
        ("#separator:space\nox  animals", "OX"),
        ("tags:farm\nox\tnote: pulls", "OX=note: pulls"),
    ]);
    let fenced = "```\n#deck column:1\nWords\tox\tpulls\nWords\tcat\tpurrs\n```";
    assert_eq!(read(fenced).entries, "CAT=purrs|OX=pulls");
}

#[test]
fn extra_columns_get_the_same_warning_with_and_without_anki_header_lines() {
    let rows = "otter\tswims\nox\tnoun\tpulls";
    let plain = read(format!("# a note\n{rows}"));
    assert_has(&plain.notice, &["extra columns of line 3", "--columns"]);
    assert_eq!(read(format!("#separator:tab\n{rows}")).notice, plain.notice);
    for text in [
        "#separator:Comma\notter,swims,x",
        "#html:false\notter;swims;x",
        "#deck column:1\nPets\totter\tswims\tx",
        "#columns:Front\tBack\tExtra\notter\tswims\tx",
        "#separator:tab\n1\totter\tswims\tx",
    ] {
        let Reading { entries, notice } = read(text);
        assert_eq!(entries, "OTTER=swims", "{text:?}");
        assert_has(&notice, &["extra columns of line 2"]);
        assert!(!notice.contains("`phrase`"), "{notice}");
    }
    assert_silent(&[
        ("#separator:tab\n1\totter\tswims", "OTTER=swims"),
        ("#separator:tab\nword\tclue\tlevel\notter\tswims\teasy", "OTTER=swims"),
    ]);
}

#[test]
fn html_is_converted_only_on_request_and_sound_tags_are_always_removed() {
    assert_silent(&[
        ("#html:true\nni&ntilde;o&#32;\tsmall<br>and<div>young</div>", "NIÑO=small; and; young"),
        (
            "#html:true\n\"<a href=\"\"x\"\">ox</a>\"\t<style>a{}</style>1 &lt; 2<img src=a>",
            "OX=1 < 2",
        ),
        (
            "#html:true\n<ruby>ox<rt><i>a</i>b</ruby>en\t<h2>a</h2>b<dd>c</dd><i>d</i>e",
            "OXEN=a b c de",
        ),
        ("#html:false\nox\t<b>&amp;</b>", "OX=<b>&amp;</b>"),
        ("[sound:a, b.mp3]ox\ncat [sound:c.mp3]", "CAT|OX"),
        (r#"[{"word": "ox", "clue": "pulls[sound:x.mp3]"}]"#, "OX=pulls"),
        ("ox\tsays [sound: moo\ncat\t[purrs]", "CAT=[purrs]|OX=says [sound: moo"),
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
        ("Word,Hinterland\notter,x", "OTTER"),
        ("answer\treply to a question\nox\tpulls", "ANSWER=reply to a question|OX=pulls"),
    ]);
    let reading = read_with("--language es", "Word,Spanish,English\nniño,x,child");
    assert_eq!(reading.entries, "NIÑO=child");
}

#[test]
fn each_markdown_table_uses_its_own_header() {
    let first = "| Word | Meaning |\n|-|-|\n| ox | pulls |\n\n## More\n\n";
    for second in [
        "| # | Hint | Level | Word |\n|-|-|-|-|\n| 1 | swims | 2 | otter |",
        "| No | Animal | Does |\n|-|-|-|\n| 1 | otter | swims |",
        "Animal | Does\n--|--\notter | swims",
    ] {
        assert_silent(&[(&format!("{first}{second}"), "OTTER=swims|OX=pulls")]);
    }
    let borderless = "Word | Hint\n-|-\nox | pulls\ncat\n\nLearn these\nby Friday";
    assert_silent(&[(borderless, "CAT|OX=pulls")]);
    let numbered = format!("{first}| No | Film | Is |\n|-|-|-|\n| 1 | 3D | deep |");
    assert_silent(&[(&numbered, "3D=deep|OX=pulls")]);
    let below_another = "|a|b|\n|-|-|\n\n|x|y|\n|-|-|\n|swims|otter|";
    assert_eq!(read_with("--columns y,x", below_another).entries, "OTTER=swims");
    for link in ["[![a](b)](c)", "[Back][1]", "[1]: index.md", "[[Home]]"] {
        assert_silent(&[(&format!("{link}\n\n{first}"), "OX=pulls")]);
    }
}

#[test]
fn a_variant_after_a_slash_is_dropped_but_a_name_is_never_cut() {
    assert_silent(&[(
        "actor/actriz\ta\nami/e\tb\nLehrer/-in\tc\ntío/tía\td",
        "ACTOR=a|AMI=b|LEHRER=c|TÍO=d",
    )]);
    for name in ["AC/DC", "km/h", "and/or", "I/O", "TCP/IP", "HTTP/2"] {
        let Reading { entries, notice } = read(format!("ox\tpulls\n{name}\ta name"));
        assert_eq!(entries, "OX=pulls", "{name}");
        assert_has(&notice, &["skipped 1 entry, on line 2"]);
    }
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
        ("phrase\nder Hund, -e", "DER HUND, -E"),
    ]);
}

#[test]
fn footnote_marks_after_a_word_are_dropped() {
    assert_silent(&[
        ("otter**\nox ‡\n* mole*†\n“vole”*\n\"elk*\",", "ELK|MOLE|OTTER|OX|VOLE"),
        ("otter* (n)\tswims*\nder Hund†, -e\tdog", "DER HUND=dog|OTTER=swims*"),
        (r#"["otter*", "ox •"]"#, "OTTER|OX"),
    ]);
    // Markdown emphasis is more likely a heading than a word with a footnote.
    for line in ["**Animals**", "*Week 1*", "**Animals**\tnouns", "†"] {
        let Reading { entries, notice } = read(format!("otter\n{line}\nox"));
        assert_eq!(entries, "OTTER|OX", "{line}");
        assert_has(&notice, &["skipped 1 entry"]);
    }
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
fn broken_json_is_not_mistaken_for_a_heading() {
    for text in [
        "[otter, ox]",
        "```\n[otter, ox]\n```",
        "['otter', 'ox']\nelk",
        "[\"otter\"]\nox",
        "[otter\", \"ox\"]\nelk",
        "[otter,\nox]",
        "[\notter\n]",
        "[]\notter",
        "[1]",
    ] {
        let Reading { entries, notice } = read(text);
        assert_eq!(entries, "refused", "{text:?}");
        assert_has(&notice, &["JSON"]);
    }
}

#[test]
fn long_clues_are_dropped_with_one_warning_that_counts_them() {
    for (options, text) in [
        ("", "word,clue\notter (n),@\nox,@\nelk,big"),
        ("", "elk\tbig\notter\t@\nox\t@"),
        ("--columns 2,1", "big,elk\n@,otter\n@,ox"),
        ("", "#html:true\notter\t<b>@</b>\nox\t@\nelk\tbig"),
        ("--columns a,b", "a|b\notter|@\nelk|big\n\nb|a\n-|-\n@|ox"),
        ("", "{\"elk\": \"big\",\n\"otter (n)\": \"@\", \"ox\": \"@\"}"),
        ("", "{\"big\": [\"elk\"],\n\"@\": [\"otter\", \"ox\"]}"),
        ("", "{\"big\": [\"elk\"],\n\"@\": [{\"word\": \"otter\", \"clue\": \"@\"}, \"ox\"]}"),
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

#[test]
fn possessives_are_dropped_only_in_english_or_with_no_language() {
    for (options, words) in
        [("", "AUTO"), ("--language en", "AUTO"), ("--language nl", "AUTO|AUTO'S")]
    {
        assert_eq!(read_with(options, "auto\nauto's").entries, words);
    }
}

#[test]
fn a_secret_may_contain_any_hyphen() {
    assert_silent(&[("t\u{2010}shirt\nx\u{2011}ray", "T\u{2010}SHIRT|X\u{2011}RAY")]);
}

#[test]
fn a_repeated_header_without_a_clue_column_is_not_played() {
    let game = Scratch::new();
    game.write("joined.csv", "no,word,level\n1,otter,A\nno,word,level\n2,mole,B\n");
    assert_eq!(game.text("lists joined.csv"), "MOLE\nOTTER\n");
    game.write("plain.txt", "word\notter\nword\n");
    assert_eq!(game.text("lists plain.txt"), "OTTER\nWORD\n");
}

#[test]
fn a_repeated_word_gets_each_of_its_clues_once_as_far_as_they_fit() {
    let long = "x".repeat(195);
    for (text, clue) in [
        ("bank\tshore\nBANK\t\nBank\tmoney\nbank\tShore", "shore; money"),
        ("bank\tshore; money\nbank\tmoney; tilt", "shore; money; tilt"),
        ("bank\tseashore\nbank\tshore", "seashore; shore"),
        (r#"{"places": ["bank"], "money": ["bank"]}"#, "places; money"),
        (&format!("bank\t{long}\nbank\ttilt\nbank\trow"), &format!("{long}; row")),
    ] {
        assert_silent(&[(text, &format!("BANK={clue}"))]);
        assert_eq!(
            Scratch::new().pipe("new --list - --format {clue}", text).ok(),
            format!("{clue}\n")
        );
    }
}

#[test]
fn a_line_break_in_html_ends_a_word_and_separates_the_lines_of_a_clue() {
    for note in [
        "run<br>ran\tlaufen<br>rennen",
        "<BR/>run <br />ran\t<br>laufen;<br>&nbsp;<br> rennen<br>",
        "run<div>ran</div>\t<div>laufen</div><div>rennen</div>",
        "<p>run</p><p>ran</p>\t<ul><li>laufen<li>rennen</ul>",
    ] {
        assert_silent(&[(&format!("#html:true\n{note}"), "RUN=laufen; rennen")]);
    }
    let note = "#html:true\nrun<br>ran\tlaufen<br>rennen";
    assert_eq!(read_with("--columns 2,1", note).entries, "LAUFEN=run; ran");
    assert_eq!(read_with("--columns all", note).entries, "LAUFEN|RUN");
    // A browser shows a line break in the source as a space.
    assert_silent(&[("#html:true\nice&#10;cream\t\"very\ncold\"", "ICE CREAM=very cold")]);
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
        ("last word\ta long definition\nox\tpulls", "LAST WORD=a long definition|OX=pulls"),
        ("Spelling word,Definition\notter,\nox", "OTTER|OX"),
        ("password\thint\nox\tpulls", "OX=pulls|PASSWORD=hint"),
    ]);
    assert_has(&read("Topic: Spelling words\nox: pulls").entries, &["OX=pulls"]);
    assert_eq!(read("Spelling words,Topic\nclue,word\npulls,ox").entries, "OX=pulls");
    for header in ["Word type,Animal,Clue", "Old word,New word,Clue"] {
        assert_has(&read(format!("{header}\nnoun,ox,pulls")).notice, &["no known header"]);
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
