//! Turning the options of `new` and `play` into a request for a game.

use std::ffi::OsStr;

use super::list::{ListChoice, ListFlags};
use super::{Settings, environment, resolve_value};
use crate::cli::DealOptions;
use crate::commands::shared::challenge::Challenge;
use crate::commands::shared::input::Input;
use crate::commands::shared::{Context, clock};
use crate::engine::{Clue, ClueChoice, Deal, Difficulty, LetterRules, Lives, Pick, Word};
use crate::error::{Error, Result, Usage};
use crate::lists::Source;
use crate::output::Console;

/// Everything that the options say about the next game. The list has not been read yet.
pub(in crate::commands) struct Request {
    pub(in crate::commands) deal: Deal,
    pub(in crate::commands) list: ListChoice,
    pub(in crate::commands) kind: RequestKind,
}

#[derive(Clone, Copy, PartialEq)]
pub(in crate::commands) enum RequestKind {
    /// The deal is complete as it is.
    Ordinary,
    /// The secret must still be typed at the terminal, because of `--word -`.
    TypedSecret,
    /// The deal comes from `--code`, and applies to one game only.
    Challenge,
}

impl Request {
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
        // A saved difficulty is ignored in the cases where `--difficulty` would be refused.
        let is_random =
            flags.seed.is_none() && flags.word.is_none() && !flags.daily && !flags.missed;
        let saved_difficulty = settings.difficulty.filter(|_| is_random);
        let difficulty = resolve_value(flags.difficulty, None, saved_difficulty)?;
        let lives = lives(flags.lives, flags.difficulty, settings)?;
        let clue = match clue(flags.clue.as_deref())? {
            Some(clue) => ClueChoice::Custom(clue),
            None if flags.no_clue => ClueChoice::Hidden,
            None => ClueChoice::Listed,
        };
        let list = ListChoice::resolve(list_flags(flags), settings)?;
        let mut deal = Deal {
            pick: Pick::Random,
            length: flags.min_length.unwrap_or(0)..=flags.max_length.unwrap_or(usize::MAX),
            difficulty,
            lives: lives.unwrap_or_else(|| difficulty.map(Difficulty::lives).unwrap_or_default()),
            clue,
            evil: flags.evil,
            rules: LetterRules::new(list.language, flags.strict_accents),
            resumes: flags.resume,
            list_name: list.name(),
        };
        let mut kind = RequestKind::Ordinary;
        if let Some(word) = &flags.word {
            if word == "-" && list.source == Some(Source::Stdin) {
                return Err(Usage::WordAndListPiped.into());
            }
            // A terminal is asked for the secret later, and only if a game is dealt. A piped
            // secret is always consumed, even when no game is dealt, so that `play` does not
            // read it as a move.
            if word == "-" && console.terminals.stdin {
                kind = RequestKind::TypedSecret;
            } else {
                deal.pick = Pick::Word(secret(word, &deal, console)?);
            }
        } else if let Some(seed) = &flags.seed {
            deal.pick = Pick::Seed(seed.clone());
        } else if flags.daily {
            deal.pick = Pick::Daily(clock::today(console)?);
        } else if flags.missed {
            deal.pick = Pick::Missed;
        }
        Ok(Self { deal, list, kind })
    }

    fn for_challenge(code: &OsStr, flags: &DealOptions, settings: &Settings) -> Result<Self> {
        let Challenge { word, clue, lives, rules } = Challenge::from_code(&code.to_string_lossy())?;
        let list_flags = ListFlags { language: rules.language, ..list_flags(flags) };
        let list = ListChoice::for_challenge(list_flags, settings)?;
        let deal = Deal {
            pick: Pick::Word(word),
            length: 0..=usize::MAX,
            difficulty: None,
            lives,
            clue: clue.map_or(ClueChoice::Listed, ClueChoice::Custom),
            evil: false,
            rules,
            resumes: flags.resume,
            list_name: list.name(),
        };
        Ok(Self { deal, list, kind: RequestKind::Challenge })
    }
}

fn list_flags(flags: &DealOptions) -> ListFlags<'_> {
    ListFlags {
        list: flags.list.as_deref(),
        language: flags.language,
        columns: flags.columns.as_ref(),
    }
}

/// Resolves `--lives`. A difficulty that was given as a flag has its own number of lives, which
/// takes the place of the saved number.
pub(in crate::commands) fn lives(
    flag: Option<Lives>,
    difficulty_flag: Option<Difficulty>,
    settings: &Settings,
) -> Result<Option<Lives>, Usage> {
    let fallback = match difficulty_flag {
        Some(difficulty) => Some(difficulty.lives()),
        None => settings.lives,
    };
    resolve_value(flag, Some(&environment::LIVES), fallback)
}

/// Parses `--clue`. Blank text means no clue.
pub(in crate::commands) fn clue(flag: Option<&str>) -> Result<Option<Clue>, Usage> {
    Clue::new(flag.unwrap_or_default()).map_err(Usage::ClueTooLong)
}

/// Reads the secret for the given value of `--word`, and checks its length against `deal`.
pub(in crate::commands) fn secret(flag: &OsStr, deal: &Deal, console: &Console) -> Result<Word> {
    let word = Input::new(console).secret(flag, deal.rules)?;
    let letters = word.length();
    if deal.length.contains(&letters) {
        Ok(word)
    } else {
        Err(Error::SecretOutOfBounds { letters })
    }
}
