//! One player: the current game, and what is kept of the games before it.
//!
//! The current game joins the earlier ones only when the next is dealt. Until then it
//! is added on reading, so it cannot be counted twice or missed.

pub(super) mod event;
pub(super) mod history;
pub(super) mod record;
pub(super) mod request;
pub(super) mod stats;

use crate::engine::deal::Deal;
use crate::engine::deal::recent::Recent;
use crate::engine::game::{Game, Status};
use event::{Abandoned, Dealt, Event, Turn};
use history::{History, KEPT_GAMES, keep_the_last};
use record::Record;
use stats::Stats;

#[derive(Clone, Debug)]
pub(crate) struct Player {
    pub(crate) game: Game,
    /// The current game's number, from 1.
    number: u64,
    past: Past,
}

/// What is kept of the games before the current one.
#[derive(Clone, Debug, Default)]
pub(crate) struct Past {
    pub(crate) stats: Stats,
    pub(crate) recent: Recent,
    pub(crate) history: History,
}

impl Player {
    /// Deals the next game of `player`, or the first game of a new one.
    /// `None` if the deal has no eligible word.
    pub(crate) fn deal(player: Option<Self>, deal: &Deal) -> Option<Turn> {
        let (number, abandoned, mut past) = match player {
            Some(player) => (player.number.saturating_add(1), player.abandons(), player.retire()),
            None => (1, Abandoned::Nothing, Past::default()),
        };
        let game = deal.game(&mut past.recent)?;
        let player = Self { game, number, past };
        let dealt = Dealt { abandoned, evil: deal.evil, words_left: player.words_left(deal) };
        Some(Turn { player, event: Event::Dealt(dealt) })
    }

    /// Rebuilds a player, or says why no run of games gives this past.
    pub(crate) fn restore(game: Game, number: u64, past: Past) -> Result<Self, &'static str> {
        if !past.stats.is_possible() || u64::from(past.stats.played()) >= number {
            return Err("its record of earlier games does not add up");
        }
        Ok(Self { game, number, past })
    }

    pub(crate) fn number(&self) -> u64 {
        self.number
    }

    pub(crate) fn past(&self) -> &Past {
        &self.past
    }

    pub(crate) fn is_playing(&self) -> bool {
        self.game.status() == Status::Playing
    }

    /// The current game, if it has ended.
    pub(crate) fn record(&self) -> Option<Record> {
        if self.is_playing() { None } else { Some(Record::new(self.number, &self.game)) }
    }

    /// The last games that count, oldest first, the current one included once it has ended.
    pub(crate) fn history(&self) -> Vec<Record> {
        let mut records: Vec<Record> = self.past.history.records().chain(self.record()).collect();
        keep_the_last(&mut records, KEPT_GAMES);
        records
    }

    /// The counts of every finished game.
    pub(crate) fn stats(&self) -> Stats {
        let mut stats = self.past.stats.clone();
        if let Some(record) = self.record() {
            stats.count(&record);
        }
        stats
    }

    /// How many random words of a short list are to come before one repeats.
    pub(crate) fn words_left(&self, deal: &Deal) -> Option<usize> {
        deal.words_left(&self.game.facts().secret, &self.past.recent)
    }

    /// What dealing another game would do to the current one.
    fn abandons(&self) -> Abandoned {
        if !self.is_playing() {
            Abandoned::Nothing
        } else if self.game.facts().guesses.is_empty() {
            Abandoned::Unplayed
        } else {
            Abandoned::AsLost
        }
    }

    /// The past once the current game has become part of it.
    fn retire(self) -> Past {
        let counts = self.abandons() != Abandoned::Unplayed;
        let mut past = self.past;
        past.recent.push(&self.game.facts().secret);
        if counts {
            let record = Record::new(self.number, &self.game);
            past.stats.count(&record);
            past.history.push(record);
        }
        past
    }
}
