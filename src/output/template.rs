//! `--format`: fields in a line of the user's own.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::value::RawValue;

use super::limit::Capped;
use super::text::escape;
use crate::error::{Error, Result, Usage};

/// Line breaks and tabs pass. Other controls are escaped.
const PASSED: [char; 2] = ['\n', '\t'];

/// Values stay JSON text until they are used: a tree of a dictionary's words is too large.
type Fields<'a> = BTreeMap<&'a str, &'a RawValue>;

/// A template whose braces match and whose fields exist.
pub(super) struct Template<'a>(Vec<Piece<'a>>);

enum Piece<'a> {
    Text(&'a str),
    Field(&'a str),
}

impl<'a> Template<'a> {
    /// `sample` has the fields that may be named.
    pub(super) fn parse(text: &'a str, sample: &impl Serialize) -> Result<Self> {
        let json = Capped::json(sample)?;
        let known: Fields<'_> = serde_json::from_str(&json).map_err(failure)?;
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

    /// Adds the template to `answer`, filled in from the object `fields`. Their values
    /// are never read as templates themselves.
    pub(super) fn fill(&self, fields: &impl Serialize, answer: &mut Capped) -> Result<()> {
        let json = Capped::json(fields)?;
        let fields: Fields<'_> = serde_json::from_str(&json).map_err(failure)?;
        for piece in &self.0 {
            match piece {
                Piece::Text(text) => answer.push(&escape(text, &PASSED))?,
                Piece::Field(name) => {
                    flatten(fields.get(name).map_or("null", |it| it.get()), answer)?;
                }
            }
        }
        Ok(())
    }
}

/// The piece that `text` starts with, and the rest. `None` at a brace that has no partner.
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

/// Null is nothing, and the values of a list or an object are joined by spaces.
fn flatten(json: &str, answer: &mut Capped) -> Result<()> {
    let items: Vec<&RawValue> = match json.as_bytes() {
        b"null" => return Ok(()),
        [b'"', ..] => {
            let text: String = serde_json::from_str(json).map_err(failure)?;
            return answer.push(&escape(&text, &PASSED));
        }
        [b'[', ..] => serde_json::from_str(json).map_err(failure)?,
        [b'{', ..] => {
            serde_json::from_str::<Fields<'_>>(json).map_err(failure)?.into_values().collect()
        }
        _ => return answer.push(json),
    };
    for (index, item) in items.into_iter().enumerate() {
        if index > 0 {
            answer.push(" ")?;
        }
        flatten(item.get(), answer)?;
    }
    Ok(())
}

fn failure(error: serde_json::Error) -> Error {
    Error::Output(error.into())
}
