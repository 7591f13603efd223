//! Tests the help text, the shell completions and the man page.

use std::fs;

use crate::harness::{Run, Scratch, assert_has, project};

#[test]
fn the_committed_completions_are_current() {
    let files = [
        ("bash", "hangman.bash"),
        ("zsh", "_hangman"),
        ("fish", "hangman.fish"),
        ("elvish", "hangman.elv"),
        ("powershell", "_hangman.ps1"),
    ];
    for (shell, file) in files {
        let committed = fs::read_to_string(project("completions").join(file)).unwrap();
        assert!(
            Scratch::new().text(&format!("completions {shell}")) == committed,
            "out of date; run: cargo run -- completions {shell} > completions/{file}"
        );
    }
}

#[test]
fn every_command_has_help_that_fits_80_columns_and_appears_in_the_man_page() {
    let game = Scratch::new();
    let short = game.text("");
    assert!(short.lines().count() < 24 && short == game.text("-h"), "{short}");
    assert_has(&short, &["hangman new", "hangman guess e"]);
    assert_has(&game.text("--help"), &["hangman new", "hangman guess t", "Usage:"]);
    let man = game.text("man").replace("\\-", "-");
    let commands = short.lines().skip_while(|&line| line != "Commands:").skip(1);
    let commands: Vec<_> = commands
        .filter_map(|line| line.split_whitespace().next())
        .take_while(|&name| name != "help")
        .collect();
    assert_eq!(commands.len(), 15);
    assert_eq!(commands[..4], ["new", "guess", "show", "rules"]);
    for command in commands {
        let help = game.text(&format!("{command} --help")) + &game.text(&format!("{command} -h"));
        assert!(help.lines().chain(short.lines()).all(|line| line.chars().count() <= 80), "{help}");
        let first_screen = game.text(&format!("{command} -h"));
        assert!(first_screen.lines().count() < 24, "{first_screen}");
        assert_has(&man, &[&format!("\\fB{command}")]);
        for option in
            help.lines().filter_map(|line| line.strip_prefix("      --")?.split(' ').next())
        {
            assert_has(&man, &[&format!("\\fB--{option}")]);
        }
    }
}

#[test]
fn the_help_for_new_groups_its_options_before_the_common_ones() {
    let headings =
        ["Choosing the words:", "random word:", "The game:", "The save:", "Common options:"];
    assert_has(&Scratch::new().text("new --help"), &headings);
}

#[test]
fn the_help_shows_the_arguments_of_guess_and_solve_as_required() {
    let game = Scratch::after(&["new"]);
    for (command, argument) in [("guess", "LETTER|WORD"), ("solve", "WORD")] {
        let help = game.text(&format!("{command} --help"));
        assert!(help.contains(&format!("<{argument}>")), "{help}");
        assert!(!help.contains(&format!("[{argument}]")), "{help}");
        game.refused(command, "invalid_guess");
    }
}

/// Partial command lines, and the completions that every shell must offer for each.
const COMPLETIONS: [(&str, &[&str]); 17] = [
    ("hangman new --list german-fr", &["german-free-time"]),
    ("hangman lists polish-al", &["polish-all"]),
    ("hangman guess --js", &["--json"]),
    ("hangman stats --list an", &["animals", "ants.txt"]),
    ("hangman gi", &["give-up"]),
    ("hangman history --csv ", &["ants.txt"]),
    ("hangman history --csv bo.json an", &["ants.txt"]),
    ("hangman --locale ukr", &["ukrainian"]),
    ("hangman --state an", &["ants.txt"]),
    ("hangman new --list an", &["animals", "ants.txt"]),
    ("hangman new --language sw", &["swedish"]),
    ("hangman new --list=an", &["animals", "ants.txt"]),
    ("hangman new --list=", &["animals", "ants.txt"]),
    ("hangman show --locale ukr", &["ukrainian"]),
    ("hangman completions zs", &["zsh"]),
    ("hangman lists cla", &["classic"]),
    ("hangman show --style pl", &["plain"]),
];

/// Checks every row of [`COMPLETIONS`]. `complete` returns what a shell offers for a partial line.
fn assert_completions(complete: impl Fn(&Scratch, &str) -> String) {
    for (line, expected) in COMPLETIONS {
        let game = Scratch::new();
        game.write("ants.txt", "");
        let offered = complete(&game, line);
        assert!(expected.iter().all(|offer| offered.contains(offer)), "{line}: {offered}");
    }
}

#[test]
#[ignore = "needs fish"]
fn fish_completes_names_files_and_styles() {
    let complete = |game: &Scratch, line: &str| {
        let script = format!("hangman completions fish | source; complete -C '{line}'");
        Run::of(game.program("fish").args(["--no-config", "-c", &script]), "").ok()
    };
    assert_completions(complete);
    let game = Scratch::new();
    game.write("ants.txt", "");
    for (command, takes_files) in [
        ("guess", false),
        ("completions", false),
        ("new", false),
        ("lists", true),
        ("history --csv", true),
        ("show --state", true),
    ] {
        assert_eq!(
            complete(&game, &format!("hangman {command} a")).contains("ants"),
            takes_files,
            "{command}"
        );
    }
}

#[test]
#[cfg(unix)]
#[ignore = "needs bash and zsh"]
fn bash_and_zsh_complete_names_files_and_styles() {
    for (shell, flag, setup) in [
        (
            "bash",
            "--norc",
            "bind 'set show-all-if-ambiguous on'; bind 'set page-completions off'; \
             bind 'set completion-query-items 0'; eval \"$(hangman completions bash)\"",
        ),
        (
            "zsh",
            "-f",
            "bindkey -e; autoload compinit; compinit -u; LISTMAX=9999; source <(hangman completions zsh)",
        ),
    ] {
        let complete = |game: &Scratch, line: &str| {
            let mut command = game.program(shell);
            command.arg(flag).env("TERM", "dumb");
            let mut session = rexpect::session::spawn_command(command, Some(30_000)).unwrap();
            // The quotes in `rea''dy` stop the echo of this command from matching "ready".
            session.send_line(&format!("stty echo; {setup}; PS1=rea''dy")).unwrap();
            // Wait for the prompt, because the shell's editor does not handle keys before that.
            session.exp_string("ready").unwrap();
            // Press Tab to complete, and then Ctrl-A and `echo` to print the line as it was left.
            session.send_line(&format!("{line}\t<END>\x01echo \"\x05\"; exit")).unwrap();
            session.exp_eof().unwrap()
        };
        assert_completions(complete);
        for line in ["hangman guess ", "hangman solve ", "hangman guess --json "] {
            let game = Scratch::new();
            game.write("ants.txt", "");
            assert_has(&complete(&game, line), &[&format!("\n{line}<END>\r\n")]);
        }
    }
}

#[test]
fn the_man_page_lists_every_field_environment_variable_and_share_option() {
    let game = Scratch::after(&["new", "give-up"]);
    let man = game.text("man").replace("\\-", "-");
    let (_, reference) = man.split_once(".SH FIELDS").unwrap();
    let words: Vec<&str> = reference.split([' ', ',', '.', ';', '\n']).collect();
    for line in ["new", "hint", "stats", "history", "share", "rules", "lists", "lists food", "set"]
    {
        for field in game.json(line).as_object().unwrap().keys() {
            assert!(words.contains(&field.as_str()), "{field} of {line}");
        }
    }
    let (_, history) = reference.split_once(".B history").unwrap();
    for field in game.json("history")["games"][0].as_object().unwrap().keys() {
        assert_has(history.split_once(".TP").unwrap().0, &[field]);
    }
    for variable in
        game.text("new --help").split_whitespace().filter(|it| it.starts_with("HANGMAN_"))
    {
        assert!(words.contains(&variable), "{variable}");
    }
    assert_has(reference, &["word,clue"]);
    let (_, share) = man.split_once("OPTIONS OF SHARE").unwrap();
    assert_has(
        share,
        &["--daily", "--word", "--clue", "--lives", "--language", "--strict-accents", ".SH"],
    );
}

#[test]
fn a_bare_challenge_code_suggests_the_code_option_instead_of_list() {
    let game = Scratch::new();
    let code = game.fields("share --word a", "{code}");
    for command in ["new", "play"] {
        let error = game.run(&format!("{command} {code}")).fails(2);
        assert!(error.contains("--code") && !error.contains("--list"), "{error}");
    }
}

#[test]
#[ignore = "needs groff"]
fn the_man_page_is_not_hyphenated_at_line_ends() {
    let game = Scratch::new();
    for width in [60, 80, 100] {
        let page = game.bash(&format!("hangman man | groff -man -Tutf8 -rLL={width}n")).ok();
        assert!(page.lines().count() > 200 && !page.contains("\u{2010}\n"), "{page}");
    }
}
