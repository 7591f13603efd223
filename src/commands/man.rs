//! The man page, made from the clap definitions.
//!
//! It is one page for everything; `clap_mangen` alone would refer to a page per command.

use std::io::{self, Write};

use clap::{Command, CommandFactory};
use clap_mangen::Man;

use crate::cli::{Cli, EXIT_STATUS};

const FOOT: &str = "\
.SH ENVIRONMENT
HANGMAN_LANGUAGE, HANGMAN_LIVES, HANGMAN_LIST, HANGMAN_STATE and HANGMAN_STYLE stand in for their options.
A flag beats its variable, and an empty variable is unset.
.SH FILES
On Linux the save is $XDG_DATA_HOME/hangman/game.json, by default under ~/.local/share.
Beside it, game.json.lock keeps two commands from writing at once.
";

pub(super) fn page() -> io::Result<String> {
    let mut command = Cli::command().disable_help_subcommand(true);
    command.build();
    let mut page = Vec::new();
    let man = Man::new(command.clone());
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    writeln!(page, ".SH SYNOPSIS\n\\fBhangman\\fR [\\fIOPTIONS\\fR] \\fICOMMAND\\fR")?;
    let description = command.get_long_about().unwrap_or_default();
    writeln!(page, ".SH DESCRIPTION\n.nf\n{}\n.fi\n.SH COMMANDS", roff(description))?;
    for sub in command.get_subcommands_mut() {
        let usage =
            roff(&sub.render_usage()).replace("Usage: hangman ", "").replace(" [OPTIONS]", "");
        let about = sub.get_long_about().or(sub.get_about()).unwrap_or_default();
        writeln!(page, ".TP\n\\fB{usage}\\fR\n{}", roff(about))?;
    }
    options(&command).render_options_section(&mut page)?;
    let statuses = EXIT_STATUS.lines().skip(1).map(str::trim).collect::<Vec<_>>().join("\n");
    write!(page, ".SH EXIT STATUS\n.nf\n{statuses}\n.fi\n{FOOT}")?;
    Ok(String::from_utf8_lossy(&page).into_owned())
}

/// Each option once, under the heading of the commands that take it.
fn options(command: &Command) -> Man {
    let of_new = command.find_subcommand("new").into_iter().flat_map(Command::get_arguments);
    let options = of_new.filter(|arg| arg.get_id() != "help").cloned().map(|arg| {
        if arg.is_global_set() { arg } else { arg.help_heading("Options of new and play") }
    });
    Man::new(Command::new("hangman").disable_help_flag(true).args(options))
}

fn roff(text: &impl ToString) -> String {
    text.to_string().replace('\\', "\\e").replace('-', "\\-").replace('\'', "\\(aq")
}
