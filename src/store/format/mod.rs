//! The file formats of the save. Every future release must be able to read all of them: see
//! `docs/internals/formats.md`.
//!
//! The formats have their own structs, separate from the engine's types, so that a change to the
//! engine cannot change the file format by accident. Unknown fields are rejected, because the next
//! write would silently drop them.

mod base64;
mod days;
mod game;
mod history;
mod size;
mod stats;
#[cfg(test)]
mod tests;
mod v1;
mod v2;
mod v3;
mod v4;
mod v5;
mod v6;
mod values;
mod words;

use std::io;
use std::path::Path;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::engine::PlayerState;
use crate::error::{Error, Result};
pub(crate) use history::History;
pub(super) use size::MAX_MIB;

/// The contents of a save. The default is an empty save, with no player and no history.
#[derive(Default)]
pub(crate) struct Contents {
    pub(crate) state: Option<PlayerState>,
    pub(crate) history: History,
}

/// The reason why a file is not a valid save.
type Damage = Box<dyn std::error::Error>;

const BOM: &[u8] = "\u{FEFF}".as_bytes();

/// Serializes a save in the current format. Fails if [`decode`] would refuse the result for its size.
pub(super) fn encode(state: &PlayerState, history: &History) -> io::Result<Vec<u8>> {
    // Growing the buffer would copy a long history or a dictionary again, so reserve room for twice
    // their size.
    let candidates = state.game.data().candidates.as_lines();
    let mut bytes = Vec::with_capacity(2 * (history.json_len() + candidates.len()));
    write_pretty_json(&mut bytes, &v6::Save::new(state, history))?;
    size::check(&bytes).map_err(|damage| io::Error::other(damage.to_string()))?;
    Ok(bytes)
}

/// Appends `value` to `bytes` as indented JSON with a trailing newline.
pub(super) fn write_pretty_json(bytes: &mut Vec<u8>, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer_pretty(&mut *bytes, value)?;
    bytes.push(b'\n');
    Ok(())
}

/// Strips the byte order mark and the surrounding whitespace that a text editor may have added.
pub(super) fn trim_bom_and_whitespace(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix(BOM).unwrap_or(bytes).trim_ascii()
}

/// Parses and validates a save in any known format. Empty or whitespace-only `bytes` give empty
/// contents. `path` is only used in errors.
pub(super) fn decode(bytes: &[u8], path: &Path) -> Result<Contents> {
    let damaged =
        |damage: Damage| Error::DamagedSave { path: path.to_owned(), reason: damage.to_string() };
    let bytes = trim_bom_and_whitespace(bytes);
    if bytes.is_empty() {
        return Ok(Contents::default());
    }
    if !bytes.starts_with(b"{") {
        return Err(damaged("it is not a JSON object".into()));
    }
    let json = str::from_utf8(bytes).map_err(|error| damaged(error.into()))?;
    let version = version(json).map_err(damaged)?;
    if version > v6::VERSION {
        return Err(Error::NewerSave { path: path.to_owned(), version });
    }
    size::check(bytes).map_err(damaged)?;
    restore(json, version).map_err(damaged)
}

/// Reads only the format version, which is the one field that every format is sure to have.
fn version(json: &str) -> Result<u64, Damage> {
    #[derive(Deserialize)]
    struct Versioned<'a> {
        #[serde(borrow)]
        version: &'a RawValue,
    }
    let Versioned { version } = serde_json::from_str(json)?;
    version.get().parse().map_err(|_| "its version is not a whole number".into())
}

/// Parses `json` as format `version`, upgrades it to the current format, and converts it to the
/// engine's types.
fn restore(json: &str, version: u64) -> Result<Contents, Damage> {
    let save = match version {
        1 => serde_json::from_str::<v1::Save<'_>>(json)?.upgrade().upgrade().upgrade().upgrade()?,
        2 => serde_json::from_str::<v2::Save<'_>>(json)?.upgrade().upgrade().upgrade()?,
        3 => serde_json::from_str::<v3::Save<'_>>(json)?.upgrade().upgrade()?,
        4 => serde_json::from_str::<v4::Save<'_>>(json)?.upgrade()?,
        5 | v6::VERSION => serde_json::from_str::<v6::Save<'_>>(json)?,
        _ => return Err(format!("there is no format {version}").into()),
    };
    let save = if version < v6::VERSION { v5::upgrade(save)? } else { save };
    let (state, history) = save.restore()?;
    Ok(Contents { state: Some(state), history })
}
