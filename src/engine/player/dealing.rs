//! Applies a deal to a player, which either keeps the current game or starts the next one.

use std::mem;

use jiff::civil::Date;
use rustc_hash::FxHashSet;

use super::days::{PlayedDay, days_that_keep_streak};
use super::deferred::Deferred;
use super::event::{Abandoned, Dealt, Event, Progress};
use super::finished_game::FinishedGame;
use super::{Past, PlayerState, Turn};
use crate::engine::deal::missed::MissedWords;
use crate::engine::deal::played::MAX_KEPT;
use crate::engine::deal::pool::Pool;
use crate::engine::deal::rounds::{DealtFrom, Rounds};
use crate::engine::deal::{Deal, IfUnfinished, Pick};
use crate::engine::game::provenance::ListName;
use crate::engine::letters::mention::is_spelled_like;
use crate::engine::letters::word::Word;

/// The reason why no word can be dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DealError {
    /// The list has no eligible word.
    EmptyPool,
    /// The supplied word has this many letters, which is outside the requested lengths.
    SecretOutOfBounds(usize),
    /// A missed word was requested, but none of the eligible words is a missed word.
    NothingMissed(OtherMissed),
    /// The daily game for the requested day has already been played, perhaps from another list than
    /// the requested one.
    DayPlayed { played: PlayedDay, is_from_other_list: bool },
    /// The deal would abandon the daily game of this day, on which the streak depends.
    DailyUnfinished(Date),
}

/// Where the missed words are, when none of them is eligible.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum OtherMissed {
    Nowhere,
    /// The list has missed words, but they are outside the requested lengths.
    OtherLengths,
    OtherLists,
}

/// What the player can play next after a game has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Offer {
    /// No game is available, because the list is empty or today's word cannot be dealt.
    Nothing,
    /// The player is practising missed words, and none is left.
    NothingToPractise,
    TodaysWord,
    AnotherWord,
    /// Every word of the list has been played, so the next game would start the list again.
    AnotherRound,
}

/// A request for the word of a day.
pub(crate) struct DailyRequest {
    pub(crate) day: Date,
    /// The list, if the command line chose it. Otherwise that day's game may be from any list.
    pub(crate) typed_list: Option<DealtFrom>,
}

/// A running daily game that matters to the streak.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct StreakAtStake {
    pub(crate) day: Date,
    pub(crate) is_today: bool,
    /// The number of consecutive days won before this game.
    pub(crate) streak: u32,
}

/// In all of these methods, `history` contains the games before the current one, oldest first.
impl PlayerState {
    /// Decides whether a request for a new game keeps the current one. Returns the event that
    /// explains why the game is kept, or `None` if it should be replaced. Fails if the day of
    /// `daily_word` has already been played, or if [`IfUnfinished::Abandon`] would end a started
    /// daily game that can still count for the streak.
    ///
    /// The decision does not need the word list, so a game can be resumed after its list is gone.
    pub(crate) fn keeps_game(
        &self,
        mut history: impl Iterator<Item = FinishedGame>,
        if_unfinished: IfUnfinished,
        daily_word: Option<DailyRequest>,
        today: Date,
    ) -> Result<Option<Event>, DealError> {
        let resumes = if_unfinished == IfUnfinished::Resume && self.is_playing();
        let Some(DailyRequest { day, typed_list }) = daily_word else {
            let is_protected =
                if_unfinished == IfUnfinished::Abandon && self.abandonment() == Abandoned::AsLost;
            return match self.streak_day_of_game(today) {
                Some(day) if is_protected => Err(DealError::DailyUnfinished(day)),
                _ => Ok(resumes.then_some(Event::Shown)),
            };
        };
        let is_other =
            |list: Option<&ListName>| typed_list.as_ref().is_some_and(|it| *it != list.into());
        if self.game.data().day == Some(day) {
            return Ok(if !is_other(self.game.data().list()) {
                Some(if self.is_playing() { Event::Shown } else { Event::DailyOver })
            } else if resumes || self.abandonment() != Abandoned::Unplayed {
                Some(Event::DailyFromOtherList)
            } else {
                None
            });
        }
        let in_history = history.find(|game| game.day == Some(day));
        match self.past.daily.find(day).or_else(|| PlayedDay::from_game(in_history.as_ref()?)) {
            Some(_) if resumes => Ok(Some(Event::Shown)),
            Some(played) => {
                let is_from_other_list = in_history.is_some_and(|game| is_other(game.list()));
                Err(DealError::DayPlayed { played, is_from_other_list })
            }
            None if resumes || self.holds_up_daily_word() => Ok(Some(Event::DailyPostponed {
                can_keep_streak: self.streak_day_of_game(day).is_some(),
            })),
            None => Ok(None),
        }
    }

    /// Returns whether the daily word must wait for the current game. It waits for a game that has
    /// been started, and for a supplied word, which could not be dealt again.
    fn holds_up_daily_word(&self) -> bool {
        self.abandonment() == Abandoned::AsLost
            || (self.is_playing() && self.game.data().is_supplied)
    }

    /// Returns what the player would lose if the running game were abandoned, or `None` if that
    /// would not affect the daily streak.
    pub(crate) fn streak_at_stake(&self, today: Date) -> Option<StreakAtStake> {
        let day = self.streak_day_of_game(today)?;
        let streak = self.past.daily.streak(day);
        let is_at_stake = match self.abandonment() {
            Abandoned::AsLost => true,
            // Today's word can be dealt again later, but yesterday's cannot.
            Abandoned::Unplayed => day < today && streak > 0,
            Abandoned::Nothing => false,
        };
        is_at_stake.then_some(StreakAtStake { day, is_today: day == today, streak })
    }

    /// Returns the day of the current game, if it is a daily game that is recent enough for a win
    /// to extend the streak.
    pub(super) fn streak_day_of_game(&self, today: Date) -> Option<Date> {
        self.game.data().day.filter(|day| days_that_keep_streak(today).contains(day))
    }

    /// Deals the next game, or the first game if `state` is `None`. The caller supplies the
    /// local date in `today`, and the randomness in `random`.
    pub(crate) fn deal(
        state: Option<Self>,
        deal: &Deal,
        pool: &Pool,
        today: Date,
        random: u64,
    ) -> Result<Turn, DealError> {
        let missed = match &state {
            Some(state) if deal.pick == Pick::Missed => state.practice_order(),
            _ => MissedWords::default(),
        };
        let number = state.as_ref().map_or(1, |state| state.number.saturating_add(1));
        let abandoned = state.as_ref().map_or(Abandoned::Nothing, Self::abandonment);
        let (mut past, retired) = state.map(Self::retire).unwrap_or_default();

        let mut rounds = mem::take(&mut past.rounds).into_value();
        let Some(secret) = deal.draw(pool, &rounds, &missed, random) else {
            return Err(match &deal.pick {
                Pick::Word(word) => DealError::SecretOutOfBounds(word.length()),
                Pick::Missed if !pool.is_empty() => {
                    let in_list = missed.among(pool.list().words(), deal.language_of_results());
                    DealError::NothingMissed(match (missed.is_empty(), in_list.is_empty()) {
                        (true, _) => OtherMissed::Nowhere,
                        (false, true) => OtherMissed::OtherLists,
                        (false, false) => OtherMissed::OtherLengths,
                    })
                }
                _ => DealError::EmptyPool,
            });
        };
        // A random deal repeats a word only when the round has had every word.
        let round = &deal.round();
        let starts_over = deal.pick == Pick::Random && rounds.contains(round, secret);
        if starts_over {
            rounds.start_over(round, pool);
        }
        if deal.picks_from_list() {
            rounds.push(round, secret);
        }
        let progress = progress(&rounds, deal, pool);
        past.rounds = Deferred::Parsed(rounds);
        let state = Self { game: deal.game(secret, pool.list(), today), number, past };
        let is_new_secret = |word: &Word| is_spelled_like(word.as_str(), secret, deal.rules);
        let lost = retired
            .as_ref()
            .filter(|it| abandoned == Abandoned::AsLost && !is_new_secret(&it.word));
        let dealt = Dealt {
            abandoned,
            lost_word: lost.map(|game| game.word.clone()),
            retired,
            evil: state.game.data().evil,
            progress,
            starts_over,
        };
        Ok(Turn { state, event: Event::Dealt(dealt) })
    }

    /// Returns what `deal` would let the player play after the current game.
    ///
    /// `pool` is `None` if the word list could not be read. That is not treated as an error here,
    /// because it only matters if the player asks for another game.
    pub(crate) fn offer(
        &self,
        history: impl Iterator<Item = FinishedGame>,
        deal: &Deal,
        pool: Option<&Pool>,
    ) -> Offer {
        if pool.is_some_and(|pool| pool.list().entries.is_empty()) {
            return Offer::Nothing;
        }
        if let Some(today) = deal.pick.day() {
            let request = DailyRequest { day: today, typed_list: None };
            let kept = self.keeps_game(history, deal.if_unfinished, Some(request), today);
            return if matches!(kept, Ok(None)) { Offer::TodaysWord } else { Offer::Nothing };
        }
        let Some(pool) = pool else { return Offer::AnotherWord };
        if deal.pick == Pick::Missed
            && self.missed_words().among(pool.words(), deal.language_of_results()).is_empty()
        {
            Offer::NothingToPractise
        } else if progress(&self.past.rounds.clone().into_value(), deal, pool)
            .is_some_and(|it| it.words_left == 0)
        {
            Offer::AnotherRound
        } else {
            Offer::AnotherWord
        }
    }

    /// Returns the missed words in the order in which a deal takes them.
    fn practice_order(&self) -> MissedWords {
        let mut missed = self.missed_words();
        // Dealing abandons a running game as a loss. If its word is already a missed word, move
        // that word to the back of the queue. Otherwise leave the word out, so that this deal
        // cannot pick the word that was just abandoned.
        let secret = self.played_word();
        if self.abandonment() == Abandoned::AsLost && missed.contains(&secret) {
            missed.push(secret);
        }
        missed
    }

    /// Returns what would happen to the current game if another game were dealt.
    fn abandonment(&self) -> Abandoned {
        let data = self.game.data();
        // A daily game counts as started after a hint. Otherwise the player could deal the same
        // word again to reset the number of hints.
        let has_daily_hint = data.day.is_some() && !data.hinted_after.is_empty();
        if !self.is_playing() {
            Abandoned::Nothing
        } else if data.guesses.is_empty() && !has_daily_hint {
            Abandoned::Unplayed
        } else {
            Abandoned::AsLost
        }
    }

    /// Adds the current game to the player's past. Also returns the game for the history, unless it
    /// was [`Abandoned::Unplayed`] and so does not count.
    fn retire(self) -> (Past, Option<FinishedGame>) {
        let is_counted = self.abandonment() != Abandoned::Unplayed;
        let finished = is_counted.then(|| FinishedGame::new(self.number, &self.game));
        let mut past = self.past;
        if let Some(finished) = &finished {
            past.stats.record(finished);
            past.daily.record(finished);
            let mut missed = past.missed.into_value();
            finished.update_missed(&mut missed);
            past.missed = Deferred::Parsed(missed);
        }
        (past, finished)
    }
}

/// Returns how far the round of `deal` is through the pool. Returns `None` if the deal is not
/// random, or if the pool is empty or has more than [`MAX_KEPT`] distinct words.
fn progress(rounds: &Rounds, deal: &Deal, pool: &Pool) -> Option<Progress> {
    if deal.pick != Pick::Random || pool.is_empty() {
        return None;
    }
    let mut words = FxHashSet::default();
    for word in pool.words() {
        words.insert(word);
        if words.len() > MAX_KEPT {
            return None;
        }
    }
    let dealt = rounds.index(&deal.round());
    let words_left = words.iter().filter(|word| !dealt.contains(word)).count();
    Some(Progress { total: words.len(), words_left })
}
