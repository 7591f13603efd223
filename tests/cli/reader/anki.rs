//! Tests of files that Anki exports.

use super::{Reading, assert_silent, read, read_with};
use crate::harness::assert_has;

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
        ("#separator:tab\nOx\tpulls\nphrase\tsentence\ncat\t9", "CAT=9|OX=pulls|PHRASE=sentence"),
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
fn html_is_converted_and_sound_tags_are_removed_in_any_file() {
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
        ("ox\t<figure>a<figcaption>b</figcaption></figure>c", "OX=a b c"),
        ("ox\ta <form> to fill in", "OX=a <form> to fill in"),
        ("#html:false\nox\t<b>&amp;</b>", "OX=&"),
        ("word,clue\nox<BR>oxen,\"a, <span class=x>b</span>\"", "OX=a, b"),
        (r#"{"ni&ntilde;o": "a<br/>b"}"#, "NIÑO=a; b"),
        ("ox<br>oxen\ncat", "CAT|OX"),
        ("ox <m>\ta < b > c, R&D <f>\nQ&A\t<3", "OX=a < b > c, R&D <f>|Q&A=<3"),
        ("[sound:a, b.mp3]ox\ncat [sound:c.mp3]", "CAT|OX"),
        (r#"[{"word": "ox", "clue": "pulls[sound:x.mp3]"}]"#, "OX=pulls"),
        ("ox\tsays [sound: moo\ncat\t[purrs]", "CAT=[purrs]|OX=says [sound: moo"),
    ]);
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
