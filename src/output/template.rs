//! `--format`: fields in a line of the user's own.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::value::RawValue;

use super::limit::Capped;
use super::text::escape;
use crate::error::{Error, Result, Usage};

/// Values stay JSON text until they are used: a tree of a dictionary's words is too large.
type Fields<'a> = BTreeMap<&'a str, &'a RawValue>;

/// Fills in `template` from the object `fields`. Values are never read as
/// templates themselves. Line breaks and tabs pass; other controls are escaped.
pub(super) fn render(template: &str, fields: &impl Serialize) -> Result<String> {
    let failed = |error: serde_json::Error| Error::Output(error.into());
    let json = Capped::json(fields)?;
    let fields: Fields<'_> = serde_json::from_str(&json).map_err(failed)?;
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
            let value = fields.get(name).ok_or_else(|| unknown(name, &fields))?;
            flatten(value.get(), &mut text).map_err(failed)?;
            rest = after;
        } else {
            return Err(Usage::UnmatchedBrace.into());
        }
    }
    Ok(escape(&(text + rest), &['\n', '\t']))
}

fn flatten(json: &str, text: &mut String) -> serde_json::Result<()> {
    let mut items: Vec<&RawValue> = Vec::new();
    match json.as_bytes() {
        b"null" => {}
        [b'"', ..] => text.push_str(&serde_json::from_str::<String>(json)?),
        [b'[', ..] => items = serde_json::from_str(json)?,
        [b'{', ..] => items.extend(serde_json::from_str::<Fields<'_>>(json)?.into_values()),
        _ => text.push_str(json),
    }
    for (at, item) in items.into_iter().enumerate() {
        text.extend((at > 0).then_some(' '));
        flatten(item.get(), text)?;
    }
    Ok(())
}

fn unknown(name: &str, fields: &Fields<'_>) -> Error {
    let known = fields.keys().map(ToString::to_string).collect();
    Usage::UnknownField { name: name.to_owned(), known }.into()
}
