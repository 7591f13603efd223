//! Parses JSON one level at a time.
//!
//! Values are kept as slices of the text until they are needed, because a parsed tree would use
//! many times as much memory.

use std::fmt;

use memchr::memchr2;
use serde::Deserializer as _;
use serde::de::{MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use crate::lists::reader::notice::Refusal;
use crate::lists::reader::row::{Cell, MAX_COLUMNS};

/// The nesting limit. Each level is parsed again, so this bounds the time as well as the stack.
const MAX_DEPTH: usize = 32;

/// An object, or an array, which has no keys. The keys and values are unparsed JSON. A map would
/// reorder them and lose repeated keys.
#[derive(Default)]
pub(in crate::lists::reader) struct Node<'a> {
    pub(in crate::lists::reader) keys: Vec<&'a str>,
    pub(super) values: Vec<&'a str>,
}

impl<'a> Node<'a> {
    /// Parses the top level of a whole file.
    pub(in crate::lists::reader) fn root(json: &'a str) -> Result<Self, Refusal> {
        if is_too_deep(json) { Err(Refusal::JsonTooDeep(MAX_DEPTH)) } else { Self::parse(json) }
    }

    /// Parses an array or an object.
    pub(super) fn parse(json: &'a str) -> Result<Self, Refusal> {
        let mut parser = serde_json::Deserializer::from_str(json);
        let node = parser.deserialize_any(Self::default())?;
        parser.end()?;
        Ok(node)
    }

    pub(super) fn is_array(&self) -> bool {
        self.keys.is_empty()
    }

    /// Returns each value with its key. The keys of an array are blank.
    pub(super) fn members(&self) -> impl Iterator<Item = (Cell<'a>, &'a str)> {
        let keys = self.keys.iter().copied().chain(std::iter::repeat("null"));
        keys.map(cell).zip(self.values.iter().copied())
    }

    /// Returns the keys as the cells of a header.
    pub(in crate::lists::reader) fn header(&self) -> Vec<Cell<'a>> {
        self.keys.iter().take(MAX_COLUMNS).map(|key| cell(key)).collect()
    }

    /// Calls `visit` for this node, and for each node inside it.
    pub(in crate::lists::reader) fn walk(
        &self,
        visit: &mut impl FnMut(&Self),
    ) -> Result<(), Refusal> {
        visit(self);
        let mut containers = self.values.iter().filter(|json| is_container(json));
        containers.try_for_each(|json| Self::parse(json)?.walk(visit))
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

/// Counts the brackets outside strings. `serde_json` has no limit on the depth of a [`RawValue`].
fn is_too_deep(json: &str) -> bool {
    let (mut depth, mut rest) = (0_usize, json.as_bytes());
    while depth <= MAX_DEPTH
        && let Some(byte) = rest.split_off_first()
    {
        match byte {
            b'[' | b'{' => depth += 1,
            b']' | b'}' => depth = depth.saturating_sub(1),
            b'"' => rest = after_string(rest),
            _ => {}
        }
    }
    depth > MAX_DEPTH
}

/// Returns what follows the closing quote of a string, given what follows its opening quote.
fn after_string(mut rest: &[u8]) -> &[u8] {
    while let Some(at) = memchr2(b'"', b'\\', rest) {
        if rest[at] == b'"' {
            return &rest[at + 1..];
        }
        rest = rest.get(at + 2..).unwrap_or_default();
    }
    &[]
}

pub(super) fn is_text(json: &str) -> bool {
    json.starts_with('"')
}

pub(super) fn is_container(json: &str) -> bool {
    json.starts_with(['[', '{'])
}

/// Returns whether `json` is an array that starts with a text.
pub(super) fn is_array_of_texts(json: &str) -> bool {
    json.strip_prefix('[').is_some_and(|items| is_text(items.trim_start()))
}

/// Converts a JSON string or number to a cell. Any other value becomes a blank cell.
pub(super) fn cell(json: &str) -> Cell<'_> {
    match json.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
        Some(text) if memchr::memchr(b'\\', text.as_bytes()).is_none() => Cell::quoted(text.into()),
        // A string with half of a surrogate pair is kept as it is written, and is then refused as a word.
        Some(text) => {
            Cell::quoted(serde_json::from_str::<String>(json).map_or(text.into(), Into::into))
        }
        None if json.starts_with(|c: char| c == '-' || c.is_ascii_digit()) => Cell::Bare(json),
        None => Cell::Bare(""),
    }
}
