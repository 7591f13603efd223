//! One turn at the prompt.

use super::line::Line;
use super::{PlayLoop, Screen};
use crate::commands::shared::moves;
use crate::engine::{Event, Move, MoveError, PlayerState, Turn};
use crate::error::{Code, Error, PlayError, Result};
use crate::output::prompt::{self, Answer, Notice, Prompt, Question};

/// What the prompt does after it has handled a line.
enum Next {
    Board(Box<Turn>),
    AskAgain,
    Leave,
}

impl PlayLoop<'_> {
    /// Reads lines until there is a new board to show. Returns `None` if the player quits.
    pub(super) fn take_turn(&self, state: &PlayerState) -> Result<Option<Screen>> {
        while let Some(text) = self.ask(&Prompt::Guess.text(self.host()))? {
            match self.handle(Line::parse(&text, &state.game.view(), self.host()), state) {
                Ok(Next::Board(turn)) => {
                    let is_replaced = turn.state.number() != state.number();
                    let notice = is_replaced.then_some(Notice::DealtElsewhere);
                    return Ok(Some(Screen { turn: *turn, notice }));
                }
                Ok(Next::AskAgain) => {}
                Ok(Next::Leave) => break,
                Err(error) if error.code() == Code::GameOver => {
                    let notice = Some(Notice::EndedElsewhere);
                    return Ok(Some(Screen { turn: self.reload()?, notice }));
                }
                // A pipe cannot send the move again, and its next moves may depend on this one.
                Err(error) if error.code() == Code::Busy && !self.input.is_terminal() => {
                    return Err(error);
                }
                Err(error) if matches!(error.code(), Code::InvalidGuess | Code::Busy) => {
                    self.print(&prompt::refusal(&error, self.host()))?;
                }
                Err(error) => return Err(error),
            }
        }
        Ok(None)
    }

    fn handle(&self, line: Line<'_>, state: &PlayerState) -> Result<Next> {
        let play = |action| moves::play(action, Some(state.number()), &self.context.save);
        let play_if_confirmed = |question, action| {
            Ok(match self.confirm(&question)? {
                Answer::Yes => Next::Board(play(action)?.into()),
                Answer::No => Next::AskAgain,
                Answer::Leave => Next::Leave,
            })
        };
        let turn = match line {
            Line::Move(action) => match (play(action), action) {
                (Err(error), Move::Guess(text)) if self.input.is_terminal() => {
                    return play_if_confirmed(self.question_about(error)?, Move::Solve(text));
                }
                (played, _) => played?,
            },
            Line::MaybeGiveUp if self.input.is_terminal() => {
                return play_if_confirmed(Question::GiveUp, Move::GiveUp);
            }
            Line::MaybeGiveUp => return Err(PlayError::UnconfirmedGiveUp.into()),
            Line::Several => return Err(PlayError::SeveralLines.into()),
            Line::Help => {
                self.print(&prompt::help(&state.game.view(), self.host()))?;
                return Ok(Next::AskAgain);
            }
            Line::Rules if !self.show_rules(state)? => return Ok(Next::Leave),
            Line::Rules | Line::Show => self.reload()?,
            Line::Hint => {
                let mut turn = self.reload()?;
                if turn.state.number() == state.number() {
                    turn.event = Event::Hinted(moves::hint(&turn.state, self.context)?);
                }
                turn
            }
        };
        Ok(Next::Board(turn.into()))
    }

    /// Returns the question to ask if `guess` refused a word of the right length, which may still be
    /// meant as the answer. Any other `error` is passed on.
    fn question_about(&self, error: Error) -> Result<Question> {
        match &error {
            Error::Play(PlayError::Move(MoveError::NoLetterShown { word, .. })) => {
                Ok(Question::SolveWith(word.clone()))
            }
            Error::Play(PlayError::Move(MoveError::DoesNotFit(word))) => {
                self.print(&prompt::sorry(&error, self.host()))?;
                Ok(Question::SolveAnyway(word.clone()))
            }
            _ => Err(error),
        }
    }

    /// Reads the save again, because another terminal may have changed or replaced the game.
    fn reload(&self) -> Result<Turn> {
        Ok(Turn { state: self.context.save.current()?, event: Event::Shown })
    }
}
