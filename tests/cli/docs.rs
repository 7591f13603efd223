//! The README's game and the manual's recipes, run as they are written.

use std::fs;

use crate::harness::{Scratch, assert_has, project};

/// The first fenced block in `language` below `heading`.
fn block(page: &str, heading: &str, language: &str) -> String {
    let text = fs::read_to_string(project(page)).unwrap();
    let below = text.split_once(heading).unwrap().1;
    below.split_once(&format!("```{language}\n")).unwrap().1.split_once("```").unwrap().0.to_owned()
}

#[test]
fn the_readme_game_is_real() {
    let game = Scratch::new();
    let session = block("README.md", "# hangman", "console");
    for turn in session.split("$ hangman ").skip(1) {
        let (line, shown) = turn.split_once('\n').unwrap();
        let output = game.text(line);
        match shown.strip_suffix("…\n") {
            Some(start) => assert!(output.starts_with(start), "{line}:\n{output}"),
            None => assert_eq!(output, shown),
        }
    }
    assert_eq!(game.fields("show", "{status}"), "won");
}

#[test]
fn the_documented_save_opens() {
    let game = Scratch::new();
    game.write("game.json", block("docs/save.md", "## Format", "json"));
    assert_eq!(game.fields("hint", "{pattern} {candidates}"), "_TT__ 2");
}

#[test]
#[ignore = "needs bash"]
fn the_recipes_work() {
    let run = |heading, then: &str| {
        Scratch::new().bash(&(block("docs/scripting.md", heading, "bash") + then)).ok()
    };

    let bot = run("### A bot", "");
    assert!(bot.starts_with("won: ") || bot.starts_with("lost: "), "{bot}");

    let prompt = run(
        "### A prompt segment",
        "set -e; hangman_segment; hangman new --word ox >/dev/null; hangman_segment; hangman give-up >/dev/null; hangman_segment",
    );
    assert_eq!(prompt, "[__ 10] ");

    let word = "; hangman give-up --format '{word}'";
    let fixed_date = |then| {
        format!(
            "date() {{ echo 2027-01-01; }}\n{}{then}",
            block("docs/scripting.md", "### A word of the day", "bash").trim_end()
        )
    };
    assert_has(&Scratch::new().bash(&fixed_date(word)).ok(), &["6 letters", "FRIZZY"]);

    let chat = run(
        "### A game per chat channel",
        "chat 1 new; chat 1 --help; chat 1 q; chat 2 q; chat 1 q",
    );
    assert_has(
        &chat,
        &["I'm thinking", "more than one letter", "Q", "no game yet", "already tried Q"],
    );

    let players = block("docs/scripting.md", "### Two players", "bash");
    let script = format!("printf 'otter\\nn\\nsolve otter\\n' | {{\n{players}}}");
    assert_has(&Scratch::new().bash(&script).ok(), &["Clue: an animal", "You won!"]);
}
