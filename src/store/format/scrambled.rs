//! Lines in Base64: safe from a glance or a `grep`, and no more.

use std::borrow::Cow;

use data_encoding::BASE64;
use serde::{Deserialize, Serialize};

use super::Damage;

const UNREADABLE: &str = "its scrambled words are unreadable";

/// It borrows from the file, as the candidates of a dictionary take megabytes.
#[derive(Serialize, Deserialize)]
pub(super) struct Scrambled<'a>(#[serde(borrow)] pub(super) Cow<'a, str>);

impl Scrambled<'_> {
    pub(super) fn of_bytes(bytes: &[u8]) -> Self {
        Self(BASE64.encode(bytes).into())
    }

    pub(super) fn of_line(line: &str) -> Self {
        Self::of_bytes(format!("{line}\n").as_bytes())
    }

    pub(super) fn bytes(&self) -> Result<Vec<u8>, Damage> {
        BASE64.decode(self.0.as_bytes()).map_err(|_| UNREADABLE.into())
    }

    pub(super) fn text(&self) -> Result<String, Damage> {
        String::from_utf8(self.bytes()?).map_err(|_| UNREADABLE.into())
    }
}
