//! The formats of the save. Every later release must open each: see `docs/save.md`.
//!
//! Their structs are kept apart from the engine's types, so that a change there cannot
//! alter a file. Unknown fields are refused, since the next write would drop them.

mod history;
mod scrambled;
mod short_list;
mod v1;
mod v2;

use std::io;
use std::path::Path;

use serde::Deserialize;

use crate::engine::Player;
use crate::error::{Error, Result};

/// Why a file is no save.
type Damage = Box<dyn std::error::Error>;

/// All that one may assume of a save in any format.
#[derive(Deserialize)]
struct Header {
    version: u64,
}

pub(super) fn encode(player: &Player) -> io::Result<Vec<u8>> {
    let mut bytes = serde_json::to_vec_pretty(&v2::Save::new(player))?;
    bytes.push(b'\n');
    Ok(bytes)
}

/// Blank `bytes` hold nothing. `path` is for errors.
pub(super) fn decode(bytes: &[u8], path: &Path) -> Result<Option<Player>> {
    let bytes = bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(bytes).trim_ascii();
    let damaged =
        |damage: Damage| Error::DamagedSave { path: path.to_owned(), reason: damage.to_string() };
    let header = match bytes.first() {
        None => return Ok(None),
        Some(b'{') if is_bloated(bytes) => return Err(damaged("it holds too much text".into())),
        Some(b'{') => serde_json::from_slice::<Header>(bytes),
        Some(_) => return Err(damaged("it is not a JSON object".into())),
    };
    let save = match header.map_err(|error| damaged(error.into()))?.version {
        0 => return Err(damaged("there is no format 0".into())),
        1 => serde_json::from_slice::<v1::Save>(bytes).map(v2::Save::from),
        v2::VERSION => serde_json::from_slice(bytes),
        version => return Err(Error::NewerSave { path: path.to_owned(), version }),
    };
    save.map_err(Damage::from).and_then(v2::Save::restore).map(Some).map_err(damaged)
}

/// The bulk of a large save is Base64. A parser's error would quote other text at up to
/// six times its size.
fn is_bloated(bytes: &[u8]) -> bool {
    const MOST: usize = 8 << 20;
    bytes.len() > MOST && bytes.iter().filter(|byte| matches!(byte, b'\\' | 0x7F..)).count() > MOST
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
                let mut player = Player::deal(earlier, &random_deal(rng)).unwrap().player;
                for _ in 0..=moves {
                    let loaded = decode(&encode(&player).unwrap(), Path::new("")).unwrap().unwrap();
                    assert_eq!((&loaded.game, loaded.number()), (&player.game, player.number()));
                    assert_eq!(loaded.past().stats, player.past().stats);
                    assert_eq!(loaded.past().recent, player.past().recent);
                    assert_eq!(loaded.history(), player.history());
                    random_move(&mut player.game, rng);
                }
                earlier = Some(player);
            }
        });
    }
}
