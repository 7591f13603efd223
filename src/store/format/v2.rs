//! Format 2, and the way between it and the engine, which checks its facts.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::scrambled::Scrambled;
use super::{Damage, history};
use crate::engine::{
    Clue, Facts, Game, Guess, Language, LetterRules, Past, Player, Recent, Stats, Word,
};

pub(super) const VERSION: u64 = 2;

/// More than a list within the limit on size can give. Any beyond are ignored.
const MAX_CANDIDATES: usize = 1 << 24;

/// More than Unicode has letters, so an alphabet cut here still shows its repeats.
const MAX_LETTERS: usize = 1 << 20;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Save {
    pub(super) version: u64,
    pub(super) game: SavedGame,
    pub(super) earlier: Earlier,
    #[serde(deserialize_with = "super::short_list::deserialize")]
    pub(super) history: Vec<Scrambled>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedGame {
    pub(super) number: u64,
    pub(super) secret: Scrambled,
    pub(super) lives: u8,
    #[serde(deserialize_with = "super::short_list::deserialize")]
    pub(super) guesses: Vec<String>,
    pub(super) gave_up: bool,
    pub(super) clue: Option<String>,
    pub(super) evil: bool,
    pub(super) language: Option<String>,
    pub(super) strict_accents: bool,
    pub(super) day: Option<String>,
    pub(super) alphabet: String,
    pub(super) candidates: Scrambled,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Earlier {
    #[serde(deserialize_with = "super::short_list::deserialize")]
    pub(super) wins_by_wrong: Vec<u32>,
    pub(super) lost: u32,
    pub(super) wrong_in_losses: u32,
    pub(super) streak: u32,
    pub(super) best_streak: u32,
    /// Scrambled too, because a seed or a short list may deal one of them again.
    pub(super) recent: Scrambled,
}

impl Save {
    pub(super) fn new(player: &Player) -> Self {
        let facts = player.game.facts();
        let game = SavedGame {
            number: player.number(),
            secret: Scrambled::new([facts.secret.as_str()]),
            lives: facts.lives.get(),
            guesses: facts.guesses.iter().map(encode_guess).collect(),
            gave_up: facts.gave_up,
            clue: facts.clue.as_ref().map(|clue| clue.as_str().to_owned()),
            evil: facts.evil,
            language: facts.rules.language.map(|language| language.name().to_owned()),
            strict_accents: facts.rules.strict_accents,
            day: facts.day.map(|day| day.to_string()),
            alphabet: facts.offer.iter().map(|letter| letter.as_char()).collect(),
            candidates: Scrambled::new(facts.candidates.iter().map(Word::as_str)),
        };
        let Stats { wins_by_wrong, lost, wrong_in_losses, streak, best_streak } =
            player.past().stats.clone();
        let recent = Scrambled::new(player.past().recent.secrets());
        let history = player.past().history.games().iter().map(history::encode).collect();
        let earlier = Earlier { wins_by_wrong, lost, wrong_in_losses, streak, best_streak, recent };
        Self { version: VERSION, game, earlier, history }
    }

    /// A line of `candidates` or `recent` that is no word is ignored.
    pub(super) fn restore(self) -> Result<Player, Damage> {
        let Self { game, earlier, history, .. } = self;
        let rules = decode_rules(game.language.as_deref(), game.strict_accents)?;
        let offer = game
            .alphabet
            .chars()
            .take(MAX_LETTERS)
            .map(|c| rules.letter(c.encode_utf8(&mut [0; 4])));
        let facts = Facts {
            secret: rules.word(&game.secret.text()?).map_err(|_| "its secret is no word")?,
            lives: game.lives.try_into()?,
            clue: Clue::new(&game.clue.unwrap_or_default())?,
            evil: game.evil,
            rules,
            day: decode_day(game.day.as_deref())?,
            offer: offer
                .collect::<Result<_, _>>()
                .map_err(|_| "its alphabet holds a non-letter")?,
            candidates: decode_words(game.candidates, rules)?,
            guesses: decode_guesses(&game.guesses, rules)?,
            gave_up: game.gave_up,
        };
        let Earlier { wins_by_wrong, lost, wrong_in_losses, streak, best_streak, recent } = earlier;
        let stats = Stats { wins_by_wrong, lost, wrong_in_losses, streak, best_streak };
        let recent = Recent::from_lines(&recent.text()?);
        let history = history.into_iter().map(history::seal).collect();
        Ok(Player::restore(Game::restore(facts)?, game.number, Past { stats, recent, history })?)
    }
}

fn decode_words(words: Scrambled, rules: LetterRules) -> Result<Vec<Word>, Damage> {
    let text = words.text()?;
    drop(words);
    Ok(text.lines().take(MAX_CANDIDATES).flat_map(|line| rules.word(line)).collect())
}

pub(super) fn decode_rules(
    language: Option<&str>,
    strict_accents: bool,
) -> Result<LetterRules, Damage> {
    let language = language.map(|name| Language::named(name).ok_or("its language is unknown"));
    Ok(LetterRules { language: language.transpose()?, strict_accents })
}

pub(super) fn decode_day(day: Option<&str>) -> Result<Option<Date>, Damage> {
    day.map(str::parse).transpose().map_err(|_| "its day is no date".into())
}

/// A word of one letter is that letter, so a guess is known by its text alone.
pub(super) fn encode_guess(guess: &Guess) -> String {
    match guess {
        Guess::Letter(letter) => letter.as_char().into(),
        Guess::Word(word) => word.as_str().into(),
    }
}

pub(super) fn decode_guesses(texts: &[String], rules: LetterRules) -> Result<Vec<Guess>, Damage> {
    let guesses = texts.iter().map(|text| rules.word(text).map(|word| Guess::new(word, rules)));
    guesses
        .collect::<Result<_, _>>()
        .map_err(|_| "it holds a guess that is no letter or word".into())
}
