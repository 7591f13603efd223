//! Tests games that use the alphabet and spelling rules of a particular language.

use std::collections::BTreeSet;
use std::fs;

use serde_json::json;
use unicode_bidi::{BidiInfo, Level};
use unicode_normalization::UnicodeNormalization;

use crate::harness::{Run, Scratch, assert_has, project};
use crate::reader::read_with;
#[cfg(unix)]
use crate::terminal::Terminal;

/// Returns the rows of `alphabets.tsv`. The columns are the language's English name, native name,
/// codes, letters, spelling rules, alternative letter forms, articles and plain spellings.
fn alphabets() -> Vec<[String; 8]> {
    let text = fs::read_to_string(project("src/engine/letters/alphabets.tsv")).unwrap();
    let cells = |line: &str| line.split('\t').map(str::to_owned).collect::<Vec<_>>();
    text.lines().skip(1).map(|line| cells(line).try_into().unwrap()).collect()
}

/// Converts `letters` to lower case by the rules of the language `name`. Turkish is the special
/// case, because it has both a dotted and a dotless I.
fn lower_case(letters: &str, name: &str) -> String {
    let dotless = if name == "turkish" { "ı" } else { "i" };
    letters.replace('I', dotless).replace('İ', "i").to_lowercase()
}

#[test]
fn every_letter_is_listed_in_order_guessed_in_either_case_and_saved() {
    assert_eq!(alphabets().len(), 32);
    for [name, _, codes, letters, ..] in alphabets() {
        let game = Scratch::new();
        let secret = lower_case(&letters, &name);
        let new =
            game.json(&format!("new --word {secret} --language {}", codes[..2].to_uppercase()));
        assert_eq!(new["language"], name);
        assert_eq!(new["available"], json!(letters.chars().collect::<Vec<_>>()));
        for style in ["full", "classic", "plain"] {
            let board = game.text(&format!("show --style {style}"));
            assert_has(&board.to_lowercase(), &[&format!("available letters in {name}:")]);
            assert!(board.lines().all(|line| line.chars().count() <= 80), "{board}");
        }
        // Guess each letter in lower case, then repeat it in upper case. `play` reloads the save
        // for every line, so the repeat also proves that the first guess was saved.
        let moves =
            letters.chars().map(|c| format!("{}\n{c}\n", lower_case(&c.to_string(), &name)));
        let moves: String = moves.collect();
        let all_but_last = moves.trim_end().rsplit_once('\n').unwrap().0;
        let output = game.pipe("play", all_but_last).ok();
        let count = letters.chars().count();
        assert_eq!(output.matches("Yes: one").count(), count, "{name}");
        assert_eq!(output.matches("already tried").count(), count - 1, "{name}");
        assert_eq!(game.fields("show", "{status} {word}"), format!("won {letters}"));
    }
}

#[test]
fn a_language_decides_what_a_guess_reveals() {
    for (options, line, expected) in [
        ("--word año", "solve ano", "hit AÑO"),
        ("--word año --language es", "solve ano", "miss ___"),
        ("--word año --language es", "guess n", "miss ___"),
        ("--word año --language es", "guess n\u{303}", "hit _Ñ_"),
        ("--word árbol --language es", "guess a", "hit Á____"),
        ("--word árbol --language es", "guess ó", "hit ___O_"),
        ("--word árbol --language es --strict-accents", "guess a", "miss _____"),
        ("--word été --strict-accents", "guess e", "miss ___"),
        ("--word été --strict-accents", "guess é", "hit É_É"),
        ("--word hår --language sv", "guess ä", "miss ___"),
        ("--word hǻr --language da", "guess å", "hit _Ǻ_"),
        ("--word ёж --language ru", "guess е", "hit Ё_"),
        ("--word йод --language ru", "guess и", "miss ___"),
        ("--word ёж", "guess е", "miss __"),
        ("--word kır --language tr", "solve kir", "miss ___"),
        ("--word kır --language tr", "solve KIR", "hit KIR"),
        ("--word millî --language tr", "guess i", "hit _İ__Î"),
        ("--word Straße --language de", "guess s", "hit S_____"),
        ("--word Straße --language de", "solve straße", "hit STRAẞE"),
        ("--word cœur --language fr", "solve coeur", "hit COEUR"),
        ("--word cœur --language fr", "guess œ", "hit _O___"),
        ("--word şi --language ro", "guess ș", "hit Ș_"),
        ("--word שלום --language he", "guess מ", "hit ___ם"),
        ("--word מים --language he --strict-accents", "guess ם", "hit מ_ם"),
        ("--word שלום --language he", "solve שלומ", "hit שלום"),
        ("--word שלום", "guess מ", "miss ____"),
        ("--word أسد --language ar", "guess ا", "hit أ__"),
        ("--word 'آإٱ، ا؛؟' --language ar", "guess أ", "hit آإٱ، ا؛؟"),
        ("--word كتاب --language fa", "guess ک", "hit ك___"),
        ("--word ایران --language fa", "guess ي", "hit _ی___"),
        ("--word はばパハ・ハー --language ja", "guess は", "hit はばパハ・ハ_"),
        ("--word つづっッヅ --language ja", "guess ツ", "hit つづっッヅ"),
        ("--word かガ --language ja --strict-accents", "guess が", "hit _ガ"),
        ("--word צה״ל --language he", "guess ל", "hit __״ל"),
        ("--word Straße --language de", "solve strasse", "hit STRAẞE"),
        ("--word 'süß isst Fuß' --language de", "solve süß isst fuss", "hit SÜẞ ISST FUẞ"),
        ("--word ĳs --language nl", "guess j", "hit _J_"),
        ("--word coŀlegi --language ca", "guess l", "hit __L·L___"),
        ("--word мʼяч --language uk", "solve м’яч", "hit М'ЯЧ"),
    ] {
        let game = Scratch::after(&[&format!("new {options}")]);
        assert_eq!(game.fields(line, "{outcome} {pattern}"), expected, "{options}: {line}");
        assert_eq!(game.fields(line, "{outcome}"), "repeat", "{options}: {line}");
    }
    let game = Scratch::after(&["new --word año --language es", "solve ano"]);
    assert_eq!(game.fields("solve año", "{outcome} {status}"), "hit won");
    let long = "ß".repeat(60);
    let game = Scratch::after(&[&format!("new --language de --word {long}")]);
    assert_has(&game.text(&format!("solve {long}")), &["You won!", "in German"]);
}

#[test]
fn each_hebrew_letter_reveals_its_final_form() {
    let game = Scratch::after(&["new --language he --word ךםןףץ"]);
    for letter in "כמנפצ".chars() {
        assert_eq!(game.fields(&format!("guess {letter}"), "{matches}"), "1", "{letter}");
    }
    assert_eq!(game.fields("show", "{status}"), "won");
}

#[test]
fn every_katakana_is_the_same_letter_as_its_hiragana() {
    // Unicode puts each katakana exactly 0x60 code points after the matching hiragana.
    let to_katakana = |hiragana: char| char::from_u32(u32::from(hiragana) + 0x60).unwrap();
    let all_hiragana: String = ('ぁ'..='ゖ').collect();
    let all_katakana: String = all_hiragana.chars().map(to_katakana).collect();
    // With strict accents, a voiced katakana must also map to the voiced hiragana.
    for option in ["", "--strict-accents"] {
        let game = Scratch::after(&[&format!("new --language ja {option} --word {all_katakana}")]);
        assert_eq!(game.fields(&format!("solve {all_hiragana}"), "{status}"), "won");
    }
}

#[test]
fn every_lam_alef_ligature_is_spelled_as_its_two_letters() {
    for language in ["arabic", "persian"] {
        let ligatures: String = ('\u{FEF5}'..='\u{FEFC}').collect();
        let game = Scratch::after(&[&format!("new --language {language} --word {ligatures}")]);
        assert_eq!(game.fields("give-up", "{word}"), ligatures.nfkc().collect::<String>());
        let game = Scratch::after(&[&format!("new --language {language} --word سﻻم")]);
        assert_eq!(game.fields("guess ل", "{pattern}"), "_ل__");
        assert_eq!(game.fields("solve سﻻم", "{status} {word}"), "won سلام");
    }
}

#[test]
fn japanese_punctuation_is_shown_from_the_start_and_named_in_the_plain_style() {
    let game = Scratch::after(&["new --language ja --word は、い！え？ね。"]);
    assert_eq!(game.fields("show", "{pattern}"), "_、_！_？_。");
    let plain = game.text("show --style plain").replace('\n', " ");
    assert_has(&plain, &["comma", "exclamation", "question", "dot"]);
    assert_has(&game.text("give-up"), &["は、い！え？ね。\n"]);
}

#[test]
fn the_ukrainian_apostrophe_is_not_a_guess() {
    Scratch::after(&["new --language uk --word так"]).refused("guess ʼ", "invalid_guess");
}

#[test]
fn extra_letters_from_the_list_are_shown_after_the_alphabet() {
    let game = Scratch::new();
    game.write("words.txt", "quiz\ncafé\nsøn");
    let available =
        |options| game.fields(&format!("new --list words.txt {options}"), "{available}");
    assert!(available("--language pl").ends_with("W Y Z Ź Ż Q Ø"));
    assert!(available("--language sv --strict-accents").ends_with("Z Å Ä Ö É Ø"));
    assert!(available("--strict-accents").ends_with("Y Z É Ø"));
}

#[test]
fn seeds_and_recent_words_use_the_spelling_of_the_language() {
    let game = Scratch::new();
    game.write("words.txt", "Fuß\nMaß\nRuß\nSoße");
    game.write("printed.txt", game.text("lists words.txt --language de"));
    assert_eq!(game.read("printed.txt"), "FUẞ\nMAẞ\nRUẞ\nSOẞE\n");
    let dealt = |options: &str| {
        game.text(&format!("new --language de {options}"));
        game.fields("give-up", "{word}")
    };
    for _ in 0..5 {
        assert_eq!((0..4).map(|_| dealt("--list words.txt")).collect::<BTreeSet<_>>().len(), 4);
    }
    assert_eq!(dealt("--list words.txt --seed 1"), dealt("--list printed.txt --seed 1"));
}

#[test]
fn flags_override_the_environment_where_the_list_overrides_the_language() {
    let game = Scratch::new();
    game.write("words.txt", "hej");
    // Each row has the options, `HANGMAN_LIST`, `HANGMAN_LANGUAGE`, and the expected result as the
    // game's language and the list that its word must come from.
    for (line, list, language, expected) in [
        ("", "", "", "|english"),
        ("--language English", "", "", "english|english"),
        ("--language es", "", "", "spanish|spanish"),
        ("--list German", "", "", "german|german"),
        ("--list french --language fr", "", "", "french|french"),
        ("", "", "fr", "french|french"),
        ("--language es", "animals", "fr", "spanish|spanish"),
        ("--list animals", "", "es", "|english"),
        ("--list german", "", "es", "german|german"),
        ("", "french", "es", "french|french"),
        ("", "words.txt", "sv", "swedish|words.txt"),
    ] {
        let mut command = game.command(&format!("new {line}"));
        Run::of(command.envs([("HANGMAN_LIST", list), ("HANGMAN_LANGUAGE", language)]), "").ok();
        let (language, list) = expected.split_once('|').unwrap();
        let ended = game.fields("give-up", "{language}|{word}");
        let words = game.text(&format!("lists {}", list.replace("english", "all")));
        assert!(words.lines().any(|word| ended == format!("{language}|{word}")), "{line}: {ended}");
    }
    assert_has(&game.refused("new --list animals --language es", "usage"), &["english", "spanish"]);
    game.refused("lists french --language es", "usage");
    assert_has(&game.refused("new --language fi", "usage"), &["finnish", "--list"]);
    assert_has(&game.refused("new --language klingon", "usage"), &["english", "ukrainian"]);
    let error = Run::of(game.command("new").env("HANGMAN_LANGUAGE", "xx"), "").fails(2);
    assert_has(&error, &["HANGMAN_LANGUAGE", "english"]);
    game.text("new --language fi --word hår");
    assert_eq!(game.fields("hint", "{letter} {candidates}"), "E 0");
}

#[test]
fn a_turkish_list_with_no_language_gets_a_warning() {
    for text in ["kır\nev", "İzmir\nEv", "I\u{307}zmir\nEv"] {
        assert_has(&read_with("", text).notice, &["--language turkish"]);
        assert_eq!(read_with("--language turkish", text).notice, "");
    }
    assert_eq!(read_with("", "door\tkapı").notice, "");
}

#[test]
fn a_language_can_be_given_by_its_native_name_or_a_locale_code() {
    let game = Scratch::new();
    let language =
        |name: &str| game.fields(&format!("new --word a --language {name}"), "{language}");
    for [name, native_name, ..] in alphabets() {
        assert_eq!(language(&native_name.to_uppercase()), name);
    }
    for (locale, name) in [
        ("pt-BR", "portuguese"),
        ("de_DE.UTF-8", "german"),
        ("nb", "norwegian"),
        ("es-419", "spanish"),
    ] {
        assert_eq!(language(locale), name);
    }
    game.refused("new --word a --language no-such", "usage");
}

#[test]
fn column_names_in_any_supported_locale_are_read_as_a_header() {
    for header in [
        "palabra,pista",
        "Wort;Übersetzung",
        "MOT\tDÉFINITION",
        "Слово - Перевод",
        "Kelime|İpucu",
        "słowo=tłumaczenie",
        "parola,indizio",
        "woord;betekenis",
        "palavra,dica",
        "ord,ledtråd",
        "слово,підказка",
    ] {
        let separator = header.trim_matches(char::is_alphabetic);
        let reading = read_with("", format!("{header}\notter{separator}swims"));
        assert_eq!((&*reading.entries, &*reading.notice), ("OTTER=swims", ""), "{header}");
    }
    assert_eq!(read_with("", "nivel,pista,palabra\n1,swims,otter").entries, "OTTER=swims");
    assert_eq!(read_with("", "palabra\tmot\nox\tbœuf").entries, "OX=bœuf|PALABRA=mot");
}

/// Returns the characters of `line` in the left-to-right order in which the Unicode bidirectional
/// algorithm displays them, without right-to-left marks. `direction` is the paragraph's base
/// direction, and `None` detects it from the text.
fn display_order(line: &str, direction: Option<Level>) -> String {
    let info = BidiInfo::new(line, direction);
    info.reorder_line(&info.paragraphs[0], 0..line.len()).replace('\u{200F}', "")
}

#[test]
fn hebrew_and_arabic_patterns_are_displayed_right_to_left() {
    for (options, guess, pattern) in [
        ("--language he --word שלום", "ש", "ש___"),
        ("--word שלום", "ש", "ש___"),
        ("--language ar --word 'أسد بب'", "س", "_س_ __"),
    ] {
        let game = Scratch::after(&[&format!("new {options}")]);
        assert_eq!(game.fields(&format!("guess {guess}"), "{pattern}"), pattern);
        let reversed: String = pattern.chars().rev().filter(|&c| c != ' ').collect();
        for style in ["full", "classic", "flower"] {
            let board = game.text(&format!("show --style {style}"));
            let line = board.lines().find(|line| line.contains(guess)).unwrap();
            for direction in [None, Some(Level::ltr()), Some(Level::rtl())] {
                let positions = display_order(line, direction).replace('-', "_").replace(' ', "");
                assert_eq!(positions, reversed, "{style}");
            }
        }
    }
}

#[test]
fn text_direction_follows_the_letters_and_numbers_are_not_reversed() {
    for (options, guess, shown) in
        [("--word 'שנת 1948.5'", "ש", "1948.5   _ _ ש"), ("--language he --word ox", "x", "_ X")]
    {
        let board = Scratch::after(&[&format!("new {options}")]).text(&format!("guess {guess}"));
        let line = board.lines().find(|line| line.contains("_ ") && !line.contains('|')).unwrap();
        assert_eq!(display_order(line, None), shown);
    }
}

#[test]
fn everyday_words_can_be_won_with_the_available_letters() {
    for (language, words) in [
        ("ar", "مدرسة ماء مستشفى سؤال رئيس"),
        ("fa", "آب پنجره پائیز"),
        ("ja", "コーヒー がっこう"),
    ] {
        let board = Scratch::new().text(&format!("new --language {language} --word '{words}'"));
        assert!(!board.contains("not listed here"), "{board}");
    }
}

#[test]
#[cfg(unix)]
fn a_letter_from_another_alphabet_costs_no_life() {
    for (options, line, expected) in [
        // These guesses contain lookalikes: a Latin K in a Russian game, and a Cyrillic Е in an
        // English one.
        ("--word кошка --language ru", "guess k", "keyboard"),
        ("--word кошка --language ru", "solve kошка --locale ru", "раскладку"),
        ("--word banana", "guess е", "Е is not a letter of this game"),
    ] {
        let game = Scratch::after(&[&format!("new {options}")]);
        assert_has(&game.refused(line, "invalid_guess"), &[expected]);
    }
    let game = Scratch::after(&["new --word кошка --language ru"]);
    let mut terminal = Terminal::open(game.command("play"));
    terminal.answer("Your guess: ", "k");
    assert_has(&terminal.answer("Your guess: ", "quit"), &["K is not a letter", "layout"]);
}

#[test]
fn any_letter_is_played_if_the_secret_has_letters_outside_the_alphabet() {
    let game = Scratch::after(&["new --word кошка"]);
    assert_has(&game.text("guess я"), &["no Я"]);
}

#[test]
fn example_guesses_use_a_letter_from_the_alphabet_of_the_game() {
    for (options, locale, example) in [("--language ru", "en", "guess а"), ("", "ru", "guess e")] {
        let game = Scratch::new();
        assert_has(&game.text(&format!("new {options} --locale {locale}")), &[example]);
        assert_has(&game.text(&format!("rules --locale {locale}")), &[example]);
        assert_has(
            &game.refused(&format!("guess 1 --locale {locale}"), "invalid_guess"),
            &[example],
        );
    }
}
