//! Base64-encoded text, which keeps a glance at the save or a `grep` from spoiling the game. This
//! is not encryption.

use std::borrow::Cow;

use base64_simd::STANDARD as BASE64;
use serde::{Deserialize, Serialize};

use super::Damage;

const UNREADABLE: &str = "its Base64-encoded words are unreadable";

/// A Base64 string in a save. The string is borrowed from the file's contents where possible,
/// because the candidates from a whole dictionary take up megabytes.
#[derive(Serialize, Deserialize)]
pub(super) struct Base64Text<'a>(#[serde(borrow)] pub(super) Cow<'a, str>);

impl Base64Text<'_> {
    pub(super) fn encode(bytes: &[u8]) -> Self {
        Self(BASE64.encode_to_string(bytes).into())
    }

    /// Encodes `line` with a trailing newline.
    pub(super) fn encode_line(line: &str) -> Self {
        Self::encode(format!("{line}\n").as_bytes())
    }

    pub(super) fn decode_bytes(&self) -> Result<Vec<u8>, Damage> {
        BASE64.decode_to_vec(self.0.as_bytes()).map_err(|_| UNREADABLE.into())
    }

    pub(super) fn decode_text(&self) -> Result<String, Damage> {
        String::from_utf8(self.decode_bytes()?).map_err(|_| UNREADABLE.into())
    }
}
