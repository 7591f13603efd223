//! From the command line to the exit status: which command does what.

mod arguments;
mod clock;
mod clues;
mod code;
mod completions;
mod deal_options;
mod dealer;
mod game;
mod input;
mod list_choice;
mod locale;
mod man;
mod moves;
mod play;
mod records;
mod remembered;
mod set;
mod settings;
mod share;
mod transaction;
mod variables;

use std::ffi::{OsStr, OsString};
use std::io::ErrorKind;
use std::process::ExitCode;
use std::rc::Rc;

use crate::cli::{Cli, Command, Common};
use crate::engine::builtin;
use crate::error::{Error, Result};
use crate::output::{Console, Look, Mode, reply};
use arguments::Parsed;
use list_choice::ListChoice;
use moves::Move;
use remembered::Remembered;
use transaction::SaveFile;

/// Runs the command in the process's arguments, and gives its exit status.
pub fn run() -> ExitCode {
    let mode = if arguments::mention_json() { Mode::Json } else { Mode::Text };
    let mut console = Console::new(mode, Look::default(), Rc::default());
    match start(&mut console) {
        Ok(()) => ExitCode::SUCCESS,
        Err(Error::Output(error)) if error.kind() == ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(error) => {
            console.fail(&error);
            ExitCode::from(error.code().exit_status())
        }
    }
}

/// Sets the `console` up as the arguments ask, and runs their command.
fn start(console: &mut Console) -> Result<()> {
    let Cli { command, common } = match arguments::parse()? {
        Parsed::Command(cli) => *cli,
        Parsed::Text(text) => return Console::print(&text),
    };
    let (remembered, trouble) = match Remembered::of(settings::state(common.state.as_deref())) {
        Ok(remembered) => (remembered, None),
        Err(error) => (Remembered::default(), Some(error)),
    };
    *console = settings::console(&common, command.as_ref(), &remembered)?;
    let Some(command) = command else { return Console::print(&arguments::first_screen()) };
    match (trouble, &command) {
        // `set` looks at the file for itself, and the other two have no use for it.
        (None, _) | (_, Command::Set(_) | Command::Completions { .. } | Command::Man) => {}
        (Some(error), Command::Rules) => console.warn_of(&error),
        (Some(error), _) => return Err(error),
    }
    dispatch(command, &common, &remembered, console)
}

fn dispatch(
    command: Command,
    common: &Common,
    remembered: &Remembered,
    console: &Console,
) -> Result<()> {
    let file = &SaveFile::new(common.state.clone(), console);
    match command {
        Command::New(options) => console.answer(|_| game::new(&options, remembered, file, console)),
        Command::Guess { letter } => {
            console.answer(|look| game::make_move(&Move::Guess(&joined(&letter)), file, look))
        }
        Command::Solve { word } => {
            console.answer(|look| game::make_move(&Move::Solve(&joined(&word)), file, look))
        }
        Command::GiveUp => console.answer(|look| game::make_move(&Move::GiveUp, file, look)),
        Command::Show => console.answer(|look| game::show(file, look)),
        Command::Hint => console.answer(|look| game::hint(file, look)),
        Command::Rules => console.answer(|_| Ok(game::rules(file, console))),
        Command::Play(options) => play::run(&options, remembered, file, console),
        Command::Stats => console.answer(|_| records::stats(file, console)),
        Command::History { csv: true, separator, saves } => {
            records::spreadsheet(&saves, separator.unwrap_or_default(), file, console)
        }
        Command::History { .. } => console.answer_each(|look| records::history(file, look)),
        Command::Share(options) => {
            console.answer(|_| share::run(&options, remembered, file, console))
        }
        Command::Lists { list: None, .. } => {
            console.answer(|_| Ok(reply::lists::names(builtin::sizes(), builtin::themes())))
        }
        Command::Lists { list, language, columns } => console.answer(|look| {
            let choice = ListChoice::new(list.as_deref(), language, remembered)?
                .with_columns(columns, remembered)?;
            let list = clues::list(choice.load_to_show(console)?, choice.language, &look.host);
            reply::lists::words(list, console.is_text_on_a_terminal())
        }),
        Command::Set(options) => console.answer(|_| set::run(&options, common, file, console)),
        Command::Completions { shell } => Console::print(&completions::script(shell)),
        Command::Man => Console::print(&man::page().map_err(Error::Output)?),
    }
}

/// Bytes that are no text become U+FFFD, which the engine refuses as a sign.
fn joined(arguments: &[OsString]) -> String {
    arguments.join(OsStr::new(" ")).to_string_lossy().into_owned()
}
