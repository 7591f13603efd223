//! Tests editing keys, pasted text and command words at the guess prompt and the secret prompt, on
//! a pseudo-terminal.

use std::time::Duration;
use std::{fs, thread};

use crate::harness::{Scratch, assert_has, project};
use crate::signals::in_bash;
use crate::terminal::{ANY_PROMPT, Terminal};
use crate::vocabulary::LANGUAGES;

const LEFT: &str = "\x1b[D";
const HOME: &str = "\x1b[H";
const END: &str = "\x1b[F";
const DELETE: &str = "\x1b[3~";
const BACKSPACE: &str = "\x7f";

/// Wraps `text` in the markers that a terminal sends around pasted text.
fn pasted(text: &str) -> String {
    format!("\x1b[200~{text}\x1b[201~")
}

#[test]
fn the_editing_keys_work_at_both_prompts() {
    let game = Scratch::after(&["new --word a", "give-up"]);
    let mut terminal = Terminal::open(game.command("play --word -"));
    terminal.answer("not show): ", &format!("tex{BACKSPACE}{HOME}ot{END}r"));
    terminal.answer("Your guess: ", &format!("x{LEFT}{DELETE}t"));
    terminal.wait_for("two T's");
    terminal.answer("Your guess: ", &format!("tter{HOME}o"));
    terminal.wait_for("You won!");
    assert_eq!(game.fields("show", "{guessed}"), "T OTTER");
}

#[test]
fn each_round_asks_for_its_secret_and_lines_typed_ahead_are_kept() {
    let game = Scratch::new();
    let mut terminal = Terminal::open(game.command("play --word - --language fi --clue first"));
    terminal.answer("not show): ", "ox\nn\no\nx\ny\n42\ny\nheron\n\nh\nquit");
    let screen = terminal.rest();
    assert_has(&screen, &["You won!", "it has no letter", "*****", "Goodbye"]);
    assert!(!screen.contains("heron"), "{screen}");
    assert_eq!(game.fields("show", "{game} {pattern} [{clue}]"), "2 H____ []");
}

#[test]
fn later_rounds_ask_for_a_clue_only_if_the_first_had_one() {
    let game = Scratch::new();
    let mut terminal = Terminal::open(game.command("play --word - --clue first"));
    terminal.answer("not show): ", "a\nn\na\ny\nb");
    assert_has(&terminal.answer("(Enter for none): ", &"x".repeat(201)), &["Clue: first"]);
    assert_has(&terminal.answer("over the limit", "quit\nb\ny\nc\n\nc\nn"), &["xxx"]);
    terminal.rest();
    assert_eq!(game.fields("history", "{word} [{clue}]"), "A [first]\nB [quit]\nC []");

    let mut terminal = Terminal::open(game.command("play --word -"));
    terminal.answer("not show): ", "a\na\ny\nb\nb\nn");
    assert!(!terminal.rest().contains("Clue"));
}

#[test]
fn yank_and_history_keys_cannot_recall_the_secret_at_a_later_prompt() {
    let game = Scratch::after(&["new --word a", "give-up"]);
    let mut terminal = Terminal::open(game.command("play --word -"));
    let [ctrl_u, ctrl_y, up] = ["\x15", "\x19", "\x1b[A"];
    terminal.answer("not show): ", &format!("otter{ctrl_u}otter"));
    terminal.answer("Your guess: ", &format!("{ctrl_y}{up}quit"));
    let screen = terminal.rest();
    assert!(screen.contains("Goodbye") && !screen.contains("otter"), "{screen}");
}

#[test]
fn a_multiline_paste_is_rejected_and_never_reaches_the_shell() {
    let game = Scratch::after(&["new --word ox"]);
    let mut terminal = Terminal::open(game.command("play"));
    terminal.answer("Your guess: ", &pasted("a\nb"));
    terminal.answer("several lines", &pasted("o\n"));
    terminal.wait_for("one O");
    assert_eq!(game.fields("show", "{guessed}"), "O");

    let mut terminal = in_bash(&game, "hangman new --word -; echo over; read line; echo [$line]");
    terminal.answer("not show): ", &pasted(&"otter\n".repeat(190)));
    assert_has(&terminal.answer("over", "mine"), &["it has several lines"]);
    assert_has(&terminal.rest(), &["[mine]"]);
    assert_eq!(game.fields("show", "{game}"), "1");
}

#[test]
fn input_that_is_not_text_is_rejected_when_there_is_no_line_editor() {
    // The byte 0xF1 is a Latin-1 `ñ`, which is not valid UTF-8. The second case is an arrow key,
    // which arrives as an escape sequence.
    for (keys, cause) in [(&b"solve a\xF1o\n"[..], "not UTF-8"), (b"x\x1b[D\n", "not a letter")] {
        let game = Scratch::after(&["new --word ox"]);
        for (line, prompt, refusal) in [
            ("play", "Your guess: ", cause),
            ("new --word -", "not show): ", "cannot be the secret"),
        ] {
            let mut command = game.command(line);
            command.env("TERM", "dumb");
            let mut terminal = Terminal::open(command);
            terminal.wait_for(prompt);
            terminal.press(keys);
            terminal.wait_for(refusal);
        }
        assert_eq!(game.fields("show", "{game} [{guessed}]"), "1 []");
    }
}

/// The byte 0xFC is `ü` on a Latin-1 terminal.
#[test]
fn no_part_of_a_line_that_is_not_utf8_is_played_or_reaches_the_shell() {
    let game = Scratch::after(&["new --word ox"]);
    let mut terminal = Terminal::open(game.command("play"));
    terminal.wait_for("Your guess: ");
    terminal.press(b"solve gr\xFC");
    terminal.answer("Press Enter. ", "n");
    assert_has(&terminal.answer("Your guess: ", "quit"), &["Nothing was played"]);

    let mut terminal = in_bash(&game, "hangman new --word -; echo over; read line; echo [$line]");
    terminal.wait_for("not show): ");
    terminal.press(b"k\xFC");
    terminal.wait_for("Press Enter. ");
    terminal.press(b"hlt\xFC");
    let screen = terminal.answer("Press Enter. ", "re") + &terminal.answer("over", "mine");
    assert!(screen.contains("not UTF-8 text") && !screen.contains("hlt"), "{screen}");
    assert_has(&terminal.rest(), &["[mine]"]);

    assert_has(&in_bash(&game, r"hangman solve $'a\xFCb'").rest(), &["not UTF-8"]);
    assert_eq!(game.fields("show", "{game} [{guessed}]"), "1 []");
}

#[test]
fn a_lone_escape_does_not_swallow_the_next_key() {
    let game = Scratch::new();
    for (keys, status) in [(&b"bra\n"[..], "status 0"), (b"\x03", "status 130")] {
        let mut terminal = in_bash(&game, "trap : INT; hangman new --word -; echo status $?");
        terminal.wait_for("not show): ");
        terminal.press(b"ze\x1b");
        terminal.wait_for("**");
        // Only a pause distinguishes Esc followed by a key from that key with Alt.
        thread::sleep(Duration::from_millis(750));
        terminal.press(keys);
        assert_has(&terminal.rest(), &[status]);
    }
    assert_eq!(game.fields("give-up", "{word}"), "ZEBRA");
}

/// The host is the voice that answers the player. Its message file defines its command words.
#[test]
fn each_locale_lists_and_accepts_its_own_command_words() {
    for code in ["en", "de", "es", "fr", "it", "nl", "pl", "pt", "ru", "sv", "tr", "uk"] {
        let file = fs::read_to_string(project(&format!("src/output/messages/{code}.ftl"))).unwrap();
        let verb = |name: &str| {
            let key = format!("verb-{name} = ");
            file.lines().find_map(|line| line.strip_prefix(&key)).unwrap().to_owned()
        };
        let game = Scratch::after(&["new --word otter"]);
        let mut terminal = Terminal::open(game.command(&format!("play --locale {code}")));
        terminal.wait_for(ANY_PROMPT);
        let mut answer_to = |line: &str| {
            terminal.0.send_line(line).unwrap();
            terminal.wait_for(ANY_PROMPT)
        };
        let help = answer_to(&verb("help"));
        for name in ["give-up", "help", "hint", "quit", "rules", "show", "solve"] {
            assert_has(&help, &[&verb(name)]);
        }
        assert_has(&answer_to(&verb("show")), &["_ _ _ _ _"]);
        assert_has(&answer_to(&verb("hint")), &["_ _ _ _ _"]);
        assert_has(&answer_to(&verb("rules")), &["(_)"]);
        answer_to("");
        answer_to(&format!("{} heron", verb("solve")));
        // In English, `give-up` is the command itself, which does not ask for confirmation. Type it
        // with a space instead, so that every language asks.
        let give_up = verb("give-up").replace('-', " ");
        for line in [&*give_up, ""] {
            answer_to(line);
        }
        assert_eq!(game.fields("show", "{status} {guessed}"), "playing HERON", "{code}");
        for line in [&*give_up, "y"] {
            answer_to(line);
        }
        assert_eq!(game.fields("show", "{status}"), "lost", "{code}");
        terminal.0.send_line(&verb("quit").to_uppercase()).unwrap();
        terminal.rest();
    }
}

#[test]
fn the_summary_of_moves_fits_on_one_line_in_every_language() {
    for language in LANGUAGES {
        let output = Scratch::new().pipe(&format!("play --locale {language}"), "").ok();
        assert_has(output.lines().nth(2).unwrap(), &["solve", "give-up", "quit"]);
    }
}
