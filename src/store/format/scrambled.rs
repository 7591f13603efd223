//! Lines in Base64: safe from a glance or a `grep`, and no more.

use data_encoding::BASE64;
use serde::{Deserialize, Serialize};

use super::Damage;

#[derive(Serialize, Deserialize)]
pub(super) struct Scrambled(pub(super) String);

impl Scrambled {
    pub(super) fn new<'a>(lines: impl IntoIterator<Item = &'a str>) -> Self {
        let text: String = lines.into_iter().flat_map(|line| [line, "\n"]).collect();
        Self(BASE64.encode(text.as_bytes()))
    }

    pub(super) fn text(&self) -> Result<String, Damage> {
        let text =
            BASE64.decode(self.0.as_bytes()).ok().and_then(|bytes| String::from_utf8(bytes).ok());
        text.ok_or_else(|| "its scrambled words are unreadable".into())
    }
}
