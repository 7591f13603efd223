//! The options that `hangman set` remembers, in a file beside the save.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::path::sibling;
use super::{locate, read};
use crate::error::{Error, Result};

const VERSION: u64 = 1;

/// Each is as it would be typed. Every later release must read them: see `docs/formats.md`.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SavedSettings {
    pub(crate) list: Option<String>,
    pub(crate) columns: Option<String>,
    pub(crate) language: Option<String>,
    pub(crate) difficulty: Option<String>,
    pub(crate) lives: Option<u8>,
    pub(crate) locale: Option<String>,
    pub(crate) style: Option<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Contents {
    version: u64,
    options: SavedSettings,
}

/// All that a newer release's file is sure to have.
#[derive(Deserialize)]
struct Version {
    version: u64,
}

/// Far more than seven options take.
const MAX_MIB: u64 = 1;

/// The file of the settings of `save`, which need not exist.
pub(crate) fn settings_file(save: &Path) -> PathBuf {
    sibling(save, ".settings")
}

/// A missing file holds nothing, like an empty one.
pub(crate) fn load_settings(file: &Path) -> Result<SavedSettings> {
    if file.symlink_metadata().is_err() {
        return Ok(SavedSettings::default());
    }
    let damaged = |reason: String| Error::DamagedSettings { path: file.to_owned(), reason };
    let Some(bytes) = read(&locate(file)?, MAX_MIB)? else {
        return Err(damaged(super::too_large(MAX_MIB)));
    };
    let bytes = super::format::unpadded(&bytes);
    if bytes.is_empty() {
        return Ok(SavedSettings::default());
    }
    let unreadable = |error: serde_json::Error| damaged(error.to_string());
    match serde_json::from_slice::<Version>(bytes).map_err(unreadable)?.version {
        VERSION => Ok(serde_json::from_slice::<Contents>(bytes).map_err(unreadable)?.options),
        0 => Err(damaged("there is no format 0".into())),
        version => Err(Error::NewerSave { path: file.to_owned(), version }),
    }
}

pub(super) fn encode(options: &SavedSettings) -> serde_json::Result<Vec<u8>> {
    super::format::as_file(&Contents { version: VERSION, options: options.clone() })
}
