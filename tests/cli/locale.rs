//! Tests the locale, which is the language of the host (the voice that answers the player).

use std::fs;

use unicode_width::UnicodeWidthStr;

use crate::harness::{Run, Scratch, assert_has, project};
use crate::vocabulary::LANGUAGES;

#[test]
fn the_locale_flag_accepts_any_name_of_a_language_and_overrides_the_environment() {
    let game = Scratch::after(&["new --word otter"]);
    for name in ["German", "deutsch", "de", "de_AT.UTF-8", "de-CH"] {
        assert_has(&game.text(&format!("show --locale {name}")), &["Leben: 10 von 10"]);
    }
    let with_variable = |line| Run::of(game.command(line).env("HANGMAN_LOCALE", "es"), "").ok();
    assert_has(&with_variable("show --json"), &["Vidas"]);
    assert_has(&with_variable("--locale pl show"), &["Życia"]);
    assert_has(&with_variable("show --locale C"), &["Lives"]);
}

#[test]
fn the_error_for_an_unknown_locale_lists_the_supported_ones() {
    let game = Scratch::after(&["new"]);
    for name in ["klingon", "czech", "''"] {
        assert_has(
            &game.refused(&format!("guess e --locale {name}"), "usage"),
            &["english", "dutch", "ukrainian"],
        );
    }
    let error = Run::of(game.command("new").env("HANGMAN_LOCALE", "cs"), "").fails(2);
    assert_has(&error, &["HANGMAN_LOCALE", "english", "ukrainian"]);
}

#[test]
fn scripts_get_english_regardless_of_the_system_locale() {
    let game = Scratch::after(&["new --language spanish", "guess e"]);
    for line in ["show", "show --json", "rules", "guess 1", "stats", "lists german --json"] {
        let with_locale =
            Run::of(game.command(line).envs([("LANG", "de_DE.UTF-8"), ("LC_ALL", "fr_FR")]), "");
        let without_locale = game.run(line);
        assert_eq!(
            (with_locale.stdout, with_locale.stderr),
            (without_locale.stdout, without_locale.stderr)
        );
    }
}

#[test]
#[cfg(unix)]
fn terminal_output_uses_the_system_locale() {
    let game = Scratch::after(&["new --list animals"]);
    for (line, variables, expected) in [
        ("show", "LANG=de_DE.UTF-8", "Hinweis: Tiere"),
        ("show", "LANG=de_DE LC_MESSAGES=sv_SE LC_ALL=", "djur"),
        ("show", "LANG=de_DE LC_MESSAGES=sv_SE LC_ALL=pt_BR", "Dica"),
        ("show", "LANG=de_DE LC_ALL=C LANGUAGE=fr", "Clue"),
        ("show", "LANG=de_DE LC_ALL=ja_JP", "Clue"),
        ("show", "LC_ALL=de_DE LANGUAGE=ja:sv_SE:fr", "djur"),
        ("show", "LANG=de_DE LANGUAGE=en:de", "Clue"),
        ("show", "LANG=de_DE LANGUAGE=", "Hinweis"),
        ("show", "LANG= LANGUAGE=de", "Clue"),
        ("show --locale en", "LANG=de_DE", "Clue"),
        ("show --format {board}", "LANG=de_DE", "Clue: animals"),
        ("guess 1", "LANG=de_DE", "Fehler: eine Ziffer"),
        ("guess 1", "LANG=fr_FR", "erreur\u{a0}: "),
        ("guess 1 --json", "LANG=de_DE", "a digit"),
    ] {
        let mut command = game.command(line);
        command.envs(variables.split(' ').filter_map(|it| it.split_once('=')));
        assert_has(&crate::terminal::Terminal::open(command).rest(), &[expected]);
    }
}

#[test]
#[cfg(unix)]
fn an_error_uses_the_system_locale_only_if_stderr_is_a_terminal() {
    let game = Scratch::after(&["new"]);
    let file = || fs::File::create(game.path("out")).unwrap();
    let mut to_terminal = game.command("guess 1");
    to_terminal.env("LANG", "de_DE").stdout(file());
    assert_has(&crate::terminal::Terminal::open(to_terminal).rest(), &["eine Ziffer"]);
    let mut to_file = game.command("guess 1");
    to_file.env("LANG", "de_DE").stderr(file());
    assert_eq!(crate::terminal::Terminal::open(to_file).rest(), "");
    assert_has(&game.read("out"), &["a digit"]);
}

#[test]
#[cfg(unix)]
fn questions_accept_yes_and_no_in_the_current_locale() {
    for (locale, no, yes) in
        [("es", "no", "Sí"), ("tr", "HAYIR", "e"), ("uk", "ні", "Т"), ("fr", "n", "yes")]
    {
        let game = Scratch::new();
        game.typed(&format!("play --locale {locale}"), &[no, "give-up", yes, "give-up", no]);
        assert_eq!(game.fields("stats", "{played}"), "2", "{locale}");
    }
    assert_has(&Scratch::new().typed("play", &["sí", "quit"]), &["Please answer"]);
}

#[test]
fn play_errors_are_translated_but_error_codes_and_other_errors_are_not() {
    let game = Scratch::new();
    assert_has(&game.refused("show --locale it", "no_game"), &["nessuna partita"]);
    assert_has(&game.refused("new --list none.txt --locale it", "invalid_list"), &["cannot use"]);
    game.text("new --word otter");
    assert_has(&game.refused("solve ox --locale ru", "invalid_guess"), &["в слове 5 букв, а не 2"]);
    game.text("new --word newt");
    assert_has(&game.refused("solve ox --locale ru", "invalid_guess"), &["в слове 4 буквы,"]);
}

#[test]
fn the_host_says_when_the_default_words_are_not_in_its_language() {
    let game = Scratch::new();
    // Returns whether the board suggests `--language es`, and the word that was dealt.
    let word = |options: &str| {
        let board = game.text(&format!("new --seed 1 {options}"));
        (board.contains("--language es"), game.fields("give-up", "{word}"))
    };
    assert_eq!(word("--locale es"), (true, word("").1));
    assert!(!word("--locale es --language es").0 && !word("--locale es --list food").0);
    assert!(!game.text("new --word a --locale es").contains("--language"));
    assert!(!word("--locale es --language en").0);
    assert_has(&game.text("new --locale es --language en"), &["--list english"]);
}

#[test]
fn fluent_syntax_in_a_clue_is_printed_literally() {
    let clue = "{ $lives } { clue } {";
    let board = Scratch::new().text(&format!("new --word a --clue '{clue}' --locale de"));
    assert_has(&board, &[&format!("\nHinweis: {clue}\n")]);
}

/// Plays through several games, including a win and a loss, and returns each command's output.
fn screens_of_sample_games(locale: &str, style: &str) -> Vec<String> {
    let game = Scratch::new();
    let lines = "new --seed 1|guess e|new --seed 1 --evil\
        |new --word 'sea otter' --language uk --clue a|guess t|guess t|guess z|hint\
        |solve abcdefgh|show|solve seaotter|new --word ox --lives 6|guess a|guess b|guess c\
        |guess d|guess e|guess f|stats|share";
    lines
        .split('|')
        .map(|line| game.text(&format!("{line} --locale {locale} --style {style}")))
        .collect()
}

#[test]
fn every_screen_fits_80_by_24_and_is_fully_translated() {
    let english = fs::read_to_string(project("src/output/messages/en.ftl")).unwrap();
    let sentences: Vec<&str> =
        english.lines().filter_map(|line| Some(line.split_once(" = ")?.1)).collect();
    for locale in LANGUAGES {
        for style in ["full", "classic", "plain", "flower"] {
            for screen in screens_of_sample_games(locale, style) {
                // A `{` would be an unfilled placeholder. U+2068 is the isolation mark that Fluent
                // can put around a value.
                let fits =
                    screen.lines().count() <= 24 && screen.lines().all(|line| line.width() <= 80);
                assert!(fits && !screen.contains(['{', '\u{2068}']), "{screen}");
                let is_untranslated =
                    |sentence: &&str| sentence.contains(' ') && screen.contains(*sentence);
                assert!(locale == "english" || !sentences.iter().any(is_untranslated), "{screen}");
            }
        }
    }
}

/// The tallest screens have the most lines that wrap: an ending with a streak, hints, a
/// long dictionary line and many guesses, and a deal that abandons a game and shows progress.
#[test]
#[cfg(unix)]
fn the_tallest_screens_fit_80_by_24_in_every_language() {
    use crate::terminal::Terminal;

    let game = Scratch::new();
    for _ in 0..11 {
        game.text("new --word a");
        game.text("guess a");
    }
    game.text("new --daily --list italian-people --min-length 6 --max-length 6 --lives 26");
    Terminal::open(game.command("hint")).rest();
    let daily = game.read("game.json");
    let word = game.fields("give-up", "{word}");
    let mut cases = vec![(daily, format!("solve {word}"))];

    for (word, wrong) in [("nipote", "abcdfghjklmqrsuvw"), ("'buon appetito'", "cdfghjklm")] {
        game.text(&format!("new --language it --word {word} --lives {}", wrong.len() + 1));
        Terminal::open(game.command("hint")).rest();
        for letter in wrong.chars() {
            game.text(&format!("guess {letter}"));
        }
        for line in [&format!("solve {word}"), "guess z", "new --list ukrainian-free-time", "new"] {
            cases.push((game.read("game.json"), line.to_owned()));
        }
        game.text(&format!("solve {word}"));
    }
    for (save, line) in &cases {
        for locale in LANGUAGES {
            for style in ["full", "flower"] {
                game.write("game.json", save);
                let command = format!("{line} --locale {locale} --style {style} --color never");
                let screen = Terminal::open(game.command(&command)).rest();
                let is_narrow = screen.lines().all(|line| line.width() <= 80);
                // The last of the 24 rows is for the shell's prompt.
                assert!((12..24).contains(&screen.lines().count()) && is_narrow, "{screen}");
            }
        }
    }
}

#[test]
#[cfg(unix)]
fn the_end_of_a_daily_game_at_the_prompt_fits_80_by_24_in_every_language() {
    let own_clue = "a clue of the teacher's own, which makes the challenge code long";
    for options in ["--list italian-people", "--list own.txt --language it"] {
        let game = Scratch::after(&["new --word a", "guess a"]);
        game.write("own.txt", format!("nipote\t{own_clue}"));
        game.text(&format!("new --daily {options}"));
        game.text("hint");
        let save = game.read("game.json");
        let word = game.fields("give-up", "{word}");
        for locale in LANGUAGES {
            for last_move in [&format!("solve {word}"), "give-up"] {
                game.write("game.json", &save);
                let play = format!("play --daily {options} --locale {locale}");
                let output = game.typed(&play, &[last_move]);
                let (_, screen) = output.rsplit_once("\x1b[2J").unwrap();
                let screen = anstream::adapter::strip_str(screen).to_string().replace('\r', "");
                let rows: usize = screen.lines().map(|line| line.width().div_ceil(80).max(1)).sum();
                // The last of the 24 rows is for the shell's prompt.
                assert!(rows < 24 && screen.contains(&word), "{screen}");
                assert!(screen.ends_with(&game.text(&format!("share --locale {locale}"))));
            }
        }
    }
}
