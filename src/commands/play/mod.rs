//! `hangman play`: the same transactions at a prompt.
//!
//! No lock is held and nothing is unsaved while it waits for a line, so Ctrl-C
//! loses nothing and another terminal can play the same game meanwhile.
//!
//! Scripts pipe in answers by position, so only a terminal gets other questions.

mod line;
mod turn;

use super::code::Challenge;
use super::dealer::Dealer;
use super::input::Keyboard;
use super::remembered::Remembered;
use super::transaction::SaveFile;
use super::{clues, settings};
use crate::cli::DealOptions;
use crate::engine::{Event, FinishedGame, NextGame, Player, Turn};
use crate::error::{Code, Result, Usage};
use crate::lists::Source;
use crate::output::prompt::{self, Answer, Prompt, Question, Remark, ResumeWith};
use crate::output::reply::{history, share};
use crate::output::{Console, Host};

/// One run of `play`.
struct PlayLoop<'a> {
    file: &'a SaveFile<'a>,
    console: &'a Console,
    dealer: Dealer<'a>,
    keyboard: Keyboard,
    resume_with: ResumeWith,
    finished: Vec<FinishedGame>,
}

pub(super) fn run(
    options: &DealOptions,
    remembered: &Remembered,
    file: &SaveFile<'_>,
    console: &Console,
) -> Result<()> {
    if matches!(settings::list(options.list.as_deref(), remembered), Some((Source::Stdin, _))) {
        return Err(Usage::MovesAndListPiped.into());
    }
    let keyboard = Keyboard::new();
    let is_bare = *options == DealOptions { force: options.force, ..DealOptions::default() };
    let resume_with = if is_bare && file.is_found_by_default() {
        ResumeWith::Play
    } else if is_bare || options.resume || keyboard.is_terminal() {
        ResumeWith::SameCommand
    } else {
        ResumeWith::ResumeFlag
    };
    // Each board clears the screen, which would take any earlier warning with it.
    let _held = keyboard.is_terminal().then(|| console.hold_warnings());
    let mut dealer = Dealer::new(options, remembered, file, console)?;
    if is_bare {
        dealer.resume();
    }
    PlayLoop { file, console, dealer, keyboard, resume_with, finished: Vec::new() }.run()
}

impl PlayLoop<'_> {
    fn run(mut self) -> Result<()> {
        if self.keyboard.is_terminal()
            && let Some(player) = self.dealer.would_abandon()
        {
            if let Some(streak) = self.dealer.streak_at_stake(&player)? {
                Console::print(&prompt::at_stake(streak, self.host()))?;
            }
            match self.confirm(&Question::GoOn)? {
                Answer::Yes => self.dealer.resume(),
                Answer::No => {}
                Answer::Leave => return self.say_goodbye(true),
            }
        }
        let mut turn = self.dealer.deal()?;
        if self.keyboard.is_terminal() && matches!(turn.event, Event::Shown) {
            turn.event = Event::Resumed;
        }
        if self.welcome(&turn)? {
            turn = self.play_games(turn)?;
        }
        self.say_goodbye(turn.player.is_playing())
    }

    /// Prints the title, and may offer the rules. False if the player leaves.
    fn welcome(&self, Turn { player, event }: &Turn) -> Result<bool> {
        Console::print(&prompt::title(&self.console.look))?;
        let offers_rules = if self.keyboard.is_terminal() {
            player.number() == 1 && matches!(event, Event::Dealt(_))
        } else {
            self.remark(Remark::Moves)?;
            player.is_playing()
        };
        if !offers_rules {
            return Ok(true);
        }
        match self.confirm(&Question::Rules)? {
            Answer::Yes => self.show_rules(player),
            Answer::No => Ok(true),
            Answer::Leave => Ok(false),
        }
    }

    /// False if the player leaves instead of going on.
    fn show_rules(&self, player: &Player) -> Result<bool> {
        Console::print(&prompt::rules(player.game.view().lives(), &self.console.look))?;
        Ok(self.ask(Prompt::PressEnter)?.is_some())
    }

    /// Plays from the `first` turn until the player leaves, and gives the last.
    fn play_games(&mut self, first: Turn) -> Result<Turn> {
        let mut turn = first;
        let mut names_the_moves = self.keyboard.is_terminal() && turn.player.is_playing();
        loop {
            self.show_board(&turn, names_the_moves)?;
            names_the_moves = false;
            let next = match turn.player.finished_game() {
                None => self.take_turn(&turn.player)?,
                Some(finished) => self.next_game(&turn.player, finished)?,
            };
            match next {
                Some(next) => turn = next,
                None => return Ok(turn),
            }
        }
    }

    fn show_board(&self, Turn { player, event }: &Turn, names_the_moves: bool) -> Result<()> {
        let screen = prompt::turn(&clues::view(player, self.host()), event, &self.console.look);
        Console::print(&screen)?;
        let has_warned = self.console.print_held_warnings();
        if names_the_moves && !has_warned && prompt::has_room_below(&screen) {
            self.remark(Remark::Moves)?;
        }
        Ok(())
    }

    /// After a game has ended: the next, or `None` if there is to be none.
    fn next_game(&mut self, player: &Player, finished: FinishedGame) -> Result<Option<Turn>> {
        self.finished.push(clues::finished_game(finished, self.host()));
        let question = match self.dealer.next_game(player)? {
            NextGame::Nothing => return Ok(None),
            NextGame::NothingToPractise => {
                self.remark(Remark::PracticeDone)?;
                return Ok(None);
            }
            NextGame::TodaysWord => Question::PlayDaily,
            NextGame::AnotherRound if self.keyboard.is_terminal() => {
                self.remark(Remark::ListUsedUp)?;
                Question::StartOver
            }
            NextGame::AnotherRound | NextGame::AnotherWord => Question::PlayAgain,
        };
        self.console.print_held_warnings();
        while self.confirm(&question)? == Answer::Yes {
            match self.dealer.deal() {
                // A slip in the next secret does not end the sitting.
                Err(error) if error.code() == Code::InvalidWord => self.console.fail(&error),
                dealt => return dealt.map(Some),
            }
        }
        Ok(None)
    }

    /// After the daily game, its result for sharing stands in for a goodbye.
    fn say_goodbye(&self, game_goes_on: bool) -> Result<()> {
        if self.keyboard.is_terminal() && self.finished.len() > 1 {
            Console::print(&history::summary(&self.finished, self.host()))?;
        }
        let today = self.dealer.day();
        match self.finished.last() {
            Some(last) if today.is_some() && last.day == today => {
                let code = Challenge::from(last).code();
                let streak = self.file.current()?.streak_on(today);
                let text = share::text(last, streak, &code, &self.console.look);
                Console::print(&format!("\n{text}\n"))
            }
            _ => self.remark(Remark::Goodbye(game_goes_on.then_some(self.resume_with))),
        }
    }

    fn confirm(&self, question: &Question) -> Result<Answer> {
        self.keyboard.confirm(question, self.host())
    }

    fn ask(&self, prompt: Prompt) -> Result<Option<String>> {
        self.keyboard.ask(&prompt.text(self.host()), self.host())
    }

    fn remark(&self, remark: Remark) -> Result<()> {
        Console::print(&remark.text(self.host()))
    }

    fn host(&self) -> &Host {
        &self.console.look.host
    }
}
