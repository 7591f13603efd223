//! Surveys the keys at the start of a JSON file, for the advice that follows an ambiguity.

use serde_json::value::RawValue;

use super::json::{MAX_DEPTH, cell, items, members};
use crate::lists::reader::names::{Name, Role};

/// The maximum number of keys to show in the advice.
const SHOWN_KEYS: usize = 12;

#[derive(Default)]
pub(in crate::lists::reader) struct JsonKeys {
    /// A few distinct keys, from any depth.
    pub(in crate::lists::reader) names: Vec<String>,
    /// Whether `--columns` could select the words by a key. It cannot if the words are
    /// themselves the keys.
    pub(in crate::lists::reader) has_word_field: bool,
}

impl JsonKeys {
    pub(in crate::lists::reader) fn of(json: &str) -> Self {
        let mut keys = Self::default();
        let mut level = vec![json];
        for _ in 0..MAX_DEPTH {
            let mut below = Vec::new();
            for value in level {
                let first_items = first_items(value);
                keys.has_word_field |= share_a_text_field(&first_items);
                below.extend(first_items);
                let members = first_members(value);
                keys.has_word_field |= is_labelled_list(&members);
                for (key, value) in members {
                    keys.has_word_field |= names_the_words(&key) && is_text(value);
                    if !keys.names.contains(&key) && keys.names.len() < SHOWN_KEYS {
                        keys.names.push(key);
                    }
                    below.push(value);
                }
            }
            below.retain(|value| value.starts_with(['[', '{']));
            below.truncate(SHOWN_KEYS);
            level = below;
        }
        keys
    }
}

/// Returns whether the `items` of an array are objects that all have text under one key. That
/// key is then the name of a field, and not a word.
fn share_a_text_field(items: &[&str]) -> bool {
    let objects: Vec<_> = items.iter().map(|item| first_members(item)).collect();
    let Some((first, others)) = objects.split_first() else { return false };
    first.iter().any(|(key, value)| {
        is_text(value) && others.iter().all(|object| object.iter().any(|(other, _)| other == key))
    })
}

/// Returns whether an object is one array of strings with some labels, like
/// `{"title": "Pets", "list": ["cat"]}`.
fn is_labelled_list(members: &[(String, &str)]) -> bool {
    let nested: Vec<_> = members.iter().filter(|(_, it)| it.starts_with(['[', '{'])).collect();
    members.len() > 1 && matches!(nested[..], [(_, value)] if is_text(value))
}

fn names_the_words(key: &str) -> bool {
    Name::of(key).is_some_and(|name| name.role != Role::Clue)
}

/// Returns whether `json` is a string, or an array that starts with a string.
fn is_text(json: &str) -> bool {
    json.strip_prefix('[').unwrap_or(json).trim_start().starts_with('"')
}

/// Returns the first two items of `json`, or none if it is not an array.
fn first_items(json: &str) -> Vec<&str> {
    items(json).into_iter().flatten().take(2).map(RawValue::get).collect()
}

/// Returns the first keys of `json` with their unparsed values, or none if it is not an object.
fn first_members(json: &str) -> Vec<(String, &str)> {
    let members = members(json).into_iter().flatten().take(SHOWN_KEYS);
    members.map(|(key, value)| (cell(key).text().to_owned(), value)).collect()
}
