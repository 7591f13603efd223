//! Tests `hangman hint`: the letter that it suggests, and how hints are counted.

use data_encoding::BASE64;

use crate::harness::{Scratch, assert_has};
use crate::limits::nth_word;
#[cfg(unix)]
use crate::signals::in_bash;

/// Returns the fields `letter` and `candidates` of the first hint in a game dealt with `options`.
fn first_hint(options: &str, locale: &str) -> (String, String) {
    let game = Scratch::after(&[&format!("new {options}")]);
    let fields = game.fields(&format!("hint --locale {locale}"), "{letter} {candidates}");
    let (letter, candidates) = fields.split_once(' ').unwrap();
    (letter.to_owned(), candidates.to_owned())
}

/// With a theme as the clue, the hint must be the same as if the list had only that theme.
#[test]
fn the_hint_weighs_only_the_theme_on_the_board_but_counts_every_word() {
    for (list, theme_prefix) in [("all", ""), ("english-all", "english-")] {
        let mut changed_by_clue = 0;
        for seed in 0..12 {
            let deal = format!("--list {list} --seed {seed}");
            let game = Scratch::after(&[&format!("new {deal}")]);
            let theme = game.fields("show", "{clue}").replace("a hard word", "hard");
            let word = game.fields("give-up", "{word}");
            if theme.is_empty() {
                continue;
            }
            let only_theme =
                format!("--list {theme_prefix}{} --word '{word}'", theme.replace(' ', "-"));
            let (letter, candidates) = first_hint(&deal, "en");
            let without_clue = first_hint(&format!("{deal} --no-clue"), "en");
            assert_eq!(letter, first_hint(&only_theme, "en").0, "{word}");
            assert_eq!(letter, first_hint(&deal, "pl").0, "{word}");
            assert_eq!(candidates, without_clue.1, "{word}");
            changed_by_clue += usize::from(letter != without_clue.0);
        }
        assert!(changed_by_clue >= 2, "{list}");
    }
}

#[test]
fn a_clue_of_ones_own_is_not_taken_for_a_theme() {
    for word in ["piano", "violin", "drum", "trumpet"] {
        let with_clue = first_hint(&format!("--word {word} --clue animals"), "en");
        assert_eq!(with_clue, first_hint(&format!("--word {word}"), "en"));
    }
}

#[test]
fn the_message_counts_the_words_that_the_hint_considered() {
    let themed = Scratch::after(&["new --seed 1"]);
    let (theme, hint) = (themed.fields("show", "{clue}"), themed.json("hint"));
    let word = themed.fields("give-up", "{word}");
    let alone = Scratch::after(&[&format!("new --list {theme} --word {word}")]).json("hint");
    assert_eq!(hint["message"], alone["message"]);
    assert!(hint["candidates"].as_u64() > alone["candidates"].as_u64());
}

#[test]
fn each_board_with_a_hint_is_counted_once_and_shown() {
    let game = Scratch::after(&["new --word otter"]);
    for line in ["hint", "hint", "guess t", "guess t", "guess z", "hint"] {
        game.text(line);
    }
    game.pipe("play", "?\ne\nhint\n").ok();
    assert_has(&game.text("solve otter"), &["Lives: 9 of 10", "You used 3 hints."]);
    game.text("new");
    assert_eq!(game.fields("history", "{hints}"), "3");
    assert_has(&game.text("history"), &["OTTER  3 hints"]);
    assert!(game.text("history --csv").ends_with(",,3\r\n"));
    assert_has(&game.text("share"), &["(10 lives, 3 hints)", "🟩⬛🟩🟩\n💡💡💡\n"]);
}

#[test]
#[cfg(unix)]
fn a_hint_is_given_even_if_the_save_cannot_be_written() {
    let game = Scratch::after(&["new --word otter"]);
    let screen = in_bash(&game, "(ulimit -f 0; hangman hint); echo status $?").rest();
    assert_has(&screen, &["warning", "cannot write", "Try ", "status 0"]);
}

#[test]
#[cfg(unix)]
fn hints_that_race_with_guesses_lose_no_move() {
    for _ in 0..5 {
        let game = Scratch::after(&["new --word abcdefgh"]);
        let script = "for letter in a b c d e f; do \
            hangman hint & hangman hint & hangman guess $letter & done; wait";
        assert!(!in_bash(&game, script).rest().contains("warning"));
        assert_eq!(game.fields("give-up", "{pattern}"), "ABCDEF__");
        let hints: usize = game.fields("history", "{hints}").parse().unwrap();
        assert!((1..=7).contains(&hints), "{hints}");
    }
}

#[test]
fn a_hint_depends_on_the_list_and_not_on_the_secret() {
    let game = Scratch::new();
    game.write("words.txt", "cat\nbat\nhat\ndog\nhorse");
    for secret in ["cat", "dog", "zzz"] {
        game.text(&format!("new --list words.txt --word {secret}"));
        assert_eq!(game.text("hint"), "Try A: 4 words still fit.\n");
    }
    game.text("new --list words.txt --word zzzz");
    assert_eq!(
        game.text("hint"),
        "No listed word fits. Going by the letters on the board, try A.\n"
    );
    game.write("words.txt", "ая\nяя");
    game.text("new --list words.txt --word баба");
    assert_eq!(game.fields("hint", "{letter} {candidates}"), "Я 0");
}

#[test]
fn a_hint_for_an_unlisted_word_follows_the_spelling_of_known_words() {
    for (options, guesses, letter) in [
        ("--word qualm", "ualm", "Q"),
        ("--word 'keep squinting'", "kepsquint", "G"),
        ("--word Frechheit --language de", "frheit", "C"),
        ("--word ломать --language ru", "ломат", "Ь"),
        ("--word kaynamak --language tr", "kayn", "M"),
        // Finnish has no built-in words, so the hint can learn that Ö follows Y only from the list.
        ("--word lyöt --language fi --list words.txt", "lyt", "Ö"),
        // The list has no word of this length, but the hint learns from words of every length.
        ("--word lyötti --language fi --list words.txt", "lyti", "Ö"),
    ] {
        let game = Scratch::new();
        game.write("words.txt", "työn\nsyön\nmyös\nsana\nkana\nraha\npaha");
        game.text(&format!("new {options}"));
        for guess in guesses.chars() {
            game.text(&format!("guess {guess}"));
        }
        assert_eq!(
            game.fields("hint", "{letter} {candidates}"),
            format!("{letter} 0"),
            "{options}"
        );
    }
}

#[test]
fn a_hint_has_no_letter_when_none_is_available() {
    let game = Scratch::new();
    game.write("words.txt", "да");
    for line in ["new --list words.txt --word дай", "guess д", "guess а"] {
        game.text(line);
    }
    assert_eq!(game.fields("hint", "[{letter}] {candidates} [{available}]"), "[] 0 []");
}

#[test]
fn hints_and_evil_mode_use_the_alphabet_of_the_language() {
    let game = Scratch::new();
    game.write("words.txt", "hår\nlår\nvår\nhär");
    game.text("new --list words.txt --language sv --evil");
    assert_eq!(game.fields("guess ä", "{outcome}"), "miss");
    game.text("guess r");
    assert_eq!(game.fields("hint", "{letter} {candidates}"), "Å 3");
}

#[test]
fn a_hint_scores_a_sample_of_a_large_list_but_counts_every_candidate() {
    // The hint samples every third word. Each sampled word contains Æ, although most words in the
    // list contain Ø, so a hint of Æ proves that only the sample was scored.
    let ending = |index| if index % 3 == 0 { "æ" } else { "ø" };
    let list =
        (0..24_003).map(|index| format!("{}{}\n", &nth_word(index * 19)[1..], ending(index)));
    let game = Scratch::new();
    game.pipe("new --list -", &list.collect::<Vec<_>>().concat()).ok();
    assert_eq!(game.fields("hint", "{letter} {candidates}"), "Æ 24003");
}

#[test]
fn following_the_hints_wins_words_that_are_in_no_list() {
    for word in ["housework", "waterfowl", "pancaking", "solemnly"] {
        let game = Scratch::after(&[&format!("new --word {word} --lives 6")]);
        let mut status = "playing".to_owned();
        while status == "playing" {
            status = game.fields(&format!("guess {}", game.fields("hint", "{letter}")), "{status}");
        }
        assert_eq!(status, "won", "{word}");
    }
}

#[test]
fn only_a_game_with_a_supplied_word_keeps_the_words_that_do_not_fit() {
    let kept = |options: &str| {
        let game = Scratch::new();
        let words: Vec<String> =
            (0..300_000).map(nth_word).chain(["ox".into(), "ax".into()]).collect();
        game.pipe(&format!("new --list - {options}"), &words.join("\n")).ok();
        let save: serde_json::Value = serde_json::from_str(&game.read("game.json")).unwrap();
        let lines = BASE64.decode(save["game"]["candidates"].as_str().unwrap().as_bytes()).unwrap();
        (String::from_utf8(lines).unwrap().lines().count(), game.fields("hint", "{candidates}"))
    };
    assert_eq!(kept("--max-length 2"), (2, "2".into()));
    assert_eq!(kept("--word up"), (250_002, "2".into()));
}
