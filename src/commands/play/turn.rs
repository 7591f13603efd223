//! One turn at the prompt.

use super::PlayLoop;
use super::line::Line;
use crate::commands::shared::moves::Move;
use crate::engine::{Event, MoveError, PlayerState, Turn};
use crate::error::{Code, Error, PlayError, Result};
use crate::output::Console;
use crate::output::prompt::{self, Answer, Prompt, Question, Remark};

/// What the prompt does after it has handled a line.
enum Next {
    Board(Box<Turn>),
    AskAgain,
    Leave,
}

impl PlayLoop<'_> {
    /// Reads lines until there is a new board to show. Returns `None` if the player quits.
    pub(super) fn take_turn(&self, state: &PlayerState) -> Result<Option<Turn>> {
        while let Some(text) = self.ask(Prompt::Guess)? {
            let line = if self.input.is_terminal() {
                Line::typed(&text, &state.game.view(), self.console)
            } else {
                Line::piped(&text)
            };
            match self.handle(line, state) {
                Ok(Next::Board(turn)) => return Ok(Some(*turn)),
                Ok(Next::AskAgain) => {}
                Ok(Next::Leave) => break,
                Err(Error::Play(PlayError::Move(MoveError::GameOver))) => {
                    let state = self.save.current()?;
                    return Ok(Some(Turn { state, event: Event::EndedElsewhere }));
                }
                Err(error) if is_recoverable(&error) => {
                    Console::print(&prompt::refusal(&error, self.host()))?;
                }
                Err(error) => return Err(error),
            }
        }
        Ok(None)
    }

    fn handle(&self, line: Line<'_>, state: &PlayerState) -> Result<Next> {
        let game = state.number();
        let turn = match line {
            Line::Guess(text) => self.save.play(&Move::Guess(text), Some(game))?,
            Line::Solve(text) => self.save.play(&Move::Solve(text), Some(game))?,
            Line::GiveUp => self.save.play(&Move::GiveUp, Some(game))?,
            Line::Attempt(word) => {
                let question = Question::SolveWith(word.clone());
                return self.play_if_confirmed(&question, &Move::Solve(word.as_str()), game);
            }
            Line::MaybeGiveUp => {
                return self.play_if_confirmed(&Question::GiveUp, &Move::GiveUp, game);
            }
            Line::Several => return Err(PlayError::SeveralLines.into()),
            Line::Show => self.reload(game)?,
            Line::Hint => self.hint(game)?,
            Line::Help => {
                self.remark(Remark::Help)?;
                return Ok(Next::AskAgain);
            }
            Line::Rules => {
                if !self.show_rules(state)? {
                    return Ok(Next::Leave);
                }
                self.reload(game)?
            }
        };
        Ok(Next::Board(turn.into()))
    }

    fn play_if_confirmed(&self, question: &Question, action: &Move<'_>, game: u64) -> Result<Next> {
        Ok(match self.confirm(question)? {
            Answer::Yes => Next::Board(self.save.play(action, Some(game))?.into()),
            Answer::No => Next::AskAgain,
            Answer::Leave => Next::Leave,
        })
    }

    fn hint(&self, game: u64) -> Result<Turn> {
        let mut turn = self.reload(game)?;
        if turn.state.number() == game {
            turn.event = Event::Hinted(turn.state.game.view().hint()?);
            self.save.count_hint(&turn.state);
        }
        Ok(turn)
    }

    /// Reads the save again, because another terminal may have changed or replaced the `game`.
    fn reload(&self, game: u64) -> Result<Turn> {
        let state = self.save.current()?;
        let event = if state.number() == game { Event::Shown } else { Event::DealtElsewhere };
        Ok(Turn { state, event })
    }
}

/// Whether the prompt should report `error` and ask again, instead of exiting.
fn is_recoverable(error: &Error) -> bool {
    matches!(error.code(), Code::InvalidGuess | Code::Busy)
}
