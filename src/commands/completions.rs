//! The completion scripts, made from the clap definitions.

use clap::CommandFactory;
use clap::builder::PossibleValuesParser;
use clap_complete::Shell;

use crate::cli::Cli;
use crate::engine::Language;
use crate::output::Locale;
use crate::words;

pub(super) fn script(shell: Shell) -> String {
    let mut command = Cli::command();
    command.build();
    let mut command = command.mut_subcommands(|command| {
        command.mut_args(|arg| match arg.get_id().as_str() {
            "list" => arg.value_parser(PossibleValuesParser::new(words::names())),
            "language" => {
                arg.value_parser(PossibleValuesParser::new(Language::all().map(Language::name)))
            }
            "locale" => {
                arg.value_parser(PossibleValuesParser::new(Locale::languages().map(Language::name)))
            }
            _ => arg,
        })
    });
    // Into memory, as `generate` panics on a failed write.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, "hangman", &mut script);
    offer_files_too(shell, &String::from_utf8_lossy(&script))
}

/// A list is a name or a file, but clap completes only one or the other.
fn offer_files_too(shell: Shell, script: &str) -> String {
    let names = words::names().collect::<Vec<_>>().join(" ");
    match shell {
        Shell::Bash => script.replace(
            &format!("COMPREPLY=($(compgen -W \"{names}\""),
            &format!(
                "local IFS=$'\\n'; compopt -o filenames 2>/dev/null; COMPREPLY=($(compgen -f -W $'{}'",
                names.replace(' ', "\\n")
            ),
        ),
        Shell::Zsh => script.replace(&format!(":({names})"), &format!(":{{compadd {names}; _files}}")),
        Shell::Fish => {
            script.replace("-r -f -a \"all", "-r -F -a \"all")
                + &format!("complete -c hangman -n \"__fish_hangman_using_subcommand lists\" -a \"{names}\"\n")
        }
        _ => script.to_owned(),
    }
}
