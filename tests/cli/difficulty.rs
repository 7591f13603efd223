//! Tests `--difficulty`.

use std::collections::BTreeSet;

use crate::harness::{Run, Scratch, assert_has};

#[test]
fn each_difficulty_selects_a_third_of_the_list_and_sets_the_lives_and_clue() {
    let game = Scratch::new();
    game.write(
        "words.txt",
        "word,clue\nzzz,a\nqqq,a\nabz,a\nabq,a\nabc,a\nabc,a\nbca,a\ncab,a\nacb,a\nbac,a\nlonger,a",
    );
    for (level, words, board) in [
        ("easy", "ABC ACB BAC", "10 [a]"),
        ("medium", "ABQ BCA CAB", "8 [a]"),
        ("hard", "ABZ QQQ ZZZ", "6 []"),
    ] {
        let new = format!("new --list words.txt --max-length 3 --difficulty {level}");
        let dealt: BTreeSet<_> = (0..6)
            .map(|_| {
                assert_eq!(game.fields(&new, "{lives} [{clue}]"), board);
                assert_eq!(game.fields("hint", "{candidates}"), "9");
                game.fields("give-up", "{word}")
            })
            .collect();
        assert_eq!(Vec::from_iter(dealt).join(" "), words);
    }
    let mut command = game.command("new --difficulty hard --clue mine --format {lives}{clue}");
    assert_eq!(Run::of(command.env("HANGMAN_LIVES", "9"), "").ok(), "9mine\n");
    for level in ["easy", "medium", "hard"] {
        assert_eq!(
            game.pipe(&format!("new --list - --difficulty {level} --format {{pattern}}"), "ox")
                .ok(),
            "__\n"
        );
    }
}

#[test]
fn difficulty_is_ranked_with_the_alphabet_of_the_language() {
    // If Ñ were treated as N, the words that contain Ñ would be the easiest instead of the hardest.
    let game = Scratch::new();
    game.write("words.txt", "ñ\nn\nnb\nnc\nnd\nñe");
    for _ in 0..4 {
        game.text("new --list words.txt --language es --difficulty hard");
        assert_has(&game.fields("give-up", "{word}"), &["Ñ"]);
    }
}
