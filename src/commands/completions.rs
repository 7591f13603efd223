//! `hangman completions`: prints a shell completion script, generated from the clap definitions.
//!
//! The scripts are patched because clap's value hints cannot describe a value that is a name or a
//! file, and its bash and fish generators ignore the hint of a positional argument.

use clap::builder::PossibleValuesParser;
use clap::{Arg, ValueEnum};
use clap_complete::Shell;

use crate::cli::Cli;
use crate::engine::{Language, builtin};
use crate::error::Result;
use crate::output::{Console, Locale};

/// Bash splits `--list=an` into three words, so the option is two words back.
const BASH_AFTER_EQUALS: &str = r#"prev="$3"
    [[ "${prev}" == = ]] && prev="${COMP_WORDS[COMP_CWORD-2]}"
    [[ "${cur}" == = ]] && cur="""#;

/// Clap offers the options even for an empty word, so bash would insert their common `-`. These
/// lines hide the options of a command that takes an argument, until a `-` has been typed. Bash
/// then completes file names, which suits the saves of a class but not a guess.
const BASH_ARGUMENTS: &str = r#"    local hidden=""
    if [[ "${cur}" != -* ]]; then
        case "${cmd#hangman__subcmd__}" in
            guess|solve) hidden="-*"; compopt +o default +o bashdefault 2>/dev/null ;;
            stats) hidden="-*" ;;
            history) [[ "${COMP_WORDS[*]}" == *--csv* ]] && hidden="-*" ;;
        esac
    fi
    case "${cmd}" in"#;

pub(super) fn run(shell: Shell) -> Result<()> {
    Console::print(&script(shell))
}

fn script(shell: Shell) -> String {
    let mut hangman = Cli::with_deal_options();
    hangman.build();
    let mut hangman = hangman
        .mut_args(with_known_values)
        .mut_subcommands(|command| command.mut_args(with_known_values));
    // Generate into memory, because `generate` panics if a write fails.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut hangman, "hangman", &mut script);
    let script = String::from_utf8_lossy(&script);

    // A list is a name or a file, but clap completes only one or the other.
    let lists = builtin::names().collect::<Vec<_>>().join(" ");
    match shell {
        Shell::Bash => patch_bash(&script, &lists),
        Shell::Zsh => {
            let names_or_files = format!(":{{compadd {lists} {}; _files}}", themed_lists());
            script.replace(&format!(":({lists})"), &names_or_files)
        }
        Shell::Fish => patch_fish(&script, &lists),
        _ => script.into_owned(),
    }
}

/// Returns the names of the themed lists as a brace pattern, such as
/// `{dutch,english}-{all,animals}`. Bash, zsh and fish all expand such patterns.
fn themed_lists() -> String {
    let languages: Vec<&str> = builtin::vocabulary::names().collect();
    format!("{{{}}}-{{all,{}}}", languages.join(","), builtin::themes().join(","))
}

/// Adds the usual values of an option, for completion only. The real parser cannot list them,
/// because it also accepts other values, such as file names and language codes.
fn with_known_values(option: Arg) -> Arg {
    let values: Vec<&str> = match option.get_id().as_str() {
        "list" => builtin::names().collect(),
        "language" => Language::all().map(Language::name).collect(),
        "locale" => Locale::languages().map(Language::name).collect(),
        _ => return option,
    };
    option.value_parser(PossibleValuesParser::new(values))
}

fn patch_bash(script: &str, lists: &str) -> String {
    let names_only = format!("COMPREPLY=($(compgen -W \"{lists}\"");
    let with_files = format!(
        "local IFS=$'\\n'; compopt -o filenames 2>/dev/null; COMPREPLY=($(compgen -f -W $'{}\\n{}'",
        lists.replace(' ', "\\n"),
        themed_lists()
    );
    script
        .replace(&names_only, &with_files)
        .replace(&format!(" {lists}\""), &format!(" {lists} {}\"", themed_lists()))
        .replace("prev=\"$3\"", BASH_AFTER_EQUALS)
        .replace(r#"    case "${cmd}" in"#, BASH_ARGUMENTS)
        .replace(r#"-W "${opts}""#, r#"-W "${opts}" -X "${hidden}""#)
}

/// Clap generates no fish completions for positional arguments, so fish would offer files for all
/// of them. This turns files off with `-f`, and turns them back on with `-F` where they are useful.
fn patch_fish(script: &str, lists: &str) -> String {
    let shells: Vec<String> = Shell::value_variants().iter().map(Shell::to_string).collect();
    let themed = themed_lists();
    let after =
        |command| format!("complete -c hangman -n \"__fish_hangman_using_subcommand {command}\"");
    let lines = [
        "complete -c hangman -f".to_owned(),
        format!("{} -F -a \"{lists} {themed}\"", after("lists")),
        format!("{} -F", after("history")),
        format!("{} -F", after("stats")),
        format!("{} -a \"{}\"", after("completions"), shells.join(" ")),
    ];
    // The script's option parser fails on a line such as `hangman --locale `, where the value is
    // still missing. Return success there, so that fish completes the value.
    let script = script.replace("2>/dev/null\n    or return\n", "2>/dev/null\n    or return 0\n");
    let script = script.replace("-r -f -a \"all", &format!("-r -F -a \"{themed} all"));
    format!("{script}{}\n", lines.join("\n"))
}
