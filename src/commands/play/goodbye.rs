//! What `play` prints when the player leaves.

use clap::ValueEnum;

use super::PlayLoop;
use crate::cli::{Common, DealOptions};
use crate::commands::shared::challenge::Challenge;
use crate::commands::shared::clues;
use crate::engine::PlayerState;
use crate::error::Result;
use crate::output::prompt::{self, Remark};
use crate::output::reply::{history, share};
use crate::output::{Console, Host};
use crate::shell_command::ShellCommand;

impl PlayLoop<'_> {
    /// Prints a review of the games, a reminder to practise, and a goodbye. If `play --daily`
    /// finished today's game, the text of `share` takes the place of the goodbye.
    pub(super) fn say_goodbye(&mut self, state: &PlayerState) -> Result<()> {
        let host = &self.console.look.host;
        if self.input.is_terminal() && self.finished.len() > 1 {
            let reviewed = self.finished.iter().map(|game| {
                let definitions =
                    clues::definitions(&game.word, game.clue.as_ref(), game.rules, host);
                (clues::finished_game(game.clone(), host), definitions)
            });
            Console::print(&history::summary(&reviewed.collect::<Vec<_>>(), host))?;
        }
        let waiting = self.dealer.words_to_practise(state);
        if waiting > 0 {
            Console::print(&prompt::practice_reminder(waiting, &self.practice_command, host))?;
        }
        let today = self.dealer.day();
        match self.finished.last() {
            Some(last) if today.is_some() && last.day == today => {
                let code = Challenge::from(&clues::finished_game(last.clone(), host)).code();
                let streak = self.save.current()?.streak_on(today);
                let text = share::text(last, streak, &code, &self.console.look);
                Console::print(&format!("\n{text}\n"))
            }
            _ => self.remark(Remark::Goodbye(state.is_playing().then_some(self.resume_with))),
        }
    }
}

/// Returns the command that practises the missed words. It repeats the flags that decide how the
/// list is read and how the game is presented.
pub(super) fn practice_command(
    options: &DealOptions,
    common: &Common,
    host: &Host,
) -> ShellCommand {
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
