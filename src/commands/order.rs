//! What the options of `new` and `play` ask for, checked but with the list still unread.

use std::ffi::OsStr;
use std::io::{self, IsTerminal};
use std::ops::RangeInclusive;
use std::rc::Rc;

use jiff::civil::Date;

use super::code::Challenge;
use super::list_choice::ListChoice;
use super::{clock, input, settings};
use crate::cli::DealOptions;
use crate::engine::{ClueChoice, Deal, Difficulty, LetterRules, Lives, Pick, Pool, Word};
use crate::error::{Error, Result, Usage};
use crate::lists::Source;
use crate::output::Console;

pub(super) struct Order {
    pub(super) list: ListChoice,
    length: RangeInclusive<usize>,
    difficulty: Option<Difficulty>,
    secret: Secret,
    lives: Lives,
    clue: ClueChoice,
    evil: bool,
    rules: LetterRules,
}

/// Where the secret comes from.
enum Secret {
    Random,
    Picked(Pick),
    /// A person types it unseen, and is asked only if a game is to be dealt.
    Typed,
}

impl Order {
    pub(super) fn new(options: &DealOptions, console: &Console) -> Result<Self> {
        if let Some(code) = &options.code {
            return Self::of_challenge(Challenge::from_code(&code.to_string_lossy())?, options);
        }
        let lives = settings::lives(options.lives)?.or(options.difficulty.map(Difficulty::lives));
        let clue = clue_choice(options)?;
        let list = ListChoice::new(options.list.as_deref(), options.language)?
            .with_columns(options.columns.clone())?;
        let rules = LetterRules::new(list.language, options.strict_accents);
        let mut order = Self {
            list,
            length: options.min_length.unwrap_or(0)..=options.max_length.unwrap_or(usize::MAX),
            difficulty: options.difficulty,
            secret: Secret::Random,
            lives: lives.unwrap_or_default(),
            clue,
            evil: options.evil,
            rules,
        };
        if let Some(word) = &options.word {
            order.secret = order.chosen_secret(word, console)?;
        } else if let Some(seed) = &options.seed {
            order.secret = Secret::Picked(Pick::Seed(seed.clone()));
        } else if options.daily {
            order.secret = Secret::Picked(Pick::Daily(clock::today(console)?));
        } else if options.missed {
            order.secret = Secret::Picked(Pick::Missed);
        }
        Ok(order)
    }

    fn of_challenge(challenge: Challenge, options: &DealOptions) -> Result<Self> {
        let Challenge { word, clue, lives, rules } = challenge;
        Ok(Self {
            list: ListChoice::for_challenge(options.list.as_deref(), rules.language)?
                .with_columns(options.columns.clone())?,
            length: 0..=usize::MAX,
            difficulty: None,
            secret: Secret::Picked(Pick::Word(word)),
            lives,
            clue: clue.map_or(ClueChoice::Listed, ClueChoice::Own),
            evil: false,
            rules,
        })
    }

    /// Today, if the daily word is ordered.
    pub(super) fn day(&self) -> Option<Date> {
        match self.secret {
            Secret::Picked(Pick::Daily(day)) => Some(day),
            _ => None,
        }
    }

    pub(super) fn is_practice(&self) -> bool {
        matches!(self.secret, Secret::Picked(Pick::Missed))
    }

    /// Reads the list.
    pub(super) fn pool(&self, console: &Console) -> Result<Pool> {
        let mut pool = Pool::new(self.list.load(console)?, &self.length);
        if let Some(difficulty) = self.difficulty {
            pool.narrow_to(difficulty, self.rules);
        }
        Ok(pool)
    }

    /// Rolls the dice, or asks for the secret.
    pub(super) fn deal(&self, pool: Rc<Pool>, console: &Console) -> Result<Deal> {
        let pick = match &self.secret {
            Secret::Random => Pick::Random(rand::random()),
            Secret::Picked(pick) => pick.clone(),
            Secret::Typed => Pick::Word(self.read_secret(OsStr::new("-"), console)?),
        };
        let clue = self.clue.clone();
        Ok(Deal {
            pool,
            has_default_list: self.list.source.as_ref().is_some_and(Source::is_default),
            pick,
            lives: self.lives,
            clue,
            evil: self.evil,
            rules: self.rules,
        })
    }

    /// After the first game of a sitting, a seed or a chosen word gives way to random
    /// words. The clue of a chosen word goes with that word.
    pub(super) fn move_on(&mut self) {
        match self.secret {
            Secret::Random | Secret::Picked(Pick::Daily(_) | Pick::Missed) => return,
            Secret::Picked(Pick::Random(_) | Pick::Seed(_)) => {}
            Secret::Picked(Pick::Word(_)) | Secret::Typed => {
                if matches!(self.clue, ClueChoice::Own(_)) {
                    self.clue = ClueChoice::Listed;
                }
            }
        }
        self.secret = Secret::Random;
    }

    /// A piped secret is read at once, so that it is the first line whether or not it is dealt.
    fn chosen_secret(&self, option: &OsStr, console: &Console) -> Result<Secret> {
        if option == "-" && self.list.source == Some(Source::Stdin) {
            Err(Usage::WordAndListPiped.into())
        } else if option == "-" && io::stdin().is_terminal() {
            Ok(Secret::Typed)
        } else {
            Ok(Secret::Picked(Pick::Word(self.read_secret(option, console)?)))
        }
    }

    fn read_secret(&self, option: &OsStr, console: &Console) -> Result<Word> {
        let word = input::secret(option, self.rules, console)?;
        let letters = word.length();
        if self.length.contains(&letters) {
            Ok(word)
        } else {
            Err(Error::SecretOutOfBounds { letters })
        }
    }
}

fn clue_choice(options: &DealOptions) -> Result<ClueChoice> {
    let is_hidden = options.no_clue || options.difficulty == Some(Difficulty::Hard);
    Ok(match settings::clue(options.clue.as_deref())? {
        Some(clue) => ClueChoice::Own(clue),
        None if is_hidden => ClueChoice::Hidden,
        None => ClueChoice::Listed,
    })
}
