//! The completion scripts and the man page, made from the clap definitions.

use std::io;

use clap::CommandFactory;
use clap::builder::PossibleValuesParser;
use clap_complete::Shell;
use clap_mangen::Man;

use crate::cli::Cli;
use crate::words;

pub(super) fn completions(shell: Shell) -> String {
    let mut command = Cli::command();
    command.build();
    let mut command = command.mut_subcommands(|command| {
        command.mut_args(|arg| match arg.get_id().as_str() {
            "list" => arg.value_parser(PossibleValuesParser::new(words::names())),
            _ => arg,
        })
    });
    // Into memory, as `generate` panics on a failed write.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, "hangman", &mut script);
    String::from_utf8_lossy(&script).into_owned()
}

pub(super) fn man() -> io::Result<String> {
    let mut page = Vec::new();
    Man::new(Cli::command()).render(&mut page)?;
    Ok(String::from_utf8_lossy(&page).into_owned())
}
