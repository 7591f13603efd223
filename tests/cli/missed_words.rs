//! Tests `--missed`, and the review and the reminder at the end of `play`.

use std::fs;

use crate::harness::{HISTORY_SIZE, Scratch, assert_has, project};
#[cfg(unix)]
use crate::terminal::Terminal;

#[test]
fn evil_mode_does_not_swap_a_missed_word_that_is_being_practised() {
    let game = Scratch::after(&["new --word cat", "give-up"]);
    game.write("words.txt", "cat\ndog\nfox");
    game.text("new --list words.txt --missed --evil");
    assert_eq!(game.fields("solve cat", "{status}"), "won");
    game.refused("new --list words.txt --missed", "no_game");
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
#[cfg(unix)]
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
#[cfg(unix)]
fn the_review_at_the_end_of_play_has_dictionary_forms() {
    let game = Scratch::after(&["new --word Hund --language de"]);
    let options = "--list german-animals --min-length 12 --max-length 12 --locale es --resume";
    let mut terminal = Terminal::open(game.command(&format!("play {options}")));
    terminal.answer("Tu ", "give-up\ny\ngive-up\nn");
    assert_has(&terminal.rest(), &["repasar:", "  der Hund: perro", "  das Eichhörnchen: ardilla"]);
}

#[test]
#[cfg(unix)]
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

/// Returns a save whose missed words in `words.txt` are OX, CAT and NEWT, from oldest to newest.
/// NEWT is last because it was lost a second time. DOG was lost but later won, and ELK is not in
/// the list.
fn with_missed_words() -> Scratch {
    let game = Scratch::new();
    game.write("words.txt", "newt\nox\ncat\ndog\nhen");
    for (word, end) in [
        ("elk", "give-up"),
        ("newt", "give-up"),
        ("dog", "give-up"),
        ("ox", "give-up"),
        ("cat", "give-up"),
        ("dog", "solve dog"),
        ("newt", "give-up"),
    ] {
        game.text(&format!("new --word {word}"));
        game.text(end);
    }
    game
}

#[test]
fn missed_words_are_dealt_oldest_first_until_they_are_won() {
    let game = with_missed_words();
    for (word, end) in
        [("OX", "give-up"), ("CAT", "solve cat"), ("NEWT", "solve newt"), ("OX", "solve ox")]
    {
        game.text("new --missed --list words.txt");
        assert_eq!(game.fields(end, "{word}"), word);
    }
    assert_has(&game.refused("new --missed --list words.txt", "no_game"), &["practised"]);
    assert_has(&Scratch::new().refused("new --missed", "no_game"), &["--missed"]);
}

#[test]
fn missed_words_obey_length_limits_and_hints_use_the_whole_list() {
    let game = with_missed_words();
    game.text("new --missed --list words.txt --min-length 3");
    assert_eq!(game.fields("hint", "{pattern} {candidates}"), "___ 3");
    for option in ["--seed 1", "--daily", "--word a", "--code a", "--difficulty easy"] {
        game.refused(&format!("new --missed {option}"), "usage");
    }
}

#[test]
#[cfg(unix)]
fn play_missed_continues_until_every_missed_word_is_won() {
    let moves = ["solve ox", "y", "solve cat", "y", "solve newt"];
    let output = with_missed_words().typed("play --missed --list words.txt", &moves);
    assert_eq!(output.matches("Play again?").count(), 2);
    assert_has(&output, &["was OX", "was CAT", "was NEWT", "No missed word is left", "Goodbye!"]);
}

#[test]
fn a_missed_word_is_found_and_won_after_the_language_is_added_or_removed() {
    for (word, language) in [("Straße", "de"), ("kitap", "tr"), ("œuf", "fr"), ("ĳs", "nl")] {
        let with_language = &*format!("--language {language}");
        for (lost_with, won_with) in [("", with_language), (with_language, "")] {
            let game = Scratch::new();
            game.write("w.txt", word);
            game.text(&format!("new --list w.txt {lost_with}"));
            game.text("give-up");
            game.text(&format!("new --list w.txt --missed {won_with}"));
            assert_eq!(game.fields(&format!("solve {word}"), "{status}"), "won");
            for options in [lost_with, won_with] {
                game.refused(&format!("new --list w.txt --missed {options}"), "no_game");
                assert_eq!(
                    game.fields(&format!("stats --list w.txt {options}"), "{list_won}"),
                    "1"
                );
            }
        }
    }
}

#[test]
fn two_spellings_in_one_language_are_two_missed_words() {
    let game = Scratch::after(&["set --language tr", "new --word kir", "give-up"]);
    game.write("w.txt", "kir\nkır");
    game.text("new --word kır");
    game.text("solve kır");
    assert_eq!(game.fields("stats --list w.txt", "{list_missed} {list_won}"), "KİR 1");
}

#[test]
fn the_error_for_no_missed_word_says_where_the_missed_words_are() {
    let game = with_missed_words();
    game.write("other.txt", "yak");
    assert_has(
        &game.refused("new --missed --list other.txt", "no_game"),
        &["other lists", "--list"],
    );
    let four_letters = "new --missed --list words.txt --min-length 4 --max-length 4";
    game.text(four_letters);
    game.text("solve newt");
    game.write("words.txt", "ox\nnewt");
    assert_has(&game.refused(four_letters, "no_game"), &["requested length", "--min-length"]);
    assert!(!Scratch::new().refused("new --missed", "no_game").contains("--list"));
}
