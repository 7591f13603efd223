//! The built-in words of each language, and their clues in each other.

use std::collections::BTreeSet;
use std::fs;

use crate::harness::{Run, Scratch, assert_has, project};

pub(crate) const LANGUAGES: [&str; 12] = [
    "dutch",
    "english",
    "french",
    "german",
    "italian",
    "polish",
    "portuguese",
    "russian",
    "spanish",
    "swedish",
    "turkish",
    "ukrainian",
];

#[test]
fn each_language_has_300_words_whose_clues_in_any_other_do_not_spell_them() {
    let game = Scratch::new();
    for name in LANGUAGES {
        for host in LANGUAGES {
            let list = game.json(&format!("lists {name} --locale {host}"));
            let (words, clues) =
                (list["words"].as_array().unwrap(), list["clues"].as_array().unwrap());
            assert!(words.len() >= 300, "{name}");
            for (word, clue) in words.iter().zip(clues) {
                assert_ne!(word.as_str().unwrap(), clue.as_str().unwrap().to_uppercase(), "{host}");
            }
        }
    }
}

/// These are digests of what release 1.1 printed.
#[test]
fn the_first_three_lists_keep_their_english_clues() {
    for (name, expected) in
        [("spanish", 0x0bce_a38d), ("french", 0xa842_77f8), ("german", 0x0aab_6110)]
    {
        let json = Scratch::new().text(&format!("lists {name} --json"));
        assert_eq!(crc32fast::hash(json.as_bytes()), expected, "{name}");
    }
}

#[test]
fn a_clue_is_the_meaning_in_the_hosts_language_or_else_the_theme() {
    let game = Scratch::new();
    for (list, word, host, clue) in [
        ("german", "HUND", "pl", "pies"),
        ("english", "DOG", "es", "perro"),
        ("polish", "OTWIERAĆ", "en", "to open"),
        ("english", "OPEN", "en", "actions"),
        ("german", "HUND", "sv", "djur"),
        ("portuguese", "ÁGUA", "es", "comida"),
        ("spanish", "MANO", "de", "Körper"),
        ("animals", "OTTER", "fr", "animaux"),
        ("hard", "LYNX", "nl", "een moeilijk woord"),
    ] {
        let all = game.json(&format!("lists {list} --locale {host}"));
        let index = all["words"].as_array().unwrap().iter().position(|it| it == word).unwrap();
        assert_eq!(all["clues"][index], clue);
    }
}

#[test]
fn a_game_shows_its_clue_in_the_language_of_whoever_looks() {
    let game = Scratch::new();
    assert_has(
        &game.text("new --language german --seed 1 --locale pl"),
        &["Deutsch", "Podpowiedź: wieloryb"],
    );
    assert_eq!(game.fields("show", "{clue}"), "whale");
    assert_eq!(
        game.fields("give-up --locale es", "{clue} {status} {language}"),
        "ballena lost german"
    );
    game.text("new --word a --clue animals");
    assert_eq!(game.fields("show --locale pl", "{clue}"), "animals");
    assert_eq!(game.fields("history --locale pl", "{clue}"), "wieloryb");
    assert_has(&game.text("history --locale pl --csv"), &["lost", "whale"]);
    let code = game.fields("share --locale pl", "{code}");
    assert_eq!(game.fields(&format!("new --code {code}"), "{clue}"), "wieloryb");
}

#[test]
fn the_save_does_not_spoil_an_english_word_that_has_translations() {
    let game = Scratch::after(&["new --list english --locale es --min-length 11"]);
    let save = game.read("game.json").to_uppercase();
    assert!(!save.contains(&game.fields("give-up", "{word}")), "{save}");
}

#[test]
#[ignore = "needs Debian's word lists, hunspell, hunspell-ru and hunspell-tr"]
fn each_languages_list_is_spelled_right() {
    let game = Scratch::new();
    for name in LANGUAGES {
        let list = game.text(&format!("lists {name}"));
        let mut unknown: BTreeSet<&str> =
            list.split(['\n', ' ', '-']).filter(|it| !it.is_empty()).collect();
        let file = match name {
            "russian" | "turkish" => {
                assert_eq!(misspelled(&game, name), "", "{name}");
                continue;
            }
            "english" => "american-english",
            "german" => "ngerman",
            "portuguese" => "brazilian",
            name => name,
        };
        let known = game.run(&format!("lists /usr/share/dict/{file} --language {name}")).stdout;
        for word in known.lines() {
            unknown.remove(word);
        }
        assert_eq!(unknown, BTreeSet::new(), "{name}");
    }
}

/// What hunspell rejects of a column of the table, as it is written there.
fn misspelled(game: &Scratch, name: &str) -> String {
    let table = fs::read_to_string(project("src/lists/vocabulary.tsv")).unwrap();
    let mut rows = table.lines().map(|line| line.split('\t').collect::<Vec<_>>());
    let column = rows.next().unwrap().iter().position(|it| *it == name).unwrap();
    let words: Vec<&str> = rows.map(|row| row[column]).collect();
    let dictionary = if name == "russian" { "ru_RU" } else { "tr_TR" };
    Run::of(game.program("hunspell").args(["-l", "-d", dictionary]), &words.join("\n")).ok()
}
