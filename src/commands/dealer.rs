//! Dealing a game into the save, or leaving the one that is there.
//!
//! All input is read and checked before the save is locked. Whether to deal is
//! decided under the lock, so that commands at the same moment deal one game.

use jiff::civil::Date;

use super::order;
use super::transaction::{Needs, SaveFile};
use crate::cli::DealOptions;
use crate::engine::{ClueChoice, Deal, Decision, IfRunning, Pick, Player, Request, Turn, Word};
use crate::error::{Error, Result};
use crate::output::Console;

pub(super) struct Dealer {
    deal: Deal,
    needs: Needs,
}

impl Dealer {
    pub(super) fn new(options: &DealOptions, console: &Console) -> Result<Self> {
        let deal = order::read(options, console)?;
        Ok(Self { deal, needs: if options.force { Needs::Anything } else { Needs::GameOrNothing } })
    }

    pub(super) fn deal(&self, file: &SaveFile<'_>, if_running: IfRunning) -> Result<Turn> {
        if !self.deal.is_possible() {
            return Err(self.no_eligible_word());
        }
        let request = Request { day: self.day(), if_running };
        let deal = |player| Player::deal(player, &self.deal).ok_or_else(|| self.no_eligible_word());
        file.transact(self.needs, |player| {
            let Some(player) = player else { return deal(None) };
            match request.decide(&player) {
                Decision::Keep(event) => Ok(Turn { player, event }),
                Decision::Refuse(day, record) => {
                    let (won, wrong) = (record.is_won(), record.wrong().count());
                    Err(Error::DailyPlayed { day, won, wrong })
                }
                Decision::Deal => deal(Some(player)),
            }
        })
    }

    /// Today, if the deal is for the daily word.
    pub(super) fn day(&self) -> Option<Date> {
        self.deal.day()
    }

    pub(super) fn words_left(&self, player: &Player) -> Option<usize> {
        player.words_left(&self.deal)
    }

    /// False for a language that has no list.
    pub(super) fn has_list(&self) -> bool {
        self.deal.pool.list().words().next().is_some()
    }

    /// For the next deal. The clue of a chosen word goes with that word.
    pub(super) fn switch_to_random(&mut self) {
        if let (Pick::Word(_), ClueChoice::Own(_)) = (&self.deal.pick, &self.deal.clue) {
            self.deal.clue = ClueChoice::Listed;
        }
        self.deal.pick = Pick::Random(rand::random());
    }

    fn no_eligible_word(&self) -> Error {
        let lengths = || self.deal.pool.list().words().map(Word::length);
        match (lengths().min().zip(lengths().max()), self.deal.rules.language) {
            (None, Some(language)) => Error::Usage(format!(
                "there is no built-in list in {language}. Name a file of words with --list."
            )),
            (range, _) => {
                let (shortest, longest) = range.unwrap_or_default();
                Error::NoEligibleWord { shortest, longest }
            }
        }
    }
}
