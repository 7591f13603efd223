//! Model-based tests. Random deals and moves are applied both to a [`PlayerState`] and to a simple
//! model, which stores every game and computes the statistics from scratch.

use std::collections::{BTreeMap, BTreeSet};

use jiff::ToSpan;
use jiff::civil::{Date, date};
use rand::RngExt;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

use super::PlayerState;
use super::days::PlayedDay;
use super::dealing::{DailyRequest, DealError};
use super::event::{Dealt, Event};
use super::finished_game::FinishedGame;
use crate::engine::deal::{Deal, IfUnfinished, Pick};
use crate::engine::tests::{TODAY, default_deal, for_seeds};
use crate::engine::{
    Language, Lesson, LetterRules, ListName, MAX_KEPT, MissedWords, PlayedWord, Word, WordList,
};

/// Overlapping lists, by their `--list` values. Each word is a single letter, so a test can win or
/// miss with one guess at will.
const LISTS: [(&str, &str); 4] =
    [("all", "ABCDE"), ("./all", "ABF"), ("two.csv", "BCFG"), ("-", "AG")];

/// The languages of the games. The empty code means no language.
const LANGUAGES: [&str; 4] = ["", "en", "de", "nl"];

fn list_of(deal: &Deal) -> String {
    deal.list_name.as_ref().map_or("-".into(), ListName::to_argument)
}

fn words_of(deal: &Deal) -> Vec<String> {
    let (_, letters) = LISTS.iter().find(|(name, _)| *name == list_of(deal)).unwrap();
    letters.chars().map(String::from).collect()
}

fn word_list(deal: &Deal) -> WordList {
    words_of(deal).iter().flat_map(|word| word.parse()).collect()
}

/// Returns the code of the language to which the results of `deal` belong.
fn language_of(deal: &Deal) -> Option<&'static str> {
    deal.rules.language.map(Language::code).or((list_of(deal) == "all").then_some("en"))
}

#[derive(Clone, Debug, PartialEq)]
struct ModelGame {
    number: u64,
    word: String,
    language: Option<&'static str>,
    day: Option<Date>,
    misses: usize,
    won: bool,
    date: Option<Date>,
    list: Option<ListName>,
    hints: Option<usize>,
}

impl ModelGame {
    fn is_of(&self, word: &str, language: Option<&str>) -> bool {
        self.word == word
            && (self.language.is_none() || language.is_none() || self.language == language)
    }

    /// Returns whether abandoning this running game would count as a loss.
    fn is_started(&self) -> bool {
        self.misses > 0 || (self.day.is_some() && self.hints > Some(0))
    }
}

#[derive(Default)]
struct Model {
    /// Every game that counts towards the statistics, oldest first.
    finished: Vec<ModelGame>,
    running: Option<ModelGame>,
    dealt: u64,
    /// Whether the running game's current board has had a hint.
    is_board_hinted: bool,
    /// Whether a player chose the running game's word.
    is_supplied: bool,
    /// The words that have been dealt in the current round of each list in each language.
    rounds: BTreeMap<(String, &'static str), BTreeSet<String>>,
}

impl Model {
    fn history(&self) -> &[ModelGame] {
        &self.finished[self.finished.len().saturating_sub(MAX_KEPT)..]
    }

    fn played(&self, day: Date) -> Option<&ModelGame> {
        self.finished.iter().find(|game| game.day == Some(day))
    }

    /// Returns the number of consecutive days won, up to and including `last`.
    fn days_won_until(&self, last: Date) -> usize {
        let is_won = |day: &Date| self.played(*day).is_some_and(|game| game.won);
        last.series(-1.day()).take_while(is_won).count()
    }

    /// Returns the latest loss of `word` in `language` that no later win has cleared.
    fn waiting_loss(&self, word: &str, language: Option<&str>) -> Option<&ModelGame> {
        let is_cleared = |loss: &ModelGame| {
            let mut later = self.finished.iter().rev().take_while(|game| game.number > loss.number);
            later.any(|game| game.won && game.is_of(word, loss.language))
        };
        self.finished
            .iter()
            .rfind(|game| !game.won && game.is_of(word, language) && !is_cleared(game))
    }

    /// Returns the missed word that should be dealt next, which is the one lost the longest ago.
    fn missed(&self, deal: &Deal) -> Option<String> {
        let language = language_of(deal);
        // A missed word that is about to be abandoned goes to the back of the queue.
        let abandoned = self.running.as_ref().filter(|game| {
            game.is_started() && self.waiting_loss(&game.word, game.language).is_some()
        });
        let latest_loss = |word: &String| {
            let loss = abandoned.filter(|game| game.is_of(word, language));
            Some((loss.or_else(|| self.waiting_loss(word, language))?.number, word.clone()))
        };
        words_of(deal).iter().filter_map(latest_loss).min().map(|(_, word)| word)
    }

    /// Checks that a random `word` is new in the round of its list, and returns how many are left.
    fn add_to_round(&mut self, word: &str, deal: &Deal) -> Option<usize> {
        let key = (list_of(deal), language_of(deal).unwrap_or("en"));
        let (round, size) = (self.rounds.entry(key).or_default(), words_of(deal).len());
        let is_random = deal.pick == Pick::Random;
        if is_random && round.len() == size {
            round.clear();
        }
        if deal.picks_from_list() {
            assert!(round.insert(word.to_owned()) || !is_random, "{word} came twice");
        }
        is_random.then(|| size - round.len())
    }

    fn expected_decision(&self, deal: &Deal, today: Date) -> Decision {
        let resumes = self.running.is_some() && deal.if_unfinished == IfUnfinished::Resume;
        let started = self.running.as_ref().filter(|game| game.is_started());
        let current = self.running.as_ref().or(self.finished.last());
        let Some(day) = deal.pick.day() else {
            let is_recent = |day: &Date| (-1..=2).contains(&(*day - today).get_days());
            return match started.and_then(|game| game.day).filter(is_recent) {
                _ if resumes => Decision::Keep,
                Some(day) if deal.if_unfinished == IfUnfinished::Abandon => Decision::Protect(day),
                _ => Decision::Deal,
            };
        };
        if resumes || current.is_some_and(|game| game.day == Some(day)) {
            Decision::Keep
        } else if let Some(game) = self.played(day) {
            Decision::Refuse { day, won: game.won, misses: game.misses }
        } else if started.is_some() || (self.running.is_some() && self.is_supplied) {
            Decision::Keep
        } else {
            Decision::Deal
        }
    }

    fn deal(&mut self, word: String, deal: &Deal, today: Date) {
        self.finished.extend(self.running.take().filter(ModelGame::is_started));
        self.dealt += 1;
        self.running = Some(ModelGame {
            number: self.dealt,
            word,
            language: if deal.picks_from_list() {
                language_of(deal)
            } else {
                deal.rules.language.map(Language::code)
            },
            day: deal.pick.day(),
            misses: 0,
            won: false,
            date: Some(today),
            list: deal.list_name.clone().filter(|_| deal.picks_from_list()),
            hints: Some(0),
        });
        self.is_board_hinted = false;
        self.is_supplied = !deal.picks_from_list();
    }
}

#[derive(Debug, PartialEq)]
enum Decision {
    Keep,
    Refuse { day: Date, won: bool, misses: usize },
    Protect(Date),
    Deal,
}

fn secret(state: &PlayerState) -> String {
    state.game.data().secret.to_string()
}

/// The player under test, together with the history that a save would store.
struct Subject {
    state: PlayerState,
    history: Vec<FinishedGame>,
}

impl Subject {
    fn new(pick: Pick) -> Self {
        let deal = default_deal(pick);
        let turn = PlayerState::deal(None, &deal, &deal.pool(word_list(&deal)), TODAY, 0).unwrap();
        Self { state: turn.state, history: Vec::new() }
    }

    fn history(&self) -> impl Iterator<Item = FinishedGame> {
        self.history[self.history.len().saturating_sub(MAX_KEPT)..].iter().cloned()
    }

    fn decision(&self, deal: &Deal, today: Date) -> Decision {
        let request = deal.pick.day().map(|day| DailyRequest { day, typed_list: None });
        match self.state.keeps_game(self.history(), deal.if_unfinished, request, today) {
            Ok(Some(_)) => Decision::Keep,
            Ok(None) => Decision::Deal,
            Err(DealError::DayPlayed {
                played: played @ PlayedDay { day, misses, .. }, ..
            }) => Decision::Refuse { day, won: played.is_won(), misses },
            Err(DealError::DailyUnfinished(day)) => Decision::Protect(day),
            Err(other) => panic!("{other:?}"),
        }
    }

    /// Deals a game and returns its secret, with the number of words left in its round.
    fn deal(
        &mut self,
        deal: &Deal,
        today: Date,
        random: u64,
    ) -> Result<(String, Option<usize>), DealError> {
        let pool = deal.pool(word_list(deal));
        let turn = PlayerState::deal(Some(self.state.clone()), deal, &pool, today, random)?;
        let Event::Dealt(Dealt { retired, progress, .. }) = turn.event else {
            panic!("{:?}", turn.event)
        };
        self.history.extend(retired);
        self.state = turn.state;
        Ok((secret(&self.state), progress.map(|it| it.words_left)))
    }
}

fn request_a_game(subject: &mut Subject, model: &mut Model, today: Date, rng: &mut StdRng) {
    let day = rng.random_ratio(1, 3).then_some(today);
    let pick = match (day, rng.random_range(0..7)) {
        (Some(day), _) => Pick::Daily(day),
        (None, 0) => Pick::Word("B".parse().unwrap()),
        (None, 1..3) => Pick::Missed,
        (None, _) => Pick::Random,
    };
    let list_name =
        Some(LISTS.choose(rng).unwrap().0).filter(|&it| it != "-").map(ListName::from_argument);
    // The built-in list is English, so the options never give it another language.
    let is_builtin = matches!(list_name, Some(ListName::Builtin(_)));
    let languages = if is_builtin { &LANGUAGES[..2] } else { &LANGUAGES };
    let rules = LetterRules::new(languages.choose(rng).unwrap().parse().ok(), false);
    let choices = [IfUnfinished::Resume, IfUnfinished::Abandon, IfUnfinished::AbandonAny];
    let deal = Deal {
        if_unfinished: *choices.choose(rng).unwrap(),
        list_name,
        rules,
        ..default_deal(pick)
    };
    assert_same_progress(subject, model, &deal);
    let decision = subject.decision(&deal, today);
    assert_eq!(decision, model.expected_decision(&deal, today));
    if decision != Decision::Deal {
        return;
    }
    let dealt = subject.deal(&deal, today, rng.random());
    if deal.pick == Pick::Missed {
        assert_eq!(dealt.clone().ok().map(|(word, _)| word), model.missed(&deal));
    }
    if let Ok((word, words_left)) = dealt {
        assert_eq!(words_left, model.add_to_round(&word, &deal));
        model.deal(word, &deal, today);
    }
}

fn make_a_move(state: &mut PlayerState, model: &mut Model, rng: &mut StdRng) {
    let Some(game) = &mut model.running else { return };
    for _ in 0..rng.random_range(0..3) {
        let is_new = !std::mem::replace(&mut model.is_board_hinted, true);
        assert_eq!(state.game.count_hint(game.misses), is_new);
        game.hints = game.hints.map(|hints| hints + usize::from(is_new));
    }
    match rng.random_range(0..6) {
        5 => return,
        0 => state.game.give_up().unwrap(),
        1 | 2 if game.misses < 3 => {
            state.game.guess(["x", "y", "z"][game.misses].parse().unwrap()).unwrap();
            game.misses += 1;
            model.is_board_hinted = false;
            return;
        }
        _ => {
            state.game.guess(game.word.parse().unwrap()).unwrap();
            game.won = true;
        }
    }
    model.finished.extend(model.running.take());
}

fn assert_same_progress(subject: &Subject, model: &Model, deal: &Deal) {
    let language = language_of(deal);
    let lesson = Lesson::new(deal.list_name.clone(), word_list(deal), deal.rules.language);
    let found = lesson.progress(Some(&subject.state), &subject.state.last_games(subject.history()));
    let (missed, others): (Vec<_>, Vec<_>) =
        words_of(deal).into_iter().partition(|word| model.waiting_loss(word, language).is_some());
    let is_won =
        |word: &&String| model.finished.iter().any(|it| it.won && it.is_of(word, language));
    assert_eq!(
        (found.missed.len(), found.won),
        (missed.len(), others.iter().filter(is_won).count())
    );
}

fn assert_same_stats(state: &PlayerState, model: &Model) {
    let games = &model.finished;
    let totals = state.stats();
    let streaks: Vec<usize> = games.split(|game| !game.won).map(<[_]>::len).collect();
    assert_eq!(totals.played() as usize, games.len());
    assert_eq!(Some(&(totals.streak as usize)), streaks.last());
    assert_eq!(Some(&(totals.best_streak as usize)), streaks.iter().max());
    for misses in 0..4 {
        let wins = games.iter().filter(|game| game.won && game.misses == misses).count();
        assert_eq!(totals.wins_by_wrong.get(misses).map_or(0, |&wins| wins as usize), wins);
    }
    let in_losses: usize = games.iter().filter(|game| !game.won).map(|game| game.misses).sum();
    assert_eq!(totals.wrong_in_losses as usize, in_losses);
}

fn assert_same_history(subject: &Subject, model: &Model) {
    let history =
        subject.state.last_games(subject.history()).into_iter().map(|finished| ModelGame {
            number: finished.number,
            word: finished.word.to_string(),
            language: finished.language().map(Language::code),
            day: finished.day,
            misses: finished.wrong().count(),
            won: finished.is_won(),
            date: finished.date(),
            list: finished.list().cloned(),
            hints: finished.hints(),
        });
    assert_eq!(history.collect::<Vec<_>>(), model.history());
}

fn assert_same_daily_stats(state: &PlayerState, model: &Model, today: Date) {
    let daily_stats = state.daily_stats();
    let dates: Vec<Date> = model.finished.iter().filter_map(|game| game.day).collect();
    let streaks: Vec<usize> = dates.iter().map(|&day| model.days_won_until(day)).collect();
    assert_eq!(daily_stats.played as usize, dates.len());
    assert_eq!(daily_stats.won as usize, streaks.iter().filter(|&&streak| streak > 0).count());
    assert_eq!(daily_stats.best_streak as usize, streaks.into_iter().max().unwrap_or(0));
    let newest = dates.into_iter().max().filter(|&day| day >= today - 1.day());
    assert_eq!(
        daily_stats.streak(today) as usize,
        newest.map_or(0, |day| model.days_won_until(day))
    );
}

#[test]
fn statistics_history_and_rounds_agree_with_a_model() {
    for_seeds(12, |rng| {
        let mut subject = Subject::new(Pick::Random);
        let mut model = Model::default();
        model.add_to_round(&secret(&subject.state), &default_deal(Pick::Random));
        model.deal(secret(&subject.state), &default_deal(Pick::Random), TODAY);
        let mut calendar = date(2026, 12, 1);
        let steps_per_day = *[5, 12, 1500].choose(rng).unwrap();
        for step in 1..=1500 {
            if step % steps_per_day == 0 {
                calendar += rng.random_range(1..=2).days();
            }
            // Sometimes go back a day, as happens when a player changes time zone.
            let today = calendar - i32::from(rng.random_bool(0.2)).days();
            if rng.random() {
                request_a_game(&mut subject, &mut model, today, rng);
            } else {
                make_a_move(&mut subject.state, &mut model, rng);
            }
            assert_same_stats(&subject.state, &model);
            assert_same_daily_stats(&subject.state, &model, today);
            if step % 50 == 0 {
                assert_same_history(&subject, &model);
            }
        }
    });
}

#[test]
fn the_last_seven_days_are_kept_and_an_older_day_in_the_history_cannot_be_played_again() {
    let first = date(2026, 12, 1);
    let mut subject = Subject::new(Pick::Random);
    for day in first.series(1.day()).take(20) {
        subject.deal(&default_deal(Pick::Daily(day)), day, 0).unwrap();
        subject.state.game.give_up().unwrap();
    }
    assert!(subject.state.daily_stats().latest.iter().map(|kept| kept.day.day()).eq(14..=20));
    let decision = subject.decision(&default_deal(Pick::Daily(first)), first);
    assert!(matches!(decision, Decision::Refuse { .. }));
}

#[test]
fn a_streak_is_current_from_two_days_before_until_one_day_after() {
    let day = date(2026, 12, 10);
    let mut state = Subject::new(Pick::Daily(day)).state;
    state.game.guess(secret(&state).parse().unwrap()).unwrap();
    let streaks =
        [-3, -2, -1, 0, 1, 2].map(|days: i32| state.daily_stats().streak(day + days.days()));
    assert_eq!(streaks, [0, 1, 1, 1, 1, 0]);
}

#[test]
fn the_latest_ten_thousand_missed_words_are_kept() {
    let words: Vec<Word> =
        (0..10_003).map(|number| format!("w{number}").parse().unwrap()).collect();
    let mut played = words.iter().map(|word| PlayedWord::new(word, None));
    let mut missed = MissedWords(played.by_ref().take(10_000).collect());
    played.for_each(|word| missed.push(word));
    assert_eq!(missed.among(words.iter().chain(&words), None), Vec::from_iter(&words[3..]));
}
