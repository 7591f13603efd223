//! From the options of `new` and `play` to the order for a deal, with its list read.

use jiff::civil::Date;
use jiff::tz::TimeZone;

use super::code::Challenge;
use super::settings::Vocabulary;
use super::{input, settings};
use crate::cli::DealOptions;
use crate::engine::{ClueChoice, Deal, Difficulty, LetterRules, Pick, Pool};
use crate::error::{Error, Result};
use crate::output::Console;
use crate::words::Source;

pub(super) fn read(options: &DealOptions, console: &Console) -> Result<Deal> {
    if let Some(code) = &options.code {
        return by_code(&code.to_string_lossy(), options, console);
    }
    let lives = settings::lives(options.lives)?.or(options.difficulty.map(Difficulty::lives));
    let clue = match settings::clue(options.clue.as_deref())? {
        Some(clue) => ClueChoice::Own(clue),
        None if options.no_clue || options.difficulty == Some(Difficulty::Hard) => {
            ClueChoice::Hidden
        }
        None => ClueChoice::Listed,
    };
    let vocabulary = Vocabulary::new(options.list.as_ref(), options.language)?;
    let rules =
        LetterRules { language: vocabulary.language, strict_accents: options.strict_accents };
    if vocabulary.list == Some(Source::Stdin) && options.word.as_ref().is_some_and(|it| it == "-") {
        return Err(Error::Usage(
            "the word and the list cannot both come from standard input. Put the list in a file."
                .into(),
        ));
    }
    let length = options.min_length.unwrap_or(0)..=options.max_length.unwrap_or(usize::MAX);
    let mut pool = Pool::new(vocabulary.load(console)?, &length);
    if let Some(difficulty) = options.difficulty {
        pool.narrow_to(difficulty, rules);
    }
    let pick = match (&options.word, &options.seed) {
        (Some(word), _) => match input::secret(word, rules)? {
            word if length.contains(&word.length()) => Pick::Word(word),
            word => return Err(Error::SecretOutOfBounds { letters: word.length() }),
        },
        (None, Some(seed)) => Pick::Seed(seed.clone()),
        (None, None) if options.daily => Pick::Daily(today()?),
        (None, None) => Pick::Random(rand::random()),
    };
    Ok(Deal { pool, pick, lives: lives.unwrap_or_default(), clue, evil: options.evil, rules })
}

/// The code's language counts as a flag. If it has none, neither a variable nor a list sets one.
fn by_code(code: &str, options: &DealOptions, console: &Console) -> Result<Deal> {
    let Challenge { word, clue, lives, rules } = Challenge::from_code(code)?;
    let list = options.list.as_ref();
    let vocabulary = match rules.language {
        Some(_) => Vocabulary::new(list, rules.language)?,
        None => Vocabulary { list: Some(settings::list(list).unwrap_or_default()), language: None },
    };
    let pool = Pool::new(vocabulary.load(console)?, &(0..=usize::MAX));
    let clue = clue.map_or(ClueChoice::Listed, ClueChoice::Own);
    Ok(Deal { pool, pick: Pick::Word(word), lives, clue, evil: false, rules })
}

/// The local date, by `TZ` or else the system's zone.
fn today() -> Result<Date> {
    let now = jiff::Timestamp::try_from(std::time::SystemTime::now());
    let now =
        now.map_err(|_| Error::Usage("the clock is far off. Set it, or use --seed.".into()))?;
    Ok(TimeZone::system().to_datetime(now).date())
}
