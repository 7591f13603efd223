//! The questions that `play` asks at a terminal, before the first game and between games.

use super::{PlayLoop, Screen};
use crate::commands::shared::clock;
use crate::commands::shared::deal::deal;
use crate::commands::shared::next_game::Secret;
use crate::engine::{
    Clue, ClueChoice, Event, IfUnfinished, MoveError, Offer, Pick, PlayerState, Turn,
};
use crate::error::{Code, Error, Result, Usage};
use crate::output::Verb;
use crate::output::prompt::{self, Answer, Prompt, Question, Remark};
use crate::store::Contents;

impl PlayLoop<'_> {
    /// Asks whether to go on with the unfinished game, if the first deal would abandon it or if
    /// `hangman set` has since saved another list. Returns `usual` if there is nothing to ask, and
    /// `None` if the player quits.
    pub(super) fn ask_about_unfinished_game(
        &self,
        usual: IfUnfinished,
    ) -> Result<Option<IfUnfinished>> {
        let Contents { state, history } = self.context.save.load()?;
        let Some(state) = state.filter(PlayerState::is_playing) else { return Ok(Some(usual)) };
        let saved_list = self.first_game.list.saved_name();
        let old_list =
            state.game.view().list().filter(|&it| saved_list.is_some_and(|new| new != *it));
        if self.options.resume || (self.is_bare() && old_list.is_none()) {
            return Ok(Some(usual));
        }
        let today = clock::today_quietly();
        let kept = state.keeps_game(
            history.games(),
            IfUnfinished::AbandonAny,
            self.first_game.daily_request(),
            today,
        );
        // Today's word of another list replaces only an untouched game, so nothing would be lost.
        let is_todays = self.first_game.day().is_some_and(|day| state.game.data().day == Some(day));
        if is_todays || !matches!(kept, Ok(None)) {
            return Ok(Some(usual));
        }

        if let Some(list) = old_list {
            self.print(&prompt::other_list_in_play(list, self.host()))?;
        }
        if let Some(stake) = state.streak_at_stake(today) {
            self.print(&prompt::at_stake(stake, self.host()))?;
        }
        Ok(match self.confirm(&Question::GoOn)? {
            Answer::Yes => Some(IfUnfinished::Resume),
            Answer::No => Some(IfUnfinished::AbandonAny),
            Answer::Leave => None,
        })
    }

    /// Offers the rules if `turn` deals the save's first game. Returns false if the player quits.
    pub(super) fn offer_rules_to_newcomer(&self, Turn { state, event }: &Turn) -> Result<bool> {
        if state.number() > 1 || !matches!(event, Event::Dealt(_)) {
            return Ok(true);
        }
        match self.confirm(&Question::Rules)? {
            Answer::Yes => self.show_rules(state),
            Answer::No => Ok(true),
            Answer::Leave => Ok(false),
        }
    }

    /// Prints the rules, and at a terminal waits for Enter. Returns false if the player quits.
    pub(super) fn show_rules(&self, state: &PlayerState) -> Result<bool> {
        self.print(&prompt::rules(&state.game.view(), &self.context.console.look))?;
        Ok(!self.input.is_terminal() || self.ask(&Prompt::PressEnter.text(self.host()))?.is_some())
    }

    /// Offers another game after one has ended, and returns its first screen if it is dealt.
    /// `has_dealt` says whether this run has dealt a game yet, or has only resumed one.
    pub(super) fn offer_another_game(
        &self,
        state: &PlayerState,
        has_dealt: bool,
    ) -> Result<Option<Screen>> {
        let console = self.context.console;
        // Invalid options or an unreadable list are reported only to a player who wants the game.
        let offer = if let Ok(next) = self.later_games()
            && let Secret::Picked(pick) = &next.deal.pick
        {
            let pool = next.pool(|warning| console.warn(warning)).ok();
            let history = self.context.save.load()?.history;
            state.offer(history.games(), &next.deal.with_pick(pick.clone()), pool)
        } else {
            Offer::AnotherWord
        };
        let question = match offer {
            Offer::Nothing => return Ok(None),
            Offer::NothingToPractise => return self.remark(Remark::PracticeDone).map(|()| None),
            Offer::TodaysWord => Question::PlayDaily,
            Offer::AnotherWord => Question::PlayAgain,
            Offer::AnotherRound => {
                self.remark(Remark::ListUsedUp)?;
                Question::StartOver
            }
        };
        console.print_held_warnings();
        while self.confirm(&question)? == Answer::Yes {
            match self.deal_another_game(has_dealt) {
                // A mistyped secret is reported, and the question is asked again.
                Err(error) if error.code() == Code::InvalidWord => console.fail(&error),
                dealt => return Ok(Some(Screen { turn: dealt?, notice: None })),
            }
        }
        Ok(None)
    }

    fn deal_another_game(&self, has_dealt: bool) -> Result<Turn> {
        let mut next = self.later_games()?.clone();
        // `--clue` describes only the first typed secret, so each later one needs its own clue.
        if next.deal.pick == Secret::FromInput && self.options.clue.is_some() && has_dealt {
            next.deal.pick = Secret::Picked(Pick::Word(self.input.secret(next.deal.rules)?));
            next.deal.clue = self.ask_for_clue()?.map_or(ClueChoice::Hidden, ClueChoice::Custom);
        }
        deal(&next, self.context)
    }

    /// Asks for a clue until the answer is a valid one. An empty line means no clue.
    fn ask_for_clue(&self) -> Result<Option<Clue>> {
        loop {
            let text = self.input.line(&Prompt::Clue.text(self.host()))?.unwrap_or_default();
            let error: Error = match Clue::new(&text) {
                Ok(_) if text.contains(char::REPLACEMENT_CHARACTER) => MoveError::NotUtf8.into(),
                Ok(clue) => return Ok(clue),
                Err(too_long) => Usage::ClueTooLong(too_long).into(),
            };
            self.context.console.fail(&error);
        }
    }

    /// Asks `question` until the answer is yes or no, or the player quits.
    pub(super) fn confirm(&self, question: &Question) -> Result<Answer> {
        while let Some(line) = self.ask(&question.text(self.host()))? {
            match question.answer(&line, self.host()) {
                Some(answer) => return Ok(answer),
                None => self.remark(Remark::YesOrNo)?,
            }
        }
        Ok(Answer::Leave)
    }

    /// Reads a line, or returns `None` if the player quits or the input ends.
    pub(super) fn ask(&self, prompt: &str) -> Result<Option<String>> {
        Ok(self.input.line(prompt)?.filter(|line| !Verb::Quit.matches(line, self.host())))
    }
}
