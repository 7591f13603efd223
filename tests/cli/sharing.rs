//! Tests shared results and challenge codes.

use serde_json::json;

use crate::harness::{Run, Scratch, assert_has};

#[test]
fn control_characters_in_a_clue_are_escaped_in_the_history_and_kept_in_a_code() {
    let clue = "\x1b[2J{word}\u{202e}";
    let game = Scratch::after(&[&format!("new --word ox --clue {clue}"), "give-up", "new"]);
    assert_has(&game.text("history"), &[r"\u001b[2J{word}\u202e"]);
    assert_eq!(game.fields("history", "{clue}"), r"\u001b[2J{word}\u202e");
    assert_eq!(game.json(&format!("new --code {}", game.fields("share", "{code}")))["clue"], clue);
}

#[test]
fn share_shows_the_last_result_without_its_letters() {
    let game = Scratch::new();
    game.refused("share", "no_game");
    game.text("new --word otter --clue swims --lives 6");
    game.refused("share", "no_game");
    for line in ["guess t", "guess z", "solve otter", "new"] {
        game.text(line);
    }
    let text = format!(
        "Hangman: won with 1 wrong guess (6 lives)\n🟩⬛🟩\n\
         Try the same word: hangman new --code {OTTER_CODE}"
    );
    assert_eq!(game.json("share"), json!({"text": text, "code": OTTER_CODE, "day": null}));
    assert_eq!(game.text("share"), text + "\n");
    assert_has(
        &game.text("share --style plain"),
        &["won with 1 wrong guess (6 lives)\nhit, miss, hit\nTry"],
    );
}

#[test]
fn an_evil_game_is_shared_as_an_ordinary_one_with_its_last_word() {
    let game = Scratch::after(&["new --evil --list animals", "guess e", "guess a"]);
    let word = game.fields("give-up", "{word}");
    game.text(&format!("new --code {}", game.fields("share", "{code}")));
    assert_eq!(game.fields(&format!("solve {word}"), "{status}"), "won");
}

/// The challenge code for the word OTTER, with the clue "swims" and 6 lives.
const OTTER_CODE: &str = "AEDAACKPKRKEKUQJON3WS3LTBLX66M4K";

/// These codes were built from the layout in the manual, independently of the program. Every future
/// version must accept them.
#[test]
fn challenge_codes_are_written_and_read_in_the_documented_layout() {
    for (options, code, expected) in [
        ("--word calendar", "AEFAACKDIFGEKTSEIFJASCR4MXSM2", "CALENDAR||10|"),
        ("--word otter --clue swims --lives 6", OTTER_CODE, "OTTER|swims|6|"),
        (
            "--word Straße --language de --strict-accents",
            "AEFACZDFBFJVIUSB4G5J4RIJBKUHCJ6P",
            "STRAẞE||10|german",
        ),
    ] {
        let game = Scratch::new();
        assert_eq!(game.fields(&format!("share {options}"), "{code}"), code);
        assert_eq!(game.files(), []);
        let variables =
            [("HANGMAN_LIVES", "3"), ("HANGMAN_LANGUAGE", "es"), ("HANGMAN_LIST", "french")];
        Run::of(game.command(&format!("new --code {code}")).envs(variables), "").ok();
        assert_eq!(game.fields("give-up", "{word}|{clue}|{lives}|{language}"), expected);
        assert_eq!(game.fields("share", "{code}"), code);
    }
    assert_has(
        &Scratch::new().pipe("share --word -", "calendar\n").ok(),
        &["--code AEFAACKDIFGEKTSEIFJASCR4MXSM2\n"],
    );
}

#[test]
fn a_code_with_no_language_ignores_the_language_of_the_list() {
    let game = Scratch::after(&[&format!("new --code {OTTER_CODE} --list german")]);
    assert_eq!(game.fields("guess ö", "{pattern} [{language}]"), "O____ []");
}

#[test]
fn invalid_codes_and_options_that_conflict_with_a_code_are_rejected() {
    let game = Scratch::after(&["new"]);
    // The first nine codes have a correct checksum but an invalid field: the lives, a flag, the
    // language, the word, the terminator or the version. The rest are truncated or are not codes.
    for code in [
        "AEAAACKPLAEQUNCX3CZA",
        "AENQACKPLAEQUUMOCCDA",
        "AEFAECKPLAEQVXPPE33Q",
        "AEFAA6DYBFHVQCIKHRHZ64Y",
        "AEFAACJUGIEQU2KZ52LQ",
        "AEFAACKPDNMASCSJXZ73I",
        "AEFAACKPLAEZP4A5EM",
        "AEFAACKPLAFA56KMTE",
        "AAFAACKPLAEQUXENQ5RA",
        &OTTER_CODE[..20],
        "''",
        "é",
    ] {
        assert_has(&game.refused(&format!("new --code {code}"), "invalid_word"), &["mistyped"]);
    }
    assert_has(&game.refused("new --code AIFAA6GYARVU6", "invalid_word"), &["newer"]);
    let conflicting_options = "--lives 3|--clue a|--no-clue|--evil|--seed 1|--word a|--daily\
        |--language es|--strict-accents|--min-length 1|--max-length 9|--difficulty easy";
    for option in conflicting_options.split('|') {
        game.refused(&format!("new --code {OTTER_CODE} {option}"), "usage");
    }
    game.refused("share --lives 3", "usage");
    game.refused("share --word 42", "invalid_word");
    assert_eq!(
        game.fields(&format!("new --code {OTTER_CODE} --list food --resume --force"), "{dealt}"),
        "false"
    );
}

#[test]
fn a_shared_result_names_its_language_and_its_code_is_read_in_either_case() {
    let game = Scratch::after(&["new --word año --language es --lives 1", "give-up"]);
    assert_has(&game.text("share").to_lowercase(), &["(1 life, spanish)"]);
    game.text(&format!("new --code {}", OTTER_CODE.to_lowercase()));
    assert_eq!(game.fields("give-up", "{word}"), "OTTER");
}

#[test]
#[cfg(unix)]
fn sharing_todays_word_invites_the_friend_to_their_own_daily_game() {
    for (options, list) in [("", "all"), ("--language tr", "turkish"), ("--list Food", "food")] {
        let me = Scratch::after(&[&format!("new --daily {options}")]);
        let word = me.fields("give-up", "{word}");
        let text = me.text("share");
        let command = text.lines().last().unwrap().strip_prefix("Play the daily word: ").unwrap();
        assert_eq!(command, format!("hangman play --daily --list {list}"));

        let friend = Scratch::after(&["set --list german-animals"]);
        friend.bash(&format!("echo \"solve {word}\" | {command}")).ok();
        assert_eq!(friend.fields("stats", "{daily_streak}"), "1");
        friend.text(&format!("new --code {}", me.fields("share", "{code}")));
        assert_eq!(friend.fields("give-up", "{word}"), word);
    }
}

#[test]
fn a_daily_word_that_a_friend_would_not_get_is_shared_as_a_code() {
    let game = Scratch::new();
    game.write("animals", "zzz");
    game.text("new --daily --list ./animals");
    game.text("give-up");
    assert_has(&game.text("share"), &["hangman new --code"]);
}

#[test]
fn a_shared_result_tells_giving_up_from_losing() {
    for (last_move, result) in
        [("give-up", "gave up with 1 wrong guess "), ("guess b", "lost with 2")]
    {
        let game = Scratch::after(&["new --word ox --lives 2", "guess a", last_move]);
        assert_has(&game.text("share"), &[result]);
        game.text("new");
        assert_has(&game.text("share"), &[result]);
    }
}
