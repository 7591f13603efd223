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
        (r#"{"a": {"tags": ["x"], "b": [{"Wort": "ox", "Satz": "pulls"}]}}"#, "OX=pulls"),
        (r#"[{"term": "Autumn", "topic": "Farm", "words": [{"word": "ox"}]}]"#, "OX"),
        (r#"{"lessons": [{"name": "a", "tags": ["b"], "words": [{"word": "ox"}]}]}"#, "OX"),
        (r#"[{"English": "ox", "German": "Ochse"}]"#, "OX=Ochse"),
    ]);
}

#[test]
fn without_rows_the_words_are_the_texts_in_the_arrays() {
    assert_silent(&[
        (r#"{"title": "Pets", "data": {"list": ["ox", "cat"]}}"#, "CAT|OX"),
        (r#"{"a": {"farm": ["ox"]}, "b": {"pets": ["cat"]}}"#, "CAT=pets|OX=farm"),
        (r#"{"farm": {"words": ["ox"]}, "pets": {"words": ["cat"]}}"#, "CAT=pets|OX=farm"),
    ]);
}

#[test]
fn text_that_may_be_misread_gets_a_warning_with_its_line() {
    assert_warned(&[
        ("[{\"word\": \"ox\"},\n{\"name\": \"cat\"}]", "OX", "JSON on line 2"),
        ("{\"words\": [\"ox\"],\n\"clues\": [\"pulls\"]}", "OX", "JSON on line 2"),
        ("[{\"word\": \"ox\"},\n{\"word\": \"\", \"clue\": \"a\"}]", "OX", "1 entry, on line 2"),
        ("[\n[\"ox\", \"pulls\"]]", "OX|PULLS", "JSON on line 2"),
        ("[\n{\"word\": \"ox\", \"does\": \"pulls\"}]", "OX", "line 2 has more text"),
    ]);
}
