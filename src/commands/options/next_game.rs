//! Turning the options of `new` and `play` into a description of the next game.

use std::cell::OnceCell;
use std::ffi::OsStr;
use std::rc::Rc;

use super::list::{ListChoice, ListFlags};
use super::{Settings, environment, resolve_value};
use crate::cli::DealOptions;
use crate::commands::shared::challenge::Challenge;
use crate::commands::shared::input::Input;
use crate::commands::shared::{Context, clock};
use crate::engine::{
    Clue, ClueChoice, Deal, Difficulty, IfUnfinished, LetterRules, Lives, Pick, Pool,
};
use crate::error::{Result, Usage};
use crate::lists::Source;
use crate::output::Console;

/// Everything that the options say about the next game.
pub(in crate::commands) struct NextGame {
    pub(in crate::commands) deal: Deal,
    pub(in crate::commands) list: ListChoice,
    /// The words that may be dealt, once the list has been read. All the games of one `play` share
    /// them, because a list may be slow to read, or may be a pipe that can be read only once.
    pool: Rc<OnceCell<Pool>>,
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
        Context { settings, console, .. }: &Context<'_>,
    ) -> Result<Self> {
        let lives = lives(flags.lives, flags.difficulty, settings)?;
        let clue = match clue(flags.clue.as_deref())? {
            Some(clue) => ClueChoice::Custom(clue),
            None if flags.no_clue => ClueChoice::Hidden,
            None => ClueChoice::Listed,
        };
        let list = ListChoice::resolve(flags.into(), settings)?;
        let rules = LetterRules::new(list.language, flags.strict_accents);
        let pick = pick(flags, &list, rules, console)?;
        // A saved difficulty is ignored in the cases where `--difficulty` would be refused.
        let saved_difficulty = settings.difficulty.filter(|_| pick == Pick::Random);
        let difficulty = resolve_value(flags.difficulty, None, saved_difficulty)?;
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
        Ok(Self { deal, list, pool: Rc::default() })
    }

    fn for_challenge(code: &OsStr, flags: &DealOptions, settings: &Settings) -> Result<Self> {
        let Challenge { word, clue, lives, rules } = Challenge::from_code(&code.to_string_lossy())?;
        let list_flags = ListFlags { language: rules.language, ..flags.into() };
        let list = ListChoice::for_challenge(list_flags, settings)?;
        let deal = Deal {
            pick: Pick::Word(word),
            length: 0..=usize::MAX,
            difficulty: None,
            lives,
            clue: clue.map_or(ClueChoice::Listed, ClueChoice::Custom),
            evil: false,
            rules,
            if_unfinished: if_unfinished(flags),
            list_name: list.name(),
        };
        Ok(Self { deal, list, pool: Rc::default() })
    }

    /// Describes another game from the same words. `deal` must therefore have the same length
    /// limits and difficulty as this game.
    pub(in crate::commands) fn with_deal(&self, deal: Deal) -> Self {
        Self { deal, list: self.list.clone(), pool: Rc::clone(&self.pool) }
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

fn pick(
    flags: &DealOptions,
    list: &ListChoice,
    rules: LetterRules,
    console: &Console,
) -> Result<Pick> {
    Ok(match (&flags.word, &flags.seed) {
        (Some(word), _) if word == "-" && list.source == Some(Source::Stdin) => {
            return Err(Usage::WordAndListPiped.into());
        }
        // A terminal is asked for the secret later, and only if a game is dealt. A piped secret is
        // always consumed, even when no game is dealt, so that `play` does not read it as a move.
        (Some(word), _) if word == "-" && console.terminals.stdin => Pick::Typed,
        (Some(word), _) => Pick::Word(Input::new(console).secret_option(word, rules)?),
        (None, Some(seed)) => Pick::Seed(seed.clone()),
        (None, None) if flags.daily => Pick::Daily(clock::today(console)?),
        (None, None) if flags.missed => Pick::Missed,
        (None, None) => Pick::Random,
    })
}

fn if_unfinished(flags: &DealOptions) -> IfUnfinished {
    if flags.resume { IfUnfinished::Resume } else { IfUnfinished::Abandon }
}

/// Resolves `--lives`. A difficulty that was given as a flag has its own number of lives, which
/// takes the place of the saved number.
pub(in crate::commands) fn lives(
    flag: Option<Lives>,
    difficulty_flag: Option<Difficulty>,
    settings: &Settings,
) -> Result<Option<Lives>, Usage> {
    let fallback = difficulty_flag.map(Difficulty::lives).or(settings.lives);
    resolve_value(flag, Some(&environment::LIVES), fallback)
}

/// Parses `--clue`. Blank text means no clue.
pub(in crate::commands) fn clue(flag: Option<&str>) -> Result<Option<Clue>, Usage> {
    Clue::new(flag.unwrap_or_default()).map_err(Usage::ClueTooLong)
}
