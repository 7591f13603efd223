//! `stats` and `history`: what the save says of finished games.

use std::path::{Path, PathBuf};

use super::transaction::{Needs, SaveFile};
use super::{clock, clues};
use crate::engine::{DailyStats, Stats};
use crate::error::{PlayError, Result};
use crate::output::reply::history::{self, HistoryFields};
use crate::output::reply::sheet::{Separator, Sheet};
use crate::output::reply::stats::{self, StatsFields};
use crate::output::{Console, Look, Reply};

pub(super) fn stats(file: &SaveFile<'_>, console: &Console) -> Result<Reply<StatsFields>> {
    let (stats, days) = match file.load(Needs::GameOrNothing)?.player {
        Some(player) => (player.stats(), player.days()),
        None => (Stats::default(), DailyStats::default()),
    };
    let daily_streak = if days.won == 0 { 0 } else { days.streak(clock::today(console)?) };
    Ok(stats::reply(stats, &days, daily_streak, &console.look))
}

pub(super) fn history(file: &SaveFile<'_>, look: &Look) -> Result<Reply<HistoryFields>> {
    let games = file.last_games()?.into_iter().map(|game| clues::finished_game(game, &look.host));
    Ok(history::reply(&games.collect::<Vec<_>>(), look))
}

/// Prints the games of `saves`, or of the `usual` one if none is named, as one table.
pub(super) fn spreadsheet(
    saves: &[PathBuf],
    separator: Separator,
    usual: &SaveFile<'_>,
    console: &Console,
) -> Result<()> {
    let mut sheet = Sheet::new(separator)?;
    if saves.is_empty() {
        sheet.add(&player_name(&usual.path()?), &usual.last_games()?)?;
    }
    for path in saves {
        // A mistyped name must not pass for a pupil who has played nothing.
        if matches!(path.try_exists(), Ok(false)) {
            return Err(PlayError::NoSuchSave { path: path.clone() }.into());
        }
        sheet.add(&player_name(path), &SaveFile::new(Some(path.clone()), console).last_games()?)?;
    }
    Console::print(&sheet.finish()?)
}

fn player_name(save: &Path) -> String {
    save.file_stem().unwrap_or_default().display().to_string()
}
