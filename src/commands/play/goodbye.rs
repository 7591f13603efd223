//! What `play` prints when the player leaves.

use clap::ValueEnum;

use super::PlayLoop;
use crate::cli::ListOptions;
use crate::commands::shared::{clues, next_step};
use crate::engine::{FinishedGame, PlayerState};
use crate::error::Result;
use crate::output::prompt::Remark;
use crate::output::reply::game::{NextStep, streak_reminder};
use crate::output::reply::progress::practice_reminder;
use crate::output::summary;
use crate::shell_command::ShellCommand;

impl PlayLoop<'_> {
    /// Prints a review of the `finished` games, any reminders, and a goodbye.
    pub(super) fn say_goodbye(&self, finished: &[FinishedGame]) -> Result<()> {
        let (state, host) = (self.context.save.current()?, self.host());
        if finished.len() > 1 {
            let missed = state.games_to_review(finished).into_iter().map(|game| {
                let definitions =
                    clues::definitions(&game.word, game.clue.as_ref(), game.rules, host);
                (clues::finished_game(game.clone(), host), definitions)
            });
            self.print(&summary(finished, &missed.collect::<Vec<_>>(), host))?;
        }
        if let Some(waiting @ 1..) = self.words_to_practise(&state) {
            self.print(&practice_reminder(waiting, &self.practice_command(), host))?;
        }
        if next_step(&state) == NextStep::TodaysWord {
            self.print(&streak_reminder("play", host))?;
        }
        self.remark(if !state.is_playing() {
            Remark::Goodbye
        } else if self.is_bare() {
            Remark::GoodbyeUntilPlay
        } else if self.options.resume || self.input.is_terminal() {
            Remark::GoodbyeUntilSameCommand
        } else {
            Remark::GoodbyeUntilResume
        })
    }

    /// Returns how many words of the list the player has lost and not won since. The reminder is
    /// optional, so any problem with the list gives `None` and is not reported.
    fn words_to_practise(&self, state: &PlayerState) -> Option<usize> {
        let missed = Some(state.missed_words()).filter(|missed| !missed.is_empty())?;
        let next = self.later_games().ok()?;
        let words = next.pool(|_| {}).ok()?.list().words();
        Some(missed.among(words, next.deal.language_of_results()).len())
    }

    /// Returns the command that practises the missed words. It repeats the flags that decide how
    /// the list is read and how the game is presented.
    fn practice_command(&self) -> ShellCommand {
        let style = self.common.style.and_then(|style| style.to_possible_value());
        let command = ListOptions::from(self.options)
            .practice_command(&self.host().hangman)
            .optional("--locale", self.common.locale.as_ref())
            .optional("--style", style.as_ref().map(|style| style.get_name().to_owned()));
        if self.options.strict_accents { command.arg("--strict-accents") } else { command }
    }
}
