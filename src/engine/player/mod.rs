//! One player: the current game, and what is kept of the games before it.
//!
//! The current game joins the earlier ones only when the next is dealt. Until then it
//! is added on reading, so it cannot be counted twice or missed.

pub(super) mod days;
pub(super) mod event;
pub(super) mod history;
pub(super) mod record;
pub(super) mod request;
pub(super) mod stats;
#[cfg(test)]
mod tests;

use jiff::civil::Date;

use crate::engine::deal::pool::Pool;
use crate::engine::deal::used::UsedWords;
use crate::engine::deal::{Deal, DealError, Pick};
use crate::engine::game::{Game, Status};
use crate::engine::letters::word::Word;
use days::{Days, PlayedDay};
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
    pub(crate) days: Days,
    pub(crate) used: UsedWords,
    pub(crate) history: History,
}

impl Past {
    fn count(&mut self, game: Record) {
        self.stats.count(&game);
        self.days.count(&game);
        self.history.push(game);
    }

    /// How `day` went, if either the record of days or the history has it.
    fn played(&self, day: Date) -> Option<PlayedDay> {
        let in_history = || self.history.records().find(|game| game.day == Some(day))?.played_day();
        self.days.find(day).or_else(in_history)
    }
}

impl Player {
    /// Deals the next game of `player`, or the first game of a new one.
    pub(crate) fn deal(player: Option<Self>, deal: &Deal) -> Result<Turn, DealError> {
        let missed = match (&player, &deal.pick) {
            (Some(player), Pick::Missed) => player.missed(),
            _ => Vec::new(),
        };
        let (number, abandoned, mut past) = match player {
            Some(player) => (player.number.saturating_add(1), player.abandons(), player.retire()),
            None => (1, Abandoned::Nothing, Past::default()),
        };
        let draw = deal.draw(&mut past.used, &missed)?;
        let player = Self { game: deal.game(draw.secret), number, past };
        let dealt = Dealt {
            abandoned,
            evil: deal.evil,
            is_from_default_list: deal.has_default_list && deal.picks_from_list(),
            words_left: player.words_left(deal),
            starts_over: draw.starts_over,
        };
        Ok(Turn { player, event: Event::Dealt(dealt) })
    }

    /// Whether `pool` has a word to practise.
    pub(crate) fn has_missed(&self, pool: &Pool) -> bool {
        pool.first_of(&self.missed()).is_some()
    }

    /// Rebuilds a player, or says why no run of games gives this past.
    pub(crate) fn restore(game: Game, number: u64, past: Past) -> Result<Self, &'static str> {
        if !past.stats.is_possible() || u64::from(past.stats.played()) >= number {
            return Err("its record of earlier games does not add up");
        }
        if !past.days.is_possible() {
            return Err("its record of days does not add up");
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

    /// The counts of every finished daily game.
    pub(crate) fn days(&self) -> Days {
        let mut days = self.past.days.clone();
        if let Some(record) = self.record() {
            days.count(&record);
        }
        days
    }

    /// How many random words of a short list are to come before one repeats.
    pub(crate) fn words_left(&self, deal: &Deal) -> Option<usize> {
        deal.words_left(&self.game.facts().secret, &self.past.used)
    }

    /// The words whose latest game in the history was lost, the longest ago first.
    fn missed(&self) -> Vec<Word> {
        let mut missed = Vec::new();
        for game in self.history() {
            missed.retain(|word| *word != game.word);
            if !game.is_won() {
                missed.push(game.word);
            }
        }
        if self.abandons() == Abandoned::AsLost {
            // A deal would lose the running game, which makes its word the latest missed.
            missed.sort_by_key(|word| *word == self.game.facts().secret);
        }
        missed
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
        past.used.push(&self.game.facts().secret);
        if counts {
            past.count(Record::new(self.number, &self.game));
        }
        past
    }
}
