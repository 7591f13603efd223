//! From the command line to the exit status: which command does what.

mod code;
mod completions;
mod dealer;
mod input;
mod keyboard;
mod man;
mod moves;
mod order;
mod play;
mod settings;
mod share;
mod transaction;

use std::env;
use std::ffi::{OsStr, OsString};
use std::io::ErrorKind;
use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use crate::cli::{Cli, Command};
use crate::engine::{Event, Game, IfRunning, Turn};
use crate::error::{Error, Result};
use crate::output::{Console, Look, Mode, reply};
use crate::words;
use dealer::Dealer;
use moves::Move;
use settings::Vocabulary;
use transaction::SaveFile;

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
            ExitCode::from(error.code().exit_status)
        }
    }
}

fn start(console: &mut Console) -> Result<()> {
    let Cli { command, common } = match Cli::try_parse() {
        Ok(cli) => cli,
        Err(help) if !help.use_stderr() => return Console::print(&help.to_string()),
        Err(error) => {
            let message = error.to_string();
            return Err(Error::Usage(message.trim_start_matches("error: ").trim_end().to_owned()));
        }
    };
    *console = settings::console(&common, command.as_ref())?;
    let file = SaveFile::new(settings::state(common.state), console);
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
            let Turn { player, event } = Dealer::new(&options, console)?.deal(file, if_running)?;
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
        Command::Stats => console.answer(|look| {
            let stats = file.load()?.map(|player| player.stats());
            Ok(reply::stats(stats.unwrap_or_default(), look))
        }),
        Command::History => console.answer_each(|_| Ok(reply::history(&file.history()?))),
        Command::Share(options) => console.answer(|look| share::run(&options, file, look)),
        Command::Lists { list: None, .. } => console.answer(|_| Ok(reply::lists(words::sizes()))),
        Command::Lists { list, language } => console
            .answer(|_| Ok(reply::words(Vocabulary::new(list.as_ref(), language)?.load(console)?))),
        Command::Play(options) => play::run(&options, file, console),
        Command::Completions { shell } => Console::print(&completions::script(shell)),
        Command::Man => Console::print(&man::page().map_err(Error::Output)?),
    }
}

/// Bytes that are no text become U+FFFD, which the engine refuses as a sign.
fn joined(arguments: &[OsString]) -> String {
    arguments.join(OsStr::new(" ")).to_string_lossy().into_owned()
}
