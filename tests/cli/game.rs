//! Tests the rules of the game and the statistics.

use serde_json::json;

use crate::harness::{Run, Scratch, assert_has};

#[test]
fn a_game_is_played_to_a_win() {
    let game = Scratch::after(&["new --word Otter"]);
    for (line, expected) in [
        ("guess t", "hit 2 _TT__ 10 playing"),
        ("guess a", "miss 0 _TT__ 9 playing"),
        ("guess A", "repeat 0 _TT__ 9 playing"),
        ("solve utter", "miss 0 _TT__ 8 playing"),
        ("solve 'U t-ter?'", "repeat 0 _TT__ 8 playing"),
        ("guess O", "hit 1 OTT__ 8 playing"),
        ("guess é", "hit 1 OTTE_ 8 playing"),
        ("guess r", "hit 1 OTTER 8 won"),
        ("guess r", "repeat 0 OTTER 8 won"),
    ] {
        assert_eq!(
            game.fields(line, "{outcome} {matches} {pattern} {lives_left} {status}"),
            expected,
            "{line}"
        );
    }
    for line in ["guess z", "solve otter", "solve x", "give-up", "hint"] {
        game.refused(line, "game_over");
    }
}

#[test]
fn a_loss_reveals_the_word_without_filling_in_the_pattern() {
    let game = Scratch::after(&["new --word jazz --lives 2", "guess a", "guess e"]);
    assert_eq!(game.fields("guess i", "{status} {pattern} {word} {wrong}"), "lost _A__ JAZZ E I");
    let game = Scratch::after(&["new --word jazz"]);
    assert_eq!(
        game.fields("give-up", "{status} {pattern} {word} [{outcome}]"),
        "lost ____ JAZZ []"
    );
}

#[test]
fn each_kind_of_invalid_guess_costs_no_life_and_has_its_own_message() {
    let game = Scratch::after(&["new --word otter"]);
    for (line, parts) in [
        ("guess ab", ["5 letters, not 2", "Guess one letter"]),
        ("guess a b", ["5 letters, not 2", "Guess one letter"]),
        ("guess -7", ["digit", "hangman guess e"]),
        ("guess -- --", ["symbol", "hangman guess e"]),
        ("guess E!", ["the symbol “!” is not", "hangman guess e"]),
        ("guess \u{301}", ["the symbol “\u{301}” is not", "hangman guess e"]),
        ("guess ''", ["no letter", "hangman guess e"]),
        ("guess", ["no letter", "hangman guess e"]),
        ("solve t", ["5 letters, not 1", "did not cost a life"]),
        ("solve 42", ["no letter", "hangman solve"]),
    ] {
        assert_has(&game.refused(line, "invalid_guess"), &parts);
    }
}

#[test]
fn phrases_accents_and_other_alphabets_can_be_won() {
    for (secret, start, guesses, end) in [
        ("Route 66, go!", "_____ 66, __!", "routeg", "ROUTE 66, GO!"),
        ("cre\u{300}me", "_____", "cérm", "CRÈME"),
        ("Maße", "_____", "maße", "MASSE"),
        ("søen", "____", "søen", "SØEN"),
        ("γάτος", "_____", "γατοσ", "ΓΆΤΟΣ"),
        ("йод", "___", "дой", "ЙОД"),
        ("किताब", "___", "कतब", "किताब"),
    ] {
        let game = Scratch::new();
        assert_eq!(game.fields(&format!("new --word '{secret}'"), "{pattern}"), start);
        for letter in guesses.chars() {
            assert_eq!(
                game.fields(&format!("guess {letter}"), "{outcome}"),
                "hit",
                "{letter} in {secret}"
            );
        }
        assert_eq!(game.fields("show", "{status} {pattern}"), format!("won {end}"));
    }
}

#[test]
fn a_correct_solve_fills_in_the_pattern() {
    let game = Scratch::after(&["new --word 'crème brûlée'", "guess e"]);
    assert_eq!(
        game.fields("solve creme_brulee", "{status} {matches} {pattern}"),
        "won 7 CRÈME BRÛLÉE"
    );
}

#[test]
fn a_secret_comes_from_the_first_line_of_input() {
    let game = Scratch::new();
    assert_eq!(
        game.pipe("new --word - --format {pattern}", "\u{FEFF}sea otter\r\nmore").ok(),
        "___ _____\n"
    );
    for secret in ["-", "123", "a_b", &"a".repeat(101), "cat --min-length 4"] {
        game.refused(&format!("new --word {secret}"), "invalid_word");
    }
}

#[test]
fn new_names_the_word_that_it_counts_as_lost_unless_that_is_the_new_secret() {
    let game = Scratch::after(&["new --word otter"]);
    assert_eq!(game.fields("new --word otter", "{game} {abandoned}"), "2 true");
    game.text("guess z");
    assert_eq!(game.json("stats")["played"], 0);
    let board = game.text("new --word Ötter");
    assert!(board.contains("counts as lost") && !board.contains("TTER"), "{board}");
    game.text("guess z");
    assert_has(&game.text("new --word heron"), &["counts as lost. The word was ÖTTER."]);
    assert_eq!(game.fields("stats", "{played} {lost}"), "2 2");
    game.text("give-up");
    assert_eq!(game.fields("new", "{game} {abandoned}"), "5 false");
}

#[test]
fn each_game_is_counted_once() {
    let game = Scratch::new();
    let no_games = json!({
        "played": 0, "won": 0, "lost": 0, "streak": 0, "best_streak": 0,
        "mean_wrong": null, "wins_by_wrong": [],
        "daily_played": 0, "daily_won": 0, "daily_streak": 0, "best_daily_streak": 0,
        "list": null, "list_size": null, "list_missed": null, "list_won": null,
        "list_unplayed": null,
    });
    assert_eq!(game.json("stats"), no_games);
    assert_has(&game.text("stats"), &["not finished a game"]);
    for moves in [
        &["guess a"][..],
        &["guess x", "guess y", "solve a", "guess a"],
        &["guess x", "give-up"],
        &["guess a", "guess a"],
    ] {
        game.text("new --word a");
        for line in moves {
            game.text(line);
        }
    }
    let four_games = json!({
        "played": 4, "won": 3, "lost": 1, "streak": 1, "best_streak": 2,
        "mean_wrong": 0.75, "wins_by_wrong": [2, 0, 1],
        "daily_played": 0, "daily_won": 0, "daily_streak": 0, "best_daily_streak": 0,
        "list": null, "list_size": null, "list_missed": null, "list_won": null,
        "list_unplayed": null,
    });
    assert_eq!(game.json("stats"), four_games);
    game.text("new");
    assert_eq!(game.json("stats"), four_games);
    assert_has(
        &game.text("stats"),
        &["Win rate            75%", "   0 | ## 2\n   1 | 0\n   2 | # 1\n"],
    );
}

#[test]
fn evil_mode_avoids_each_guess_until_one_word_is_left() {
    let game = Scratch::new();
    game.write("words.txt", "cat\tpurrs\ndog\tbarks\nhen\tclucks");
    assert_eq!(game.fields("new --evil --list words.txt", "[{clue}]"), "[]");
    assert_eq!(game.fields("guess a", "{outcome}"), "miss");
    assert_eq!(game.fields("solve dog", "{outcome}"), "miss");
    assert_eq!(game.fields("solve hen", "{status} {word}"), "won HEN");
}

#[test]
fn solve_needs_the_vowel_signs_and_tone_marks_but_not_the_accents() {
    for (secret, attempt, outcome) in [
        ("दाल", "दिल", "miss"),
        ("दाल", "दल", "miss"),
        ("दाल", "दाल", "hit"),
        ("का", "की", "miss"),
        ("का", "का", "hit"),
        ("படம்", "பாடம்", "miss"),
        ("ข้าว", "ข่าว", "miss"),
        ("за\u{301}мок", "замок", "hit"),
        ("שָׁלוֹם", "שלום", "hit"),
        ("كِتَاب", "كتاب", "hit"),
        ("क्\u{200D}ष", "क्ष", "hit"),
    ] {
        let game = Scratch::after(&[&format!("new --word {secret}")]);
        assert_eq!(game.fields(&format!("solve {attempt}"), "{outcome}"), outcome, "{attempt}");
    }
    let game = Scratch::after(&["new --word दाल", "solve दिल", "guess द"]);
    assert_has(&game.refused("guess देल", "invalid_guess"), &["does not fit"]);
    assert_eq!(game.fields("guess दाल", "{status} {wrong}"), "won दिल");
}

#[test]
fn a_mark_that_few_keyboards_have_is_shown_from_the_start() {
    for (options, pattern, attempt) in [
        ("--word donʼt", "___ʼ_", "don't"),
        ("--word donʼt --language en --strict-accents", "___ʼ_", "donʼt"),
        ("--word Hawaiʻi", "_____ʻ_", "hawaii"),
        ("--word ˈotter --language de", "ˈ_____", "otter"),
    ] {
        let game = Scratch::new();
        assert_eq!(game.fields(&format!("new {options}"), "{pattern}"), pattern);
        assert!(!game.text("show").contains("not listed here"));
        game.refused("guess ʼ", "invalid_guess");
        let solve = Run::of(game.command("solve --format {status}").arg(attempt), "");
        assert_eq!(solve.ok(), "won\n");
    }
    Scratch::new().refused("new --word ʼ", "invalid_word");
}

#[test]
fn a_full_width_latin_letter_is_that_letter() {
    let game = Scratch::after(&["new --word ｏtter"]);
    assert_eq!(game.fields("guess ｔ", "{pattern} {guessed}"), "_TT__ T");
    assert_eq!(game.fields("guess ＯＴＴＥＲ", "{status} {word}"), "won OTTER");
}

#[test]
fn with_no_game_the_rules_have_the_lives_that_new_would_use() {
    for (options, lives) in [("--style full", "10"), ("--lives 4", "4"), ("--difficulty hard", "6")]
    {
        let game = Scratch::after(&[&format!("set {options}")]);
        assert_eq!([game.fields("rules", "{lives}"), game.fields("new", "{lives}")], [lives; 2]);
    }
}
