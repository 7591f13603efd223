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

use crate::engine::{Clue, Game, Guess, Letter, Packed, Player, Setup, Stats, Word};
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
    fn new(words: &Packed) -> Self {
        Self(BASE64.encode(&words.0))
    }

    fn words(self) -> Result<Packed, Damage> {
        let text = BASE64.decode(self.0).ok().and_then(|bytes| String::from_utf8(bytes).ok());
        text.map(Packed).ok_or_else(|| "its scrambled words are unreadable".into())
    }
}

pub(super) fn encode(player: &Player) -> io::Result<Vec<u8>> {
    let (setup, guesses, gave_up) = player.game.facts();
    let (stats, recent) = player.history();
    let game = SavedGame {
        number: player.number(),
        secret: Scrambled::new(&Packed::new([&setup.secret])),
        lives: setup.lives.get(),
        guesses: guesses.iter().map(Guess::to_string).collect(),
        gave_up,
        clue: setup.clue.as_ref().map(|clue| clue.as_str().to_owned()),
        evil: setup.evil,
        alphabet: setup.alphabet.iter().copied().map(Letter::as_char).collect(),
        candidates: Scrambled::new(&setup.candidates),
    };
    let Stats { wins_by_wrong, lost, wrong_in_losses, streak, best_streak } = stats.clone();
    let recent = Scrambled::new(recent);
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
    let secret = game.secret.words()?.0.parse().map_err(|_| "its secret is no word")?;
    let letters = game.alphabet.chars().map(Letter::new);
    let setup = Setup {
        secret,
        lives: game.lives.try_into()?,
        clue: Clue::new(&game.clue.unwrap_or_default()).map_err(|error| error.to_string())?,
        evil: game.evil,
        alphabet: letters
            .collect::<Option<_>>()
            .ok_or("its alphabet holds something that is no letter")?,
        candidates: game.candidates.words()?,
    };
    let guesses = game.guesses.iter().map(|text| text.parse::<Word>().ok().map(Guess::from));
    let guesses =
        guesses.collect::<Option<_>>().ok_or("it holds a guess that is no letter or word")?;
    let SavedHistory { wins_by_wrong, lost, wrong_in_losses, streak, best_streak, recent } =
        earlier;
    let stats = Stats { wins_by_wrong, lost, wrong_in_losses, streak, best_streak };
    Ok(Player::restore(
        Game::restore(setup, guesses, game.gave_up)?,
        game.number,
        stats,
        recent.words()?,
    )?)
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
