//! Reads entries from JSON, which must have one of three shapes:
//!
//! | Shape | Example |
//! |---|---|
//! | A map from words to clues | `{"ox": "pulls"}` |
//! | [Rows](rows), at any depth | `[{"word": "ox", "clue": "pulls"}]` |
//! | Arrays of words that are not inside another array | `{"farm": ["ox"], "pets": ["cat"]}` |

mod entries;
mod node;
mod place;
mod rows;

use super::collector::{Collector, Origin};
use super::names::{Name, Role};
use super::notice::{Ambiguity, Refusal};
use super::options::{ColumnChoice, Options};
use crate::engine::Clue;
use entries::Entries;
pub(super) use node::Node;
use place::{Member, Place};

/// Adds the entries of `json`, which is a part of `text`, to `collector`. Returns where they were
/// found.
pub(super) fn collect(
    text: &str,
    json: &str,
    options: Options<'_>,
    collector: &mut Collector,
) -> Result<Origin, Refusal> {
    let root = Node::root(json)?;
    let mut entries = Entries::new(text, collector);
    let origin = if options.columns == Some(&ColumnChoice::All) {
        root.walk(&mut |node| node.values.iter().for_each(|json| entries.add(json, Ok(None))))?;
        Origin::new("every text", "")
    } else if options.columns.is_none() && is_map(&root) {
        for (word, clue) in root.keys.iter().zip(&root.values) {
            entries.add(word, Clue::new(node::cell(clue).text()));
        }
        Origin::new("the keys", "their values")
    } else if let Some(origin) = rows::collect(&root, options, &mut entries)? {
        origin
    } else if add_arrays(&root, &Place::ROOT, &mut entries)? {
        Origin::new("the arrays", "their keys")
    } else {
        return Err(Ambiguity::JsonShape.into());
    };
    entries.finish();
    Ok(origin)
}

/// Returns whether `node` is an object of texts or nulls, with a key that is not the name of a column.
fn is_map(node: &Node<'_>) -> bool {
    node.values.iter().all(|&json| node::is_text(json) || json == "null")
        && node.keys.iter().any(|key| Name::of(node::cell(key).text()).is_none())
}

/// Adds the texts in the arrays that are not inside another array. Returns whether there are any.
fn add_arrays(node: &Node<'_>, place: &Place, entries: &mut Entries<'_>) -> Result<bool, Refusal> {
    let mut has_words = false;
    for Member { json, role, place } in place.members(node) {
        match place.keys_above {
            None if node::is_text(json) => {
                entries.add(json, place.theme());
                has_words = true;
            }
            // A text in an object is usually a title, but many of them mean that the file is misread.
            Some(_) if !node::is_container(json) => {
                entries.collector.unread_rows += usize::from(node::cell(json).has_letter());
            }
            Some(keys) if role != Some(Role::Clue) => {
                if keys > 1 && role != Some(Role::Word) && node::is_array_of_texts(json) {
                    let line = entries.line_of(json);
                    entries.collector.warn(Ambiguity::KeysMayBeWords(line));
                }
                has_words |= add_arrays(&Node::parse(json)?, &place, entries)?;
            }
            _ => entries.leave_out(json),
        }
    }
    Ok(has_words)
}
