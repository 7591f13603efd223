//! `hangman history`: lists finished games, as text or as a table for a spreadsheet.

use super::shared::results;
use super::shared::{Context, clues};
use crate::cli::HistoryOptions;
use crate::error::Result;
use crate::output::Console;
use crate::output::reply::csv_table::CsvTable;
use crate::output::reply::history;

pub(super) fn run(options: &HistoryOptions, context: &Context<'_>) -> Result<()> {
    if options.csv {
        return print_csv(options, context);
    }
    context.console.answer_each(
        |look| {
            let games = results::of_save(&context.save, context.console)?.games.into_iter();
            let games: Vec<_> = games.map(|game| clues::finished_game(game, &look.host)).collect();
            Ok(history::reply(&games, look))
        },
        |fields| fields.games,
    )
}

/// Prints the games of all the saves named on the command line as one table. If none is named,
/// the table has the games of the player's own save.
fn print_csv(options: &HistoryOptions, Context { save, console, .. }: &Context<'_>) -> Result<()> {
    let mut table = CsvTable::new(options.separator.unwrap_or_default())?;
    if options.saves.is_empty() {
        let player = save.path()?.file_stem().unwrap_or_default().display().to_string();
        table.add(&player, &results::of_save(save, console)?.games)?;
    }
    results::of_named_saves(&options.saves, console, |player, it| table.add(&player, &it.games))?;
    Console::print(&table.finish()?)
}
