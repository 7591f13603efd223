//! One player: the current game, and what is kept of the games before it.
//!
//! The current game enters the history only when the next is dealt. Until then
//! [`Player::stats`] adds it on reading, so it cannot be counted twice or missed.

use super::{Deal, Game, Record, Stats, Status, Word};

/// How many games the history holds, and how many pass before a word of a long list may come back.
pub(crate) const KEPT_GAMES: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Player {
    pub(crate) game: Game,
    /// The current game's number, from 1.
    number: u64,
    earlier: Stats,
    /// The secrets of earlier games, oldest first.
    recent: Vec<Word>,
}

/// What a deal does to the game before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Abandoned {
    /// No game was running.
    Nothing,
    /// It had no guess, so it does not count.
    Unplayed,
    AsLost,
}

impl Player {
    /// Deals the next game of `player`, or the first game of a new one.
    /// `None` if the deal has no eligible word.
    pub(crate) fn deal(player: Option<Self>, deal: &Deal) -> Option<Self> {
        let (number, earlier, mut recent) = player.map(Self::retire).unwrap_or_default();
        let game = deal.game(&mut recent)?;
        Some(Self { game, number: number.saturating_add(1), earlier, recent })
    }

    /// What dealing another game would do to the current one.
    pub(crate) fn abandons(&self) -> Abandoned {
        match (self.is_playing(), self.game.facts().guesses.is_empty()) {
            (false, _) => Abandoned::Nothing,
            (true, true) => Abandoned::Unplayed,
            (true, false) => Abandoned::AsLost,
        }
    }

    /// The current game, if it has ended.
    pub(crate) fn record(&self) -> Option<Record> {
        (!self.is_playing()).then(|| Record::new(self.number, &self.game))
    }

    /// What dealing another game would leave of the current one.
    pub(crate) fn record_if_replaced(&self) -> Option<Record> {
        (self.abandons() != Abandoned::Unplayed).then(|| Record::new(self.number, &self.game))
    }

    /// Puts the current game among the earlier ones.
    fn retire(mut self) -> (u64, Stats, Vec<Word>) {
        if self.abandons() != Abandoned::Unplayed {
            self.earlier.record(&self.game);
        }
        self.recent.push(self.game.facts().secret.clone());
        self.recent.drain(..self.recent.len().saturating_sub(KEPT_GAMES));
        (self.number, self.earlier, self.recent)
    }

    /// Rebuilds a player, or says why no run of games gives this history.
    pub(crate) fn restore(
        game: Game,
        number: u64,
        earlier: Stats,
        recent: Vec<Word>,
    ) -> Result<Self, &'static str> {
        if !earlier.is_possible() || u64::from(earlier.played()) >= number {
            return Err("its record of earlier games does not add up");
        }
        Ok(Self { game, number, earlier, recent })
    }

    /// The record of the games before the current one.
    pub(crate) fn earlier(&self) -> &Stats {
        &self.earlier
    }

    pub(crate) fn recent(&self) -> &[Word] {
        &self.recent
    }

    pub(crate) fn number(&self) -> u64 {
        self.number
    }

    pub(crate) fn is_playing(&self) -> bool {
        self.game.status() == Status::Playing
    }

    /// The record of every finished game.
    pub(crate) fn stats(&self) -> Stats {
        let mut stats = self.earlier.clone();
        if !self.is_playing() {
            stats.record(&self.game);
        }
        stats
    }
}
