//! Format 1 of the save. Every later release must open it: see `docs/save.md`.
//!
//! These structs are the format, kept apart from the engine's types so that
//! a change there cannot alter a file. They hold facts; the engine checks them.

use std::error::Error as StdError;
use std::io;
use std::path::Path;

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use serde::{Deserialize, Serialize};

use crate::engine::{Clue, Facts, Game, Guess, Letter, Player, Stats, Word};
use crate::error::{Error, Result};

const VERSION: u64 = 1;

/// Why a file is no save.
type Damage = Box<dyn StdError>;

/// All that one may assume of a save in any format.
#[derive(Deserialize)]
struct Header {
    version: u64,
}

/// Unknown fields are refused, since the next write would drop them.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Save {
    version: u64,
    game: SavedGame,
    earlier: SavedHistory,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedGame {
    number: u64,
    secret: Scrambled,
    lives: u8,
    guesses: Vec<String>,
    gave_up: bool,
    clue: Option<String>,
    evil: bool,
    alphabet: String,
    candidates: Scrambled,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedHistory {
    wins_by_wrong: Vec<u32>,
    lost: u32,
    wrong_in_losses: u32,
    streak: u32,
    best_streak: u32,
    /// Scrambled too, because a seed or a short list may deal one of them again.
    recent: Scrambled,
}

/// Words in Base64, a line each: safe from a glance or a `grep`, and no more.
#[derive(Serialize, Deserialize)]
struct Scrambled(String);

impl Scrambled {
    fn new(words: &[Word]) -> Self {
        Self(BASE64.encode(words.iter().flat_map(|word| [word.as_str(), "\n"]).collect::<String>()))
    }

    fn text(self) -> Result<String, Damage> {
        let text = BASE64.decode(self.0).ok().and_then(|bytes| String::from_utf8(bytes).ok());
        text.ok_or_else(|| "its scrambled words are unreadable".into())
    }

    /// A line that is no word is ignored.
    fn words(self) -> Result<Vec<Word>, Damage> {
        Ok(self.text()?.lines().flat_map(str::parse).collect())
    }
}

/// A word of one letter is that letter, so a guess is known by its text alone.
fn guess_text(guess: &Guess) -> String {
    match guess {
        Guess::Letter(letter) => letter.as_char().into(),
        Guess::Word(word) => word.as_str().into(),
    }
}

pub(super) fn encode(player: &Player) -> io::Result<Vec<u8>> {
    let facts = player.game.facts();
    let game = SavedGame {
        number: player.number(),
        secret: Scrambled::new(std::slice::from_ref(&facts.secret)),
        lives: facts.lives.get(),
        guesses: facts.guesses.iter().map(guess_text).collect(),
        gave_up: facts.gave_up,
        clue: facts.clue.as_ref().map(|clue| clue.as_str().to_owned()),
        evil: facts.evil,
        alphabet: facts.offer.iter().copied().map(Letter::as_char).collect(),
        candidates: Scrambled::new(&facts.candidates),
    };
    let Stats { wins_by_wrong, lost, wrong_in_losses, streak, best_streak } =
        player.earlier().clone();
    let recent = Scrambled::new(player.recent());
    let earlier =
        SavedHistory { wins_by_wrong, lost, wrong_in_losses, streak, best_streak, recent };
    let mut bytes = serde_json::to_vec_pretty(&Save { version: VERSION, game, earlier })?;
    bytes.push(b'\n');
    Ok(bytes)
}

/// The player in `bytes`, or `None` if they are blank. `path` is for errors.
pub(super) fn decode(bytes: &[u8], path: &Path) -> Result<Option<Player>> {
    let bytes = bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(bytes).trim_ascii();
    let damaged = |reason: String| Error::DamagedSave { path: path.to_owned(), reason };
    match bytes.first() {
        None => return Ok(None),
        Some(b'{') => {}
        Some(_) => return Err(damaged("it is not a JSON object".into())),
    }
    let damage = match serde_json::from_slice::<Save>(bytes) {
        Ok(save) if save.version == VERSION => {
            return restore(save).map(Some).map_err(|damage| damaged(damage.to_string()));
        }
        Ok(save) => format!("there is no format {}", save.version),
        Err(error) => error.to_string(),
    };
    // What looks like damage may be a newer format, which must be left alone.
    Err(match serde_json::from_slice(bytes) {
        Ok(Header { version }) if version > VERSION => {
            Error::NewerSave { path: path.to_owned(), version }
        }
        _ => damaged(damage),
    })
}

fn restore(Save { game, earlier, .. }: Save) -> Result<Player, Damage> {
    let offer: Option<_> = game.alphabet.chars().map(Letter::new).collect();
    let guesses: Result<_, _> =
        game.guesses.iter().map(|text| text.parse::<Word>().map(Guess::from)).collect();
    let facts = Facts {
        secret: game.secret.text()?.parse().map_err(|_| "its secret is no word")?,
        lives: game.lives.try_into()?,
        clue: Clue::new(&game.clue.unwrap_or_default())?,
        evil: game.evil,
        offer: offer.ok_or("its alphabet holds something that is no letter")?,
        candidates: game.candidates.words()?,
        guesses: guesses.map_err(|_| "it holds a guess that is no letter or word")?,
        gave_up: game.gave_up,
    };
    let SavedHistory { wins_by_wrong, lost, wrong_in_losses, streak, best_streak, recent } =
        earlier;
    let stats = Stats { wins_by_wrong, lost, wrong_in_losses, streak, best_streak };
    Ok(Player::restore(Game::restore(facts)?, game.number, stats, recent.words()?)?)
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::{decode, encode};
    use crate::engine::Player;
    use crate::engine::tests::{for_seeds, random_deal, random_move};

    #[test]
    fn a_player_survives_the_round_trip_after_every_move() {
        for_seeds(50, |rng| {
            let mut earlier = None;
            for moves in [3, 20, 0, 20] {
                let mut player = Player::deal(earlier, &random_deal(rng)).unwrap();
                for _ in 0..=moves {
                    let loaded = decode(&encode(&player).unwrap(), Path::new("")).unwrap();
                    assert_eq!(loaded.as_ref(), Some(&player));
                    random_move(&mut player.game, rng);
                }
                earlier = Some(player);
            }
        });
    }
}
