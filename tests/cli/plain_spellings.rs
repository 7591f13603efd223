//! Tests of typing a letter without its key, such as `oe` for Ö.

use crate::harness::{Scratch, assert_has};

#[test]
fn a_plain_spelling_is_guessed_and_recorded_as_its_letter() {
    for (language, spellings, letters) in [
        ("de", "ae OE Ue ss", "Ä Ö Ü ẞ"),
        ("sv", "aa ae oe", "Å Ä Ö"),
        ("da", "aa ae oe", "Å Æ Ø"),
        ("no", "aa ae oe", "Å Æ Ø"),
        ("es", "n~", "Ñ"),
        ("tr", "ș", "Ş"),
    ] {
        let game = Scratch::after(&[&format!("new --language {language} --word 'x {letters}'")]);
        for spelling in spellings.split(' ') {
            assert_eq!(game.fields(&format!("guess {spelling}"), "{outcome}"), "hit");
        }
        assert_eq!(game.fields("show", "{guessed}"), letters);
    }
    Scratch::after(&["new --word löwe"]).refused("guess oe", "invalid_guess");
}

#[test]
fn guess_and_solve_accept_any_mix_of_the_two_spellings() {
    let (plain, umlauts) = ("ue".repeat(99) + "w", "ü".repeat(99) + "w");
    let mixed = "üue".repeat(33) + "w";
    for (language, secret, typed) in [
        ("de", "löwe", "loewe"),
        ("de", "löwe", "der Loewe"),
        ("de", "süßwasser", "süsswasser"),
        ("de", "süßwasser", "suesswasser"),
        ("de", "steuererklärung w", "steuererklaerung w"),
        ("sv", "wåe", "waae"),
        ("sv", "waä", "waae"),
        ("es", "wañon", "wan~on"),
        ("de", &umlauts, &plain),
        ("de", &mixed, &("ue".repeat(66) + "w")),
    ] {
        for command in ["guess", "solve"] {
            let game = Scratch::new();
            game.text(&format!("new --language {language} --word '{secret}'"));
            game.text("guess w");
            let line = format!("{command} {typed}");
            assert_eq!(
                game.fields(&line, "{status} {guessed}"),
                format!("won W {}", game.fields("show", "{word}"))
            );
            assert_eq!(game.fields(&line, "{outcome}"), "repeat");
        }
    }
}

#[test]
fn a_wrong_word_in_plain_spelling_costs_one_life() {
    for command in ["guess", "solve"] {
        let game = Scratch::after(&["new --language de --word löwe", "guess w"]);
        for (word, result) in
            [("moewe", "miss MÖWE"), ("möwe", "repeat MÖWE"), ("moewe", "repeat MÖWE")]
        {
            assert_eq!(game.fields(&format!("{command} {word}"), "{outcome} {wrong}"), result);
        }
        let message = game.refused(&format!("{command} loewen"), "invalid_guess");
        assert_has(&message, &["4 letters, not 6"]);
    }
    Scratch::after(&["new --language de --word Masse"]).refused("solve Maße", "invalid_guess");
    let game = Scratch::after(&["new --language es --word ano"]);
    assert_eq!(game.fields("solve an~o", "{outcome} {wrong}"), "miss AÑO");
}

#[test]
fn the_rules_and_the_prompt_show_the_spellings_of_the_language() {
    let game = Scratch::after(&["new --language de --word königin"]);
    assert_has(&game.text("rules"), &["ae\u{A0}(Ä)", "oe\u{A0}(Ö)", "ue\u{A0}(Ü)", "ss\u{A0}(ẞ)"]);
    assert_has(&game.pipe("play", "help\nguess oe").ok(), &["Other moves", "oe\u{A0}(Ö)", "one Ö"]);
    game.text("new --language fr");
    assert!(!game.text("rules").contains("key is missing"));
}
