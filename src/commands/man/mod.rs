//! `hangman man`: prints the man page, generated from the clap definitions.
//!
//! One page covers all the commands. The `clap_mangen` crate is not used, because it writes a
//! separate page for each command.

use std::io::{self, Write};

use clap::{Arg, Command, CommandFactory};

use crate::cli::{Cli, EXIT_STATUS};
use crate::error::{Error, Result};
use crate::output::Console;

/// The sections that are written by hand in roff, because they are not part of the help.
const REFERENCE: &str = include_str!("reference.roff");

/// The commands that have options of their own, each with the heading of its section.
const OPTION_SECTIONS: [(&str, &str); 6] = [
    ("new", "Options of new and play"),
    ("stats", "Options of stats"),
    ("history", "Options of history"),
    ("share", "Options of share"),
    ("lists", "Options of lists"),
    ("set", "Options of set"),
];

pub(super) fn run() -> Result<()> {
    Console::print(&page().map_err(Error::Output)?)
}

fn page() -> io::Result<String> {
    let mut command = Cli::command().disable_help_subcommand(true);
    command.build();
    let mut page = Vec::new();
    let version = command.get_version().unwrap_or_default();
    // Turn hyphenation off, because it would split the names of fields and environment variables.
    // `.nh` does that for most formatters. Groff's macros turn it on again unless `HY` is 0.
    writeln!(page, ".nr HY 0\n.TH HANGMAN 1 \"\" \"hangman {version}\"\n.nh\n.ad l")?;
    writeln!(page, ".SH NAME\nhangman \\- {}", roff(command.get_about().unwrap_or_default()))?;
    writeln!(page, ".SH SYNOPSIS\n\\fBhangman\\fR [\\fIOPTIONS\\fR] \\fICOMMAND\\fR")?;
    let description = command.get_long_about().unwrap_or_default();
    writeln!(page, ".SH DESCRIPTION\n.nf\n{}\n.fi", roff(description))?;
    write_commands(&mut page, &mut command)?;
    for (name, heading) in OPTION_SECTIONS {
        let all = command.find_subcommand(name).into_iter().flat_map(Command::get_arguments);
        write_options(&mut page, heading, all.filter(|arg| !arg.is_global_set()))?;
    }
    let common = command.get_arguments().filter(|arg| arg.is_global_set());
    write_options(&mut page, "Common options", common)?;
    let statuses: Vec<&str> = EXIT_STATUS.lines().skip(1).map(str::trim).collect();
    write!(page, ".SH EXIT STATUS\n.nf\n{}\n.fi\n{REFERENCE}", statuses.join("\n"))?;
    Ok(String::from_utf8_lossy(&page).into_owned())
}

fn write_commands(page: &mut Vec<u8>, hangman: &mut Command) -> io::Result<()> {
    writeln!(page, ".SH COMMANDS")?;
    for command in hangman.get_subcommands_mut() {
        let usage = roff(&command.render_usage());
        let usage = usage.replace("Usage: hangman ", "").replace(" [OPTIONS]", "");
        let about = command.get_long_about().or(command.get_about()).unwrap_or_default();
        writeln!(page, ".TP\n\\fB{usage}\\fR\n{}", roff(about))?;
    }
    Ok(())
}

fn write_options<'a>(
    page: &mut Vec<u8>,
    heading: &str,
    options: impl Iterator<Item = &'a Arg>,
) -> io::Result<()> {
    writeln!(page, ".SH {}", heading.to_uppercase())?;
    for option in options.filter(|option| option.get_id() != "help") {
        let mut names = Vec::new();
        if let Some(long) = option.get_long() {
            names.push(format!("\\fB\\-\\-{}\\fR", roff(&long)));
        }
        if option.get_action().takes_values() {
            let values = option.get_value_names().unwrap_or_default();
            names.extend(values.iter().map(|value| format!("\\fI{value}\\fR")));
        }
        let help = option.get_long_help().or(option.get_help()).unwrap_or_default();
        writeln!(page, ".TP\n{}\n{}", names.join(" "), roff(help))?;
    }
    Ok(())
}

/// Escapes the characters that roff would interpret or change.
fn roff(text: &impl ToString) -> String {
    text.to_string().replace('\\', "\\e").replace('-', "\\-").replace('\'', "\\(aq")
}
