//! Tests of Anki exports, longer column names, Markdown, and warnings about dropped text.

use super::{Reading, assert_silent, read, read_with};
use crate::harness::assert_has;

#[test]
fn anki_header_lines_set_the_separator_and_the_columns() {
    for text in [
        "#separator:Comma\notter,swims,x",
        "#separator:PIPE\notter|swims",
        "#separator:space\notter swims x",
        "#separator:Colon\notter:swims:x",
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
fn html_is_converted_only_on_request_and_sound_tags_are_always_removed() {
    assert_silent(&[
        ("#html:true\nni&ntilde;o&#32;\tsmall<br>and<div>young</div>", "NIÑO=small and young"),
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
