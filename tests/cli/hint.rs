//! The hint's use of the clue.

use crate::harness::Scratch;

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
