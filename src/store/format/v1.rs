//! Format 1, frozen: released saves have exactly these fields. It is read, never written.

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::scrambled::Scrambled;
use super::v2;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Save {
    #[serde(rename = "version")]
    _version: IgnoredAny,
    game: Game,
    earlier: Earlier,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Game {
    number: u64,
    secret: Scrambled,
    lives: u8,
    #[serde(deserialize_with = "super::short_list::deserialize")]
    guesses: Vec<String>,
    gave_up: bool,
    clue: Option<String>,
    evil: bool,
    alphabet: String,
    candidates: Scrambled,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Earlier {
    #[serde(deserialize_with = "super::short_list::deserialize")]
    wins_by_wrong: Vec<u32>,
    lost: u32,
    wrong_in_losses: u32,
    streak: u32,
    best_streak: u32,
    recent: Scrambled,
}

impl From<Save> for v2::Save {
    fn from(Save { game, earlier, .. }: Save) -> Self {
        Self {
            version: v2::VERSION,
            game: v2::SavedGame {
                number: game.number,
                secret: game.secret,
                lives: game.lives,
                guesses: game.guesses,
                gave_up: game.gave_up,
                clue: game.clue,
                evil: game.evil,
                language: None,
                strict_accents: false,
                day: None,
                alphabet: game.alphabet,
                candidates: game.candidates,
            },
            earlier: v2::Earlier {
                wins_by_wrong: earlier.wins_by_wrong,
                lost: earlier.lost,
                wrong_in_losses: earlier.wrong_in_losses,
                streak: earlier.streak,
                best_streak: earlier.best_streak,
                recent: earlier.recent,
            },
            history: Vec::new(),
        }
    }
}
