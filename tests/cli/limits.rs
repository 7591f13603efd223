//! Input at and beyond the limits.

use std::fs;

use data_encoding::BASE64;

use crate::harness::{Scratch, assert_has, project};

/// The word of five letters that has this number.
fn word(number: usize) -> String {
    (0..5)
        .rev()
        .map(|place| char::from(b"abcdefghijklmnopqrstuvwxyz"[number / 26_usize.pow(place) % 26]))
        .collect()
}

#[test]
fn a_hint_weighs_a_sample_of_many_words_but_counts_them_all() {
    // The sample is every third word. All of those have an Æ, though most words have an Ø.
    let ending = |at| if at % 3 == 0 { "æ" } else { "ø" };
    let list = (0..24_003).map(|at| format!("{}{}\n", &word(at * 19)[1..], ending(at)));
    let game = Scratch::new();
    game.pipe("new --list -", &list.collect::<Vec<_>>().concat()).ok();
    assert_eq!(game.fields("hint", "{letter} {candidates}"), "Æ 24003");
}

#[test]
fn a_list_may_have_64_mib_and_not_a_byte_more() {
    let game = Scratch::new();
    let full = format!("ox\ncat\n#{}", "-".repeat((64 << 20) - 8));
    assert_eq!(game.pipe("lists -", &full).ok(), "CAT\nOX\n");
    assert_has(&game.pipe("lists -", &(full + "-")).fails(2), &["64 MiB"]);
}

#[test]
fn an_error_quotes_at_most_a_line() {
    let game = Scratch::after(&["new"]);
    let long = "long-".repeat(4000);
    for line in ["", "new --list", "new --list ./", "new --language", "new --lives", "show --state"]
    {
        let run = game.run(&format!("{line} {long}").replace("./ ", "./"));
        assert!(run.stderr.contains('…') && run.stderr.len() < 500, "{}", run.stderr);
    }
    game.write("game.json", game.read("game.json").replace("gave_up", &long));
    let message = game.refused("show", "damaged_save");
    assert!(message.len() < 500, "{message}");
    assert_has(&message, &["unknown field `long-", "at line", "--force"]);
}

/// A tenth of the memory that the manual promises to stay within, and so a tenth of the limits.
const CAP: &str = "ulimit -v 200000";

#[test]
#[ignore = "needs bash and Linux"]
fn a_list_of_one_length_or_of_any_width_fits_in_memory() {
    let game = Scratch::new();
    game.write("five.txt", (0..1_100_000).map(|number| word(number) + "\n").collect::<String>());
    game.write("wide.txt", format!("word,clue\nox,pulls{}", ",".repeat(6_000_000)));
    let script = "hangman new --list five.txt >/dev/null; hangman hint --format '{candidates}'
        hangman lists five.txt --format '{words}' | wc -w; hangman lists wide.txt";
    assert_eq!(game.bash(&format!("{CAP}; {script}")).ok(), "1100000\n1100000\nOX\n");
}

#[test]
#[ignore = "needs bash and Linux"]
fn a_save_full_of_guesses_or_recent_words_fits_in_memory() {
    let save = fs::read_to_string(project("tests/fixtures/format-1/running.json")).unwrap();
    let game = Scratch::new();
    let recent = BASE64.encode("A\n".repeat(9_000_000).as_bytes());
    game.write("game.json", save.replace(r#""recent": """#, &format!(r#""recent": "{recent}""#)));
    assert_eq!(game.bash(&format!("{CAP}; hangman new --format {{game}}")).ok(), "2\n");
    game.text("guess e");
    for save in [save, game.read("game.json")] {
        let guesses = format!(r#""guesses": [{}"#, r#""A","#.repeat(6_000_000));
        game.write("game.json", save.replace(r#""guesses": ["#, &guesses));
        assert_has(&game.bash(&format!("{CAP}; hangman show")).fails(3), &["too long a list"]);
        game.bash(&format!("{CAP}; hangman new --force")).warns("moved");
    }
}

#[test]
#[ignore = "needs bash and Linux"]
fn text_that_would_swell_in_an_answer_or_an_error_is_refused() {
    let game = Scratch::new();
    let (theme, words) = ("x".repeat(200), (0..1_400_000).map(word).collect::<Vec<_>>());
    game.write("themes.json", serde_json::json!({theme: words, "b": ["ox"]}).to_string());
    for option in ["--json", "--format {words}"] {
        let error = game.bash(&format!("hangman lists themes.json {option} >/dev/null")).fails(2);
        assert_has(&error, &["256 MiB"]);
    }
    game.write("game.json", format!(r#"{{"version": "{}"}}"#, "\x7f".repeat(25_000_000)));
    assert_has(&game.bash(&format!("{CAP}; hangman show")).fails(3), &["damaged"]);
}

#[test]
#[ignore = "needs bash and Linux"]
fn endless_input_is_refused_under_a_cap_on_memory() {
    let game = Scratch::new();
    for (script, status, limit) in [
        ("yes otter | hangman new --list -", 2, "64 MiB"),
        ("hangman lists /dev/zero", 2, "64 MiB"),
        ("hangman new --word - </dev/zero", 2, "100 characters"),
        ("hangman play </dev/zero >/dev/null", 2, "4 MiB"),
        ("truncate -s 257M big.json; hangman show --state big.json", 3, "256 MiB"),
        ("hangman show --state /dev/zero", 3, "not a file"),
    ] {
        assert_has(&game.bash(&format!("ulimit -v 300000; {script}")).fails(status), &[limit]);
    }
}

#[test]
#[ignore = "needs bash and Linux"]
fn a_field_repeated_in_a_template_keeps_to_the_limit_on_output() {
    let game = Scratch::new();
    game.write(
        "long.txt",
        (0..2000).map(|number| word(number).repeat(20) + "\n").collect::<String>(),
    );
    let script =
        format!("ulimit -v 2000000; hangman lists long.txt --format {}", "{words}".repeat(15_000));
    assert_has(&game.bash(&script).fails(2), &["256 MiB"]);
}

#[test]
#[ignore = "needs bash and Linux"]
fn a_huge_cell_of_html_fits_in_memory() {
    let game = Scratch::new();
    game.write("anki.txt", format!("#html:true\nox\t{}", "\x01".repeat(6 << 20)));
    assert_eq!(game.bash(&format!("{CAP}; hangman lists anki.txt")).ok(), "OX\n");
}

#[test]
fn a_long_json_key_is_read_once() {
    // Read again for each word, this would never end.
    let (key, words) = ("é ".repeat(500_000), vec!["ox"; 500_000]);
    let json = serde_json::json!({key: words, "b": ["cat"]}).to_string();
    assert_eq!(Scratch::new().pipe("lists - --format {words}:{clues}", &json).ok(), "CAT OX:b \n");
}

#[test]
#[ignore = "slow"]
fn a_table_of_many_saves_keeps_to_the_limit_on_output() {
    let game = Scratch::new();
    // Each control character is written as six.
    let clue = "\x01".repeat(200);
    let line = format!("play --list classic --clue {clue}");
    game.pipe(&line, &format!("n\n{}", "give-up\ny\n".repeat(200))).ok();
    let saves = "game.json ".repeat(1200);
    assert_has(&game.run(&format!("history --csv {saves}")).fails(2), &["256 MiB"]);
}
