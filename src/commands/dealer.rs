//! Dealing a game into the save, or leaving the one that is there.
//!
//! A glance at the save, with no lock, shows whether a list is needed at all. If so, it is
//! read before the save is locked, and whether to deal is decided again under the lock,
//! so that commands at the same moment deal one game.

use std::rc::Rc;

use super::order::Order;
use super::transaction::{Needs, SaveFile};
use crate::cli::DealOptions;
use crate::engine::{
    Deal, DealError, Decision, IfRunning, Pick, Player, Pool, Request, Turn, Word,
};
use crate::error::{Error, Result, Setback, Usage};
use crate::output::Console;

pub(super) struct Dealer<'a> {
    file: &'a SaveFile<'a>,
    console: &'a Console,
    pub(super) order: Order,
    needs: Needs,
    /// The list, once it has been read.
    pool: Option<Rc<Pool>>,
}

impl<'a> Dealer<'a> {
    pub(super) fn new(
        options: &DealOptions,
        file: &'a SaveFile<'a>,
        console: &'a Console,
    ) -> Result<Self> {
        let needs = if options.force { Needs::Anything } else { Needs::GameOrNothing };
        Ok(Self { file, console, order: Order::new(options, console)?, needs, pool: None })
    }

    pub(super) fn request(&self, if_running: IfRunning) -> Request {
        Request { day: self.order.day(), if_running }
    }

    pub(super) fn deal(&mut self, if_running: IfRunning) -> Result<Turn> {
        let request = self.request(if_running);
        if !request.always_deals()
            && let Some(player) = self.glance()
        {
            match request.decide(&player) {
                Decision::Keep(event) => return Ok(Turn { player, event }),
                Decision::Refuse(day) => return Err(Setback::DayPlayed(day).into()),
                Decision::Deal => {}
            }
        }
        let deal = self.possible_deal()?;
        let deal_to = |player| Player::deal(player, &deal).map_err(|why| self.explain(why, &deal));
        self.file.transact(self.needs, |player| {
            let Some(player) = player else { return deal_to(None) };
            match request.decide(&player) {
                Decision::Keep(event) => Ok(Turn { player, event }),
                Decision::Refuse(day) => Err(Setback::DayPlayed(day).into()),
                Decision::Deal => deal_to(Some(player)),
            }
        })
    }

    /// The save as it is now. Whatever is wrong with it is left for the transaction to report.
    pub(super) fn glance(&self) -> Option<Player> {
        self.file.load().ok().flatten()
    }

    /// The order as a deal. This reads the list if nothing has yet.
    pub(super) fn next_deal(&mut self) -> Result<Deal> {
        let pool = match self.pool.clone() {
            Some(pool) => pool,
            None => Rc::new(self.order.pool(self.console)?),
        };
        self.pool = Some(pool.clone());
        self.order.deal(pool, self.console)
    }

    /// Refuses a deal with no word before any lock file or folder is made for it.
    fn possible_deal(&mut self) -> Result<Deal> {
        let deal = self.next_deal()?;
        let has_missed = |player: Player| player.has_missed(&deal.pool);
        match deal.pick {
            Pick::Word(_) => Ok(deal),
            _ if deal.pool.is_empty() => Err(self.explain(DealError::EmptyPool, &deal)),
            Pick::Missed if !self.file.load()?.is_some_and(has_missed) => {
                Err(Setback::NothingMissed.into())
            }
            _ => Ok(deal),
        }
    }

    fn explain(&self, error: DealError, deal: &Deal) -> Error {
        let lengths = || deal.pool.list().words().map(Word::length);
        match (error, &self.order.list.source, self.order.list.language) {
            (DealError::NothingMissed, ..) => Setback::NothingMissed.into(),
            (DealError::EmptyPool, None, Some(language)) => Usage::NoListIn(language).into(),
            (DealError::EmptyPool, ..) => Error::NoEligibleWord {
                shortest: lengths().min().unwrap_or(0),
                longest: lengths().max().unwrap_or(0),
            },
        }
    }
}
