//! Parses JSON one level at a time.
//!
//! Values are kept as slices of the text until they are needed, because a parsed tree would use
//! many times as much memory.

use std::fmt;

use serde::Deserializer as _;
use serde::de::{MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use crate::lists::reader::notice::Refusal;
use crate::lists::reader::row::{Cell, MAX_COLUMNS};

/// The nesting limit. Each level is parsed again, so this bounds the time as well as the stack.
const MAX_DEPTH: usize = 32;

/// An object, or an array, which has no keys. The keys and values are unparsed JSON. A map would
/// reorder them and lose repeated keys.
pub(in crate::lists::reader) struct Node<'a> {
    pub(super) keys: Vec<&'a str>,
    pub(super) values: Vec<&'a str>,
    depth: usize,
}

impl<'a> Node<'a> {
    pub(in crate::lists::reader) fn parse(json: &'a str, depth: usize) -> Result<Self, Refusal> {
        if depth > MAX_DEPTH {
            return Err(Refusal::JsonTooDeep(MAX_DEPTH));
        }
        let mut parser = serde_json::Deserializer::from_str(json);
        let node = parser.deserialize_any(Self { keys: Vec::new(), values: Vec::new(), depth })?;
        parser.end()?;
        Ok(node)
    }

    /// Parses one of this node's [`Node::containers`].
    pub(super) fn child(&self, json: &'a str) -> Result<Self, Refusal> {
        Self::parse(json, self.depth + 1)
    }

    /// Returns the values that are arrays or objects.
    pub(super) fn containers(&self) -> impl Iterator<Item = &'a str> {
        self.values.iter().copied().filter(|value| value.starts_with(['[', '{']))
    }

    /// Returns the keys as the cells of a header.
    pub(in crate::lists::reader) fn header(&self) -> Vec<Cell<'a>> {
        self.keys.iter().take(MAX_COLUMNS).map(|key| cell(key)).collect()
    }

    /// Returns whether any value is a string, or an array that starts with a string.
    pub(super) fn has_text(&self) -> bool {
        self.values
            .iter()
            .any(|it| it.strip_prefix('[').unwrap_or(it).trim_start().starts_with('"'))
    }

    /// Returns whether `test` is true of this node or of any node inside it.
    pub(in crate::lists::reader) fn any(
        &self,
        test: &mut impl FnMut(&Self) -> bool,
    ) -> Result<bool, Refusal> {
        let found = Ok(test(self));
        self.containers().fold(found, |found, json| Ok(found? || self.child(json)?.any(test)?))
    }
}

impl<'a> Visitor<'a> for Node<'a> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an array or an object")
    }

    fn visit_seq<A: SeqAccess<'a>>(mut self, mut array: A) -> Result<Self, A::Error> {
        while let Some(value) = array.next_element::<&RawValue>()? {
            self.values.push(value.get());
        }
        Ok(self)
    }

    fn visit_map<A: MapAccess<'a>>(mut self, mut object: A) -> Result<Self, A::Error> {
        while let Some((key, value)) = object.next_entry::<&RawValue, &RawValue>()? {
            self.keys.push(key.get());
            self.values.push(value.get());
        }
        Ok(self)
    }
}

/// Converts a JSON string or number to a cell. Any other value becomes a blank cell.
pub(super) fn cell(json: &str) -> Cell<'_> {
    match serde_json::from_str::<String>(json) {
        Ok(text) => Cell::Quoted(text),
        Err(_) if json.parse::<f64>().is_ok() => Cell::Bare(json),
        Err(_) => Cell::Bare(""),
    }
}

/// Finds the line numbers of slices of a text. Each count starts at the previous slice, so that a
/// whole file is not counted again for each word.
pub(super) struct LineCounter<'a> {
    text: &'a str,
    offset: usize,
    line: usize,
}

impl<'a> LineCounter<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self { text, offset: 0, line: 1 }
    }

    pub(super) fn line_of(&mut self, slice: &str) -> usize {
        let offset = slice.as_ptr().addr().saturating_sub(self.text.as_ptr().addr());
        let breaks = |range| self.text.get(range).map_or(0, |it: &str| it.matches('\n').count());
        self.line = self.line + breaks(self.offset..offset) - breaks(offset..self.offset);
        self.offset = offset;
        self.line
    }
}
