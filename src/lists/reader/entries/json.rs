//! Reads entries from JSON. An object is treated as a row, with its keys as the header.
//!
//! Values are kept as slices of the text until they are needed, because a parsed tree would use
//! many times as much memory.

use std::fmt;

use serde::Deserializer as _;
use serde::de::{MapAccess, Visitor};
use serde_json::value::RawValue;

use super::collector::{Collector, ParsedClue};
use crate::error::excerpt;
use crate::lists::reader::choice::{Column, ColumnChoice};
use crate::lists::reader::header_columns;
use crate::lists::reader::names::Name;
use crate::lists::reader::notice::{Ambiguity, Refusal};
use crate::lists::reader::row::Cell;
use crate::lists::reader::tidy;

/// The nesting limit. Each level is parsed again, so this bounds the time as well as the stack.
pub(super) const MAX_DEPTH: usize = 32;

/// An object's keys and values, each as unparsed JSON.
pub(super) type Members<'a> = Vec<(&'a str, &'a str)>;

struct JsonReader<'r> {
    /// The whole file, which is used to find line numbers.
    text: &'r str,
    collector: &'r mut Collector,
    has_word_key: bool,
    has_clue_key: bool,
}

pub(super) fn collect(
    text: &str,
    json: &str,
    choice: Option<&ColumnChoice>,
    collector: &mut Collector,
) -> Result<(), Refusal> {
    let mut reader = JsonReader { text, collector, has_word_key: false, has_clue_key: false };
    let Some(choice) = choice else { return reader.read_default_shapes(json) };
    reader.walk(json, choice, 0)?;
    let missing = match choice {
        ColumnChoice::Some { word, .. } if !reader.has_word_key => word,
        ColumnChoice::Some { clue: Some(clue), .. } if !reader.has_clue_key => clue,
        _ => return Ok(()),
    };
    Err(Ambiguity::NoSuchKey(excerpt(missing.to_string())).into())
}

impl JsonReader<'_> {
    /// Reads the shapes that need no `--columns`: an array, an object of arrays, or an object
    /// that maps words to clues.
    fn read_default_shapes(&mut self, json: &str) -> Result<(), Refusal> {
        let members = if json.starts_with('{') { members(json)? } else { vec![("", json)] };
        let has_only_strings = members.iter().all(|(_, value)| value.starts_with('"'));
        // An object whose keys are all column names, such as `{"word": "otter", "clue": "swims"}`,
        // is not a map from words to clues.
        let has_only_names = members.iter().all(|(key, _)| Name::of(cell(key).entry()).is_some());
        if !has_only_strings || has_only_names {
            return self.arrays(&members);
        }
        for (word, clue) in members {
            let clue = self.collector.parse_clue(cell(clue).text());
            self.add_string(word, &clue);
        }
        Ok(())
    }

    /// Reads the items of each array. If there are several arrays, each key is the clue for the
    /// words in its array.
    fn arrays(&mut self, arrays: &Members<'_>) -> Result<(), Refusal> {
        for &(key, array) in arrays {
            let theme = cell(if arrays.len() > 1 { key } else { "" });
            if !array.starts_with('[') || Name::of(theme.entry()).is_some() {
                return Err(Ambiguity::JsonKey.into());
            }
            let theme = self.collector.parse_clue(theme.text());
            for item in items(array)? {
                self.item(item.get(), &theme)?;
            }
        }
        Ok(())
    }

    /// Reads an array item, which is a string or an object whose keys are column names.
    fn item(&mut self, item: &str, theme: &ParsedClue) -> Result<(), Refusal> {
        if item.starts_with('"') {
            self.add_string(item, theme);
            return Ok(());
        }
        let members = if item.starts_with('{') { members(item)? } else { Vec::new() };
        let keys: Vec<Cell<'_>> = members.iter().map(|(key, _)| cell(key)).collect();
        let Some(columns) = header_columns::by_english_names(&keys) else {
            return Err(Ambiguity::JsonItem(line_of(item, self.text)).into());
        };
        self.collector.allows_separators |=
            Name::of(keys[columns.word].entry()).is_some_and(Name::is_phrase);
        let values: Vec<Cell<'_>> = members.iter().map(|(_, value)| cell(value)).collect();
        let word = values[columns.word].entry();
        if let Some(own) = columns.clue_in(&values) {
            let own = self.collector.parse_clue(own);
            self.add(item, word, &own);
        } else if !tidy::is_blank_or_heading(word) {
            self.add(item, word, theme);
        }
        Ok(())
    }

    /// Reads the words that `--columns` selects, at any depth.
    fn walk(&mut self, json: &str, choice: &ColumnChoice, depth: usize) -> Result<(), Refusal> {
        if depth > MAX_DEPTH {
            return Err(Refusal::JsonTooDeep(MAX_DEPTH));
        }
        if json.starts_with('[') {
            for item in items(json)? {
                self.walk(item.get(), choice, depth + 1)?;
            }
        } else if json.starts_with('{') {
            let members = members(json)?;
            if let ColumnChoice::Some { word, clue } = choice {
                self.add_by_keys(&members, word, clue.as_ref())?;
            }
            for (_, value) in members {
                self.walk(value, choice, depth + 1)?;
            }
        } else if *choice == ColumnChoice::All {
            self.add_string(json, &ParsedClue::Missing);
        }
        Ok(())
    }

    /// Adds the string, or the array of strings, that an object has under the `word` key.
    fn add_by_keys(
        &mut self,
        members: &Members<'_>,
        word: &Column,
        clue: Option<&Column>,
    ) -> Result<(), Refusal> {
        let value_of = |column: &Column| {
            let member = members.iter().find(|(key, _)| column.matches_name(cell(key).text()));
            member.map(|&(_, value)| value)
        };
        let Some(words) = value_of(word) else { return Ok(()) };
        let clue = clue.and_then(value_of);
        self.has_word_key = true;
        self.has_clue_key |= clue.is_some();
        let clue = self.collector.parse_clue(cell(clue.unwrap_or_default()).text());
        if words.starts_with('[') {
            for item in items(words)? {
                self.add_string(item.get(), &clue);
            }
        } else {
            self.add_string(words, &clue);
        }
        Ok(())
    }

    /// Adds `json` as a word if it is a string. Other values and blank strings are ignored.
    fn add_string(&mut self, json: &str, clue: &ParsedClue) {
        let word = cell(json);
        if json.starts_with('"') && !tidy::is_blank_or_heading(word.entry()) {
            self.add(json, word.entry(), clue);
        }
    }

    fn add(&mut self, item: &str, word: &str, clue: &ParsedClue) {
        let word = if matches!(clue, ParsedClue::Missing) { word } else { &tidy::headword(word) };
        self.collector.add(word, clue.clone(), || line_of(item, self.text));
    }
}

/// Returns the line on which `item` first occurs in `text`.
fn line_of(item: &str, text: &str) -> usize {
    let before = text.split_once(item).map_or("", |(before, _)| before);
    before.matches('\n').count() + 1
}

/// Converts a JSON string or number to a cell. Any other value becomes a blank cell.
pub(super) fn cell(json: &str) -> Cell<'_> {
    match serde_json::from_str::<String>(json) {
        Ok(text) => Cell::Quoted(text.into()),
        Err(_) if json.parse::<f64>().is_ok() => Cell::Bare(json),
        Err(_) => Cell::Bare(""),
    }
}

pub(super) fn items(array: &str) -> serde_json::Result<Vec<&RawValue>> {
    serde_json::from_str(array)
}

/// Parses an object into a list of members. A map would reorder them and lose repeated keys.
pub(super) fn members(object: &str) -> serde_json::Result<Members<'_>> {
    let mut parser = serde_json::Deserializer::from_str(object);
    let members = parser.deserialize_map(InOrder)?;
    parser.end()?;
    Ok(members)
}

struct InOrder;

impl<'a> Visitor<'a> for InOrder {
    type Value = Members<'a>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'a>>(self, mut map: A) -> Result<Members<'a>, A::Error> {
        let mut members = Vec::new();
        while let Some((key, value)) = map.next_entry::<&RawValue, &RawValue>()? {
            members.push((key.get(), value.get()));
        }
        Ok(members)
    }
}
