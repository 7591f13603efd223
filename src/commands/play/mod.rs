//! `hangman play`: plays games at a prompt, with one transaction for each move.
//!
//! While the prompt waits for a line, no lock is held and nothing is unsaved. Ctrl-C therefore
//! loses nothing, and another terminal can play the same game in the meantime.
//!
//! Scripts pipe in their answers in a fixed order, so any new question must be asked only at a
//! terminal.

mod goodbye;
mod line;
mod turn;

use super::options::list;
use super::shared::dealer::Dealer;
use super::shared::input::Input;
use super::shared::save_file::SaveFile;
use super::shared::{Context, clues};
use crate::cli::{Common, DealOptions};
use crate::engine::{Event, FinishedGame, ListName, NextGame, PlayerState, Turn};
use crate::error::{Code, Result, Usage};
use crate::output::prompt::{self, Answer, Prompt, Question, Remark, ResumeWith};
use crate::output::{Console, Host};
use crate::shell_command::ShellCommand;

/// The state of one run of `play`.
struct PlayLoop<'a> {
    save: &'a SaveFile<'a>,
    console: &'a Console,
    dealer: Dealer<'a>,
    input: Input<'a>,
    /// How the goodbye message tells the player to return to an unfinished game.
    resume_with: ResumeWith,
    /// The command that the goodbye suggests if there are missed words.
    practice_command: ShellCommand,
    /// The games that have ended during this run.
    finished: Vec<FinishedGame>,
}

pub(super) fn run(options: &DealOptions, common: &Common, context: &Context<'_>) -> Result<()> {
    let Context { save, console, .. } = context;
    if list::is_piped(options.list.as_deref())? {
        return Err(Usage::MovesAndListPiped.into());
    }
    let input = Input::new(console);
    // A bare `play` has no option that asks for a new word, so it normally resumes a running game.
    let is_bare = *options == DealOptions { force: options.force, ..DealOptions::default() };
    let resume_with = if is_bare {
        ResumeWith::Play
    } else if options.resume || input.is_terminal() {
        ResumeWith::SameCommand
    } else {
        ResumeWith::ResumeFlag
    };
    // Each board clears the screen, so warnings are held back and printed below the board.
    let _held = input.is_terminal().then(|| console.hold_warnings());
    let mut dealer = Dealer::new(options, context)?;
    // An explicit `--resume` keeps the running game, whichever list it is from.
    let asks_about_list = console.is_interactive() && !options.resume;
    let other_list_in_play = if asks_about_list { dealer.other_list_in_play() } else { None };
    if is_bare && other_list_in_play.is_none() {
        dealer.resume();
    }
    let practice_command = goodbye::practice_command(options, common, &console.look.host);
    PlayLoop { save, console, dealer, input, resume_with, practice_command, finished: Vec::new() }
        .run(other_list_in_play.as_ref())
}

impl PlayLoop<'_> {
    /// `other_list_in_play` is the list of the running game, if that is not the list in the settings.
    fn run(mut self, other_list_in_play: Option<&ListName>) -> Result<()> {
        if self.input.is_terminal()
            && let Some(state) = self.dealer.would_abandon()
        {
            if let Some(list) = other_list_in_play {
                Console::print(&prompt::other_list_in_play(list, self.host()))?;
            }
            if let Some(stake) = self.dealer.streak_at_stake(&state)? {
                Console::print(&prompt::at_stake(stake, self.host()))?;
            }
            match self.confirm(&Question::GoOn)? {
                Answer::Yes => self.dealer.resume(),
                Answer::No => {}
                Answer::Leave => return self.say_goodbye(&state),
            }
        }
        let mut turn = self.dealer.deal()?;
        if self.input.is_terminal() && matches!(turn.event, Event::Shown) {
            turn.event = Event::Resumed;
        }
        if self.welcome(&turn)? {
            turn = self.play_games(turn)?;
        }
        self.say_goodbye(&turn.state)
    }

    /// Prints the title and may offer the rules. Returns false if the player quits.
    fn welcome(&self, Turn { state, event }: &Turn) -> Result<bool> {
        Console::print(&prompt::title(&self.console.look))?;
        let offers_rules = if self.input.is_terminal() {
            state.number() == 1 && matches!(event, Event::Dealt(_))
        } else {
            self.remark(Remark::Moves)?;
            state.is_playing()
        };
        if !offers_rules {
            return Ok(true);
        }
        match self.confirm(&Question::Rules)? {
            Answer::Yes => self.show_rules(state),
            Answer::No => Ok(true),
            Answer::Leave => Ok(false),
        }
    }

    /// Prints the rules and waits for Enter. Returns false if the player quits instead.
    fn show_rules(&self, state: &PlayerState) -> Result<bool> {
        Console::print(&prompt::rules(state.game.view().lives(), &self.console.look))?;
        Ok(self.ask(Prompt::PressEnter)?.is_some())
    }

    /// Plays from the `first` turn until the player quits, and returns the last turn.
    fn play_games(&mut self, first: Turn) -> Result<Turn> {
        let mut turn = first;
        let mut explains_moves = self.input.is_terminal() && turn.state.is_playing();
        loop {
            self.show_board(&turn, explains_moves)?;
            explains_moves = false;
            let next = match turn.state.finished_game() {
                None => self.take_turn(&turn.state)?,
                Some(finished) => self.next_game(&turn.state, finished)?,
            };
            match next {
                Some(next) => turn = next,
                None => return Ok(turn),
            }
        }
    }

    fn show_board(&self, Turn { state, event }: &Turn, explains_moves: bool) -> Result<()> {
        let screen = prompt::turn(&clues::view(state, self.host()), event, &self.console.look);
        Console::print(&screen)?;
        let has_warned = self.console.print_held_warnings();
        if explains_moves && !has_warned && prompt::has_room_below(&screen) {
            self.remark(Remark::Moves)?;
        }
        Ok(())
    }

    /// Offers another game after one has ended. Returns its first turn, or `None` if there is no
    /// further game or the player declines.
    fn next_game(&mut self, state: &PlayerState, finished: FinishedGame) -> Result<Option<Turn>> {
        self.finished.push(finished);
        let question = match self.dealer.next_game(state)? {
            NextGame::Nothing => return Ok(None),
            NextGame::NothingToPractise => {
                self.remark(Remark::PracticeDone)?;
                return Ok(None);
            }
            NextGame::TodaysWord => Question::PlayDaily,
            NextGame::AnotherRound if self.input.is_terminal() => {
                self.remark(Remark::ListUsedUp)?;
                Question::StartOver
            }
            NextGame::AnotherRound | NextGame::AnotherWord => Question::PlayAgain,
        };
        self.console.print_held_warnings();
        while self.confirm(&question)? == Answer::Yes {
            match self.dealer.deal_again() {
                // A mistyped secret is reported, and the question is asked again.
                Err(error) if error.code() == Code::InvalidWord => self.console.fail(&error),
                dealt => return dealt.map(Some),
            }
        }
        Ok(None)
    }

    fn confirm(&self, question: &Question) -> Result<Answer> {
        self.input.confirm(question)
    }

    fn ask(&self, prompt: Prompt) -> Result<Option<String>> {
        self.input.ask(&prompt.text(self.host()))
    }

    fn remark(&self, remark: Remark) -> Result<()> {
        Console::print(&remark.text(self.host()))
    }

    fn host(&self) -> &Host {
        &self.console.look.host
    }
}
