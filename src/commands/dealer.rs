//! Dealing a game into the save, or leaving the one that is there.
//!
//! All input is read and checked before the save is locked. Whether to deal is
//! decided under the lock, so that commands at the same moment deal one game.

use jiff::civil::Date;

use super::order;
use super::transaction::{Needs, SaveFile, Turn};
use crate::cli::DealOptions;
use crate::engine::{Abandoned, ClueChoice, Deal, Pick, Player, Word};
use crate::error::{Error, Result};
use crate::output::{Console, Event};
use crate::store::History;

/// What a deal does about a game that is running.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum IfRunning {
    Abandon,
    Resume,
}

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
        file.transact(self.needs, |player, history| {
            let Some(player) = player else { return self.replace(None, history) };
            match self.reason_to_keep(&player, history, if_running)? {
                Some(event) => Ok(Turn { player, event }),
                None => self.replace(Some(player), history),
            }
        })
    }

    /// The first of these that applies, or `None` to deal.
    fn reason_to_keep(
        &self,
        player: &Player,
        history: &History,
        if_running: IfRunning,
    ) -> Result<Option<Event>> {
        let resumes = if_running == IfRunning::Resume && player.is_playing();
        let Some(day) = self.day() else { return Ok(resumes.then_some(Event::Shown)) };
        if player.game.view().day() == Some(day) {
            return Ok(Some(if player.is_playing() { Event::Shown } else { Event::DailyOver }));
        }
        match history.records().flatten().find(|record| record.day == Some(day)) {
            Some(_) if resumes => Ok(Some(Event::Shown)),
            Some(record) => {
                Err(Error::DailyPlayed { day, won: record.is_won(), wrong: record.wrong().count() })
            }
            None => {
                Ok((resumes || player.abandons() == Abandoned::AsLost).then_some(Event::DailyWaits))
            }
        }
    }

    fn replace(&self, player: Option<Player>, history: &mut History) -> Result<Turn> {
        let abandoned = player.as_ref().map_or(Abandoned::Nothing, Player::abandons);
        if let Some(record) = player.as_ref().and_then(Player::record_if_replaced) {
            history.push(&record);
        }
        let player = Player::deal(player, &self.deal).ok_or_else(|| self.no_eligible_word())?;
        let words_left = self.words_left(&player);
        Ok(Turn { player, event: Event::Dealt { abandoned, evil: self.deal.evil, words_left } })
    }

    /// Today, if the deal is for the daily word.
    pub(super) fn day(&self) -> Option<Date> {
        self.deal.day()
    }

    pub(super) fn words_left(&self, player: &Player) -> Option<usize> {
        self.deal.words_left(player)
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
