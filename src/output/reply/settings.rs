//! The reply of `set`.

use serde_json::Value;

use super::Reply;
use crate::output::text::{escape, join};

/// Builds the reply from the same settings in two forms: `entries` for the text, which has one line
/// for each, and `fields` for scripts. A dash marks a setting that has no saved value.
pub(crate) fn reply<F>(entries: &[(&str, Value)], fields: F) -> Reply<F> {
    let line = |(name, value): &(&str, Value)| match value {
        Value::Null => format!("{name:<12}-"),
        Value::String(text) => format!("{name:<12}{}", escape(text, &[])),
        number => format!("{name:<12}{number}"),
    };
    Reply { text: join(entries.iter().map(line), "\n"), fields }
}
