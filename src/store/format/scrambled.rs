//! Lines in Base64: safe from a glance or a `grep`, and no more.

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use serde::{Deserialize, Serialize};

use super::Damage;

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Scrambled(String);

impl Scrambled {
    pub(super) fn new<'a>(lines: impl IntoIterator<Item = &'a str>) -> Self {
        Self(BASE64.encode(lines.into_iter().flat_map(|line| [line, "\n"]).collect::<String>()))
    }

    pub(super) fn text(&self) -> Result<String, Damage> {
        let text = BASE64.decode(&self.0).ok().and_then(|bytes| String::from_utf8(bytes).ok());
        text.ok_or_else(|| "its scrambled words are unreadable".into())
    }
}
