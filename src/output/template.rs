//! Templates for `--format`, in which each `{name}` is replaced by that field of the reply.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::value::RawValue;

use super::limit::LimitedBuffer;
use super::text::escape;
use crate::error::{Error, Result, Usage};

/// The control characters that are printed unchanged. All others are escaped.
const UNESCAPED: [char; 2] = ['\n', '\t'];

/// The fields of a reply, by name. Values stay as JSON text until they are used, because parsing a
/// whole dictionary's words into a tree of JSON values would take too much memory.
type Fields<'a> = BTreeMap<&'a str, &'a RawValue>;

/// A parsed template. Its braces are balanced, and every field that it names exists.
pub(super) struct Template<'a>(Vec<Piece<'a>>);

enum Piece<'a> {
    Text(&'a str),
    Field(&'a str),
}

impl<'a> Template<'a> {
    /// Parses `text`. The template may only name fields that `sample` has when it is serialized.
    pub(super) fn parse(text: &'a str, sample: &impl Serialize) -> Result<Self> {
        let json = LimitedBuffer::json(sample)?;
        let known: Fields<'_> = serde_json::from_str(&json).map_err(output_error)?;
        let mut pieces = Vec::new();
        let mut rest = text;
        while !rest.is_empty() {
            let (piece, after) = next_piece(rest).ok_or(Usage::UnmatchedBrace)?;
            if let Piece::Field(name) = piece
                && !known.contains_key(name)
            {
                let known = known.keys().map(ToString::to_string).collect();
                return Err(Usage::UnknownField { name: name.to_owned(), known }.into());
            }
            pieces.push(piece);
            rest = after;
        }
        Ok(Self(pieces))
    }

    /// Fills in the template from `fields` and appends the result to `output`. Braces inside a
    /// field's value are printed literally, never expanded.
    pub(super) fn fill(&self, fields: &impl Serialize, output: &mut LimitedBuffer) -> Result<()> {
        let json = LimitedBuffer::json(fields)?;
        let fields: Fields<'_> = serde_json::from_str(&json).map_err(output_error)?;
        for piece in &self.0 {
            match piece {
                Piece::Text(text) => output.push(&escape(text, &UNESCAPED))?,
                Piece::Field(name) => {
                    write_value(fields.get(name).map_or("null", |value| value.get()), output)?;
                }
            }
        }
        Ok(())
    }
}

/// Splits the first piece off `text`, and returns it with the remaining text. Returns `None` if
/// `text` starts with an unmatched brace.
fn next_piece(text: &str) -> Option<(Piece<'_>, &str)> {
    if let Some(rest) = text.strip_prefix("{{") {
        Some((Piece::Text("{"), rest))
    } else if let Some(rest) = text.strip_prefix("}}") {
        Some((Piece::Text("}"), rest))
    } else if let Some(inside) = text.strip_prefix('{') {
        inside.split_once('}').map(|(name, rest)| (Piece::Field(name), rest))
    } else if text.starts_with('}') {
        None
    } else {
        let (plain, rest) = text.split_at(text.find(['{', '}']).unwrap_or(text.len()));
        Some((Piece::Text(plain), rest))
    }
}

/// Appends a JSON value to `output` as plain text. Null adds nothing, a string loses its quotes,
/// and the values in an array or object are separated by spaces.
fn write_value(json: &str, output: &mut LimitedBuffer) -> Result<()> {
    let items: Vec<&RawValue> = match json.as_bytes() {
        b"null" => return Ok(()),
        [b'"', ..] => {
            let text: String = serde_json::from_str(json).map_err(output_error)?;
            return output.push(&escape(&text, &UNESCAPED));
        }
        [b'[', ..] => serde_json::from_str(json).map_err(output_error)?,
        [b'{', ..] => {
            serde_json::from_str::<Fields<'_>>(json).map_err(output_error)?.into_values().collect()
        }
        _ => return output.push(json),
    };
    for (index, item) in items.into_iter().enumerate() {
        if index > 0 {
            output.push(" ")?;
        }
        write_value(item.get(), output)?;
    }
    Ok(())
}

fn output_error(error: serde_json::Error) -> Error {
    Error::Output(error.into())
}
