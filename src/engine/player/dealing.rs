//! What a deal does to a player: it keeps the game that is there, or starts the next.

use std::collections::HashSet;

use jiff::civil::Date;

use super::days::PlayedDay;
use super::event::{Abandoned, Dealt, Event};
use super::finished_game::FinishedGame;
use super::{Past, Player, Turn};
use crate::engine::deal::pool::Pool;
use crate::engine::deal::recent::MAX_RECENT;
use crate::engine::deal::{Deal, Pick};
use crate::engine::letters::word::Word;

/// Why there is no word to deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DealError {
    EmptyPool,
    NothingMissed,
    DayPlayed(PlayedDay),
}

/// What is on offer once a game has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NextGame {
    Nothing,
    /// Every missed word has been won.
    NothingToPractise,
    TodaysWord,
    AnotherWord,
    /// The list is used up, and would start over.
    AnotherRound,
}

/// In each of these, `history` has the games before the current one, oldest first.
impl Player {
    /// Why the current game stays, or `None` if `deal` replaces it. No word list is needed
    /// to decide, so a game outlives its list.
    pub(crate) fn keeps_game(
        &self,
        mut history: impl Iterator<Item = FinishedGame>,
        deal: &Deal,
    ) -> Result<Option<Event>, DealError> {
        let resumes = deal.resumes && self.is_playing();
        let Some(day) = deal.day() else { return Ok(resumes.then_some(Event::Shown)) };
        if self.game.data().day == Some(day) {
            return Ok(Some(if self.is_playing() { Event::Shown } else { Event::DailyOver }));
        }
        let in_history = || PlayedDay::of(&history.find(|game| game.day == Some(day))?);
        match self.past.days.find(day).or_else(in_history) {
            Some(_) if resumes => Ok(Some(Event::Shown)),
            Some(played) => Err(DealError::DayPlayed(played)),
            None if resumes || self.abandons() == Abandoned::AsLost => Ok(Some(Event::DailyWaits)),
            None => Ok(None),
        }
    }

    /// The streak of days that a deal would end, if it would lose the game of `today`.
    pub(crate) fn streak_at_stake(&self, today: Date) -> Option<u32> {
        let loses_today =
            self.game.data().day == Some(today) && self.abandons() == Abandoned::AsLost;
        loses_today.then(|| self.past.days.streak(today))
    }

    /// Whether `pool` has a word for [`Player::deal`], found out without dealing it.
    pub(crate) fn can_deal(
        player: Option<&Self>,
        history: impl Iterator<Item = FinishedGame>,
        deal: &Deal,
        pool: &Pool,
    ) -> Result<(), DealError> {
        if deal.picks_from_list() && pool.is_empty() {
            return Err(DealError::EmptyPool);
        }
        let has_missed = |player: &Self| pool.first_of(&player.missed(history)).is_some();
        if deal.pick == Pick::Missed && !player.is_some_and(has_missed) {
            return Err(DealError::NothingMissed);
        }
        Ok(())
    }

    /// Deals the next game of `player`, or the first game of a new one. `roll` is a random number.
    pub(crate) fn deal(
        player: Option<Self>,
        history: impl Iterator<Item = FinishedGame>,
        deal: &Deal,
        pool: &Pool,
        roll: u64,
    ) -> Result<Turn, DealError> {
        let missed = match &player {
            Some(player) if deal.pick == Pick::Missed => player.missed(history),
            _ => Vec::new(),
        };
        let number = player.as_ref().map_or(1, |player| player.number.saturating_add(1));
        let abandoned = player.as_ref().map_or(Abandoned::Nothing, Self::abandons);
        let (mut past, retired) = player.map(Self::retire).unwrap_or_default();

        let starts_over =
            deal.pick == Pick::Random && past.used.leaving_out(pool.words()).next().is_none();
        let Some(secret) = deal.draw(pool, &mut past.used, &missed, roll) else {
            return Err(if pool.is_empty() {
                DealError::EmptyPool
            } else {
                DealError::NothingMissed
            });
        };
        let player = Self { game: deal.game(secret, pool.list()), number, past };
        let dealt = Dealt {
            abandoned,
            retired,
            evil: player.game.data().evil,
            list_name: deal.list_name.clone().filter(|_| deal.picks_from_list()),
            words_left: player.words_left(deal, pool),
            starts_over,
        };
        Ok(Turn { player, event: Event::Dealt(dealt) })
    }

    /// What `deal` offers after this game. `pool` is `None` if the list cannot be read,
    /// which only a player who asks for another game needs to hear.
    pub(crate) fn next_game(
        &self,
        history: impl Iterator<Item = FinishedGame>,
        deal: &Deal,
        pool: Option<&Pool>,
    ) -> NextGame {
        if pool.is_some_and(|pool| pool.list().entries.is_empty()) {
            return NextGame::Nothing;
        }
        if deal.day().is_some() {
            let is_unplayed = matches!(self.keeps_game(history, deal), Ok(None));
            return if is_unplayed { NextGame::TodaysWord } else { NextGame::Nothing };
        }
        let Some(pool) = pool else { return NextGame::AnotherWord };
        if deal.pick == Pick::Missed && pool.first_of(&self.missed(history)).is_none() {
            NextGame::NothingToPractise
        } else if self.words_left(deal, pool) == Some(0) {
            NextGame::AnotherRound
        } else {
            NextGame::AnotherWord
        }
    }

    /// How many random words are to come before one repeats. It is known only for a pool
    /// so small that all of it can be remembered as used.
    fn words_left(&self, deal: &Deal, pool: &Pool) -> Option<usize> {
        if deal.pick != Pick::Random || pool.is_empty() {
            return None;
        }
        let mut words = HashSet::new();
        for word in pool.words() {
            words.insert(word);
            if words.len() > MAX_RECENT {
                return None;
            }
        }
        words.remove(&self.game.data().secret);
        Some(self.past.used.leaving_out(words.into_iter()).count())
    }

    /// The words whose latest game in the history was lost, the longest ago first.
    fn missed(&self, history: impl Iterator<Item = FinishedGame>) -> Vec<Word> {
        let mut missed = Vec::new();
        for game in self.last_games(history) {
            missed.retain(|word| *word != game.word);
            if !game.is_won() {
                missed.push(game.word);
            }
        }
        if self.abandons() == Abandoned::AsLost {
            // A deal would lose the running game, which makes its word the latest missed.
            missed.sort_by_key(|word| *word == self.game.data().secret);
        }
        missed
    }

    /// What dealing another game would do to the current one.
    fn abandons(&self) -> Abandoned {
        if !self.is_playing() {
            Abandoned::Nothing
        } else if self.game.data().guesses.is_empty() {
            Abandoned::Unplayed
        } else {
            Abandoned::AsLost
        }
    }

    /// The past once the current game is part of it, and that game's record if it counts.
    fn retire(self) -> (Past, Option<FinishedGame>) {
        let counts = self.abandons() != Abandoned::Unplayed;
        let finished = counts.then(|| FinishedGame::new(self.number, &self.game));
        let mut past = self.past;
        past.used.push(&self.game.data().secret);
        if let Some(finished) = &finished {
            past.stats.count(finished);
            past.days.count(finished);
        }
        (past, finished)
    }
}
