//! `hangman share`: the last result with its challenge, or a challenge alone.

use super::code::Challenge;
use super::transaction::SaveFile;
use super::{input, settings};
use crate::cli::ShareOptions;
use crate::engine::LetterRules;
use crate::error::{Error, Result};
use crate::output::reply::{self, ShareFields};
use crate::output::{Look, Reply};

pub(super) fn run(
    options: &ShareOptions,
    file: &SaveFile<'_>,
    look: Look,
) -> Result<Reply<ShareFields>> {
    let Some(word) = &options.word else {
        let mut newest_first = file.history()?.into_iter().rev();
        let record = if options.daily {
            newest_first.find(|record| record.day.is_some()).ok_or(Error::NoDailyGame)?
        } else {
            newest_first.next().ok_or(Error::NothingToShare)?
        };
        return Ok(reply::share(Some(&record), Challenge::from(&record).code(), look));
    };
    let lives = settings::lives(options.lives)?.unwrap_or_default();
    let clue = settings::clue(options.clue.as_deref())?;
    let language = settings::language(options.language)?;
    let rules = LetterRules { language, strict_accents: options.strict_accents };
    let challenge = Challenge { word: input::secret(word, rules)?, clue, lives, rules };
    Ok(reply::share(None, challenge.code(), look))
}
