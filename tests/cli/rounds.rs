//! Tests that each list has its own round, and that a result belongs to a word in its language.

use crate::harness::{Scratch, assert_has};
#[cfg(unix)]
use crate::terminal::Terminal;

#[test]
fn a_new_list_starts_at_its_first_word_and_deals_the_words_that_it_repeats() {
    let game = Scratch::new();
    game.write("week1.csv", "believe\nbuild\nbusy");
    game.write("week2.csv", "believe\nbusy\ncaught\ncentre\ncertain");
    game.text("new --list week1.csv");
    game.text("new --list week1.csv");
    let mut words = Vec::new();
    for number in 1..=5 {
        assert_has(&game.text("new --list week2.csv"), &[&format!("Word {number} of 5")]);
        words.push(game.fields("give-up", "{word}"));
    }
    words.sort();
    assert_eq!(words, ["BELIEVE", "BUSY", "CAUGHT", "CENTRE", "CERTAIN"]);
    assert_has(&game.text("new --list week2.csv"), &["Word 1 of 5", "starts over"]);
    assert_has(&game.text("new --list week1.csv"), &["Word 3 of 3"]);
}

#[test]
fn a_word_from_another_list_or_from_a_friend_is_not_in_the_round() {
    for other in ["new --list animals --seed 160", "new --word otter --list ./animals"] {
        let game = Scratch::new();
        game.write("animals", "otter\nsalmon");
        game.text(other);
        for words_left in ["1", "0"] {
            assert_eq!(game.fields("new --list ./animals", "{words_left}"), words_left);
        }
    }
}

#[test]
fn a_file_named_all_is_not_the_default_list() {
    let game = Scratch::new();
    game.write("all", "otter\nsalmon");
    assert_has(&game.text("new --list ./all"), &["Word 1 of 2"]);
    game.text("give-up");
    game.text("new");
    assert_eq!(game.fields("history", "{list}"), "all");
    assert_has(&game.text("new --list ./all"), &["Word 2 of 2"]);
}

#[test]
fn the_round_advances_in_evil_games() {
    let game = Scratch::new();
    game.write("four.txt", "cat\nbat\nhat\ndog");
    for number in 1..=4 {
        assert_has(&game.text("new --evil --list four.txt"), &[&format!("Word {number} of 4")]);
        // The host escapes to CAT, BAT or HAT, and then to BAT or HAT.
        game.text("guess o");
        game.text("guess c");
    }
}

#[test]
fn a_win_in_one_language_does_not_clear_a_loss_in_another() {
    let game = Scratch::after(&["new --word mond --language de", "give-up"]);
    game.text("new --word mond --language nl");
    game.text("solve mond");
    game.write("w.txt", "mond");
    for (option, results) in [("--language de", "0 MOND"), ("--language nl", "1 "), ("", "0 MOND")]
    {
        let line = format!("stats --list w.txt {option}");
        assert_eq!(game.fields(&line, "{list_won} {list_missed}"), results);
    }
    game.refused("new --list w.txt --language nl --missed", "no_game");
    assert_eq!(game.fields("new --list w.txt --language de --missed", "{pattern}"), "____");
}

#[test]
fn a_built_in_english_list_counts_as_english() {
    let game = Scratch::after(&["new --list animals --seed 160", "give-up"]);
    assert!(game.json("show")["language"].is_null());
    game.write("w.txt", "otter");
    for (option, missed) in [("--language de", ""), ("--language en", "OTTER"), ("", "OTTER")] {
        assert_eq!(game.fields(&format!("stats --list w.txt {option}"), "{list_missed}"), missed);
    }
}

#[test]
fn spanish_words_do_not_count_for_the_portuguese_list() {
    let game = Scratch::after(&["new --word gato --language es", "solve gato"]);
    assert_eq!(game.fields("stats --list spanish-animals", "{list_won}"), "1");
    assert_eq!(game.fields("stats --list portuguese-animals", "{list_won}"), "0");
}

#[test]
fn words_left_counts_down_a_list_of_up_to_ten_thousand_words() {
    let game = Scratch::new();
    game.write("words.txt", "a\nb\nc\nc\nlong");
    let left = || game.fields("new --list words.txt --max-length 1", "{words_left}");
    assert_eq!([(); 5].map(|()| left()), ["2", "1", "0", "2", "1"]);
    for (size, expected) in [(10_000, "9999"), (10_001, "")] {
        game.write(
            "words.txt",
            (0..size).map(|index| format!("w{index}\n")).collect::<Vec<_>>().concat(),
        );
        assert_eq!(game.fields("new --list words.txt", "{words_left}"), expected);
    }
    assert_eq!(game.fields("new --list animals --word ox", "{words_left}"), "");
}

#[test]
fn new_says_when_a_short_list_starts_over() {
    let game = Scratch::new();
    game.write("words.txt", "a\nb");
    let reports_restart = || game.text("new --list words.txt").contains("starts over");
    assert_eq!([(); 5].map(|()| reports_restart()), [false, false, true, false, true]);
}

#[test]
fn a_new_game_says_how_far_through_the_list_it_is() {
    let game = Scratch::new();
    game.write("w.txt", "ox\nyak\nox\nnewt");
    for number in [1, 2, 3, 1] {
        assert_has(&game.text("new --list w.txt"), &[&format!("Word {number} of 3.")]);
    }
    let size = game.json("lists german-all")["words"].as_array().unwrap().len();
    assert_has(&game.text("new --list german-all"), &[&format!("Word 1 of {size}.")]);
    for options in ["", "--list w.txt --seed 1"] {
        assert!(!game.text(&format!("new {options}")).contains("Word "));
    }
}

#[test]
#[cfg(unix)]
fn play_asks_before_it_resumes_a_game_from_the_last_lesson() {
    let game = Scratch::new();
    game.write("week3.csv", "otter");
    game.write("week4.csv", "yak");
    game.text("set --list week3.csv");
    game.text("new");
    let first_prompt = |line: &str| {
        let mut terminal = Terminal::open(game.command(line));
        terminal.0.exp_regex("Go on with it|Your guess").unwrap().1
    };
    assert_eq!(first_prompt("play"), "Your guess");
    game.text("set --list week4.csv");
    assert_eq!(first_prompt("play --resume"), "Your guess");
    assert!(!game.pipe("play", "").ok().contains("week3"));
    for (answer, pattern) in [("", "_____"), ("n", "___")] {
        let mut terminal = Terminal::open(game.command("play"));
        assert_has(&terminal.answer("Go on with it? [Y/n] ", answer), &["week3.csv"]);
        terminal.answer("Your guess: ", "quit");
        terminal.rest();
        assert_eq!(game.fields("show", "{pattern}"), pattern);
    }
}

#[test]
fn each_direction_of_a_sheet_has_its_own_round() {
    let game = Scratch::new();
    game.write("w.csv", "english,polish\nhotel,hotel\ncat,kot");
    let left = |options| game.fields(&format!("new --list w.csv {options}"), "{words_left}");
    assert_eq!(left("--columns english,polish --min-length 5"), "0");
    for words_left in ["1", "0"] {
        assert_eq!(left("--columns polish,english --language pl"), words_left);
    }
    // No language counts as English.
    assert_eq!(left("--columns english,polish --language en"), "0");
}

#[test]
fn the_rounds_and_the_missed_words_are_saved_as_documented() {
    let game = Scratch::new();
    game.write("names", "ola");
    for options in ["--list ./names --language pl", "--list animals --seed 160", "--list -"] {
        game.pipe(&format!("new {options}"), "ox").ok();
        game.text("give-up");
    }
    game.text("new --word elk");
    let save: serde_json::Value = serde_json::from_str(&game.read("game.json")).unwrap();
    let [recent, missed] = [&save["earlier"]["recent"], &save["missed"]]
        .map(|it| data_encoding::BASE64.decode(it.as_str().unwrap().as_bytes()).unwrap());
    assert_eq!(recent, b"OLA\tpl\t./names\nOTTER\t\tanimals\nOX\t\t-\n");
    assert_eq!(missed, b"OLA\tpl\nOTTER\ten\nOX\n");
}
