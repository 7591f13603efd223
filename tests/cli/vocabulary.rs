//! Tests the built-in words of each language, and their clues in the other languages. The host is
//! the voice that answers the player, and `--locale` selects its language.

use std::collections::BTreeSet;

use crate::harness::{Scratch, assert_has};

/// The languages that have both built-in words and translated messages.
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
fn each_language_has_300_words_and_no_translated_clue_equals_its_word() {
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

#[test]
fn a_clue_is_the_meaning_in_the_hosts_language_or_else_the_theme() {
    let game = Scratch::new();
    // The theme replaces the meaning when the translation would give the word away, as the Swedish
    // "hund" would for the German HUND.
    for (list, word, host, clue) in [
        ("german", "HUND", "pl", "pies"),
        ("english", "DOG", "es", "perro"),
        ("polish", "OTWIERAĆ", "en", "to open"),
        ("english", "OPEN", "en", "actions"),
        ("german", "HUND", "sv", "djur"),
        ("german", "GRAS", "en", "grass"),
        ("portuguese", "ÁGUA", "es", "comida"),
        ("spanish", "MANO", "de", "Hand"),
        ("english", "HAND", "de", "Körper"),
        ("english", "EGG", "de", "Ei"),
        ("portuguese", "LÂMPADA", "en", "light bulb"),
        ("spanish-time", "MAÑANA", "fr", "matin"),
        ("turkish-body", "YÜZ", "fr", "visage"),
        ("turkish-numbers", "YÜZ", "fr", "cent"),
        ("animals", "OTTER", "fr", "animaux"),
        ("hard", "LYNX", "nl", "een moeilijk woord"),
    ] {
        let all = game.json(&format!("lists {list} --locale {host}"));
        let index = all["words"].as_array().unwrap().iter().position(|it| it == word).unwrap();
        assert_eq!(all["clues"][index], clue);
    }
}

#[test]
fn a_note_tells_two_meanings_apart_in_the_clue_but_is_not_part_of_the_secret() {
    let game = Scratch::new();
    let list = game.json("lists spanish-people --locale it");
    let clue_of = |word: &str| {
        let words = list["words"].as_array().unwrap();
        &list["clues"][words.iter().position(|it| it == word).unwrap()]
    };
    assert_eq!(clue_of("NIETO"), "nipote (figlio del figlio)");
    assert_eq!(clue_of("NIETA"), "nipote (figlia del figlio)");
    let italian = game.text("lists italian-people");
    assert_eq!(italian.lines().filter(|it| it.contains("NIPOTE")).collect::<Vec<_>>(), ["NIPOTE"]);
    game.text("new --language it --word nipote");
    let ending = game.text("give-up");
    assert_has(&ending, &["\nil nipote: grandson; nephew; la nipote: granddaughter; niece\n"]);
}

#[test]
fn wrong_and_unfit_words_are_replaced() {
    for (list, old, new) in [
        ("portuguese-animals", "VEADO", "CERVO"),
        ("turkish-people", "KARI", "EŞ"),
        ("swedish-people", "MORFÖRÄLDRAR", "MOR- OCH FARFÖRÄLDRAR"),
    ] {
        let words = Scratch::new().text(&format!("lists {list}"));
        let has = |word| words.lines().any(|listed| listed == word);
        assert!(has(new) && !has(old), "{list}");
    }
}

#[test]
fn a_clue_is_shown_in_the_locale_of_the_current_command() {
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
fn the_save_does_not_reveal_an_english_secret_through_its_clue() {
    let game = Scratch::after(&["new --list english --locale es --min-length 11"]);
    let save = game.read("game.json").to_uppercase();
    assert!(!save.contains(&game.fields("give-up", "{word}")), "{save}");
}

#[test]
fn each_theme_is_a_list_of_20_words_in_each_language_and_all_is_their_union() {
    let game = Scratch::new();
    let themes = game.fields("lists", "{themes}");
    assert_eq!(themes.split(' ').count(), 18);
    assert_has(&game.text("lists"), &["german-all", "free-time"]);
    for language in LANGUAGES {
        let mut union = BTreeSet::new();
        for theme in themes.split(' ') {
            let words = game.text(&format!("lists {language}-{theme}"));
            assert!(words.lines().count() >= 20, "{language}-{theme}");
            union.extend(words.lines().map(str::to_owned));
        }
        assert!(union.len() >= 590 && union.iter().all(|word| word.chars().count() > 1));
        assert_eq!(game.json(&format!("lists {language}-ALL"))["words"], serde_json::json!(union));
    }
    assert!(game.text("lists swedish").lines().any(|word| word == "Ö"));
    assert_eq!(game.fields("new --list turkish-colors", "{language}"), "turkish");
}

#[test]
fn numbers_colours_days_months_and_relatives_are_complete() {
    for (theme, words) in [
        ("numbers", "zero one two three four five six seven eight nine ten eleven twelve"),
        ("numbers", "thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty"),
        ("colors", "black white gray red orange yellow green blue purple pink brown"),
        ("time", "monday tuesday wednesday thursday friday saturday sunday january february"),
        ("time", "march april may june july august september october november december"),
        ("people", "mother father parents husband wife son daughter brother sister aunt uncle"),
        ("people", "grandmother grandfather grandson granddaughter cousin nephew niece"),
    ] {
        let list = Scratch::new().text(&format!("lists english-{theme}")).to_lowercase();
        for word in words.split(' ') {
            assert!(list.lines().any(|listed| listed == word), "{word}");
        }
    }
}

#[test]
fn a_list_that_conflicts_with_the_language_suggests_the_matching_list() {
    let game = Scratch::new();
    for (list, suggestion) in [
        ("animals", "german-animals"),
        ("all", "german-all"),
        ("french-free-time", "german-free-time"),
    ] {
        assert_has(
            &game.refused(&format!("new --list {list} --language de"), "usage"),
            &[suggestion],
        );
    }
    for list in ["german-music", "finnish-animals", "german-", "finnish"] {
        game.refused(&format!("new --list {list}"), "invalid_list");
    }
}

#[test]
fn a_finished_game_shows_the_dictionary_entry_for_its_word() {
    let game = Scratch::new();
    let options = "--list german-animals --min-length 12 --max-length 12 --locale es";
    assert!(!game.text(&format!("new {options}")).contains("das "));
    assert_has(&game.fields("give-up --locale es", "{message}"), &["das Eichhörnchen: ardilla"]);
    assert_has(&game.text("show"), &["\ndas Eichhörnchen: squirrel\n"]);
    assert_has(&game.text("show --locale de"), &["\ndas Eichhörnchen\n"]);
    for (options, line) in [
        ("--language fr --word eau", Some("l'eau (f): water")),
        ("--language es --word agua", Some("el agua (f): water")),
        ("--language sv --word hus", Some("ett hus: house")),
        ("--language pl --word otwierać", Some("otwierać: to open")),
        ("--language de --word Bank --clue bench", None),
    ] {
        game.text(&format!("new {options}"));
        let board = game.text("give-up");
        let after_result = board.lines().skip_while(|line| !line.contains("You lost")).nth(1);
        assert_eq!(after_result, line.or(Some("You made no guess.")));
    }
}

#[test]
fn the_dictionary_entry_for_a_word_with_two_meanings_starts_with_the_meaning_of_the_clue() {
    for (language, word, theme, clue, entry) in [
        ("german", "arm", "qualities", "poor", "arm: poor"),
        ("swedish", "resa", "transport", "journey", "en resa: journey"),
        ("swedish", "resa", "actions", "to travel", "resa: to travel"),
        ("turkish", "yüz", "body", "face", "yüz: face"),
        ("turkish", "yüz", "numbers", "hundred", "yüz: hundred"),
    ] {
        // Losing the word first makes `--missed` deal it from the theme's list, with that clue.
        let game =
            Scratch::after(&[&format!("new --language {language} --word {word}"), "give-up"]);
        assert_eq!(game.fields(&format!("new --missed --list {language}-{theme}"), "{clue}"), clue);
        let board = game.text("give-up");
        assert!(board.lines().any(|line| line.starts_with(entry)), "no {entry:?} in:\n{board}");
    }
}

#[test]
fn the_dictionary_line_has_every_meaning_of_the_spelling() {
    for (options, locale, line) in [
        ("--list turkish-numbers --no-clue --seed 7 --max-length 3", "en", "yüz: face; hundred"),
        ("--language de --word Morgen", "en", "der Morgen: morning; morgen: tomorrow"),
        ("--language de --word Morgen", "de", "der Morgen; morgen"),
        ("--language en --word orange", "es", "orange: naranja"),
        ("--language fr --word minuit", "en", "minuit (m): midnight"),
        ("--language de --word Igel", "fr", "der Igel\u{a0}: hérisson"),
    ] {
        let game = Scratch::after(&[&format!("new {options}")]);
        assert_has(&game.text(&format!("give-up --locale {locale}")), &[&format!("\n{line}\n")]);
    }
}
