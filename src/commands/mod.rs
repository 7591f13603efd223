//! From the command line to the exit status: which command does what.

mod arguments;
mod clock;
mod code;
mod completions;
mod dealer;
mod input;
mod keyboard;
mod list_choice;
mod man;
mod moves;
mod order;
mod play;
mod records;
mod settings;
mod share;
mod transaction;

use std::ffi::{OsStr, OsString};
use std::io::ErrorKind;
use std::process::ExitCode;

use clap::CommandFactory;

use crate::cli::{Cli, Command};
use crate::engine::{Event, Game, IfRunning, Turn};
use crate::error::{Error, Result};
use crate::output::{Console, Look, Mode, reply};
use crate::words;
use arguments::Parsed;
use dealer::Dealer;
use list_choice::ListChoice;
use moves::Move;
use transaction::SaveFile;

/// Runs the command in the process's arguments, and gives its exit status.
pub fn run() -> ExitCode {
    let mode = if arguments::mention_json() { Mode::Json } else { Mode::Text };
    let mut console = Console::new(mode, Look::default());
    match start(&mut console) {
        Ok(()) => ExitCode::SUCCESS,
        Err(Error::Output(error)) if error.kind() == ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(error) => {
            console.fail(&error);
            ExitCode::from(error.code().exit_status)
        }
    }
}

/// Sets the `console` up as the arguments ask, and runs their command.
fn start(console: &mut Console) -> Result<()> {
    let Cli { command, common } = match arguments::parse()? {
        Parsed::Command(cli) => *cli,
        Parsed::Text(text) => return Console::print(&text),
    };
    *console = settings::console(&common, command.as_ref())?;
    let file = SaveFile::new(common.state, console);
    match command {
        Some(command) => dispatch(command, &file, console),
        None => Console::print(&Cli::command().render_help().to_string()),
    }
}

fn dispatch(command: Command, file: &SaveFile<'_>, console: &Console) -> Result<()> {
    let make_move = |action: Result<Move<'_>>| {
        console.answer(|look| {
            let Turn { player, event } = file.play(&action?, None)?;
            Ok(reply::game(player.number(), &player.game.view(), &event, look))
        })
    };
    match command {
        Command::New(options) => console.answer(|look| {
            let if_running = if options.resume { IfRunning::Resume } else { IfRunning::Abandon };
            let Turn { player, event } = Dealer::new(&options, file, console)?.deal(if_running)?;
            Ok(reply::new(player.number(), &player.game.view(), &event, look))
        }),
        Command::Guess { letter } => make_move(Move::guess(&joined(&letter))),
        Command::Solve { word } => make_move(Move::solve(&joined(&word))),
        Command::GiveUp => make_move(Ok(Move::GiveUp)),
        Command::Show => console.answer(|look| {
            let player = file.current()?;
            Ok(reply::game(player.number(), &player.game.view(), &Event::Shown, look))
        }),
        Command::Hint => console.answer(|look| {
            let player = file.current()?;
            let view = player.game.view();
            Ok(reply::hint(player.number(), &view, view.hint()?, look))
        }),
        Command::Rules => console.answer(|look| {
            let player = file.load().inspect_err(|error| console.warn(&error.message()));
            let game = player.ok().flatten().map(|player| player.game);
            Ok(reply::rules(game.as_ref().map(Game::view).as_ref(), look))
        }),
        Command::Stats => console.answer(|look| records::stats(file, look)),
        Command::History { csv: true, saves } => records::spreadsheet(&saves, file, console),
        Command::History { .. } => console.answer_each(|_| Ok(reply::history(&file.history()?))),
        Command::Share(options) => console.answer(|look| share::run(&options, file, look)),
        Command::Lists { list: None, .. } => console.answer(|_| Ok(reply::lists(words::sizes()))),
        Command::Lists { list, language, columns } => console.answer(|_| {
            let list = ListChoice::new(list.as_deref(), language)?.with_columns(columns)?;
            reply::words(list.load(console)?, console.is_for_a_person())
        }),
        Command::Play(options) => play::run(&options, file, console),
        Command::Completions { shell } => Console::print(&completions::script(shell)),
        Command::Man => Console::print(&man::page().map_err(Error::Output)?),
    }
}

/// Bytes that are no text become U+FFFD, which the engine refuses as a sign.
fn joined(arguments: &[OsString]) -> String {
    arguments.join(OsStr::new(" ")).to_string_lossy().into_owned()
}
