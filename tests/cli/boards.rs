//! What people see, in each style.

use std::fs;

use crate::harness::{Run, Scratch, assert_has, project};

const BODY: &str =
    "XXXXXXX\nX     X\nX    ---\nX   (. .)\nX    ---\nX     X\nX     X\nX     X\nX     X\nX\nX\nX";
const LETTERS: &str = "Available letters:\n  B C D   F G H I J K L M   O P   R S T U V W X Y";

fn calendar() -> Scratch {
    Scratch::after(&["new --word calendar", "guess a", "guess z", "guess e", "guess q"])
}

#[test]
fn each_style_has_its_board() {
    let game = calendar();
    assert_eq!(
        game.text("guess n"),
        format!(
            "Yes: one N.\n\n{BODY}\n\n{LETTERS}\n\n_ A _ E N _ A _\n\nWrong: Z Q    Lives: 8 of 10\n"
        )
    );
    assert_eq!(
        game.text("show --style classic --color always"),
        format!("{BODY}\n\n{LETTERS}\n\n-A-EN-A-\n")
    );
    assert_eq!(
        game.text("guess x --style plain"),
        "Sorry, no X.\n\nThe word reads: blank, A, blank, E, N, blank, A, blank.\nWrong guesses: Z, Q, X.\n\
         You have 7 of 10 lives left.\n"
    );
    assert_has(&game.text("show --style plain"), &["left.\nAvailable letters: B, C, D, F, G, H,"]);
}

#[test]
fn the_last_board_tells_the_whole_story() {
    let game = calendar();
    assert_eq!(
        game.text("solve calendar"),
        format!(
            "Yes, that's it!\n\n{BODY}\n\nC A L E N D A R\n\nWrong: Z Q    Lives: 8 of 10\n\
             You won! Game over. The word was CALENDAR.\nYou made 5 guesses: A, Z, E, Q, CALENDAR.\n\
             Start another game with `hangman new`.\n"
        )
    );
    assert_has(&Scratch::after(&["new --word go!"]).text("give-up"), &["The word was GO!\n"]);
    for style in ["full", "classic", "plain", "flower"] {
        let board = calendar().text(&format!("give-up --style {style}"));
        assert_has(&board, &["You lost. Game over.", "CALENDAR", "A, Z, E, Q", "hangman new"]);
    }
}

#[test]
fn each_miss_names_and_draws_its_part() {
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

    let board = Scratch::after(&["new --word z --lives 1"]).text("guess a");
    let lines: Vec<_> = board.lines().take_while(|line| !line.is_empty()).collect();
    assert!(
        lines.len() == 6 && lines.iter().zip(parts).all(|(line, part)| line.contains(part)),
        "{board}"
    );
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
fn the_letters_on_offer_come_from_the_list() {
    let game = Scratch::new();
    assert_has(&game.text("new --word øl"), &["X Y Z\n", "needs letters that are not on offer"]);
    game.write("danish.txt", "øl\ncafé");
    assert_has(&game.text("new --list danish.txt --min-length 3"), &["X Y Z Ø\n\n_ _ _ _\n"]);
    game.write("russian.txt", "йод\nдом");
    assert_eq!(game.fields("new --list russian.txt", "{available}"), "Д Й М О");
}

#[test]
fn the_rules_follow_the_game_and_the_style() {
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
fn colour_adds_nothing_but_colour() {
    let game = calendar();
    let coloured = Run::of(game.command("guess a --color always").env("NO_COLOR", "1"), "").ok();
    assert!(coloured.contains('\x1b'));
    assert_eq!(anstream::adapter::strip_str(&coloured).to_string(), game.text("guess a"));
}

#[test]
fn control_characters_and_braces_stay_harmless_text() {
    let game = Scratch::new();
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
fn the_note_on_other_letters_goes_once_they_are_found() {
    let game = Scratch::after(&["new --word søn"]);
    assert_has(&game.text("guess s"), &["not on offer"]);
    assert!(!game.text("guess ø").contains("not on offer"));
}

#[test]
fn a_plain_hit_says_its_places() {
    let game = Scratch::after(&["new --word 'sea otter'"]);
    assert_has(&game.text("guess t --style plain"), &["Yes: two T's. They are in places 6, 7.\n"]);
    assert_has(&game.fields("guess s --style plain", "{message}"), &["It is in place 1."]);
}

#[test]
fn the_flower_loses_a_petal_for_each_life_and_nothing_speaks_of_a_gallows() {
    for (lives, petals) in [(3, 3), (10, 10), (20, 10)] {
        let game = Scratch::new();
        let mut said = game.text(&format!("new --word z --lives {lives} --style flower"));
        assert_eq!(said.matches("(@)").count(), petals);
        let mut left = petals;
        for letter in ('a'..).take(lives) {
            assert!(left > 0, "the last petal fell before the last life");
            let board = game.text(&format!("guess {letter} --style flower"));
            left -= usize::from(board.contains("A petal falls."));
            assert_eq!(board.matches("(@)").count(), left);
            assert_has(&board, &["Wrong: ", "Lives: "]);
            said += &board;
        }
        assert_eq!(left, 0);
        for line in ["rules", "share", "play"] {
            said += &game.text(&format!("{line} --style flower"));
        }
        let said = said.replace("hangman ", "").to_lowercase();
        for word in ["hang", "h a n g", "gallows", "figure", "head", "xxx"] {
            assert!(!said.contains(word), "{word} in {said}");
        }
    }
}
