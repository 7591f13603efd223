//! `hangman play`: plays games at a prompt, with one transaction for each move.
//!
//! While the prompt waits for a line, no lock is held and nothing is unsaved. Ctrl-C therefore
//! loses nothing, and another terminal can play the same game in the meantime.
//!
//! Only a terminal is asked questions. With piped input every line is a move, and `play` stops
//! after one game.

mod goodbye;
mod line;
mod questions;
mod turn;

use std::cell::OnceCell;

use super::options::list;
use super::shared::deal::deal;
use super::shared::input::Input;
use super::shared::next_game::NextGame;
use super::shared::{Context, clues, sharing};
use crate::cli::{Common, DealOptions};
use crate::engine::{Event, FinishedGame, IfUnfinished, Turn};
use crate::error::{Result, Usage};
use crate::output::prompt::{self, Notice, Remark};
use crate::output::{Console, Host};

/// One run of `play`.
struct PlayLoop<'a> {
    options: &'a DealOptions,
    common: &'a Common,
    context: &'a Context<'a>,
    input: Input<'a>,
    first_game: NextGame,
    /// Use [`PlayLoop::later_games`] to read this.
    later_games: OnceCell<NextGame>,
}

/// A board to show, and the line above it.
struct Screen {
    turn: Turn,
    notice: Option<Notice>,
}

pub(super) fn run(options: &DealOptions, common: &Common, context: &Context<'_>) -> Result<()> {
    if list::is_piped(options.list.as_deref())? {
        return Err(Usage::MovesAndListPiped.into());
    }
    let input = Input::new(context.console);
    // Each board clears the screen, so warnings are held back and printed below the board.
    let _held = input.is_terminal().then(|| context.console.hold_warnings());
    let first_game = NextGame::resolve(options, context)?;
    let play =
        PlayLoop { options, common, context, input, first_game, later_games: OnceCell::new() };
    let finished = match play.start()? {
        Some(screen) => play.play_games(screen)?,
        None => Vec::new(),
    };
    // Today's game ends with the text to share, which fills the screen.
    if finished.last().is_some_and(|game| play.is_todays_game(game)) {
        return Ok(());
    }
    play.say_goodbye(&finished)
}

impl PlayLoop<'_> {
    /// Deals or resumes the first game. Returns `None` if the player quits at a question.
    fn start(&self) -> Result<Option<Screen>> {
        let is_terminal = self.input.is_terminal();
        let usual =
            if self.is_bare() { IfUnfinished::Resume } else { self.first_game.deal.if_unfinished };
        let chosen = if is_terminal { self.ask_about_unfinished_game(usual)? } else { Some(usual) };
        let Some(if_unfinished) = chosen else { return Ok(None) };
        let mut first_game = self.first_game.clone();
        first_game.deal.if_unfinished = if_unfinished;
        let turn = deal(&first_game, self.context)?;

        self.print(&prompt::title(&self.context.console.look))?;
        if !is_terminal {
            self.remark(Remark::Moves)?;
        } else if !self.offer_rules_to_newcomer(&turn)? {
            return Ok(None);
        }
        let notice = (is_terminal && matches!(turn.event, Event::Shown)).then_some(Notice::Resumed);
        Ok(Some(Screen { turn, notice }))
    }

    /// Plays from the `first` screen until the player leaves. Returns the games that have ended.
    fn play_games(&self, first: Screen) -> Result<Vec<FinishedGame>> {
        let is_terminal = self.input.is_terminal();
        let mut explains_moves = is_terminal && first.turn.state.is_playing();
        let mut has_dealt = false;
        let mut finished = Vec::new();
        let mut next = Some(first);
        while let Some(screen) = next {
            self.show(&screen, explains_moves)?;
            explains_moves = false;
            let Turn { state, event } = &screen.turn;
            has_dealt |= matches!(event, Event::Dealt(_));
            finished.extend(state.finished_game());
            next = match (state.is_playing(), is_terminal) {
                // The remaining piped moves were meant for the game that was replaced.
                (true, false) if screen.notice == Some(Notice::DealtElsewhere) => None,
                (true, _) => self.take_turn(state)?,
                (false, true) => self.offer_another_game(state, has_dealt)?,
                (false, false) => None,
            };
        }
        Ok(finished)
    }

    fn show(&self, Screen { turn, notice }: &Screen, explains_moves: bool) -> Result<()> {
        let console = self.context.console;
        let view = clues::view(&turn.state, self.host());
        let text = match turn.state.finished_game().filter(|game| self.is_todays_game(game)) {
            Some(game) => {
                let shared = sharing::shared(game, &turn.state, self.host());
                prompt::daily_result(&view, &turn.event, &shared, &console.look)
            }
            None => prompt::turn(&view, &turn.event, *notice, &console.look),
        };
        self.print(&text)?;
        let has_warned = console.print_held_warnings();
        if explains_moves && !has_warned && prompt::has_room_below(&text) {
            self.remark(Remark::Moves)?;
        }
        Ok(())
    }

    /// Describes the games after the first. The options that `--code` overrides are not checked
    /// before this call, so an invalid one is an error only if the player wants another game.
    fn later_games(&self) -> Result<&NextGame> {
        if let Some(later) = self.later_games.get() {
            return Ok(later);
        }
        let usual = match self.options.code {
            Some(_) => NextGame::ignoring_code(self.options, self.context)?,
            None => self.first_game.clone(),
        };
        Ok(self.later_games.get_or_init(|| usual.for_later_games()))
    }

    /// Whether `game` is the one that `--daily` asked for.
    fn is_todays_game(&self, game: &FinishedGame) -> bool {
        game.day.is_some() && game.day == self.first_game.day()
    }

    /// Whether no option asks for a new word. Such a `play` normally continues a running game.
    fn is_bare(&self) -> bool {
        *self.options == DealOptions { force: self.options.force, ..DealOptions::default() }
    }

    /// Prints `text` and a line break. Piped moves are all played even if nobody reads the output.
    fn print(&self, text: &str) -> Result<()> {
        match Console::print(&format!("{text}\n")) {
            Err(error) if error.is_closed_pipe() && !self.input.is_terminal() => Ok(()),
            printed => printed,
        }
    }

    fn remark(&self, remark: Remark) -> Result<()> {
        self.print(&remark.text(self.host()))
    }

    fn host(&self) -> &Host {
        &self.context.console.look.host
    }
}
