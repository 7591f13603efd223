//! From the options of `new` and `play` to a dealt game.
//!
//! All input is read and checked before the save is locked.

use super::settings::Vocabulary;
use super::transaction::{Needs, SaveFile, Turn};
use super::{input, settings};
use crate::cli::DealOptions;
use crate::engine::{Abandoned, Clue, Deal, LetterRules, Pick, Player, Word};
use crate::error::{Error, Result};
use crate::output::{Console, Event};
use crate::words::Source;

pub(super) struct Dealer {
    deal: Deal,
    force: bool,
}

impl Dealer {
    pub(super) fn new(options: DealOptions, console: &Console) -> Result<Self> {
        let lives = settings::lives(options.lives)?.unwrap_or_default();
        let clue = Clue::new(&options.clue.unwrap_or_default())
            .map_err(|error| Error::Usage(format!("{error}. Shorten it.")))?;
        let vocabulary = Vocabulary::new(options.list.as_ref(), options.language)?;
        let rules =
            LetterRules { language: vocabulary.language, strict_accents: options.strict_accents };
        if vocabulary.list == Some(Source::Stdin)
            && options.word.as_ref().is_some_and(|word| word == "-")
        {
            return Err(Error::Usage("the word and the list cannot both come from standard input. Put the list in a file.".into()));
        }
        let list = vocabulary.load(console)?;
        let length = options.min_length.unwrap_or(0)..=options.max_length.unwrap_or(usize::MAX);
        let pick = match (options.word, options.seed) {
            (Some(word), _) => {
                let text = if word == "-" { input::secret()? } else { word.display().to_string() };
                let word = rules.word(&text).map_err(Error::BadSecret)?;
                let letters = word.length();
                if !length.contains(&letters) {
                    return Err(Error::SecretOutOfBounds { letters });
                }
                Pick::Word(word)
            }
            (None, Some(seed)) => Pick::Seed(seed),
            (None, None) => Pick::Random(rand::random()),
        };
        let dealer = Self {
            deal: Deal { list, length, pick, lives, clue, evil: options.evil, rules },
            force: options.force,
        };
        if !matches!(dealer.deal.pick, Pick::Word(_)) && dealer.deal.eligible().next().is_none() {
            return Err(dealer.no_eligible_word());
        }
        Ok(dealer)
    }

    /// Deals a game. A running one is abandoned, or else left to go on.
    pub(super) fn deal(&self, file: &SaveFile<'_>, abandon: bool) -> Result<Turn> {
        let needs = if self.force { Needs::Anything } else { Needs::GameOrNothing };
        file.transact(needs, |player, _| match player {
            Some(player) if player.is_playing() && !abandon => {
                Ok(Turn { player, event: Event::Shown })
            }
            player => {
                let abandoned = player.as_ref().map_or(Abandoned::Nothing, Player::abandons);
                let player =
                    Player::deal(player, &self.deal).ok_or_else(|| self.no_eligible_word())?;
                Ok(Turn { player, event: Event::Dealt { abandoned, evil: self.deal.evil } })
            }
        })
    }

    /// For the next deal. The clue of a chosen word goes with that word.
    pub(super) fn switch_to_random(&mut self) {
        if matches!(self.deal.pick, Pick::Word(_)) {
            self.deal.clue = None;
        }
        self.deal.pick = Pick::Random(rand::random());
    }

    fn no_eligible_word(&self) -> Error {
        let lengths = || self.deal.list.words().map(Word::length);
        match (lengths().min().zip(lengths().max()), self.deal.rules.language) {
            (None, Some(language)) => Error::Usage(format!(
                "there is no built-in list in {language}. Name a file of words with --list."
            )),
            (range, _) => {
                let (shortest, longest) = range.unwrap_or_default();
                Error::NoEligibleWord { shortest, longest }
            }
        }
    }
}
