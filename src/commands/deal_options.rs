//! From the options of `new` and `play` to the engine's [`Deal`], with the list still unread.

use std::ffi::OsStr;
use std::io::{self, IsTerminal};

use super::code::Challenge;
use super::list_choice::ListChoice;
use super::remembered::Remembered;
use super::{clock, input, settings};
use crate::cli::DealOptions;
use crate::engine::{ClueChoice, Deal, Difficulty, LetterRules, Pick, Word};
use crate::error::{Error, Result, Usage};
use crate::lists::Source;
use crate::output::Console;

/// The deal that `options` ask for, and the list that it is from.
pub(super) fn read(
    options: &DealOptions,
    remembered: &Remembered,
    console: &Console,
) -> Result<(Deal, ListChoice)> {
    if let Some(code) = &options.code {
        return of_challenge(Challenge::from_code(&code.to_string_lossy())?, options, remembered);
    }
    // A remembered difficulty gives way wherever a typed one would be refused.
    let is_random =
        options.seed.is_none() && options.word.is_none() && !options.daily && !options.missed;
    let difficulty = options.difficulty.or(remembered.difficulty.filter(|_| is_random));
    let lives = settings::lives(options.lives, options.difficulty, remembered)?;
    let clue = match settings::clue(options.clue.as_deref())? {
        Some(clue) => ClueChoice::Own(clue),
        None if options.no_clue => ClueChoice::Hidden,
        None => ClueChoice::Listed,
    };
    let list = ListChoice::new(options.list.as_deref(), options.language, remembered)?
        .with_columns(options.columns.clone(), remembered)?;
    let mut deal = Deal {
        pick: Pick::Random,
        length: options.min_length.unwrap_or(0)..=options.max_length.unwrap_or(usize::MAX),
        difficulty,
        lives: lives.or(difficulty.map(Difficulty::lives)).unwrap_or_default(),
        clue,
        evil: options.evil,
        rules: LetterRules::new(list.language, options.strict_accents),
        resumes: options.resume,
        list_name: list.source.as_ref().and_then(Source::name),
    };
    if let Some(word) = &options.word {
        if word == "-" && list.source == Some(Source::Stdin) {
            return Err(Usage::WordAndListPiped.into());
        }
        // A terminal is asked only if a game is dealt. A piped secret is read at once, so
        // that it is the first line even if it is not.
        if !asks_for_secret(options) {
            deal.pick = Pick::Word(secret(word, &deal, console)?);
        }
    } else if let Some(seed) = &options.seed {
        deal.pick = Pick::Seed(seed.clone());
    } else if options.daily {
        deal.pick = Pick::Daily(clock::today(console)?);
    } else if options.missed {
        deal.pick = Pick::Missed;
    }
    Ok((deal, list))
}

pub(super) fn asks_for_secret(options: &DealOptions) -> bool {
    options.word.as_ref().is_some_and(|word| word == "-") && io::stdin().is_terminal()
}

/// The word that `--word` gives, within the bounds of `deal`.
pub(super) fn secret(option: &OsStr, deal: &Deal, console: &Console) -> Result<Word> {
    let word = input::secret(option, deal.rules, console)?;
    let letters = word.length();
    if deal.length.contains(&letters) {
        Ok(word)
    } else {
        Err(Error::SecretOutOfBounds { letters })
    }
}

fn of_challenge(
    challenge: Challenge,
    options: &DealOptions,
    remembered: &Remembered,
) -> Result<(Deal, ListChoice)> {
    let Challenge { word, clue, lives, rules } = challenge;
    let list = ListChoice::for_challenge(options.list.as_deref(), rules.language, remembered)?
        .with_columns(options.columns.clone(), remembered)?;
    let deal = Deal {
        pick: Pick::Word(word),
        length: 0..=usize::MAX,
        difficulty: None,
        lives,
        clue: clue.map_or(ClueChoice::Listed, ClueChoice::Own),
        evil: false,
        rules,
        resumes: options.resume,
        list_name: list.source.as_ref().and_then(Source::name),
    };
    Ok((deal, list))
}
