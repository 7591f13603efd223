//! `hangman stats`: prints the player's statistics, and their progress through a list.

use super::options::list::{ListChoice, ListFlags};
use super::shared::{Context, clock, clues};
use crate::cli::StatsOptions;
use crate::engine::{ListProgress, PlayerState};
use crate::error::Result;
use crate::lists::Source;
use crate::output::reply::progress::ListReport;
use crate::output::reply::stats;
use crate::store::Contents;

pub(super) fn run(options: &StatsOptions, context: &Context<'_>) -> Result<()> {
    let console = context.console;
    let StatsOptions { list, language, columns } = options;
    let flags = ListFlags { list: list.as_deref(), language: *language, columns: columns.as_ref() };
    console.answer(|look| {
        let contents = context.save.load()?;
        let report = match list_report(flags, &contents, context) {
            // If no flag asked for the list, only warn about its error, and still print the totals.
            Err(error) if list.is_none() && language.is_none() && columns.is_none() => {
                console.warn_of(&error);
                None
            }
            report => report?,
        };
        let totals = contents.state.as_ref().map(PlayerState::stats).unwrap_or_default();
        let days = contents.state.as_ref().map(PlayerState::daily_stats).unwrap_or_default();
        let daily_streak = if days.won == 0 { 0 } else { days.streak(clock::today(console)?) };
        Ok(stats::reply(totals, &days, daily_streak, report.as_ref(), look))
    })
}

/// Reports the progress through the list that the player has chosen, if there is one.
fn list_report(
    flags: ListFlags<'_>,
    Contents { state, history }: &Contents,
    Context { console, settings, .. }: &Context<'_>,
) -> Result<Option<ListReport>> {
    let choice = ListChoice::resolve(flags, settings)?;
    // `HANGMAN_LIST=-` is meant for `new`. Reading that list here would wait for input.
    let is_unasked_pipe = flags.list.is_none() && choice.source == Some(Source::Stdin);
    if !choice.is_chosen() || is_unasked_pipe {
        return Ok(None);
    }
    let host = &console.look.host;
    let list =
        clues::list(choice.load(|warning| console.warn(warning))?.list, choice.language, host);
    Ok(Some(ListReport {
        name: choice.name(),
        progress: ListProgress::new(list, choice.language, state.as_ref(), history.games()),
        practice_command: flags.practice_command(&host.hangman),
    }))
}
