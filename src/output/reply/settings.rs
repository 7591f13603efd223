//! The reply of `set`.

use serde::Serialize;

use super::Reply;
use crate::output::text::{escape, join};

#[derive(Default, Serialize)]
pub(crate) struct SettingsFields {
    pub(crate) list: Option<String>,
    pub(crate) columns: Option<String>,
    pub(crate) language: Option<String>,
    pub(crate) difficulty: Option<String>,
    pub(crate) lives: Option<u8>,
    pub(crate) locale: Option<String>,
    pub(crate) style: Option<String>,
}

/// Builds the reply with one setting per line. A dash marks a setting that has no saved value.
pub(crate) fn reply(fields: SettingsFields) -> Reply<SettingsFields> {
    let options = [
        ("list", &fields.list),
        ("columns", &fields.columns),
        ("language", &fields.language),
        ("difficulty", &fields.difficulty),
        ("lives", &fields.lives.map(|lives| lives.to_string())),
        ("locale", &fields.locale),
        ("style", &fields.style),
    ];
    let lines = options
        .map(|(name, value)| format!("{name:<12}{}", escape(value.as_deref().unwrap_or("-"), &[])));
    Reply { text: join(lines, "\n"), fields }
}
