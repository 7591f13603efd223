//! Tests input that reaches or exceeds the size limits.

use std::fs;

use data_encoding::BASE64;

use crate::harness::{HISTORY_SIZE, Scratch, assert_has, project};

/// Returns a distinct five-letter word for each `number`, by writing it in base 26.
pub(crate) fn nth_word(number: usize) -> String {
    (0..5)
        .rev()
        .map(|position| {
            char::from(b"abcdefghijklmnopqrstuvwxyz"[number / 26_usize.pow(position) % 26])
        })
        .collect()
}

#[test]
fn a_list_is_limited_to_exactly_64_mib() {
    let game = Scratch::new();
    let full = format!("ox\ncat\n#{}", "-".repeat((64 << 20) - 8));
    assert_eq!(game.pipe("lists -", &full).ok(), "CAT\nOX\n");
    assert_has(&game.pipe("lists -", &(full + "-")).fails(2), &["64 MiB"]);
}

#[test]
fn errors_truncate_long_input_when_they_quote_it() {
    let game = Scratch::after(&["new"]);
    let long = "long-".repeat(4000);
    for line in ["", "new --list", "new --list ./", "new --language", "new --lives", "show --state"]
    {
        let run = game.run(&format!("{line} {long}").replace("./ ", "./"));
        // Windows takes that long path for a missing save. The suggested command must then repeat
        // the whole path, or it would not work when pasted.
        let message = run.stderr.split("`hangman --state").next().unwrap();
        assert!(message.contains('…') && message.len() < 500, "{message}");
    }
    game.write("game.json", game.read("game.json").replace("gave_up", &long));
    let message = game.refused("show", "damaged_save");
    assert!(message.len() < 500, "{message}");
    assert_has(&message, &["unknown field `long-", "at line", "--force"]);
}

/// A shell command that limits memory to a tenth of what the manual promises to stay within. The
/// tests that use it scale their input down to about a tenth of the size limits.
const LIMIT_MEMORY: &str = "ulimit -v 200000";

#[test]
#[ignore = "needs bash and Linux"]
fn a_huge_list_of_same_length_words_or_a_very_wide_row_fits_in_memory() {
    let game = Scratch::new();
    game.write(
        "five.txt",
        (0..1_100_000).map(|number| nth_word(number) + "\n").collect::<String>(),
    );
    game.write("wide.txt", format!("word,clue\nox,pulls{}", ",".repeat(6_000_000)));
    let script = "hangman new --list five.txt >/dev/null; hangman hint --format '{candidates}'
        hangman lists five.txt --format '{words}' | wc -w; hangman lists wide.txt";
    assert_eq!(game.bash(&format!("{LIMIT_MEMORY}; {script}")).ok(), "1100000\n1100000\nOX\n");
}

#[test]
#[ignore = "needs bash and Linux"]
fn a_save_full_of_guesses_or_recent_words_fits_in_memory() {
    let save = fs::read_to_string(project("tests/fixtures/format-1/running.json")).unwrap();
    let game = Scratch::new();
    let recent = BASE64.encode("A\n".repeat(9_000_000).as_bytes());
    game.write("game.json", save.replace(r#""recent": """#, &format!(r#""recent": "{recent}""#)));
    assert_eq!(game.bash(&format!("{LIMIT_MEMORY}; hangman new --format {{game}}")).ok(), "2\n");
    game.text("guess e");
    for save in [save, game.read("game.json")] {
        let guesses = format!(r#""guesses": [{}"#, r#""A","#.repeat(6_000_000));
        game.write("game.json", save.replace(r#""guesses": ["#, &guesses));
        assert_has(
            &game.bash(&format!("{LIMIT_MEMORY}; hangman show")).fails(3),
            &["over the limit of 8 MiB"],
        );
        game.bash(&format!("{LIMIT_MEMORY}; hangman new --force")).warns("moved");
    }
}

#[test]
#[ignore = "needs bash and Linux"]
fn input_that_would_expand_into_huge_output_or_a_huge_error_is_rejected() {
    let game = Scratch::new();
    let (theme, words) = ("x".repeat(200), (0..1_400_000).map(nth_word).collect::<Vec<_>>());
    game.write("themes.json", serde_json::json!({theme: words, "b": ["ox"]}).to_string());
    for option in ["--json", "--format {words}"] {
        let error = game.bash(&format!("hangman lists themes.json {option} >/dev/null")).fails(2);
        assert_has(&error, &["256 MiB"]);
    }
    game.write("game.json", format!(r#"{{"version": "{}"}}"#, "\x7f".repeat(25_000_000)));
    assert_has(&game.bash(&format!("{LIMIT_MEMORY}; hangman show")).fails(3), &["damaged"]);
}

#[test]
#[ignore = "needs bash and Linux"]
fn endless_input_is_rejected_before_memory_runs_out() {
    let game = Scratch::new();
    for (script, status, limit) in [
        ("yes otter | hangman new --list -", 2, "64 MiB"),
        ("hangman lists /dev/zero", 2, "64 MiB"),
        ("hangman new --word - </dev/zero", 2, "100 characters"),
        ("hangman play </dev/zero >/dev/null", 2, "4 MiB"),
        ("truncate -s 513M big.json; hangman show --state big.json", 3, "512 MiB"),
        ("hangman show --state /dev/zero", 3, "not a file"),
    ] {
        assert_has(&game.bash(&format!("ulimit -v 300000; {script}")).fails(status), &[limit]);
    }
}

#[test]
#[ignore = "needs bash and Linux"]
fn the_output_limit_applies_to_a_field_repeated_in_a_template() {
    let game = Scratch::new();
    game.write(
        "long.txt",
        (0..2000).map(|number| nth_word(number).repeat(20) + "\n").collect::<String>(),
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
    let run = game.bash(&format!("{LIMIT_MEMORY}; hangman lists anki.txt"));
    assert_eq!(run.warns("dropped 1 clue"), "OX\n");
}

#[test]
fn a_wide_header_does_not_slow_down_reading_the_rows() {
    let text = format!("word{}\n{}", ",clue".repeat(200_000), "ox,\n".repeat(200_000));
    assert_eq!(Scratch::new().pipe_with_cpu_limit("lists -", &text).warns("half"), "OX\n");
}

#[test]
fn a_long_line_does_not_take_quadratic_time() {
    let many = |piece: &str| piece.repeat(400_000);
    let pieces = ["[sound:", "“,", "\"\",", "a/", "**a", "a**"].map(many);
    for line in
        ["<b ".repeat(340_000), format!("{}a{}", many(" "), many("#")), format!("a{}", many(" #a"))]
            .iter()
            .chain(&pieces)
    {
        let run = Scratch::new().pipe_with_cpu_limit("lists -", &format!("ox\ncat\n{line}"));
        assert_has(&run.stdout, &["CAT", "OX"]);
    }
}

#[test]
fn a_wrong_word_full_of_plain_spellings_does_not_take_exponential_time() {
    let game = Scratch::after(&[&format!("new --language de --word {}x", "üue".repeat(33))]);
    let line = format!("solve {}y --format {{outcome}}", "ue".repeat(66));
    assert_eq!(game.pipe_with_cpu_limit(&line, "").ok(), "miss\n");
}

#[test]
fn a_long_json_key_is_read_once() {
    let (key, words) = ("é ".repeat(500_000), vec!["ox"; 500_000]);
    let json = serde_json::json!({key: words, "b": ["cat"]}).to_string();
    let run = Scratch::new().pipe_with_cpu_limit("lists - --format {words}:{clues}", &json);
    assert_has(&run.stderr, &["dropped 500000 clues"]);
    assert_eq!(run.stdout, "CAT OX:b \n");
}

#[test]
#[ignore = "slow"]
fn the_output_limit_applies_to_a_csv_export_of_many_saves() {
    let game = Scratch::new();
    // Each control character is escaped as six characters, which makes the output large.
    let clue = "\x01".repeat(200);
    for _ in 0..200 {
        game.pipe(&format!("play --list classic --clue {clue}"), "give-up").ok();
    }
    // A save that is named twice counts once, so each name is a link of its own.
    let names: Vec<String> = (0..1200).map(|number| format!("{number}.json")).collect();
    for name in &names {
        std::fs::hard_link(game.path("game.json"), game.path(name)).unwrap();
    }
    let saves = names.join(" ");
    assert_has(&game.run(&format!("history --csv {saves}")).fails(2), &["256 MiB"]);
}

#[test]
#[ignore = "slow, and needs bash and Linux"]
fn a_full_history_of_the_longest_games_opens_within_2_gb() {
    // Each letter takes four bytes, and each control character is escaped as six.
    let letters: Vec<char> = ('\u{20000}'..).take(126).collect();
    let secret: String = letters[..100].iter().collect();
    let (list, clue) = (format!("{}.txt", "\x01".repeat(250)), "\x01".repeat(200));
    let game = Scratch::new();
    game.write(&list, &secret);
    game.text(&format!("new --list {list} --clue {clue} --lives 26"));
    let hits = letters[..99].iter().map(ToString::to_string);
    let misses =
        letters[..26].iter().map(|letter| format!("solve {}", letter.to_string().repeat(100)));
    game.pipe("play", &hits.chain(misses).collect::<Vec<_>>().join("\n")).ok();
    game.text("new");

    let mut save: serde_json::Value = serde_json::from_str(&game.read("game.json")).unwrap();
    save["history"] = vec![save["history"][0].clone(); HISTORY_SIZE].into();
    game.write("game.json", save.to_string());
    assert!(game.path("game.json").metadata().unwrap().len() > 180 << 20);
    let script = "set -e; ulimit -v 2000000; hangman give-up >/dev/null; hangman new >/dev/null
        hangman history --json | grep -o '\"lives\":26' | wc -l";
    assert_eq!(game.bash(script).ok(), "9999\n");
}

#[test]
#[ignore = "needs bash and Linux"]
fn an_edited_history_of_countless_or_huge_games_fits_in_memory() {
    let game = Scratch::after(&["new"]);
    let save = game.read("game.json");
    let with_history = |items: &str| {
        game.write(
            "game.json",
            save.replace(r#""history": ["#, &format!(r#""history": [{items}"#)),
        );
        game.bash(&format!("{LIMIT_MEMORY}; hangman history"))
    };
    assert_has(
        &with_history(&format!(r#"{}"""#, r#""","#.repeat(10_000_000))).fails(3),
        &["8 MiB"],
    );
    let guesses = format!(r#"[1,"A",10,[{}"A"]]"#, r#""A","#.repeat(6_000_000));
    with_history(&format!(r#""{}""#, BASE64.encode(guesses.as_bytes()))).warns("unreadable");
}
