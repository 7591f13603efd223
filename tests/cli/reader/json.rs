//! Tests of word files in JSON.

use super::{Reading, assert_silent, assert_warned, read};
use crate::harness::assert_has;

#[test]
fn broken_json_is_not_mistaken_for_a_heading() {
    for text in ["['otter', 'ox']\nelk", "[\"otter\"]\nox", "[\notter\n]", "[]\notter"] {
        let Reading { entries, notice } = read(text);
        assert_eq!(entries, "refused", "{text:?}");
        assert_has(&notice, &["JSON"]);
    }
}

#[test]
fn the_rows_are_the_objects_that_name_a_word_at_any_depth() {
    assert_silent(&[
        (r#"{"word": "ox", "clue": "pulls"}"#, "OX=pulls"),
        (r#"{"word": "a unit", "ox": "pulls"}"#, "OX=pulls|WORD=a unit"),
        (r#"{"a": {"tags": ["x"], "words": [{"Wort": "ox", "Satz": "pulls"}]}}"#, "OX=pulls"),
        (r#"[{"term": "Autumn", "topic": "Farm", "words": [{"word": "ox"}]}]"#, "OX"),
        (r#"{"lessons": [{"name": "a", "tags": ["b"], "words": [{"word": "ox"}]}]}"#, "OX"),
        (r#"[{"topic": "farm", "words": ["ox", "hen"]}]"#, "HEN=farm|OX=farm"),
        (r#"["Dear Sir:", "ox"]"#, "DEAR SIR:|OX"),
        (
            r#"{"question": null, "answer": "Antwort", "owl": "Eule"}"#,
            "ANSWER=Antwort|OWL=Eule|QUESTION",
        ),
        (r#"{"meta": {"by": "a"}, "cards": [{"word": "ox"}]}"#, "OX"),
        (r#"[{"English": "ox", "German": "Ochse"}]"#, "OX=Ochse"),
    ]);
}

#[test]
fn without_rows_the_words_are_the_texts_in_the_arrays() {
    assert_silent(&[
        (r#"{"title": "Pets", "list": ["ox", "cat"]}"#, "CAT|OX"),
        (r#"{"phrases": ["hi"], "english": ["ox"]}"#, "HI|OX=english"),
        (r#"{"farm": {"words": ["ox"]}, "pets": {"words": ["cat"]}}"#, "CAT=pets|OX=farm"),
    ]);
}

#[test]
fn text_that_may_be_misread_gets_a_warning_with_its_line() {
    assert_warned(&[
        ("[{\"word\": \"ox\"},\n{\"name\": \"cat\"}]", "OX", "1 JSON value, on line 2"),
        ("{\"words\": [\"ox\"],\n\"clues\": [\"pulls\"]}", "OX", "only one object"),
        (
            r#"{"a": {"question": "Frage", "answer": "Antwort", "owl": "Eule"}}"#,
            "ANTWORT=Frage",
            "only one object",
        ),
        (
            r#"{"a": {"farm": ["ox"]}, "b": {"pets": ["cat"]}}"#,
            "CAT=pets|OX=farm",
            "key may be the word",
        ),
        (r#"{"b": ["ox"], "a": [{"word": "cat"}]}"#, "CAT=a", "left out 1 JSON value"),
        (r#"{"words": [{"word": "ox"}], "pets": ["cat", "dog"]}"#, "OX", "half of its 3 rows"),
        (r#"["ox", {"name": "cat"}]"#, "OX", "left out 1 JSON value"),
        (r#"{"a": "x", "b": "y", "ox": ["pulls"]}"#, "PULLS", "fewer than half of its 3 rows"),
        ("[{\"word\": \"ox\"},\n{\"word\": \"\", \"clue\": \"a\"}]", "OX", "1 entry, on line 2"),
        ("[\n[\"ox\", \"pulls\"]]", "refused", "no array of words"),
        ("[\n{\"word\": \"ox\", \"does\": \"pulls\"}]", "OX", "line 2 has more text"),
    ]);
}

#[test]
fn deep_nesting_is_refused_before_the_rest_is_parsed() {
    let nested = |depth| format!(r#"{}["ox"]{}"#, r#"{"[[": "#.repeat(depth), "}".repeat(depth));
    assert_eq!(read(nested(31)).entries, "OX");
    // The brackets are never closed, which a parser would find only at the end of the file.
    for text in [nested(32), "[".repeat(1000)] {
        assert_has(&read(text).notice, &["nested more than 32 levels"]);
    }
}
