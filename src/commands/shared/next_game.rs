//! Turning the options of `new` and `play` into a description of the next game.

use std::cell::OnceCell;
use std::ffi::OsStr;
use std::rc::Rc;

use jiff::civil::Date;

use super::challenge::Challenge;
use super::{Context, clock};
use crate::cli::{DealOptions, ListOptions};
use crate::commands::options::list::ListChoice;
use crate::commands::options::{self, Settings};
use crate::engine::{
    ClueChoice, DailyRequest, Deal, Difficulty, IfUnfinished, LetterRules, Pick, Pool,
};
use crate::error::{Error, Result, Usage};
use crate::lists::Source;

/// Everything that the options say about the next game.
#[derive(Clone)]
pub(in crate::commands) struct NextGame {
    pub(in crate::commands) deal: Deal<Secret>,
    pub(in crate::commands) list: ListChoice,
    /// Whether the command line has `--list` or `--language`.
    is_list_typed: bool,
    /// The words that may be dealt, once the list has been read. All the games of one `play` share
    /// them, because a list may be slow to read, or may be a pipe that can be read only once.
    pool: Rc<OnceCell<Pool>>,
}

/// Where the secret of the next game comes from.
#[derive(Clone, PartialEq)]
pub(in crate::commands) enum Secret {
    Picked(Pick),
    /// `--word -`. The engine cannot deal this game until the secret has been read.
    FromInput,
}

impl NextGame {
    pub(in crate::commands) fn resolve(flags: &DealOptions, context: &Context<'_>) -> Result<Self> {
        match &flags.code {
            Some(code) => Self::for_challenge(code, flags, &context.settings),
            None => Self::ignoring_code(flags, context),
        }
    }

    /// Resolves the options as if `--code` had not been given.
    pub(in crate::commands) fn ignoring_code(
        flags: &DealOptions,
        context: &Context<'_>,
    ) -> Result<Self> {
        let settings = &context.settings;
        let lives = options::lives(flags.lives, flags.difficulty, settings)?;
        let listed = if flags.no_clue { ClueChoice::Hidden } else { ClueChoice::Listed };
        let clue = options::clue(flags.clue.as_deref())?.map_or(listed, ClueChoice::Custom);
        let list = ListChoice::resolve(&flags.into(), settings)?;
        let rules = LetterRules::new(list.language, flags.strict_accents);
        let pick = match (&flags.word, &flags.seed) {
            (Some(word), _) if word == "-" && list.source == Some(Source::Stdin) => {
                return Err(Usage::WordAndListPiped.into());
            }
            (Some(word), _) if word == "-" => Secret::FromInput,
            (Some(word), _) => Secret::Picked(Pick::Word(
                rules.word(&word.to_string_lossy()).map_err(Error::BadSecret)?,
            )),
            (None, Some(seed)) => Secret::Picked(Pick::Seed(seed.clone())),
            (None, None) if flags.daily => {
                Secret::Picked(Pick::Daily(clock::today(context.console)?))
            }
            (None, None) if flags.missed => Secret::Picked(Pick::Missed),
            (None, None) => Secret::Picked(Pick::Random),
        };
        // A saved difficulty is ignored in the cases where `--difficulty` would be refused.
        let saved_difficulty = settings.difficulty.filter(|_| pick == Secret::Picked(Pick::Random));
        let difficulty = flags.difficulty.or(saved_difficulty);
        let deal = Deal {
            pick,
            length: flags.min_length.unwrap_or(0)..=flags.max_length.unwrap_or(usize::MAX),
            difficulty,
            lives: lives.unwrap_or_else(|| difficulty.map(Difficulty::lives).unwrap_or_default()),
            clue,
            evil: flags.evil,
            rules,
            if_unfinished: if_unfinished(flags),
            list_name: list.name(),
        };
        Ok(Self::new(deal, list, flags))
    }

    fn for_challenge(code: &OsStr, flags: &DealOptions, settings: &Settings) -> Result<Self> {
        let Challenge { word, clue, lives, rules } = Challenge::from_code(&code.to_string_lossy())?;
        let list_flags = ListOptions { language: rules.language, ..flags.into() };
        let list = ListChoice::for_challenge(&list_flags, settings)?;
        let deal = Deal {
            pick: Secret::Picked(Pick::Word(word)),
            length: 0..=usize::MAX,
            difficulty: None,
            lives,
            clue: clue.map_or(ClueChoice::Listed, ClueChoice::Custom),
            evil: false,
            rules,
            if_unfinished: if_unfinished(flags),
            list_name: list.name(),
        };
        Ok(Self::new(deal, list, flags))
    }

    fn new(deal: Deal<Secret>, list: ListChoice, flags: &DealOptions) -> Self {
        let is_list_typed = flags.list.is_some() || flags.language.is_some();
        Self { deal, list, is_list_typed, pool: Rc::default() }
    }

    /// Describes the second and later games of `play`.
    ///
    /// They never abandon a game in progress. A seed or a supplied word would give the same secret
    /// again, so it is replaced by a random pick, and a supplied word's clue is dropped.
    pub(in crate::commands) fn for_later_games(mut self) -> Self {
        let deal = &mut self.deal;
        if let (Secret::Picked(Pick::Word(_)), ClueChoice::Custom(_)) = (&deal.pick, &deal.clue) {
            deal.clue = ClueChoice::Listed;
        }
        if let Secret::Picked(pick @ (Pick::Word(_) | Pick::Seed(_))) = &mut deal.pick {
            *pick = Pick::Random;
        }
        deal.if_unfinished = IfUnfinished::Resume;
        self
    }

    /// Returns the date if the game is for the daily word.
    pub(in crate::commands) fn day(&self) -> Option<Date> {
        if let Secret::Picked(pick) = &self.deal.pick { pick.day() } else { None }
    }

    pub(in crate::commands) fn daily_request(&self) -> Option<DailyRequest> {
        let typed_list = self.is_list_typed.then(|| self.deal.list_name.as_ref().into());
        Some(DailyRequest { day: self.day()?, typed_list })
    }

    /// Returns the words that may be dealt. The list is read on the first call.
    pub(in crate::commands) fn pool(&self, warn: impl Fn(&str)) -> Result<&Pool> {
        if let Some(pool) = self.pool.get() {
            return Ok(pool);
        }
        let list = self.list.load(warn)?.list;
        Ok(self.pool.get_or_init(|| self.deal.pool(list)))
    }
}

fn if_unfinished(flags: &DealOptions) -> IfUnfinished {
    if flags.resume { IfUnfinished::Resume } else { IfUnfinished::Abandon }
}
