//! The formats of the save. Every later release must open each: see `docs/formats.md`.
//!
//! Their structs are kept apart from the engine's types, so that a change there cannot
//! alter a file. Unknown fields are refused, since the next write would drop them.

mod history;
mod outline;
mod scrambled;
mod stats;
#[cfg(test)]
mod tests;
mod v1;
mod v2;
mod v3;
mod values;

use std::io;
use std::path::Path;

use serde::Serialize;

use crate::engine::Player;
use crate::error::{Error, Result};
pub(crate) use history::History;
use outline::Outline;

/// What a save holds. By default, nothing.
#[derive(Default)]
pub(crate) struct Contents {
    pub(crate) player: Option<Player>,
    pub(crate) history: History,
}

/// Why a file is no save.
type Damage = Box<dyn std::error::Error>;

const BOM: &[u8] = "\u{FEFF}".as_bytes();

pub(super) fn encode(player: &Player, history: &History) -> io::Result<Vec<u8>> {
    Ok(as_file(&v3::Save::new(player, history))?)
}

/// Indented JSON with a last line break.
pub(super) fn as_file(value: &impl Serialize) -> serde_json::Result<Vec<u8>> {
    let mut bytes = serde_json::to_vec_pretty(value)?;
    bytes.push(b'\n');
    Ok(bytes)
}

/// Without the byte order mark and the white space that an editor may add.
pub(super) fn unpadded(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix(BOM).unwrap_or(bytes).trim_ascii()
}

/// Blank `bytes` hold nothing. `path` is for errors.
pub(super) fn decode(bytes: &[u8], path: &Path) -> Result<Contents> {
    let damaged =
        |damage: Damage| Error::DamagedSave { path: path.to_owned(), reason: damage.to_string() };
    let bytes = unpadded(bytes);
    if bytes.is_empty() {
        return Ok(Contents::default());
    }
    if !bytes.starts_with(b"{") {
        return Err(damaged("it is not a JSON object".into()));
    }
    let json = str::from_utf8(bytes).map_err(|error| damaged(error.into()))?;
    let outline: Outline<'_> = serde_json::from_str(json).map_err(|error| damaged(error.into()))?;
    let version = outline.version().map_err(damaged)?;
    if version > v3::VERSION {
        return Err(Error::NewerSave { path: path.to_owned(), version });
    }
    outline.check_size(json.len()).map_err(damaged)?;
    restore(json, version).map_err(damaged)
}

fn restore(json: &str, version: u64) -> Result<Contents, Damage> {
    let save = match version {
        1 => serde_json::from_str::<v1::Save<'_>>(json)?.upgrade().upgrade(),
        2 => serde_json::from_str::<v2::Save<'_>>(json)?.upgrade(),
        v3::VERSION => serde_json::from_str::<v3::Save<'_>>(json)?,
        _ => return Err(format!("there is no format {version}").into()),
    };
    let (player, history) = save.restore()?;
    Ok(Contents { player: Some(player), history })
}
