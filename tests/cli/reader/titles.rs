//! Tests of titles above a list or a table.

use super::{Reading, assert_silent, assert_warned, read, read_with};
use crate::harness::{Scratch, assert_has};

#[test]
fn a_table_has_the_same_entries_with_or_without_titles() {
    let tables = [
        "otter@swims\nox@pulls\nelk@runs\ncat@purrs",
        "1@otter@swims\n2@ox@pulls",
        "a@b@c\nd@e@f\ng@h@i\nj@k@l",
    ];
    for (separator, table) in
        [";", ",", "\t", "|"].into_iter().flat_map(|it| tables.map(|table| (it, table)))
    {
        for options in ["", "--columns 2,1", "--columns all"] {
            let clean = read_with(options, table.replace('@', separator));
            let preview = clean.notice.find("First row").map_or("", |at| &clean.notice[at..]);
            for titles in
                ["Year 5@@\n", "Year 5@@\nAutumn@@\nPart A@@\n", "Pets\nAutumn\n", "Year 5\n\n"]
            {
                let text = format!("{titles}{table}").replace('@', separator);
                let Reading { entries, notice } = read_with(options, &text);
                assert_eq!(entries, clean.entries, "{text:?} {options}");
                assert_has(&notice, &["line 1", "left out", preview]);
            }
        }
    }
}

#[test]
fn lines_above_a_short_or_uneven_table_are_played_with_a_warning() {
    assert_warned(&[
        ("Pets\nFarm\nox - pulls\ncat - purrs", "CAT=purrs|FARM|OX=pulls|PETS", "line 1 is played"),
        (
            "ice cream\nox\tpulls\npie\ncat\tpurrs",
            "CAT=purrs|ICE CREAM|OX=pulls|PIE",
            "line 1 is played",
        ),
    ]);
}

#[test]
fn the_first_line_of_a_plain_list_is_left_out_if_it_differs_from_the_rest() {
    let warning = "left out because it looks like a title";
    assert_warned(&[
        ("Spelling words\nox\ncat", "CAT|OX", warning),
        ("Week 1\nox\ncat", "CAT|OX", warning),
        ("Year 5\nWeek 1\nox\ncat", "CAT|OX", warning),
        ("Farm animals\n\nox\ncat\n\n", "CAT|OX", warning),
        ("Pets\n- ox\n- cat", "CAT|OX", warning),
        ("Spellings\nox\ncat", "CAT|OX", ""),
        ("Year 5\nVokabeln\nox\ncat", "CAT|OX", ""),
        ("Pets\nox\ncat", "CAT|OX|PETS", "line 1 is played, but it may be a title"),
        ("Spellings\nWeek 1\nox\ncat", "CAT|OX|WEEK 1", "line 2 is played, but it may be a title"),
    ]);
}

#[test]
fn the_warnings_hide_the_title_and_suggest_fixes_that_work() {
    let warning = Scratch::new().pipe("new --list -", "ice cream\n\ncake\npie").stderr;
    assert_has(&warning, &["line 1", "Put `#` before", "further down"]);
    assert!(!warning.contains("cream"), "{warning}");
    assert_silent(&[
        ("#ice cream\n\ncake\npie", "CAKE|PIE"),
        ("cake\nice cream\n\npie", "CAKE|ICE CREAM|PIE"),
        ("ox\nRoute 66\nParis", "OX|PARIS|ROUTE 66"),
        ("#Year 5\t\ncake\tsweet\npie\tbaked", "CAKE=sweet|PIE=baked"),
        ("word\tclue\ntart\ncake\tsweet\npie\tbaked", "CAKE=sweet|PIE=baked|TART"),
    ]);
}

#[test]
fn entries_at_the_top_are_not_titles() {
    assert_silent(&[
        ("full stop\ncomma\nword\nphrase", "COMMA|FULL STOP|PHRASE|WORD"),
        ("word\nphrase\nsentence", "PHRASE|SENTENCE"),
        ("r2d2\ndroid\nc3po", "C3PO|DROID|R2D2"),
        ("phrase\ngood day\nyes;no\nup;down", "GOOD DAY|UP;DOWN|YES;NO"),
        ("phrase\ngood day\nhi, you\nbye, you", "BYE, YOU|GOOD DAY|HI, YOU"),
        ("good day\nhi\nyes, please\nno, thanks", "GOOD DAY|HI|NO, THANKS|YES, PLEASE"),
        ("Toy Story\nUp\nAlien: Covenant\nTron: Ares", "ALIEN: COVENANT|TOY STORY|TRON: ARES|UP"),
    ]);
}

#[test]
fn a_header_may_have_ten_titles_and_any_comments_above_it() {
    let below = |titles| format!("{}word,clue\notter,swims", "Title\n\n# note\n".repeat(titles));
    assert_silent(&[(&below(10), "OTTER=swims")]);
    assert_has(&read(below(11)).entries, &["TITLE"]);
}

#[test]
fn a_line_without_a_marker_in_a_numbered_or_bulleted_list_is_a_heading() {
    assert_warned(&[
        ("- ox\n- cat\n- elk\nhard ones", "CAT|ELK|OX", "line 4 was left out"),
        ("word - clue\n1. ox - a\nWeek 2 - hard\n2. cat - b", "CAT=b|OX=a", "line 3 was left out"),
        ("1.\tox\nWeek 2\n2.\tcat", "CAT|OX", "line 2 was left out"),
        ("no,word\n1.,ox\n,elk\n2.,cat", "CAT|ELK|OX", ""),
    ]);
}

#[test]
fn every_cell_is_a_word_if_each_has_a_number_of_its_own() {
    assert_silent(&[
        ("1.\tox\t3.\telk\n2.\tcat", "CAT|ELK|OX"),
        ("1) ox,3) elk\n2) cat,", "CAT|ELK|OX"),
        ("1. ox\t1. Ochse\n2. cat\t2. Katze", "CAT=2. Katze|OX=1. Ochse"),
    ]);
}
