//! Tests the classroom features: practising missed words, exporting results as CSV, and masking
//! clues that would give the word away.

use crate::harness::{Scratch, assert_has};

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

const HEADER: &str =
    "\u{FEFF}player,game,day,status,word,clue,wrong,misses,lives,date,list,hints\r\n";

#[test]
fn several_saves_are_exported_as_one_csv_table() {
    let game = Scratch::new();
    assert_eq!(game.text("history --csv"), HEADER);
    for line in [
        "new --state 7b/first.json --word niño --clue 'small, \"young\"' --lives 6",
        "guess z --state 7b/first.json",
        "solve nena --state 7b/first.json",
        "solve niño --state 7b/first.json",
        "new --state @2.json --word=-ing --clue =1+1",
        "give-up --state @2.json",
    ] {
        game.text(line);
    }
    let date = game.fields("history --state @2.json", "{date}");
    let first = &format!("first,1,,won,NIÑO,\"small, \"\"young\"\"\",Z NENA,2,6,{date},,0\r\n");
    let second = &format!("'@2,1,,lost,'-ING,'=1+1,,0,10,{date},,0\r\n");
    assert_eq!(game.text("history --csv 7b/first.json @2.json"), [HEADER, first, second].concat());
    assert_eq!(game.text("history --csv --state @2.json"), [HEADER, second].concat());

    let day = game.fields("new --daily", "{day}");
    game.text("give-up");
    assert_has(
        &game.text("history --csv"),
        &[&format!("game,1,{day},lost,"), &format!(",{day},all,0\r\n")],
    );
}

#[test]
fn csv_cells_escape_formulas_and_control_characters() {
    for (clue, cell) in [
        ("=1", "'=1"),
        ("+1", "'+1"),
        ("-1", "'-1"),
        ("@a", "'@a"),
        ("1+1", "1+1"),
        ("＝1", "'＝1"),
        ("x;=1+1", "x;'=1+1"),
        ("x, -1; ＠a", "\"x, '-1; '＠a\""),
        ("x;\"=1", "\"x;\"\"'=1\""),
        ("a\x1b[2J\u{202e}", r"a\u001b[2J\u202e"),
    ] {
        let game = Scratch::after(&[&format!("new --word ox --clue '{clue}'"), "give-up"]);
        let date = game.fields("history", "{date}");
        let row = format!("game,1,,lost,OX,{cell},,0,10,{date},,0\r\n");
        assert_eq!(game.text("history --csv"), format!("{HEADER}{row}"));
    }
}

#[test]
fn the_separator_may_be_a_semicolon_or_a_tab() {
    let game = Scratch::after(&["new --word ox --clue a;b,c", "give-up"]);
    let date = game.fields("history", "{date}");
    for (option, separator, clue) in
        [(",", ",", "\"a;b,c\""), (";", ";", "\"a;b,c\""), ("tab", "\t", "a;b,c")]
    {
        let expected =
            format!("{HEADER}game,1,,lost,OX,CLUE,,0,10,{date},,0\r\n").replace(',', separator);
        assert_eq!(
            game.text(&format!("history --csv --separator {option}")),
            expected.replace("CLUE", clue)
        );
    }
    assert_has(&game.run("history --csv --separator :").fails(2), &["tab"]);
    game.run("history --separator ;").fails(2);
}

#[test]
fn a_failed_csv_export_prints_no_partial_table() {
    let game = Scratch::after(&["new", "give-up"]);
    game.write("notes.json", "my notes");
    assert_has(&game.run("history --csv game.json gone.json").fails(1), &["gone.json"]);
    assert_has(&game.run("history --csv game.json notes.json").fails(3), &["notes.json"]);
    game.refused("history --csv", "usage");
    game.run("history --csv --format {word}").fails(2);
    game.run("history game.json").fails(2);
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
fn a_recent_word_is_not_dealt_again_after_the_language_is_added() {
    let game = Scratch::new();
    game.write("w.txt", "Straße\nFuß");
    game.text("new --list w.txt --min-length 6");
    assert_eq!(game.fields("new --list w.txt --language de", "{pattern} {words_left}"), "___ 0");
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
