//! The date, list and hints of each game, and the words that wait to be practised.

use std::fs;

use serde_json::json;

use crate::harness::{HISTORY_SIZE, Run, Scratch, assert_has, project};
use crate::signals::in_bash;
use crate::terminal::Terminal;

#[test]
fn a_game_records_the_name_of_its_list() {
    let game = Scratch::new();
    fs::create_dir(game.path("class")).unwrap();
    game.write("class/week 3.csv", "otter");
    let code = game.fields("share --word otter", "{code}");
    for (options, list) in [
        ("", json!("all")),
        ("--list German-Animals", json!("german-animals")),
        ("--language pl --daily", json!("polish")),
        ("--list 'class/week 3.csv'", json!("week 3.csv")),
        ("--list food --word otter", json!(null)),
        (&format!("--code {code}"), json!(null)),
        ("--list -", json!(null)),
    ] {
        game.pipe(&format!("new {options}"), "otter").ok();
        game.text("give-up");
        let history = game.json("history");
        let last = history["games"].as_array().unwrap().last().unwrap();
        assert_eq!((&last["list"], &last["hints"]), (&list, &json!(0)), "{options}");
    }
}

#[test]
fn the_date_is_local_and_a_bad_time_zone_silently_counts_as_utc() {
    // The two zones are 24 hours apart, so their dates always differ.
    for (zone, hours) in [("EAST-12", 12), ("WEST12", -12), ("Nowhere/Land", 0)] {
        let date =
            || jiff::tz::offset(hours).to_datetime(jiff::Timestamp::now()).date().to_string();
        let game = Scratch::new();
        let before = date();
        Run::of(game.command("new").env("TZ", zone), "").ok();
        game.text("give-up");
        assert!([before, date()].contains(&game.fields("history", "{date}")), "{zone}");
    }
}

#[test]
fn each_board_with_a_hint_is_counted_once_and_shown() {
    let game = Scratch::after(&["new --word otter"]);
    for line in ["hint", "hint", "guess t", "guess t", "guess z", "hint"] {
        game.text(line);
    }
    game.pipe("play", "?\ne\nhint\n").ok();
    assert_has(&game.text("solve otter"), &["Lives: 9 of 10", "You used 3 hints."]);
    game.text("new");
    assert_eq!(game.fields("history", "{hints}"), "3");
    assert_has(&game.text("history"), &["OTTER  3 hints"]);
    assert!(game.text("history --csv").ends_with(",,3\r\n"));
    assert_has(&game.text("share"), &["(10 lives, 3 hints)", "🟩⬛🟩🟩\n💡💡💡\n"]);
}

#[test]
fn a_hint_is_given_even_if_the_save_cannot_be_written() {
    let game = Scratch::after(&["new --word otter"]);
    let screen = in_bash(&game, "(ulimit -f 0; hangman hint); echo status $?").rest();
    assert_has(&screen, &["warning", "cannot write", "Try ", "status 0"]);
}

#[test]
fn hints_that_race_with_guesses_lose_no_move() {
    for _ in 0..5 {
        let game = Scratch::after(&["new --word abcdefgh"]);
        let script = "for letter in a b c d e f; do \
            hangman hint & hangman hint & hangman guess $letter & done; wait";
        assert!(!in_bash(&game, script).rest().contains("warning"));
        assert_eq!(game.fields("give-up", "{pattern}"), "ABCDEF__");
        let hints: usize = game.fields("history", "{hints}").parse().unwrap();
        assert!((1..=7).contains(&hints), "{hints}");
    }
}

#[test]
fn a_file_name_reaches_neither_the_terminal_nor_a_spreadsheet_as_code() {
    let name = "=1+1\x1b[2J;@x.txt";
    let game = Scratch::new();
    game.write(name, "otter");
    game.text(&format!("new --list {name}"));
    game.text("set --list food");
    let mut terminal = Terminal::open(game.command("play"));
    assert_has(&terminal.answer("Go on with it? ", "quit"), &[r"=1+1\u001b[2J;@x.txt"]);
    terminal.rest();
    game.text("give-up");
    assert_has(&game.text("history --csv"), &[r",'=1+1\u001b[2J;'@x.txt,0"]);
    assert_eq!(game.fields("history", "{list}"), r"=1+1\u001b[2J;@x.txt");
    assert_eq!(game.json("history")["games"][0]["list"], name);
}

#[test]
fn games_from_older_saves_have_no_date_list_or_hints() {
    for name in ["1/running", "2/long-history", "3/days"] {
        let game = Scratch::new();
        let save =
            fs::read_to_string(project(&format!("tests/fixtures/format-{name}.json"))).unwrap();
        game.write("game.json", &save);
        game.text("hint");
        assert_eq!(game.read("game.json"), save);
        game.text("give-up");
        game.text("new");
        for game in game.json("history")["games"].as_array().unwrap() {
            let details = ["date", "list", "hints"].map(|field| game.get(field));
            assert_eq!(details, [Some(&json!(null)); 3], "{name}");
        }
    }
}

#[test]
fn a_missed_word_outlasts_the_history_even_from_an_older_save() {
    let game = Scratch::new();
    fs::copy(project("tests/fixtures/format-2/long-history.json"), game.path("game.json")).unwrap();
    game.write("lesson.txt", "crème brûlée\nnewt\nyak");
    game.text("new --word newt");
    game.text("give-up");
    game.text("new");
    game.add_won_games(HISTORY_SIZE);
    assert!(!game.run("history").warns("no longer has").contains("NEWT"));
    for word in ["crème brûlée", "newt"] {
        game.text("new --list lesson.txt --missed");
        assert_eq!(game.fields(&format!("solve {word}"), "{status}"), "won");
    }
    game.refused("new --list lesson.txt --missed", "no_game");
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
fn leaving_play_gives_the_command_that_practises_the_missed_words() {
    let game = Scratch::after(&["new --word otter --state ola.json", "give-up --state ola.json"]);
    game.write("week (3).csv", "no,de,en\n1,Kuh,cow\n2,Maus,mouse\n3,Igel,hedgehog");
    let play =
        "play --state ola.json --list 'week (3).csv' --columns de,en --language de --style plain";
    assert!(!game.pipe(play, "").ok().contains("--missed"));
    for _ in 0..2 {
        game.pipe(&format!("{play} --resume"), "give-up").ok();
    }
    let output = game.pipe(&format!("{play} --resume"), "").ok();
    assert_has(&output, &["2 missed words of this list"]);

    let command = output.split('`').find(|text| text.contains("--missed")).unwrap();
    let practice = game.bash(&format!("printf 'solve kuh\\nquit\\n' | {command}")).ok();
    assert_has(&practice, &["Clue: ", "blank", "German"]);
    let word = game.fields("history --state ola.json", "{word}").lines().nth(1).unwrap().to_owned();
    game.run("give-up --state ola.json");
    assert_eq!(game.fields("show --state ola.json", "{word}"), word);
}

#[test]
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
fn the_review_at_the_end_of_play_has_dictionary_forms() {
    let game = Scratch::after(&["new --word Hund --language de"]);
    let options = "--list german-animals --min-length 12 --max-length 12 --locale es --resume";
    let mut terminal = Terminal::open(game.command(&format!("play {options}")));
    terminal.answer("Tu ", "give-up\ny\ngive-up\nn");
    assert_has(&terminal.rest(), &["repasar:", "  der Hund: perro", "  das Eichhörnchen: ardilla"]);
}

#[test]
fn the_review_names_each_missed_word_once_and_never_the_running_secret() {
    let review = |answers: &[&str]| {
        let game = Scratch::after(&["new --word otter", "give-up"]);
        game.write("w.txt", "otter");
        let screen = game.typed("play --missed --list w.txt", answers);
        screen.split_once("You won ").unwrap().1.matches("OTTER").count()
    };
    assert_eq!(review(&["give-up", "y", "give-up", "n"]), 1);
    assert_eq!(review(&["give-up", "y", "give-up", "y", "t", "quit"]), 0);
    assert_eq!(review(&["give-up", "y", "solve otter"]), 0);
}
