//! JSON as rows: a string is a row of one cell, and an object is a row under its own keys.
//!
//! Items stay raw slices of the text until their turn, which keeps memory low
//! and tells on which line each one stands.

use std::fmt;

use serde::Deserializer as _;
use serde::de::{MapAccess, Visitor};
use serde_json::value::RawValue;

use super::columns::{Columns, Name, Picked, Role};
use super::rows::{Cell, offset};
use super::{Entries, Refusal, tidy};

/// The JSON in `text`, if that is what follows any blanks, comments or Markdown fence.
pub(super) fn find(text: &str) -> Option<&str> {
    let is_preamble = |line: &str| {
        line.is_empty() || ["#", "//", "```"].iter().any(|start| line.starts_with(start))
    };
    let first = text.lines().map(tidy::trim).find(|line| !is_preamble(line))?;
    first
        .starts_with(['[', '{'])
        .then(|| tidy::trim(&text[offset(text, first).start..]).trim_end_matches('`'))
}

pub(super) fn read(text: &str, json: &str, entries: &mut Entries) -> Result<(), Refusal> {
    let arrays = if json.starts_with('{') { members(json)? } else { vec![("", json)] };
    let (mut line, mut counted) = (1, 0);
    for &(key, array) in &arrays {
        // The bound keeps a huge key from being gone through for each of its words.
        let theme = (arrays.len() > 1 && key.len() < 2000).then(|| (Role::Gloss, cell(key)));
        if !array.starts_with('[') || (theme.is_some() && Name::of(&cell(key)).is_some()) {
            return Err(Refusal::JsonKey);
        }
        for item in serde_json::from_str::<Vec<&RawValue>>(array)? {
            let start = offset(text, item.get()).start;
            line += text[counted..start].matches('\n').count();
            counted = start;
            let Picked { word, clue } = row(item.get()).ok_or(Refusal::JsonItem(line))?;
            if !tidy::is_blank_or_heading(word.entry()) || clue.is_some() {
                entries.add(line, word.entry(), clue.as_ref().or(theme.as_ref()));
            }
        }
    }
    Ok(())
}

fn row(item: &str) -> Option<Picked<'_>> {
    if item.starts_with('"') {
        return Some(Picked { word: cell(item), clue: None });
    }
    let members = members(item).ok()?;
    let columns = Columns::new(members.iter().map(|(key, _)| Name::of(&cell(key))).collect())?;
    Some(columns.pick(members.iter().map(|(_, value)| cell(value))))
}

/// Only strings and numbers are text.
fn cell(json: &str) -> Cell<'_> {
    let number = if json.parse::<f64>().is_ok() { json } else { "" };
    serde_json::from_str(json).map_or(Cell::Bare(number), Cell::Quoted)
}

/// An object's keys and values, still JSON. A map would reorder them and lose a repeated key.
fn members(json: &str) -> serde_json::Result<Vec<(&str, &str)>> {
    struct Members;
    impl<'a> Visitor<'a> for Members {
        type Value = Vec<(&'a str, &'a str)>;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("an object")
        }

        fn visit_map<A: MapAccess<'a>>(self, mut map: A) -> Result<Self::Value, A::Error> {
            let members =
                std::iter::from_fn(|| map.next_entry::<&RawValue, &RawValue>().transpose());
            members.map(|member| member.map(|(key, value)| (key.get(), value.get()))).collect()
        }
    }
    let mut parser = serde_json::Deserializer::from_str(json);
    parser.deserialize_map(Members).and_then(|members| parser.end().map(|()| members))
}
