//! JSON: an array of words or of objects, alone or under the one key of an object.
//!
//! Items stay raw slices of the text until their turn, which keeps memory low
//! and tells on which line each one stands.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::value::RawValue;

use super::tidy::{self, Name};
use super::{Entries, Refusal};

type Object<'a> = BTreeMap<String, &'a RawValue>;

/// The JSON in `text`, if that is what follows any blanks, comments or Markdown fence.
pub(super) fn find(text: &str) -> Option<&str> {
    let is_preamble = |line: &str| {
        line.is_empty() || ["#", "//", "```"].iter().any(|start| line.starts_with(start))
    };
    let first = text.lines().map(tidy::trim).find(|line| !is_preamble(line))?;
    first
        .starts_with(['[', '{'])
        .then(|| tidy::trim(&text[offset(text, first)..]).trim_end_matches('`'))
}

pub(super) fn read(text: &str, json: &str, entries: &mut Entries) -> Result<(), Refusal> {
    let array = if json.starts_with('{') { only_array(json)? } else { json };
    let (mut line, mut counted) = (1, 0);
    for item in parse::<Vec<&RawValue>>(array)? {
        let start = offset(text, item.get());
        line += text[counted..start].matches('\n').count();
        counted = start;
        let (word, clue) = word_and_clue(item).ok_or_else(|| {
            Refusal::Json(format!("an item on line {line} is not a word with or without a clue"))
        })?;
        entries.offer(line, &word, &clue);
    }
    Ok(())
}

fn only_array(json: &str) -> Result<&str, Refusal> {
    let object: Object<'_> = parse(json)?;
    // A repeated key would hide an earlier array, so this one must be the first.
    let array = object.values().next().map(|value| value.get()).filter(|array| {
        object.len() == 1 && array.starts_with('[') && json.find('[') == Some(offset(json, array))
    });
    array.ok_or_else(|| Refusal::Json("it is not an object whose only key holds an array".into()))
}

fn word_and_clue(item: &RawValue) -> Option<(String, String)> {
    if item.get().starts_with('"') {
        return Some((parse(item.get()).ok()?, String::new()));
    }
    let object: Object<'_> = parse(item.get()).ok()?;
    let named: BTreeMap<Name, &str> =
        object.iter().filter_map(|(key, value)| Some((Name::of(key)?, value.get()))).collect();
    let (_, word) = named.first_key_value().filter(|(name, _)| name.is_entry())?;
    let clue = named.range(Name::Clue..).map(|(_, &clue)| clue).find(|&clue| clue != "null");
    let clue = match clue {
        Some(number) if number.parse::<f64>().is_ok() => number.to_owned(),
        Some(text) => parse(text).ok()?,
        None => String::new(),
    };
    Some((parse(word).ok()?, clue))
}

fn parse<'a, T: Deserialize<'a>>(json: &'a str) -> Result<T, Refusal> {
    serde_json::from_str(json).map_err(|error| Refusal::Json(format!("is not valid: {error}")))
}

/// Where `part`, a slice of `text`, starts in it.
fn offset(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}
