//! Runs the examples in the README and the manual exactly as they are written there.

use std::fs;

use crate::harness::{Scratch, assert_has, project};

/// Returns the first fenced code block in `language` that follows the text `heading` in `page`.
fn code_block(page: &str, heading: &str, language: &str) -> String {
    let text = fs::read_to_string(project(page)).unwrap();
    let below = text.split_once(heading).unwrap().1;
    below.split_once(&format!("```{language}\n")).unwrap().1.split_once("```").unwrap().0.to_owned()
}

#[test]
fn the_game_in_the_readme_matches_the_real_output() {
    let game = Scratch::new();
    let session = code_block("README.md", "# hangman", "console");
    for turn in session.split("$ hangman ").skip(1) {
        let (line, shown) = turn.split_once('\n').unwrap();
        let output = game.text(line);
        // The README shortens some outputs with an ellipsis, so compare only the part that it
        // shows.
        match shown.strip_suffix("…\n") {
            Some(start) => assert!(output.starts_with(start), "{line}:\n{output}"),
            None => assert_eq!(output, shown),
        }
        if line == "guess a" {
            assert_eq!(game.text("show"), code_block("README.md", "## The board", "text"));
        }
    }
    assert_eq!(game.fields("show", "{status}"), "won");
}

#[test]
fn the_example_word_files_read_as_the_manual_says() {
    let game = Scratch::new();
    for (preceding_text, options, expected) in [
        ("one a line", "", "BADGER ICE CREAM OTTER|  "),
        ("start with a header", "", "BADGER OTTER|digs, and has stripes swims in rivers"),
        ("someone else's sheet", "--columns espanol,ingles", "NUTRIA TEJÓN|otter badger"),
    ] {
        game.write("list.txt", code_block("docs/word-lists.md", preceding_text, "text"));
        assert_eq!(game.fields(&format!("lists list.txt {options}"), "{words}|{clues}"), expected);
    }
    assert_has(&game.text("new --help"), &["word,clue\n", "otter,swims"]);
}

#[test]
fn the_documented_save_opens() {
    let game = Scratch::new();
    game.write("game.json", code_block("docs/formats.md", "## The save", "json"));
    assert_eq!(game.fields("hint", "{pattern} {candidates}"), "_TT__ 2");
    assert_eq!(game.fields("history", "{game} {status} {word}"), "2 won HERON");
}

#[test]
#[ignore = "needs bash"]
fn the_bot_prompt_and_two_player_recipes_work() {
    let run = |heading, then: &str| {
        Scratch::new().bash(&(code_block("docs/scripting.md", heading, "bash") + then)).ok()
    };

    let bot = run("### A bot", "");
    assert!(bot.starts_with("won: ") || bot.starts_with("lost: "), "{bot}");

    let prompt = run(
        "### A prompt segment",
        "set -e; hangman_segment; hangman new --word ox >/dev/null; hangman_segment; \
         hangman give-up >/dev/null; hangman_segment",
    );
    assert_eq!(prompt, "[__ 10] ");

    let players = code_block("docs/scripting.md", "### Two players", "bash");
    let script = format!("printf 'otter\\nn\\nsolve otter\\n' | {{\n{players}}}");
    assert_has(&Scratch::new().bash(&script).ok(), &["Clue: an animal", "You won!"]);
}

#[test]
#[ignore = "needs bash"]
fn the_chat_recipe_plays_whole_games() {
    let game = Scratch::new();
    game.write("one.txt", "otter");
    let recipe = code_block("docs/scripting.md", "### A game per chat channel", "bash");
    let chat =
        |lines: &str| game.bash(&format!("export HANGMAN_LIST=one.txt\n{recipe}{lines}")).ok();
    assert_has(
        &chat(
            "chat 1 new; chat 1 --help; chat 2 q; chat 1 q; chat 1 q; chat 1 new; \
             chat 1 'solve otter'",
        ),
        &[
            "I'm thinking",
            "more than one letter",
            "no game yet",
            "no Q",
            "already tried Q",
            "Wrong: Q",
            "You won!",
            "OTTER",
        ],
    );
    assert_has(&chat("chat 1 new; chat 1 give-up"), &["I'm thinking", "You lost.", "OTTER"]);
}

#[test]
#[ignore = "needs bash"]
fn the_login_recipe_distinguishes_the_daily_game_from_other_games() {
    let game = Scratch::after(&["new", "guess q"]);
    let recipe = code_block("docs/daily.md", "### In a login script", "bash");
    let run_twice = || {
        let first = game.bash(&recipe).ok();
        assert_eq!(game.bash(&recipe).ok(), first);
        first
    };
    assert_has(&run_twice(), &["waits"]);
    game.text("give-up");
    assert_has(&run_twice(), &["Today's hangman: _"]);
    assert_eq!(game.fields("give-up", "{game}"), "2");
    assert_eq!(run_twice(), "");
    game.text("new");
    assert_eq!(run_twice(), "");
}

#[test]
#[ignore = "needs bash"]
fn the_classroom_recipes_work_across_several_runs_of_play() {
    let pupil = Scratch::new();
    pupil.write("week3.csv", "No,English,Polish\n1,child,dziecko\n2,year,\"rok, lata\"\n");
    let recipe = |heading| code_block("docs/classroom.md", heading, "bash");
    let run = |heading, moves: &str| {
        let script = format!("{}printf '{moves}' | {{\n{}}}", recipe("### Name"), recipe(heading));
        pupil.bash(&script).ok()
    };
    run("### Set the lesson", "");
    assert_has(&run("### Work through", r"n\nz\nquit\n"), &["Podpowiedź"]);
    let resumed = run("### Work through", r"n\ngive-up\ny\ngive-up\nn\n");
    assert!(!resumed.contains("Poprzednia gra"), "a game was abandoned: {resumed}");
    let missed = pupil.fields("history --state ola.json", "{word}");
    let (first, second) = missed.split_once('\n').unwrap();
    run("### Practise", r"n\nq\nquit\n");
    let last = run("### Practise", &format!(r"n\nsolve {first}\ny\nsolve {second}\n"));
    assert_has(&last, &["Wygrywasz", "Wygrywasz", "Nie ma już słów do powtórki"]);
    // Running the recipe again must replace the CSV file instead of appending to it.
    run("### Hand in", "");
    run("### Hand in", "");
    let table = pupil.read("ola.csv");
    assert_has(&table, &["ola,1,,lost", ",Z,1,10", "2,,lost", "3,,won", "4,,won"]);
    assert!(table.lines().count() == 5 && table.contains("YEAR,\"rok, lata\""), "{table}");

    pupil.bash(&format!("mkdir class; cp ola.json* class; {}", recipe("## For the teacher"))).ok();
    assert_eq!(pupil.read("class.csv"), table);
}

#[test]
#[ignore = "needs bash"]
fn the_challenge_recipe_produces_a_command_that_a_friend_can_run() {
    let recipe = |heading| code_block("docs/daily.md", heading, "bash");
    let (me, friend) = (Scratch::new(), Scratch::new());
    me.bash(&format!("echo otter | {{\n{}}}", recipe("### A challenge for a friend"))).ok();
    let message = me.read("challenge.txt");
    assert_has(&friend.bash(message.lines().last().unwrap()).ok(), &["Clue: swims", "6 of 6"]);
    assert_eq!(friend.fields("solve otter", "{status}"), "won");
}
