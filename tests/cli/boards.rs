//! Tests the text of the board in each style.

use std::fs;

use crate::harness::{Run, Scratch, assert_has, project};

/// The gallows after two misses, with the head and the body drawn.
const BODY: &str =
    "XXXXXXX\nX     X\nX    ---\nX   (. .)\nX    ---\nX     X\nX     X\nX     X\nX     X\nX\nX\nX";
const LETTERS: &str = "Available letters:\n  B C D   F G H I J K L M   O P   R S T U V W X Y";

/// Returns one of the pictures in `src/output/board`.
fn picture(name: &str) -> String {
    let path = project(&format!("src/output/board/{name}.txt"));
    fs::read_to_string(path).unwrap().trim_end().to_owned()
}

/// Returns a game of CALENDAR with two hits and two misses.
fn calendar_game() -> Scratch {
    Scratch::after(&["new --word calendar", "guess a", "guess z", "guess e", "guess q"])
}

#[test]
fn each_style_draws_the_expected_board() {
    let game = calendar_game();
    assert_eq!(
        game.text("guess n"),
        format!(
            "Yes: one N.\n\n{BODY}\n\n{LETTERS}\n\n_ A _ E N _ A _\n\n\
             Wrong: Z Q    Lives: 8 of 10\n"
        )
    );
    assert_eq!(
        game.text("show --style classic --color always"),
        format!("{BODY}\n\n{LETTERS}\n\n-A-EN-A-\n")
    );
    assert_eq!(
        game.text("guess x --style plain"),
        "Sorry, no X.\n\nThe word reads: blank, A, blank, E, N, blank, A, blank.\n\
         Wrong guesses: Z, Q, X.\n\
         You have 7 of 10 lives left.\n"
    );
    assert_has(&game.text("show --style plain"), &["left.\nAvailable letters: B, C, D, F, G, H,"]);
}

#[test]
fn the_final_board_shows_the_result_the_word_and_the_guesses() {
    let game = calendar_game();
    assert_eq!(
        game.text("solve calendar"),
        format!(
            "Yes, that's it!\n\n{}\n\nC A L E N D A R\n\nWrong: Z Q    Lives: 8 of 10\n\
             You won! The word was CALENDAR.\n\
             You made 5 guesses: A, Z, E, Q, CALENDAR.\n\
             Start another game with `hangman new`.\n",
            picture("won-gallows")
        )
    );
    assert_has(&Scratch::after(&["new --word go!"]).text("give-up"), &["The word was GO!\n"]);
    for style in ["full", "classic", "plain", "flower"] {
        let board = calendar_game().text(&format!("give-up --style {style}"));
        assert_has(&board, &["You lost.", "CALENDAR", "A, Z, E, Q", "hangman new"]);
    }
}

#[test]
fn each_miss_names_and_draws_the_next_part_of_the_figure() {
    let drawings = fs::read_to_string(project("src/output/board/gallows.txt")).unwrap();
    let game = Scratch::after(&["new --word z"]);
    let mut parts = Vec::new();
    for (letter, block) in ('a'..).zip(drawings.split("\n\n").skip(1)) {
        let (title, drawing) = block.split_once('\n').unwrap();
        let part = title.split_once(": ").unwrap().1;
        assert_has(
            &game.text(&format!("guess {letter}")),
            &[&format!("{part}.\n\n{}\n\n", drawing.trim_end())],
        );
        parts.push(part);
    }
    assert_eq!((parts.len(), game.fields("show", "{status}").as_str()), (10, "lost"));

    // With only one life, a single miss draws several parts, and the message names each of them.
    let board = Scratch::after(&["new --word z --lives 1"]).text("guess a");
    assert_has(&board.replace('\n', " "), &parts[..6]);
    assert!(board.lines().count() < 24, "{board}");
}

#[test]
fn long_text_wraps_within_80_columns() {
    let phrase = "the quick brown fox jumps over the lazy dog and the well-fed cat";
    for secret in [phrase, &"a".repeat(100)] {
        let game = Scratch::after(&[&format!(
            "new --word '{secret}' --clue '{}'",
            "long clue ".repeat(20)
        )]);
        for style in ["full", "classic", "plain", "flower"] {
            let board = game.text(&format!("rules --style {style}"));
            assert!(board.lines().all(|line| line.len() <= 80 && !line.ends_with(' ')), "{board}");
        }
    }
    let game = Scratch::after(&[&format!("new --word '{phrase}'"), "guess e"]);
    assert_has(
        &game.text("show"),
        &["\n_ _ E   _ _ _ _ _   ", "_ _ E   _ _ _ _\n_ _ _   _ _ _   _ _ E   "],
    );
    assert_has(&game.text("show --style classic"), &["\n__E _____ ", " _E__-_E_ ___\n"]);
}

#[test]
fn the_available_letters_come_from_the_list() {
    let game = Scratch::new();
    assert_has(&game.text("new --word øl"), &["X Y Z\n", "has letters that are not listed here"]);
    game.write("danish.txt", "øl\ncafé");
    assert_has(&game.text("new --list danish.txt --min-length 3"), &["X Y Z Ø\n\n_ _ _ _\n"]);
    game.write("russian.txt", "йод\nдом");
    assert_eq!(game.fields("new --list russian.txt", "{available}"), "Д Й М О");
}

#[test]
fn the_rules_text_matches_the_current_game_and_style() {
    let game = Scratch::new();
    assert_has(
        &game.text("rules"),
        &["I think of a word", "blank", "part", "10 wrong guesses", "hangman guess e"],
    );
    assert_eq!(game.files(), []);
    game.text("new --word otter --lives 3");
    assert_has(&game.text("rules"), &["Lives: 3 of 3", "3 wrong guesses"]);
    assert_eq!(game.json("rules")["lives"], 3);
    let plain = game.text("rules --style plain").replace("hangman", "");
    assert!(!["hang", "gallows", "figure"].iter().any(|word| plain.contains(word)), "{plain}");
}

#[test]
fn coloured_output_has_the_same_text_as_uncoloured_output() {
    let game = calendar_game();
    let coloured = Run::of(game.command("guess a --color always").env("NO_COLOR", "1"), "").ok();
    assert!(coloured.contains('\x1b'));
    assert_eq!(anstream::adapter::strip_str(&coloured).to_string(), game.text("guess a"));
}

#[test]
fn control_characters_are_escaped_and_braces_are_not_expanded() {
    let game = Scratch::new();
    // The clue contains an escape sequence that clears the screen, a template field, a C1 control,
    // a right-to-left override and DEL.
    let clue = "\x1b[2J{word}\u{9b}\u{202e}\x7f";
    let escaped = r"\u001b[2J{word}\u009b\u202e\u007f";
    assert_has(
        &game.text(&format!("new --word otter --clue {clue}")),
        &[&format!("Clue: {escaped}\n")],
    );
    assert_eq!(game.fields("show", "{clue}"), escaped);
    assert_has(&game.text("show --json"), &[escaped]);
    assert_eq!(game.json("show")["clue"], clue);
    for line in [
        "",
        "new --list",
        "new --list ./",
        "new --lives",
        "new --word",
        "show --state",
        "show --style",
    ] {
        let run = game.run(&format!("{line} {clue}").replace("./ ", "./"));
        assert!(
            run.status != Some(0) && !run.stderr.contains(['\x1b', '\u{9b}', '\u{202e}']),
            "{run:?}"
        );
    }
}

#[test]
fn the_note_about_unavailable_letters_disappears_once_they_are_found() {
    let game = Scratch::after(&["new --word søn"]);
    assert_has(&game.text("guess s"), &["not listed here"]);
    assert!(!game.text("guess ø").contains("not listed here"));
}

#[test]
fn the_plain_style_reports_the_positions_of_a_hit() {
    let game = Scratch::new();
    assert_has(
        &game.text("new --word 'sea otter' --style plain"),
        &["phrase of 8 letters. Letters in each word: 3, 5.", "reads: 3 blanks, space, 5 blanks."],
    );
    assert_has(
        &game.text("guess t --style plain"),
        &["Yes: two T's. They are in positions 5, 6.\n", "space, blank, T, T, 2 blanks."],
    );
    assert_has(&game.fields("guess s --style plain", "{message}"), &["It is in position 1."]);
}

#[test]
fn the_plain_style_names_a_slash_and_does_not_count_it() {
    let game = Scratch::after(&["new --word AC/DC"]);
    assert_has(
        &game.text("guess c --style plain"),
        &["positions 2, 4.", "The word reads: blank, C, slash, blank, C."],
    );
}

#[test]
fn the_flower_style_loses_petals_with_lives_and_never_mentions_hanging() {
    for (lives, petals) in [(3, 3), (10, 10), (20, 10)] {
        let game = Scratch::new();
        let mut output = game.text(&format!("new --word z --lives {lives} --style flower"));
        assert_eq!(output.matches("(@)").count(), petals);
        let mut petals_left = petals;
        for letter in ('a'..).take(lives) {
            assert!(petals_left > 0, "the last petal fell before the last life");
            let board = game.text(&format!("guess {letter} --style flower"));
            petals_left -= usize::from(board.contains("A petal falls."));
            assert_eq!(board.matches("(@)").count(), petals_left);
            assert_has(&board, &["Wrong: ", "Lives: "]);
            output += &board;
        }
        assert_eq!(petals_left, 0);
        for line in ["rules", "share", "play"] {
            output += &game.text(&format!("{line} --style flower"));
        }
        let output = output.replace("hangman ", "").to_lowercase();
        for word in ["hang", "h a n g", "gallows", "figure", "head", "xxx"] {
            assert!(!output.contains(word), "{word} in {output}");
        }
    }
}

#[test]
fn a_win_has_its_own_picture_except_in_the_classic_style() {
    let game = calendar_game();
    game.text("solve calendar");
    let flower = game.text("show --style flower");
    assert!(flower.starts_with(&picture("won-flower")), "{flower}");
    assert_eq!(flower.matches("(@)").count(), 10);
    assert!(game.text("show --style classic").starts_with(BODY));
    for style in ["full", "flower"] {
        let coloured = game.text(&format!("show --style {style} --color always"));
        let text = anstream::adapter::strip_str(&coloured).to_string();
        assert_eq!(text, game.text(&format!("show --style {style}")));
    }
}

#[test]
fn the_result_counts_wins_in_a_row_from_the_second() {
    let game = Scratch::new();
    for (last_move, ending) in [
        ("guess a", "was A."),
        ("guess a", "was A. That makes 2 wins in a row!"),
        ("guess a", "was A. That makes 3 wins in a row!"),
        ("give-up", "was A."),
        ("guess a", "was A."),
    ] {
        game.text("new --word a");
        let message = game.fields(last_move, "{message}");
        assert!(message.ends_with(ending), "{message}");
    }
}

/// Returns the line of the secret in colour, with `[` and `]` around each highlighted letter.
fn highlights(game: &Scratch, line: &str) -> String {
    let board = game.text(&format!("{line} --color always"));
    let marked = board.replace("\x1b[4m", "[").replace("\x1b[0m\x1b[1m", "]");
    let text = anstream::adapter::strip_str(&marked).to_string();
    text.lines().skip_while(|line| !line.starts_with("Clue")).nth(1).unwrap().to_owned()
}

#[test]
fn colour_highlights_the_letters_that_a_hit_revealed_or_a_loss_missed() {
    let start = || Scratch::after(&["new --word été-là --clue x", "guess l"]);
    let game = start();
    assert_eq!(highlights(&game, "guess e"), "[É] _ [É] - L _");
    assert_eq!(highlights(&game, "guess e"), "É _ É - L _");
    assert_eq!(highlights(&game, "solve etela"), "É [T] É - L [À]");
    assert_eq!(highlights(&game, "show"), "É T É - L À");

    let game = start();
    assert_eq!(highlights(&game, "give-up"), "[É] [T] [É] - L [À]");
    assert_has(&game.text("show"), &["\n_ _ _ - L _\n"]);
    assert_has(
        &game.fields("show --color always", "{pattern} {board}"),
        &["___-L_", "_ _ _ - L _"],
    );
}

#[test]
fn highlighting_does_not_change_where_a_long_secret_wraps() {
    let secret = "the quick brown fox jumps over the lazy dog and the well-fed cat";
    let new = format!("new --word '{secret}'");
    let coloured = Scratch::after(&[&new]).text("guess e --color always");
    let plain = Scratch::after(&[&new]).text("guess e");
    assert_eq!(anstream::adapter::strip_str(&coloured).to_string(), plain);
}

#[test]
fn the_ending_leaves_out_a_dictionary_entry_that_only_repeats_the_word() {
    let game = Scratch::after(&["new --word leer --language es"]);
    assert!(game.fields("give-up --locale es", "{message}").ends_with("era LEER."));
    assert_has(&game.text("show"), &["was LEER.\nleer: to read\n"]);
}

#[test]
fn clicolor_force_colours_piped_text_unless_colour_is_turned_off() {
    let game = calendar_game();
    for (line, no_color, is_coloured) in [
        ("show", "", true),
        ("show", "1", false),
        ("show --color never", "", false),
        ("show --format {board}", "", false),
    ] {
        let variables = [("CLICOLOR_FORCE", "1"), ("NO_COLOR", no_color)];
        let output = Run::of(game.command(line).envs(variables), "").ok();
        assert_eq!(output.contains('\x1b'), is_coloured, "{line}");
    }
}
