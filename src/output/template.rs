//! `--format`: fields in a line of the user's own.

use serde_json::Value;

use super::text::{escape, join};
use crate::error::{Error, Result};

/// Fills in `template` from the object `fields`. Values are never read as
/// templates themselves. Line breaks and tabs pass; other controls are escaped.
pub(super) fn render(template: &str, fields: &Value) -> Result<String> {
    let mut text = String::new();
    let mut rest = template;
    while let Some(at) = rest.find(['{', '}']) {
        let (literal, braced) = rest.split_at(at);
        text.push_str(literal);
        if let Some(after) = braced.strip_prefix("{{").or_else(|| braced.strip_prefix("}}")) {
            text.extend(braced.chars().next());
            rest = after;
        } else if let Some((name, after)) =
            braced.strip_prefix('{').and_then(|open| open.split_once('}'))
        {
            text.push_str(&flatten(fields.get(name).ok_or_else(|| unknown(name, fields))?));
            rest = after;
        } else {
            return Err(Error::Usage(
                "--format has an unmatched brace. Write a field as {pattern}, and a brace as {{ or }}.".into(),
            ));
        }
    }
    Ok(escape(&(text + rest), &['\n', '\t']))
}

fn flatten(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        Value::Array(items) => join(items.iter().map(flatten), " "),
        Value::Object(fields) => join(fields.values().map(flatten), " "),
        Value::Bool(_) | Value::Number(_) => value.to_string(),
    }
}

fn unknown(name: &str, fields: &Value) -> Error {
    let names = join(fields.as_object().into_iter().flat_map(serde_json::Map::keys), ", ");
    Error::Usage(format!("--format has the unknown field {{{name}}}. This command has: {names}."))
}
