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
    assert_eq!(game.fields("history", "{game} {status} {word}"), "2 won HERON");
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

#[test]
#[ignore = "needs bash"]
fn the_recipes_for_every_day_work() {
    let recipe = |heading| block("docs/daily.md", heading, "bash");

    let (game, login) = (Scratch::new(), recipe("### In a login script"));
    assert_has(&game.bash(&login).ok(), &["Today's hangman: _"]);
    game.text("guess e");
    assert_has(&game.bash(&login).ok(), &["Today's hangman"]);
    assert_eq!(game.fields("give-up", "{game} {guessed}"), "1 E");
    assert_eq!(game.bash(&login).ok(), "");
    game.text("new");
    assert_eq!(game.bash(&login).ok(), "");

    let pupil = Scratch::new();
    pupil.write("week3.csv", "Spanish,English\nniño,child\naño,year\n");
    let moves = r"n\ngive-up\ny\na\nñ\no\nn\ni\n";
    let homework = recipe("### A pupil works through a list");
    pupil.bash(&format!("printf '{moves}' | {{\n{homework}}}")).ok();
    let handed_in = pupil.read("homework.txt");
    assert_has(&handed_in, &["1  lost", "2  won"]);
    assert!(
        handed_in.contains("NIÑO  (child)") && handed_in.contains("AÑO   (year)"),
        "{handed_in}"
    );

    let (me, friend) = (Scratch::new(), Scratch::new());
    me.bash(&format!("echo otter | {{\n{}}}", recipe("### A challenge for a friend"))).ok();
    let message = me.read("challenge.txt");
    assert_has(&friend.bash(message.lines().last().unwrap()).ok(), &["Clue: swims", "6 of 6"]);
    assert_eq!(friend.fields("solve otter", "{status}"), "won");
}
