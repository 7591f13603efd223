//! Reads the rows of a JSON file. A row is an object with a key for the word, and its keys are its
//! header.

use std::rc::Rc;

use super::entries::Entries;
use super::node::{self, Node};
use super::place::{Member, Place};
use crate::engine::Clue;
use crate::error::excerpt;
use crate::lists::reader::collector::Origin;
use crate::lists::reader::columns::Columns;
use crate::lists::reader::header::Names;
use crate::lists::reader::names::{self, Name, Role};
use crate::lists::reader::notice::{Ambiguity, Refusal, Tally, Warning};
use crate::lists::reader::options::{Column, ColumnChoice, Options};
use crate::lists::reader::row::{Cell, MAX_COLUMNS};
use crate::lists::reader::tidy;

struct Reader<'r, 'a> {
    options: Options<'r>,
    entries: &'r mut Entries<'a>,
    /// The keys of the previous object, and their columns. Most objects have the same keys.
    previous: (Vec<&'r str>, Option<Rc<Columns>>),
    origin: Option<Origin>,
    row_count: usize,
    /// The rows that lack the key that `--columns` gave for the clue.
    without_clue_key: Option<Tally>,
    /// The line of a row that is in no array and has more text than its word and its clue.
    wide_row: Option<usize>,
}

/// Adds the rows in `root`, and returns where their words were found. Returns `None` if there is no
/// row, unless `--columns` asked for some.
pub(super) fn collect<'r>(
    root: &Node<'r>,
    options: Options<'r>,
    entries: &'r mut Entries<'_>,
) -> Result<Option<Origin>, Refusal> {
    let mut reader = Reader {
        options,
        entries,
        previous: (Vec::new(), None),
        origin: None,
        row_count: 0,
        without_clue_key: None,
        wide_row: None,
    };
    reader.read(root, &Place::ROOT)?;
    let Reader { entries: Entries { collector, .. }, row_count, without_clue_key, .. } = reader;
    if let Some(ColumnChoice::Some { word, clue }) = options.columns
        && without_clue_key.map_or(0, |tally| tally.count) == row_count
    {
        let missing = clue.as_ref().filter(|_| row_count > 0).unwrap_or(word);
        return Err(Ambiguity::NoSuchKey(excerpt(missing.to_string())).into());
    }
    collector.warnings.extend(without_clue_key.map(Warning::NoClueKey));
    if let Some(line) = reader.wide_row.filter(|_| row_count == 1) {
        collector.warn(Ambiguity::OneRow(line));
    }
    Ok(reader.origin)
}

impl<'r> Reader<'r, '_> {
    /// Adds the rows in `node` at any depth, and returns whether there are any.
    fn read(&mut self, node: &Node<'r>, place: &Place) -> Result<bool, Refusal> {
        let columns = self.columns(node).filter(|columns| self.is_row(node, columns, place));
        if let Some(columns) = &columns {
            self.add_row(node, columns, place)?;
            // The parts of a row are not more rows, unless the user has named their key.
            if self.options.columns.is_none() {
                return Ok(true);
            }
        }
        let mut has_rows = Vec::with_capacity(node.values.len());
        for Member { json, place, .. } in place.members(node) {
            has_rows.push(node::is_container(json) && self.read(&Node::parse(json)?, &place)?);
        }
        if columns.is_none() && has_rows.contains(&true) && has_rows.contains(&false) {
            self.read_neighbours(node, place, &has_rows);
        }
        Ok(columns.is_some() || has_rows.contains(&true))
    }

    /// Handles the values of `node` that have no row, although other values of `node` do.
    fn read_neighbours(&mut self, node: &Node<'r>, place: &Place, has_rows: &[bool]) {
        let has_word_key = node.members().any(|(key, _)| Name::is_exact(key.text(), Role::Word));
        let is_in_array = place.keys_above.is_none();
        let others = place.members(node).zip(has_rows).filter(|&(_, has_rows)| !has_rows);
        for (Member { json, place, .. }, _) in others {
            if node.is_array() && node::is_text(json) && self.options.columns.is_none() {
                self.entries.add(json, place.theme());
            } else if node.is_array() || (json.starts_with('[') && !has_word_key && !is_in_array) {
                self.entries.leave_out(json);
            } else if node::is_container(json) && !is_in_array {
                // This is usually a description, as in `{"tags": […], "words": […]}`. If it is larger
                // than the rows, the check on the number of words warns about it.
                self.entries.collector.unread_rows +=
                    Node::parse(json).map_or(0, |it| it.values.len());
            }
        }
    }

    /// Returns the columns that the keys of `node` name.
    fn columns(&mut self, node: &Node<'r>) -> Option<Rc<Columns>> {
        if !node.is_array() && node.keys != self.previous.0 {
            let keys = node.header();
            let find = |column: &Column| keys.iter().position(|it| column.matches_name(it.text()));
            let columns = match self.options.columns {
                Some(ColumnChoice::Some { word, clue }) => find(word)
                    .map(|word| Columns { word, clues: clue.iter().filter_map(find).collect() }),
                _ => Columns::named(&Names::of(&keys), self.options.language),
            };
            self.previous = (node.keys.clone(), columns.map(Rc::new));
        }
        self.previous.1.clone().filter(|_| !node.is_array())
    }

    /// Returns whether `node` has a text or an array of texts for the word. An object of arrays with
    /// no key for the clue, such as `{"phrases": […], "animals": […]}`, is no row: its keys are themes.
    fn is_row(&self, node: &Node<'_>, columns: &Columns, place: &Place) -> bool {
        let words = node.values[columns.word];
        let may_be_themes = || {
            let names = Names::of(&node.header());
            place.keys_above.is_some() && !columns.clues.iter().any(|&at| names.is_clue(at))
        };
        node::is_text(words)
            || (node::is_array_of_texts(words)
                && (self.options.columns.is_some() || !may_be_themes()))
    }

    fn add_row(&mut self, row: &Node<'_>, columns: &Columns, place: &Place) -> Result<(), Refusal> {
        let words = row.values[columns.word];
        let line = self.entries.line_of(words);
        let cells: Vec<Cell<'_>> =
            row.values.iter().take(MAX_COLUMNS).map(|it| node::cell(it)).collect();
        let key = |column: usize| node::cell(row.keys[column]);
        let describe = |&at: &usize| format!("key `{}`", tidy::truncated(key(at).text()));
        self.origin.get_or_insert_with(|| {
            let clues = columns.clues.first().map_or("the key above it".into(), describe);
            Origin::new(&describe(&columns.word), &clues)
        });
        self.row_count += 1;
        self.entries.collector.allows_separators |=
            names::is_phrase(row.keys[columns.word].trim_matches('"'));

        let clue = columns.clue_in(&cells);
        if let Some(ColumnChoice::Some { clue: chosen, .. }) = self.options.columns {
            if chosen.is_some() && columns.clues.is_empty() {
                Tally::count(&mut self.without_clue_key, line);
            }
        } else if clue.is_empty() && columns.leaves_out_text(&cells) {
            self.entries.collector.warn(Ambiguity::UnreadText(line));
        } else if place.keys_above.is_some() && is_wide(row, columns, &cells) {
            self.wide_row = Some(line);
        }
        if words == "\"\"" && !clue.is_empty() {
            // A clue without a word is counted as skipped.
            self.entries.collector.add("", Ok(None), line);
        }
        let clue = if clue.is_empty() { place.theme() } else { Clue::new(clue) };
        if node::is_text(words) {
            self.entries.add(words, clue);
        } else {
            Node::parse(words)?.values.iter().for_each(|word| self.entries.add(word, clue.clone()));
        }
        Ok(())
    }
}

/// Returns whether `row` has other arrays or objects with text, or has one word and other texts.
fn is_wide(row: &Node<'_>, columns: &Columns, cells: &[Cell<'_>]) -> bool {
    let mut others = row.values.iter().enumerate().filter(|&(at, _)| at != columns.word);
    others.any(|(_, json)| node::is_container(json) && json.contains('"'))
        || (node::is_text(row.values[columns.word]) && columns.leaves_out_text(cells))
}
