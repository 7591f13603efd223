//! The settings file, in which `hangman set` saves options. It is in the same folder as the save.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::path::sibling;
use super::{locate, read};
use crate::error::{Error, Result};

const VERSION: u64 = 1;

/// The file. Each option is written as it would be typed on the command line. Every later release
/// must be able to read this format, which `docs/internals/formats.md` describes.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Contents<Options> {
    version: u64,
    options: Options,
}

/// The only field that a file from a newer release is sure to have.
#[derive(Deserialize)]
struct Version {
    version: u64,
}

/// The limit on the size of the file. Seven options need far less.
const MAX_MIB: u64 = 1;

/// Returns the path of the settings file that belongs to `save`. The file need not exist.
pub(crate) fn settings_file(save: &Path) -> PathBuf {
    sibling(save, ".settings")
}

/// Loads the settings `file`. A missing or empty file has no settings, but any other I/O failure
/// is an error, because `set` would otherwise overwrite settings that it could not read.
pub(crate) fn load_settings(file: &Path) -> Result<Map<String, Value>> {
    // A name that is too long for the file system cannot exist. That happens when the name of the
    // save itself is near the limit.
    let is_missing = |kind| matches!(kind, ErrorKind::NotFound | ErrorKind::InvalidFilename);
    if file.symlink_metadata().is_err_and(|error| is_missing(error.kind())) {
        return Ok(Map::new());
    }
    let damaged = |reason: String| Error::DamagedSettings { path: file.to_owned(), reason };
    let bytes = locate(file).and_then(|file| read(&file, MAX_MIB)).map_err(about_settings)?;
    let Some(bytes) = bytes else {
        return Err(damaged(super::too_large(MAX_MIB)));
    };
    let bytes = super::format::trim_bom_and_whitespace(&bytes);
    if bytes.is_empty() {
        return Ok(Map::new());
    }
    let unreadable = |error: serde_json::Error| damaged(error.to_string());
    match serde_json::from_slice::<Version>(bytes).map_err(unreadable)?.version {
        VERSION => Ok(serde_json::from_slice::<Contents<_>>(bytes).map_err(unreadable)?.options),
        0 => Err(damaged("there is no format 0".into())),
        version => Err(Error::NewerSave { path: file.to_owned(), version }),
    }
}

/// Serializes the settings, or fails if the result would be too large to load.
pub(super) fn encode(options: &impl Serialize) -> io::Result<Vec<u8>> {
    let contents = Contents { version: VERSION, options };
    let mut bytes = Vec::new();
    super::format::write_pretty_json(&mut bytes, &contents)?;
    if bytes.len() as u64 > MAX_MIB << 20 {
        return Err(io::Error::other(super::too_large(MAX_MIB)));
    }
    Ok(bytes)
}

/// Marks an I/O failure as being about the settings file, which needs different advice.
pub(super) fn about_settings(error: Error) -> Error {
    match error {
        Error::Save { action, path, source } => Error::Settings { action, path, source },
        other => other,
    }
}
