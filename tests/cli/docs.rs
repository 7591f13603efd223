//! Runs the examples in the README and the manual exactly as they are written there.

use std::fs;

use crate::harness::{Run, Scratch, assert_has, project};

/// Returns the first fenced code block in `language` that follows the text `heading` in `page`.
fn code_block(page: &str, heading: &str, language: &str) -> String {
    let text = fs::read_to_string(project(page)).unwrap();
    let below = text.split_once(heading).unwrap().1;
    below.split_once(&format!("```{language}\n")).unwrap().1.split_once("```").unwrap().0.to_owned()
}

/// Splits a `console` block into commands, each with the output that is shown for it.
fn turns(session: &str) -> impl Iterator<Item = (&str, &str)> {
    session.split("$ hangman ").skip(1).map(|turn| turn.split_once('\n').unwrap())
}

#[test]
#[cfg(unix)]
fn the_game_in_the_readme_matches_the_real_output() {
    let game = Scratch::new();
    for (line, shown) in turns(&code_block("README.md", "# hangman", "console")) {
        let command = game.command(&format!("{line} --color never"));
        let screen = crate::terminal::Terminal::open(command).rest();
        // The README leaves out the picture, so look for its lines in order.
        let mut lines = screen.lines();
        assert!(shown.lines().all(|shown| lines.any(|real| real == shown)), "{line}:\n{screen}");
    }
    assert_eq!(game.fields("show", "{status}"), "won");
}

#[test]
fn the_board_and_the_fields_in_the_manual_match_the_real_output() {
    let game = Scratch::new();
    for (line, shown) in turns(&code_block("docs/scripting.md", "# Scripting", "console")) {
        assert_eq!(game.text(line), shown);
    }
    game.text("guess a");
    assert_eq!(game.text("show"), code_block("docs/playing.md", "# Playing", "text"));
}

#[test]
fn every_link_in_the_manual_leads_to_a_page_and_a_heading() {
    let folders = ["docs", "docs/internals"].map(|folder| fs::read_dir(project(folder)).unwrap());
    let manual = folders.into_iter().flatten().map(|entry| entry.unwrap().path());
    let manual = manual.filter(|path| path.extension().is_some_and(|it| it == "md"));
    for page in manual.chain([project("README.md")]) {
        let text = fs::read_to_string(&page).unwrap();
        let links = text.split("](").skip(1).map(|rest| rest.split_once(')').unwrap().0);
        for link in links.filter(|link| !link.starts_with("https:")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let path = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let target = fs::read_to_string(path).expect(link);
            let has_heading = target.lines().filter_map(anchor_of).any(|it| it == anchor);
            assert!(anchor.is_empty() || has_heading, "{link} in {}", page.display());
        }
    }
}

/// Returns the anchor that GitHub gives to `line`, if it is a Markdown heading.
fn anchor_of(line: &str) -> Option<String> {
    let heading = line.strip_prefix('#')?.trim_start_matches(['#', ' ']);
    let hyphenated = heading.to_lowercase().replace(' ', "-");
    Some(hyphenated.chars().filter(|&c| c.is_alphanumeric() || c == '-').collect())
}

#[test]
fn the_example_word_files_read_as_the_manual_says() {
    let game = Scratch::new();
    for (preceding_text, options, expected) in [
        ("one per line", "", "BADGER ICE CREAM OTTER|  "),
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
    game.write("game.json", code_block("docs/internals/formats.md", "## The save", "json"));
    assert_eq!(game.fields("hint", "{pattern} {candidates}"), "_TT__ 2");
    assert_eq!(game.fields("history", "{game} {status} {word}"), "1 lost JAZZ\n2 won HERON");
    game.text("give-up");
    assert_eq!(
        game.fields("history", "{date} {hints}"),
        "2026-12-24 0\n2026-12-25 0\n2026-12-26 2"
    );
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

    let players = code_block("docs/playing.md", "## Two players", "bash");
    let script = format!("printf 'otter\\nsolve otter\\n' | {{\n{players}}}");
    assert_has(&Scratch::new().bash(&script).ok(), &["Clue: an animal", "You won!"]);
}

#[test]
#[ignore = "needs zsh and fish"]
fn the_prompt_recipes_work_in_zsh_and_fish() {
    let recipe = |language| code_block("docs/scripting.md", "### A prompt segment", language);
    let zsh = format!("PS1=\n{}{}print -rnP -- $PS1", recipe("bash"), recipe("zsh"));
    let fish = format!("{}fish_right_prompt; true", recipe("fish"));
    for (shell, no_config, script) in [("zsh", "-f", zsh), ("fish", "--no-config", fish)] {
        let game = Scratch::new();
        let prompt = || Run::of(game.program(shell).args([no_config, "-c", &script]), "").ok();
        assert_eq!(prompt(), "");
        game.text("new --word ox");
        assert_eq!(prompt().trim_end(), "[__ 10]");
        game.text("give-up");
        assert_eq!(prompt(), "");
    }
}

#[test]
#[ignore = "needs python3"]
fn the_evaluation_recipe_plays_each_line_and_learns_only_from_the_training_list() {
    let game = Scratch::new();
    let recipe = code_block("docs/scripting.md", "### Evaluating", "python");
    let run = |script: &str| Run::of(game.program("python3").args(["-c", script]), "").ok();
    game.write("test.txt", "jazz\nquiz\n\nsea otter\n");
    game.write("train.txt", "sea otter\nrose");
    assert_eq!(run(&recipe), "won 1 of 3\n");
    game.write("train.txt", game.read("test.txt"));
    assert_eq!(run(&recipe), "won 3 of 3\n");

    game.write("test.txt", "quiz\nquiz's\nrose\nrose's");
    for letter in ["'z'", "None"] {
        let stubborn = recipe.replace(r#"hangman("hint")["letter"]"#, letter);
        let without_list = stubborn.replace(r#", "--list=train.txt""#, "");
        assert!(without_list.len() < stubborn.len());
        assert_eq!(run(&without_list), "won 0 of 4\n");
    }
}

#[test]
#[ignore = "needs bash and jq"]
fn the_chat_recipe_plays_whole_games() {
    let game = Scratch::new();
    game.write("one.txt", "otter\tswims");
    let recipe = code_block("docs/scripting.md", "### A game per chat channel", "bash");
    let chat = |channel: u8, message: &str| {
        let script = format!("export HANGMAN_LIST=one.txt\n{recipe}chat {channel} '{message}'");
        let posted = game.bash(&script).ok();
        let has_a_path = ["hangman", ".json", ".txt", "`"].iter().any(|it| posted.contains(it));
        assert!(posted.lines().count() <= 2 && !has_a_path, "{posted}");
        posted
    };
    for (message, reply) in [
        ("!e", "Say !new"),
        ("!NEW", "I'm thinking"),
        ("!q", "no Q"),
        (" !Q\r", "already tried Q"),
        ("!t", "two T's"),
        ("!hint ", "Try "),
        ("!help", "!solve WORD"),
        ("!ж", "does not fit"),
        ("!solve --help", "does not fit"),
        ("!solve attic", "isn't ATTIC"),
        ("!new", "_ T T _ _ | Lives: 8 | Wrong: Q ATTIC | Clue: swims\n"),
        ("!show", "_ T T _ _ | Lives: 8"),
        ("!Solve  otter", "You won!"),
        ("!show", "OTTER"),
        ("!e", "Say !new"),
        ("!new", "I'm thinking"),
        ("!give-up", "You lost. The word was OTTER."),
    ] {
        assert_has(&chat(1, message), &[reply]);
    }
    // PING and HINT both fit this board.
    game.text("new --word king --state channels/2.json");
    chat(2, "!i");
    for message in ["!ping", "!e please", "sorry", "e", "!!!", "!", "new"] {
        assert_eq!(chat(2, message), "");
    }
    assert_has(&chat(2, "!hint "), &["_ I _ _ | Lives: 10\n"]);
    game.write("channels/1.json", "damaged");
    assert_eq!(chat(1, "!new"), "Sorry, the game is not available now.\n");
    // The skipped entry causes a warning that names the file.
    game.write("one.txt", "otter\nheron\nbadger\n42");
    assert_has(&chat(3, "!new"), &["I'm thinking"]);
}

#[test]
#[ignore = "needs bash, zsh and fish"]
fn the_login_recipes_only_read_and_are_silent_once_todays_word_is_played() {
    for (shell, language) in [("bash", "bash"), ("zsh", "bash"), ("fish", "fish")] {
        let game = Scratch::new();
        let recipe = code_block("docs/daily.md", "## In a login script", language);
        let log_in = || {
            let save = || fs::read(game.path("game.json")).ok();
            let before = save();
            let flags = if shell == "fish" { &["--no-config", "-ic"][..] } else { &["-c"] };
            let shown = Run::of(game.program(shell).args(flags).arg(&recipe), "").ok();
            assert!(save() == before, "{shell} changed the save");
            shown
        };
        for line in ["", "new", "give-up", "new --daily"] {
            game.text(line);
            assert_has(&log_in(), &["hangman play --daily"]);
        }
        for line in ["give-up", "new"] {
            game.text(line);
            assert_eq!(log_in(), "");
        }
    }
}

#[test]
#[ignore = "needs bash and man"]
fn man_finds_the_installed_page() {
    let install = code_block("docs/installing.md", "## The man page", "sh");
    let script = format!("mkdir -p ~/.cargo/bin; PATH=~/.cargo/bin:$PATH\n{install}");
    assert_has(&Scratch::new().bash(&script).ok(), &["HANGMAN(1)", "one command per guess"]);
}

#[test]
#[ignore = "needs bash"]
fn the_classroom_recipes_work_across_several_runs_of_play() {
    let pupil = Scratch::new();
    pupil.write("week3.csv", code_block("docs/classroom.md", "# In a classroom", "text"));
    let recipe = |heading| code_block("docs/classroom.md", heading, "bash");
    let run = |heading, moves: &str| {
        let script = format!("{}printf '{moves}' | {{\n{}}}", recipe("### Name"), recipe(heading));
        pupil.bash(&script).ok()
    };
    run("### Set the lesson", "");
    assert_has(&run("### Work through", r"z\nquit\n"), &["Podpowiedź"]);
    let resumed = run("### Work through", "give-up");
    run("### Work through", "give-up");
    assert!(!resumed.contains("Poprzednia gra"), "a game was abandoned: {resumed}");
    let missed = pupil.fields("history --state ola.json", "{word}");
    let (first, second) = missed.split_once('\n').unwrap();
    for word in [first, second] {
        assert_has(&run("### Practise", &format!("solve {word}")), &["Wygrywasz"]);
    }
    assert_has(&run("### See your progress", ""), &["week3.csv: 2 z 2"]);
    pupil.text("new --list week3.csv --state jan.json");
    let teach = |heading| {
        pupil.bash(&format!("mkdir -p class; cp *a*.json* class; {}", recipe(heading))).ok()
    };
    assert_has(
        &teach("## For the teacher"),
        &["jan       0", "ola       2", "1  CHILD", "1  YEAR"],
    );
    teach("### Every game");
    let table = pupil.read("class.csv");
    assert_has(&table, &["ola,1,,lost", ",Z,1,10", "2,,lost", "3,,won", "week3.csv,0"]);
    assert!(table.lines().count() == 5 && table.contains("YEAR,rok"), "{table}");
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

#[test]
fn the_progress_in_the_manual_matches_the_real_output() {
    let game = Scratch::after(&["new --word child", "solve child", "new --word year", "give-up"]);
    game.write("week3.csv", code_block("docs/classroom.md", "# In a classroom", "text"));
    game.text("set --list week3.csv");
    assert_has(&game.text("stats"), &[&code_block("docs/classroom.md", "### See your", "text")]);

    game.write("ola.json", game.read("game.json"));
    game.text("new --state jan.json");
    let today = game.fields("stats ola.json", "{last_played}");
    let shown = code_block("docs/classroom.md", "## For the teacher", "text");
    assert_eq!(game.text("stats jan.json ola.json"), shown.replace("2026-12-31", &today));
}
