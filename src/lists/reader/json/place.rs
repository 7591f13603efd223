//! What the keys and arrays above a JSON value say about it.

use super::node::{self, Node};
use crate::engine::Clue;
use crate::lists::reader::collector::ParsedClue;
use crate::lists::reader::names::{Name, Role};

#[derive(Clone)]
pub(super) struct Place {
    /// The number of keys above the value, or `None` if an array is above it.
    pub(super) keys_above: Option<usize>,
    /// The clue of a word that has none of its own: the nearest key, such as `animals`. This is
    /// `None` until the file branches into several arrays, because a lone key says nothing.
    theme: Option<ParsedClue>,
}

impl Place {
    pub(super) const ROOT: Self = Self { keys_above: Some(0), theme: None };

    pub(super) fn theme(&self) -> ParsedClue {
        self.theme.clone().unwrap_or(Ok(None))
    }

    /// Returns each value of `node`, which is at this place, with its role and its own place.
    pub(super) fn members<'a>(&self, node: &Node<'a>) -> impl Iterator<Item = Member<'a>> {
        let with_arrays =
            node.values.iter().filter(|it| node::is_container(it) && it.contains('['));
        let has_themes = self.theme.is_some() || with_arrays.take(2).count() == 2;
        let keys_above = self.keys_above.filter(|_| !node.is_array()).map(|count| count + 1);
        node.members().map(move |(key, json)| {
            let role = if node.is_array() { None } else { Name::exact_role(key.text()) };
            let is_theme = !node.is_array() && role != Some(Role::Word);
            let theme =
                has_themes.then(|| if is_theme { Clue::new(key.text()) } else { self.theme() });
            Member { json, role, place: Self { keys_above, theme } }
        })
    }
}

/// A value of an array or an object.
pub(super) struct Member<'a> {
    pub(super) json: &'a str,
    /// What the value is, if its key is a known name such as `words` or `clues`.
    pub(super) role: Option<Role>,
    pub(super) place: Place,
}
