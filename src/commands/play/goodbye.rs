//! What `play` prints when the player leaves.

use clap::ValueEnum;

use super::PlayLoop;
use crate::cli::{Common, DealOptions};
use crate::commands::shared::challenge::Challenge;
use crate::commands::shared::clues;
use crate::engine::{FinishedGame, PlayerState};
use crate::error::Result;
use crate::output::prompt::{self, Remark, ResumeWith};
use crate::output::reply::{history, share};
use crate::output::{Console, Host};
use crate::shell_command::ShellCommand;

impl PlayLoop<'_> {
    /// Prints a review of the `finished` games, a reminder to practise, and a goodbye. If
    /// `play --daily` finished today's game, the text of `share` takes the place of the goodbye.
    pub(super) fn say_goodbye(&self, finished: &[FinishedGame]) -> Result<()> {
        let (state, host) = (self.context.save.current()?, self.host());
        if finished.len() > 1 {
            let reviewed = finished.iter().map(|game| {
                let definitions =
                    clues::definitions(&game.word, game.clue.as_ref(), game.rules, host);
                (clues::finished_game(game.clone(), host), definitions)
            });
            Console::print(&history::summary(&reviewed.collect::<Vec<_>>(), host))?;
        }
        if let Some(waiting @ 1..) = self.words_to_practise(&state) {
            let command = practice_command(self.options, self.common, host);
            Console::print(&prompt::practice_reminder(waiting, &command, host))?;
        }
        let today = self.first_game.deal.day();
        match finished.last() {
            Some(last) if today.is_some() && last.day == today => {
                let code = Challenge::from(&clues::finished_game(last.clone(), host)).code();
                let text =
                    share::text(last, state.streak_on(today), &code, &self.context.console.look);
                Console::print(&format!("\n{text}\n"))
            }
            _ => self.remark(Remark::Goodbye(state.is_playing().then(|| self.resume_with()))),
        }
    }

    /// Returns how many words of the list the player has lost and not won since. The reminder is
    /// optional, so any problem with the list gives `None` and is not reported.
    fn words_to_practise(&self, state: &PlayerState) -> Option<usize> {
        let missed = Some(state.missed_words()).filter(|missed| !missed.is_empty())?;
        let pool = self.later_games().ok()?.pool(|_| {}).ok()?;
        Some(missed.count_among(pool.list().words()))
    }

    fn resume_with(&self) -> ResumeWith {
        if self.is_bare() {
            ResumeWith::Play
        } else if self.options.resume || self.input.is_terminal() {
            ResumeWith::SameCommand
        } else {
            ResumeWith::ResumeFlag
        }
    }
}

/// Returns the command that practises the missed words. It repeats the flags that decide how the
/// list is read and how the game is presented.
fn practice_command(options: &DealOptions, common: &Common, host: &Host) -> ShellCommand {
    let style = common.style.and_then(|style| style.to_possible_value());
    let flags = [
        ("--list", options.list.as_ref().map(|list| list.display().to_string())),
        ("--columns", options.columns.as_ref().map(ToString::to_string)),
        ("--language", options.language.map(|language| language.to_string())),
        ("--locale", common.locale.clone()),
        ("--style", style.map(|style| style.get_name().to_owned())),
    ];
    let mut command = host.hangman.arg("play").arg("--missed");
    for (name, value) in flags {
        if let Some(value) = value {
            command = command.option(name, value);
        }
    }
    if options.strict_accents { command.arg("--strict-accents") } else { command }
}
