//! From the command line to the exit status: which command does what.

mod completions;
mod dealer;
mod input;
mod man;
mod play;
mod settings;
mod transaction;

use std::env;
use std::ffi::{OsStr, OsString};
use std::io::ErrorKind;
use std::process::ExitCode;

use clap::{Args, CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::cli::{Cli, Command, Common};
use crate::error::{Error, Result};
use crate::output::{Console, Look, Mode, reply};
use crate::words::{self, Source};
use dealer::Dealer;
use transaction::{Move, Table};

/// Runs the command in the process's arguments, and gives its exit status.
pub fn run() -> ExitCode {
    // Until the arguments are understood, errors go by the look of them.
    let json = env::args_os().take_while(|arg| arg != "--").any(|arg| arg == "--json");
    let mut console =
        Console { mode: if json { Mode::Json } else { Mode::Text }, look: Look::default() };
    match start(&mut console) {
        Ok(()) => ExitCode::SUCCESS,
        Err(Error::Output(error)) if error.kind() == ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(error) => {
            console.fail(&error);
            ExitCode::from(error.code().1)
        }
    }
}

fn start(console: &mut Console) -> Result<()> {
    let Cli { command, common } = match quick_parse().map_or_else(Cli::try_parse, Ok) {
        Ok(cli) => cli,
        Err(help) if !help.use_stderr() => return Console::print(&help.to_string()),
        Err(error) => {
            let message = error.to_string();
            return Err(Error::Usage(message.trim_start_matches("error: ").trim_end().to_owned()));
        }
    };
    *console = settings::console(&common, command.as_ref())?;
    let table = Table::new(settings::state(common.state), console);
    match command {
        Some(command) => dispatch(command, &table, console),
        None => Console::print(&Cli::command().render_help().to_string()),
    }
}

/// Parses with only the command that the arguments seem to name, as clap's
/// setting up of the others is a large part of a quick command's time. Help and
/// errors are left to the whole parser.
fn quick_parse() -> Option<Cli> {
    let all = Command::augment_subcommands(clap::Command::new("hangman"));
    let named = env::args_os().skip(1).find_map(|arg| all.find_subcommand(arg))?.clone();
    drop(all);
    let parser = Common::augment_args(clap::Command::new("hangman"))
        .disable_help_subcommand(true)
        .subcommand(named);
    Cli::from_arg_matches_mut(&mut parser.try_get_matches().ok()?).ok()
}

fn dispatch(command: Command, table: &Table<'_>, console: &Console) -> Result<()> {
    let make_move = |action: Result<Move>| {
        console.answer(|look| {
            let (player, event) = table.play(action?, None)?;
            Ok(reply::game(&player, event.as_ref(), look))
        })
    };
    match command {
        Command::New(options) => console.answer(|look| {
            let (player, event) = Dealer::new(options, console)?.deal(table, true)?;
            Ok(reply::new(&player, event.as_ref(), look))
        }),
        Command::Guess { letter } => make_move(Move::guess(&joined(&letter))),
        Command::Solve { word } => make_move(Move::solve(&joined(&word))),
        Command::GiveUp => make_move(Ok(Move::GiveUp)),
        Command::Show => console.answer(|look| Ok(reply::game(&table.current()?, None, look))),
        Command::Hint => console.answer(|look| {
            let player = table.current()?;
            Ok(reply::hint(&player, player.game.view().hint()?, look))
        }),
        Command::Rules => console.answer(|look| {
            let player = table.load().inspect_err(|error| console.warn(&error.to_string()));
            Ok(reply::rules(player.ok().flatten().as_ref(), look))
        }),
        Command::Stats => console.answer(|look| {
            let stats = table.load()?.map(|player| player.stats());
            Ok(reply::stats(stats.unwrap_or_default(), look))
        }),
        Command::Lists { list: None } => console.answer(|_| Ok(reply::lists(words::sizes()))),
        Command::Lists { list: Some(list) } => console.answer(|_| {
            Ok(reply::words(Source::new(&list).load(|warning| console.warn(warning))?))
        }),
        Command::Play(options) => play::run(options, table, console),
        Command::Completions { shell } => Console::print(&completions::script(shell)),
        Command::Man => Console::print(&man::page().map_err(Error::Output)?),
    }
}

/// Bytes that are no text become U+FFFD, which the engine refuses as a sign.
fn joined(arguments: &[OsString]) -> String {
    arguments.join(OsStr::new(" ")).to_string_lossy().into_owned()
}
