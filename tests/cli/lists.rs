//! Tests the built-in lists, users' word files, seeds, and limits on word length.

use std::collections::BTreeSet;
use std::fs;

use siphasher::sip::SipHasher24;

use crate::harness::{Scratch, assert_has, project};
use crate::vocabulary::LANGUAGES;

/// Deals a game with `options`, and gives up to find out its secret.
fn deal_and_reveal(game: &Scratch, options: &str) -> String {
    game.text(&format!("new {options}"));
    game.fields("give-up", "{word}")
}

#[test]
fn all_is_the_union_of_the_english_lists() {
    let game = Scratch::new();
    let mut union = BTreeSet::new();
    for list in
        game.json("lists")["lists"].as_array().unwrap().iter().filter(|list| list["name"] != "all")
    {
        let words = game.text(&format!("lists {}", list["name"].as_str().unwrap()));
        assert_eq!(list["size"], words.lines().count());
        if !LANGUAGES.iter().any(|name| list["name"] == *name) {
            union.extend(words.lines().map(str::to_owned));
        }
    }
    assert_eq!(game.json("lists all")["words"], serde_json::json!(union));
    assert_eq!(game.text("lists classic").lines().count(), 60);
}

/// The word that a seed deals depends on every word in the list. A digest may therefore change only
/// when a wrong or unsuitable word is corrected or removed.
#[test]
fn each_built_in_list_has_its_released_words() {
    let game = Scratch::new();
    let digests = game.text("lists").lines().take_while(|line| !line.is_empty()).fold(
        String::new(),
        |digests, line| {
            let name = line.split(' ').next().unwrap();
            let digest = SipHasher24::new().hash(game.text(&format!("lists {name}")).as_bytes());
            digests + &format!("{name} {digest:016x}\n")
        },
    );
    assert_eq!(digests, fs::read_to_string(project("tests/fixtures/digests.txt")).unwrap());
}

#[test]
fn a_list_with_millions_of_duplicates_keeps_its_first_and_last_words() {
    let list = format!("first\n{}last", "a\n".repeat((1 << 21) + 1));
    assert_eq!(Scratch::new().pipe("lists -", &list).warns("half"), "A\nFIRST\nLAST\n");
}

#[test]
fn each_seed_deals_the_same_word_as_in_earlier_releases() {
    let game = Scratch::new();
    for (options, word) in [
        ("--seed 1", "VINE"),
        ("--seed 1", "VINE"),
        ("--seed 2", "PARK"),
        ("--seed 2027-01-01", "FRIZZY"),
        ("--seed é", "GROVE"),
        ("--seed e\u{301}", "GROVE"),
        ("--seed 1 --list classic", "PHOTOSYNTHESIS"),
        ("--seed 1 --list hard", "LYNX"),
    ] {
        assert_eq!(deal_and_reveal(&game, options), word, "{options}");
    }
    // The order of a list, its case, its line endings and its duplicates must not affect a seed.
    let reversed: Vec<_> = game.text("lists hard").lines().rev().map(str::to_lowercase).collect();
    game.write("hard.txt", reversed.join("\r\n") + "\nzoom");
    assert_eq!(deal_and_reveal(&game, "--seed 1 --list hard.txt"), "LYNX");
}

#[test]
fn length_limits_count_only_letters() {
    let game = Scratch::new();
    game.write("words.txt", "ox\nt-rex 2\nbadger");
    assert_eq!(deal_and_reveal(&game, "--list words.txt --min-length 4 --max-length 4"), "T-REX 2");
}

#[test]
fn the_clue_option_overrides_the_clue_from_the_list() {
    let game = Scratch::new();
    assert_eq!(game.fields("new --seed 1", "{clue}"), "nature");
    assert_eq!(game.fields("new --seed 1 --clue '-ine, green'", "{clue}"), "-ine, green");
    assert_eq!(game.fields("new --word vine", "{clue}"), "");
    assert_eq!(game.pipe("new --list - --format {clue}", "otter\tswims").ok(), "swims\n");
}

#[test]
fn a_game_continues_after_its_word_file_is_deleted() {
    let game = Scratch::new();
    game.write("words.txt", "cat\ndog\n???");
    game.run("new --json --evil --list words.txt").warns("skipped 1 entry, on line 3");
    fs::remove_file(game.path("words.txt")).unwrap();
    game.text("guess c");
    assert_eq!(game.fields("hint", "{pattern} {candidates}"), "___ 1");
}

#[test]
fn the_error_for_an_unknown_list_suggests_what_to_use() {
    let game = Scratch::new();
    assert_has(&game.refused("new --list pets", "invalid_list"), &["pets", "animals", "classic"]);
    game.write("pets", "cat");
    assert_has(&game.refused("new --list pets", "invalid_list"), &["./pets"]);
    assert_has(&game.refused("new --list pets.txt", "invalid_list"), &["pets.txt"]);
    game.refused("new --list .", "invalid_list");
}

#[test]
#[cfg(unix)]
fn the_suggested_lists_command_reads_the_file_with_the_same_columns() {
    let game = Scratch::new();
    // The chosen column is mostly numbers, so `new` suggests looking at the file with `lists`.
    game.write("my list.txt", "word\tleg count\notter\t4\nheron\t2\nox\t4\nsnake\tnone");
    let arguments = "'my list.txt' --columns 'leg count,word'";
    let message = game.run(&format!("new --list {arguments}")).stderr;
    let suggestion = message.split('`').find(|part| part.starts_with("hangman lists"));
    let suggested = game.bash(suggestion.expect(&message));

    let expected = game.run(&format!("lists {arguments}"));
    assert_ne!(expected.stdout, game.run("lists 'my list.txt'").stdout);
    assert_eq!((suggested.stdout, suggested.stderr), (expected.stdout, expected.stderr));
}

#[test]
#[ignore = "needs Debian's wamerican, wfrench, wngerman and wspanish"]
fn system_dictionaries_can_be_used_as_word_lists() {
    for (file, word) in [
        ("american-english", "O'CLOCK"),
        ("french", "ÉTÉ"),
        ("ngerman", "STRASSE"),
        ("spanish", "NIÑO"),
    ] {
        let game = Scratch::new();
        let list = format!("/usr/share/dict/{file}");
        let words = game.text(&format!("lists {list}"));
        assert!(words.lines().count() > 70_000 && words.lines().any(|line| line == word), "{file}");
        game.text(&format!("new --list {list} --seed 1 --lives 26 --min-length 14"));
        let mut status = game.fields("show", "{status}");
        while status == "playing" {
            status = game.fields(&format!("guess {}", game.fields("hint", "{letter}")), "{status}");
        }
        assert_eq!(status, "won", "{file}");
    }
}

#[test]
#[ignore = "needs Debian's wamerican"]
fn built_in_words_are_spelled_correctly() {
    let dictionary = fs::read_to_string("/usr/share/dict/american-english").unwrap();
    let known: BTreeSet<_> = dictionary.lines().collect();
    let words = Scratch::new().text("lists all").to_lowercase();
    let unknown: Vec<_> = words.lines().filter(|word| !known.contains(word)).collect();
    assert_eq!(
        unknown,
        ["chatbot", "dodgeball", "netball", "reboot", "touchscreen", "zesty", "zookeeper"]
    );
}

#[test]
fn the_error_for_impossible_length_limits_names_the_nearest_lengths() {
    let game = Scratch::new();
    game.write("w.txt", "a\nox\nhippopotamus\ncaterpillar tractor");
    for (limits, reason) in [
        ("--min-length 5 --max-length 6", "nearest lengths are 2 and 12."),
        ("--min-length 30", "nearest length is 18."),
        ("--max-length 0", "nearest length is 1."),
        ("--min-length 12 --max-length 2", "--min-length is greater than --max-length"),
    ] {
        assert_has(&game.refused(&format!("new --list w.txt {limits}"), "invalid_list"), &[reason]);
    }
}

#[test]
fn no_word_repeats_across_commands_until_the_list_is_used_up() {
    let game = Scratch::new();
    game.write("words.txt", "a\nb\nc\nd\ne");
    for _ in 0..3 {
        assert_eq!(
            (0..5)
                .map(|_| deal_and_reveal(&game, "--list words.txt"))
                .collect::<BTreeSet<_>>()
                .len(),
            5
        );
    }
}
