//! Dealing a game into the save, or leaving the one that is there.

use std::cell::OnceCell;
use std::ffi::OsStr;

use jiff::civil::Date;

use super::list_choice::ListChoice;
use super::remembered::Remembered;
use super::transaction::{Needs, SaveFile};
use super::{clock, deal_options};
use crate::cli::DealOptions;
use crate::engine::{Deal, DealError, Event, NextGame, Pick, Player, Pool, Turn, Word};
use crate::error::{Error, PlayError, Result, Usage};
use crate::output::Console;
use crate::store::{Contents, History};

pub(super) struct Dealer<'a> {
    file: &'a SaveFile<'a>,
    console: &'a Console,
    needs: Needs,
    deal: Deal,
    list: ListChoice,
    asks_for_secret: bool,
    /// The list, once it has been read.
    pool: OnceCell<Pool>,
}

impl<'a> Dealer<'a> {
    pub(super) fn new(
        options: &DealOptions,
        remembered: &Remembered,
        file: &'a SaveFile<'a>,
        console: &'a Console,
    ) -> Result<Self> {
        let needs = if options.force { Needs::Anything } else { Needs::GameOrNothing };
        let (deal, list) = deal_options::read(options, remembered, console)?;
        let asks_for_secret = deal_options::asks_for_secret(options);
        Ok(Self { file, console, needs, deal, list, asks_for_secret, pool: OnceCell::new() })
    }

    /// Deals, unless the game in the save is to stay. A further call deals the next game
    /// of a sitting.
    pub(super) fn deal(&mut self) -> Result<Turn> {
        let turn = self.keep_or_deal()?;
        self.deal.prepare_next_game();
        // A script expects to be asked for one secret only.
        if matches!(turn.event, Event::Dealt(_)) && !self.console.is_interactive() {
            self.asks_for_secret = false;
        }
        Ok(turn)
    }

    fn keep_or_deal(&mut self) -> Result<Turn> {
        // A glance with no lock shows whether a list or a secret is needed at all.
        let glance = self.file.load(self.needs);
        if let Ok(Contents { player: Some(player), history }) = &glance
            && let Some(event) = self.keeps_game(player, history)?
        {
            return Ok(Turn { player: player.clone(), event });
        }

        // Whatever takes time or may be refused comes before the lock.
        self.pool()?;
        let Contents { player, history } = glance?;
        if self.asks_for_secret {
            let secret = deal_options::secret(OsStr::new("-"), &self.deal, self.console)?;
            self.deal.pick = Pick::Word(secret);
        }
        let pool = self.pool()?;
        Player::can_deal(player.as_ref(), history.games(), &self.deal, pool)
            .map_err(|why| self.explain(why))?;

        // Deciding again under the lock makes commands at the same moment deal one game.
        self.file.transact(self.needs, |player, history| {
            if let Some(player) = &player
                && let Some(event) = self.keeps_game(player, history)?
            {
                return Ok(Turn { player: player.clone(), event });
            }
            Player::deal(player, history.games(), &self.deal, pool, rand::random())
                .map_err(|why| self.explain(why))
        })
    }

    /// Keeps a running game, as `--resume` does.
    pub(super) fn resume(&mut self) {
        self.deal.resumes = true;
    }

    /// Today, if the daily word is asked for.
    pub(super) fn day(&self) -> Option<Date> {
        self.deal.day()
    }

    /// The player whose running game a deal would abandon.
    pub(super) fn would_abandon(&self) -> Option<Player> {
        let Contents { player, history } = self.file.load(self.needs).ok()?;
        let is_replaced = |player: &Player| matches!(self.keeps_game(player, &history), Ok(None));
        player.filter(Player::is_playing).filter(is_replaced)
    }

    /// The streak of days that abandoning the game of `player` would end, if that is today's.
    pub(super) fn streak_at_stake(&self, player: &Player) -> Result<Option<u32>> {
        // No other game needs the date, which may be refused.
        if player.game.data().day.is_none() {
            return Ok(None);
        }
        Ok(player.streak_at_stake(clock::today(self.console)?))
    }

    /// What is on offer to `player`, whose game has ended.
    pub(super) fn next_game(&self, player: &Player) -> Result<NextGame> {
        if self.asks_for_secret {
            return Ok(NextGame::AnotherWord);
        }
        let history = self.file.load(self.needs)?.history;
        Ok(player.next_game(history.games(), &self.deal, self.pool().ok()))
    }

    fn keeps_game(&self, player: &Player, history: &History) -> Result<Option<Event>> {
        player.keeps_game(history.games(), &self.deal).map_err(|why| self.explain(why))
    }

    /// Reads the list, the first time.
    fn pool(&self) -> Result<&Pool> {
        if let Some(pool) = self.pool.get() {
            return Ok(pool);
        }
        let list = self.list.load(self.console)?;
        Ok(self.pool.get_or_init(|| self.deal.pool(list)))
    }

    fn explain(&self, error: DealError) -> Error {
        let lengths =
            || self.pool.get().into_iter().flat_map(|pool| pool.list().words()).map(Word::length);
        match (error, &self.list.source, self.list.language) {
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
