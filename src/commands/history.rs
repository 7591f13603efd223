//! `hangman history`: lists finished games, as text or as a table for a spreadsheet.

use std::path::Path;

use super::shared::save_file::SaveFile;
use super::shared::{Context, clues};
use crate::cli::HistoryOptions;
use crate::engine::FinishedGame;
use crate::error::{Error, PlayError, Result};
use crate::output::Console;
use crate::output::reply::csv_table::CsvTable;
use crate::output::reply::history;
use crate::store::{self, Contents};

pub(super) fn run(options: &HistoryOptions, context: &Context<'_>) -> Result<()> {
    if options.csv {
        return print_csv(options, context);
    }
    context.console.answer_each(|look| {
        let games = last_games(&context.save, context.console)?.into_iter();
        let games: Vec<_> = games.map(|game| clues::finished_game(game, &look.host)).collect();
        Ok(history::reply(&games, look))
    })
}

/// Prints the games of all the saves named on the command line as one table. If none is named,
/// the table has the games of the player's own save.
fn print_csv(options: &HistoryOptions, context: &Context<'_>) -> Result<()> {
    let mut table = CsvTable::new(options.separator.unwrap_or_default())?;
    if options.saves.is_empty() {
        let games = last_games(&context.save, context.console)?;
        table.add(&player_name(&context.save.path()?), &games)?;
    }
    for path in &options.saves {
        table.add(&player_name(path), &games_in(path, context.console)?)?;
    }
    Console::print(&table.finish()?)
}

/// Reads the games of a save that was named on the command line, which is usually a pupil's.
fn games_in(path: &Path, console: &Console) -> Result<Vec<FinishedGame>> {
    // A missing file normally counts as an empty save, but here that would make a mistyped name
    // look like a pupil who has played nothing.
    let save = SaveFile::new(Some(path.to_owned()), console);
    let path = &save.path()?;
    if matches!(path.try_exists(), Ok(false)) {
        return Err(PlayError::NoSuchSave { path: path.to_owned() }.into());
    }
    match last_games(&save, console) {
        // A pattern such as `class/*` also matches each save's settings file.
        Err(Error::DamagedSave { .. }) if store::load_settings(path).is_ok() => {
            let path = path.display();
            console.warn(&format!("{path} is a settings file, not a save, so it was left out"));
            Ok(Vec::new())
        }
        games => games.map_err(|error| Error::InSaveForCsv(error.into())),
    }
}

/// Reads the finished games that `save` still has, oldest first, and warns about any others.
fn last_games(save: &SaveFile<'_>, console: &Console) -> Result<Vec<FinishedGame>> {
    let Contents { state: Some(state), history } = save.load()? else { return Ok(Vec::new()) };
    let path = save.path()?.display().to_string();
    let readable: Vec<FinishedGame> = history.games().collect();
    let unreadable = history.len() - readable.len();
    if unreadable > 0 {
        console.warn(&format!("part of the history in {path} is unreadable, and was left out"));
    }
    let games = state.last_games(readable.into_iter());
    let played = usize::try_from(state.stats().played()).unwrap_or(usize::MAX);
    let gone = played.saturating_sub(games.len() + unreadable);
    if gone > 0 {
        let games = if gone == 1 { "game" } else { "games" };
        console.warn(&format!(
            "the history in {path} no longer has {gone} older {games}, which `stats` still counts"
        ));
    }
    Ok(games)
}

fn player_name(save: &Path) -> String {
    save.file_stem().unwrap_or_default().display().to_string()
}
