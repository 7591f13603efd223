//! The subcommands, and the entry point that runs one of them.
//!
//! Each subcommand is in the file or folder that has its name. The other two folders are
//! `options`, which decides the value of each option, and `shared`, which contains the steps
//! that several subcommands have in common.

mod completions;
mod give_up;
mod guess;
mod hint;
mod history;
mod lists;
mod man;
mod new;
mod play;
mod rules;
mod set;
mod share;
mod show;
mod solve;
mod stats;

mod options;
mod shared;

use std::process::ExitCode;

use crate::cli::{Cli, Command, Common};
use crate::error::Result;
use crate::output::{Console, Terminals};
use options::Settings;
use options::arguments::{self, Parsed};
use shared::Context;
use shared::save_file::SaveFile;

/// Runs the command in the process's arguments, and returns its exit status.
pub fn run() -> ExitCode {
    let mut console = options::console::before_parsing(Terminals::detect());
    match start(&mut console) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if error.is_closed_pipe() => ExitCode::SUCCESS,
        Err(error) => {
            console.fail(&error);
            ExitCode::from(error.code().exit_status())
        }
    }
}

/// Parses the arguments and runs their command. As soon as the options are known, `console` is
/// replaced by one that follows them, so that the caller reports any later error in that style.
fn start(console: &mut Console) -> Result<()> {
    let Cli { command, common } = match arguments::parse()? {
        Parsed::Command(cli) => *cli,
        Parsed::Text(text) => return Console::print(&text),
    };
    let (settings, settings_error) = match Settings::for_state(common.state.as_deref()) {
        Ok(settings) => (settings, None),
        Err(error) => (Settings::default(), Some(error)),
    };
    *console = options::console::resolve(&common, command.as_ref(), &settings, console.terminals)?;
    let Some(command) = command else { return Console::print(&arguments::first_screen()) };
    match (settings_error, &command) {
        // `set` reads the settings file itself, and the other two commands do not need it.
        (None, _) | (_, Command::Set(_) | Command::Completions { .. } | Command::Man) => {}
        (Some(error), Command::Rules) => console.warn_of(&error),
        (Some(error), _) => return Err(error),
    }
    let force = matches!(&command, Command::New(options) | Command::Play(options) if options.force);
    let save = SaveFile::new(common.state.clone(), console).with_force(force);
    dispatch(command, &common, &Context { console, settings, save })
}

fn dispatch(command: Command, common: &Common, context: &Context<'_>) -> Result<()> {
    match command {
        Command::New(options) => new::run(&options, context),
        Command::Guess { letter } => guess::run(&letter, context),
        Command::Show => show::run(context),
        Command::Rules => rules::run(context),
        Command::Play(options) => play::run(&options, common, context),
        Command::Solve { word } => solve::run(&word, context),
        Command::GiveUp => give_up::run(context),
        Command::Hint => hint::run(context),
        Command::Stats(options) => stats::run(&options, context),
        Command::History(options) => history::run(&options, context),
        Command::Share(options) => share::run(&options, context),
        Command::Lists(options) => lists::run(options, context),
        Command::Set(options) => set::run(&options, common, context),
        Command::Completions { shell } => completions::run(shell),
        Command::Man => man::run(),
    }
}
