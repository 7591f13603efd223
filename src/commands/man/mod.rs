//! `hangman man`: prints the man page, generated from the clap definitions.
//!
//! One page covers all the commands. The `clap_mangen` crate is not used, because it writes a
//! separate page for each command.

use clap::{Arg, Command, CommandFactory};

use crate::cli::{Cli, EXIT_STATUS};
use crate::error::Result;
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
    Console::print(&page())
}

fn page() -> String {
    let mut hangman = Cli::command().disable_help_subcommand(true);
    hangman.build();
    let version = hangman.get_version().unwrap_or_default();
    let about = roff(hangman.get_about().unwrap_or_default());
    let description = roff(hangman.get_long_about().unwrap_or_default());
    let mut lines = vec![
        // Turn hyphenation off, because it would split the names of fields and environment variables.
        // `.nh` does that for most formatters. Groff's macros turn it on again unless `HY` is 0.
        format!(".nr HY 0\n.TH HANGMAN 1 \"\" \"hangman {version}\"\n.nh\n.ad l"),
        format!(".SH NAME\nhangman \\- {about}"),
        ".SH SYNOPSIS\n\\fBhangman\\fR [\\fIOPTIONS\\fR] \\fICOMMAND\\fR".to_owned(),
        format!(".SH DESCRIPTION\n.nf\n{description}\n.fi\n.SH COMMANDS"),
    ];
    lines.extend(hangman.get_subcommands_mut().map(command_entry));
    for (name, heading) in OPTION_SECTIONS {
        let all = hangman.find_subcommand(name).into_iter().flat_map(Command::get_arguments);
        lines.push(format!(".SH {}", heading.to_uppercase()));
        lines.extend(
            all.filter(|it| !it.is_global_set() && it.get_id() != "help").map(option_entry),
        );
    }
    lines.push(".SH COMMON OPTIONS".to_owned());
    lines.extend(hangman.get_arguments().filter(|it| it.is_global_set()).map(option_entry));
    let statuses: Vec<&str> = EXIT_STATUS.lines().skip(1).map(str::trim).collect();
    lines.push(format!(".SH EXIT STATUS\n.nf\n{}\n.fi\n{REFERENCE}", statuses.join("\n")));
    lines.join("\n")
}

fn command_entry(command: &mut Command) -> String {
    let usage = roff(&command.render_usage());
    let usage = usage.replace("Usage: hangman ", "").replace(" [OPTIONS]", "");
    let about = command.get_long_about().or(command.get_about()).unwrap_or_default();
    format!(".TP\n\\fB{usage}\\fR\n{}", roff(about))
}

fn option_entry(option: &Arg) -> String {
    let mut names = Vec::new();
    names.extend(option.get_long().map(|long| format!("\\fB\\-\\-{}\\fR", roff(&long))));
    if option.get_action().takes_values() {
        let values = option.get_value_names().unwrap_or_default();
        names.extend(values.iter().map(|value| format!("\\fI{value}\\fR")));
    }
    let help = option.get_long_help().or(option.get_help()).unwrap_or_default();
    format!(".TP\n{}\n{}", names.join(" "), roff(help))
}

/// Escapes the characters that roff would interpret or change.
fn roff(text: &impl ToString) -> String {
    text.to_string().replace('\\', "\\e").replace('-', "\\-").replace('\'', "\\(aq")
}
