//! Dealing a new game into the save, or deciding to keep the game that is already there.

use std::cell::OnceCell;
use std::ffi::OsStr;

use jiff::civil::Date;

use super::input::Input;
use super::save_file::Needs;
use super::{Context, clock};
use crate::cli::DealOptions;
use crate::commands::options::deal::{self, Request, RequestKind};
use crate::engine::{
    ClueChoice, DealError, Event, ListName, NextGame, Pick, PlayerState, Pool, StreakAtStake, Turn,
    Word,
};
use crate::error::{Error, PlayError, Result, Usage};
use crate::store::{Contents, History};

/// Deals the game of `new`, or each game of `play` in turn.
pub(in crate::commands) struct Dealer<'a> {
    flags: &'a DealOptions,
    context: &'a Context<'a>,
    needs: Needs,
    request: Request,
    /// Whether a game has been dealt yet. `--clue` belongs to the first typed secret only.
    has_dealt: bool,
    /// The words that may be dealt, once the list has been read.
    pool: OnceCell<Pool>,
}

impl<'a> Dealer<'a> {
    pub(in crate::commands) fn new(
        flags: &'a DealOptions,
        context: &'a Context<'a>,
    ) -> Result<Self> {
        let needs = if flags.force { Needs::Anything } else { Needs::GameOrNothing };
        let request = Request::resolve(flags, context)?;
        Ok(Self { flags, context, needs, request, has_dealt: false, pool: OnceCell::new() })
    }

    /// Deals a game, unless the options say to keep the one in the save. Then prepares the request
    /// for the next game.
    pub(in crate::commands) fn deal(&mut self) -> Result<Turn> {
        let turn = self.keep_or_deal()?;
        self.request.deal.prepare_next_game();
        self.has_dealt |= matches!(turn.event, Event::Dealt(_));
        // If the output is redirected, only the first secret is typed. Later games use the list.
        if self.request.kind == RequestKind::TypedSecret
            && self.has_dealt
            && !self.context.console.is_interactive()
        {
            self.request.kind = RequestKind::Ordinary;
        }
        Ok(turn)
    }

    /// Deals a later game of `play`.
    pub(in crate::commands) fn deal_again(&mut self) -> Result<Turn> {
        self.forget_challenge()?;
        self.deal()
    }

    /// Decides what to offer `state`, whose game has ended. If the options or the list turn out
    /// to be invalid, another word is still offered, so that the error is reported only to a
    /// player who asks for that word.
    pub(in crate::commands) fn next_game(&mut self, state: &PlayerState) -> Result<NextGame> {
        if self.forget_challenge().is_err() || self.request.kind == RequestKind::TypedSecret {
            return Ok(NextGame::AnotherWord);
        }
        let history = self.context.save.load(self.needs)?.history;
        Ok(state.next_game(history.games(), &self.request.deal, self.pool().ok()))
    }

    /// If the request came from `--code`, resolves the options again without the code.
    fn forget_challenge(&mut self) -> Result<()> {
        if self.request.kind == RequestKind::Challenge {
            self.request = Request::ignoring_code(self.flags, self.context)?;
            self.request.deal.prepare_next_game();
            self.pool = OnceCell::new();
        }
        Ok(())
    }

    fn keep_or_deal(&mut self) -> Result<Turn> {
        let Context { save, console, .. } = self.context;
        // Read the save without the lock first, to learn whether a list or a secret is needed.
        let unlocked = save.load(self.needs);
        if let Ok(Contents { state: Some(state), history }) = &unlocked
            && let Some(event) = self.keeps_game(state, history)?
        {
            return Ok(Turn { state: state.clone(), event });
        }

        // Everything that is slow or can be refused happens before the lock is taken.
        self.pool()?;
        let state = unlocked?.state;
        if self.request.kind == RequestKind::TypedSecret {
            let secret = deal::secret(OsStr::new("-"), &self.request.deal, console)?;
            self.request.deal.pick = Pick::Word(secret);
            if self.has_dealt && self.flags.clue.is_some() {
                let clue = Input::new(console).clue()?;
                self.request.deal.clue = clue.map_or(ClueChoice::Hidden, ClueChoice::Custom);
            }
        }
        let (deal, pool) = (&self.request.deal, self.pool()?);
        PlayerState::check_deal(state.as_ref(), deal, pool).map_err(|why| self.explain(why))?;

        let today = clock::date_of_deal();

        // Decide again under the lock, so that simultaneous commands deal only one game.
        save.transact(self.needs, |state, history| {
            if let Some(state) = &state
                && let Some(event) = self.keeps_game(state, history)?
            {
                return Ok(Turn { state: state.clone(), event });
            }
            PlayerState::deal(state, deal, pool, today, rand::random())
                .map_err(|why| self.explain(why))
        })
    }

    /// Makes the next deal keep a running game, as `--resume` does.
    pub(in crate::commands) fn resume(&mut self) {
        self.request.deal.resumes = true;
    }

    /// Returns today's date if the options ask for the daily word.
    pub(in crate::commands) fn day(&self) -> Option<Date> {
        self.request.deal.day()
    }

    /// Returns the player if dealing now would abandon their running game.
    pub(in crate::commands) fn would_abandon(&self) -> Option<PlayerState> {
        let Contents { state, history } = self.context.save.load(self.needs).ok()?;
        let is_replaced =
            |state: &PlayerState| matches!(self.keeps_game(state, &history), Ok(None));
        state.filter(PlayerState::is_playing).filter(is_replaced)
    }

    /// Returns the list of the running game, if this command would deal from the list in the
    /// settings and that is a different list.
    pub(in crate::commands) fn other_list_in_play(&self) -> Option<ListName> {
        let saved_list = self.request.list.saved_name()?;
        let state =
            self.context.save.load(self.needs).ok()?.state.filter(PlayerState::is_playing)?;
        state.game.view().list().filter(|&list| *list != saved_list).cloned()
    }

    /// Returns how many words of the list `state` has lost and not won since.
    pub(in crate::commands) fn words_to_practise(&mut self, state: &PlayerState) -> usize {
        let missed = state.missed_words();
        if missed.is_empty() || self.forget_challenge().is_err() {
            return 0;
        }
        match self.pool.get() {
            Some(pool) => missed.count_among(pool.list().words()),
            // A game that was only resumed has not needed the list.
            None => {
                missed.count_among(self.request.list.load_quietly().unwrap_or_default().words())
            }
        }
    }

    /// Returns the daily streak that abandoning the game of `state` would end, or `None` if
    /// that game does not affect the streak.
    pub(in crate::commands) fn streak_at_stake(
        &self,
        state: &PlayerState,
    ) -> Result<Option<StreakAtStake>> {
        // Reading the date can print a warning or fail, so it is done only for a daily game.
        if state.game.data().day.is_none() {
            return Ok(None);
        }
        Ok(state.streak_at_stake(clock::today(self.context.console)?))
    }

    fn keeps_game(&self, state: &PlayerState, history: &History) -> Result<Option<Event>> {
        state.keeps_game(history.games(), &self.request.deal).map_err(|why| self.explain(why))
    }

    /// Returns the words that may be dealt. The list is read on the first call.
    fn pool(&self) -> Result<&Pool> {
        if let Some(pool) = self.pool.get() {
            return Ok(pool);
        }
        let list = self.request.list.load(self.context.console)?;
        Ok(self.pool.get_or_init(|| self.request.deal.pool(list)))
    }

    /// Converts the engine's reason for not dealing into an error that the user can act on.
    fn explain(&self, error: DealError) -> Error {
        let lengths =
            || self.pool.get().into_iter().flat_map(|pool| pool.list().words()).map(Word::length);
        match (error, &self.request.list.source, self.request.list.language) {
            (DealError::DayPlayed(day), ..) => PlayError::DayPlayed(day).into(),
            (DealError::NothingMissed, ..) => PlayError::NothingMissed.into(),
            (DealError::EmptyPool, None, Some(language)) => Usage::NoListIn(language).into(),
            (DealError::EmptyPool, ..) => Error::NoEligibleWord {
                shortest: lengths().min().unwrap_or(0),
                longest: lengths().max().unwrap_or(0),
            },
        }
    }
}
