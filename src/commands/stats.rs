//! `hangman stats`: prints the player's statistics and their progress through a list, or one row
//! for each save of a class.

use std::path::PathBuf;

use jiff::civil::Date;

use super::options::list::ListChoice;
use super::shared::results::{self, Results};
use super::shared::{Context, clock, clues};
use crate::cli::{ListOptions, StatsOptions};
use crate::engine::{Class, FinishedGame, Lesson, PlayerState};
use crate::error::Result;
use crate::lists::Source;
use crate::output::reply::class::{self, Player};
use crate::output::reply::stats::{self, StatsReport};
use crate::store::Contents;

pub(super) fn run(options: &StatsOptions, context: &Context<'_>) -> Result<()> {
    let flags = &options.list;
    if !options.saves.is_empty() {
        return show_class(&options.saves, flags, context);
    }
    context.console.answer(|look| {
        let Contents { state, history } = context.save.load()?;
        let list = chosen_list(flags, context)?;
        let games =
            state.as_ref().filter(|_| list.is_some()).map(|it| it.last_games(history.games()));
        let has_won_a_day = state.as_ref().is_some_and(|state| state.daily_stats().won > 0);
        // Only a daily streak depends on the date, so other players do not need the clock.
        let today = has_won_a_day.then(|| clock::today(context.console)).transpose()?;
        let report = report(state.as_ref(), &games.unwrap_or_default(), list.as_ref(), today);
        Ok(stats::reply(&report, &flags.practice_command(&look.host.hangman), look))
    })
}

fn show_class(saves: &[PathBuf], flags: &ListOptions, context: &Context<'_>) -> Result<()> {
    context.console.answer_each(
        |look| {
            let (list, today) =
                (chosen_list(flags, context)?, Some(clock::today(context.console)?));
            let mut class = Class::new(list.as_ref());
            let mut players = Vec::new();
            results::of_named_saves(saves, context.console, |player, Results { state, games }| {
                let effort = class.add(&games);
                if effort.played_other_words {
                    context.console.warn(&format!(
                        "{player} has games from a list of this name, but none of their words is in \
                         this list. Check that you and the player use the same --columns and --language."
                    ));
                }
                let report = report(state.as_ref(), &games, list.as_ref(), today);
                players.push(Player { name: player, report, effort });
                Ok(())
            })?;
            Ok(class::reply(&players, &class.most_missed(), look))
        },
        |fields| fields.players,
    )
}

fn report(
    state: Option<&PlayerState>,
    games: &[FinishedGame],
    list: Option<&Lesson>,
    today: Option<Date>,
) -> StatsReport {
    StatsReport {
        stats: state.map(PlayerState::stats).unwrap_or_default(),
        daily: state.map(PlayerState::daily_stats).unwrap_or_default(),
        daily_streak: state.zip(today).map_or(0, |(state, today)| state.daily_streak(today)),
        list: list.map(|lesson| lesson.progress(state, games)),
    }
}

/// Loads the list that the player has chosen, if there is one. If no flag asked for the list, its
/// error is only a warning, so that the totals are still printed.
fn chosen_list(flags: &ListOptions, context: &Context<'_>) -> Result<Option<Lesson>> {
    let Context { console, settings, .. } = context;
    let load = || {
        let choice = ListChoice::resolve(flags, settings)?;
        // `HANGMAN_LIST=-` is meant for `new`. Reading that list here would wait for input.
        let is_unasked_pipe = flags.list.is_none() && choice.source == Some(Source::Stdin);
        if !choice.is_chosen() || is_unasked_pipe {
            return Ok(None);
        }
        let list = choice.load(|warning| console.warn(warning))?.list;
        let list = clues::list(list, choice.language, &console.look.host);
        Ok(Some(Lesson::new(choice.name(), list, choice.language)))
    };
    match load() {
        Err(error) if *flags == ListOptions::default() => {
            console.warn_of(&error);
            Ok(None)
        }
        list => list,
    }
}
