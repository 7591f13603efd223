//! Reads entries from JSON. An object is treated as a row, with its keys as the header.

mod detect;
mod parse;

use super::Options;
use super::choice::{Column, ColumnChoice};
use super::collector::{Collector, Origin, ParsedClue};
use super::columns::Columns;
use super::header::Names;
use super::names::{self, Name, Role};
use super::notice::{Ambiguity, Refusal};
use super::row::Cell;
use super::tidy;
use crate::engine::Clue;
use crate::error::excerpt;
pub(super) use detect::find;
use parse::LineCounter;
pub(super) use parse::Node;

struct JsonReader<'r> {
    options: Options<'r>,
    lines: LineCounter<'r>,
    collector: &'r mut Collector,
    origin: Option<Origin>,
}

/// What the surroundings of a value say about it.
#[derive(Clone, Copy)]
struct Context<'c> {
    /// The nearest key above the value, if the file has several arrays.
    theme: &'c ParsedClue,
    has_themes: bool,
    /// Whether a text in an array is a word. In a file with rows, it is usually a tag instead.
    plays_texts: bool,
}

/// Adds the entries of `json`, which is a part of `text`, to `collector`. Returns where they were
/// found.
pub(super) fn collect(
    text: &str,
    json: &str,
    options: Options<'_>,
    collector: &mut Collector,
) -> Result<Origin, Refusal> {
    let mut reader = JsonReader { options, lines: LineCounter::new(text), collector, origin: None };
    let top = Node::parse(json, 0)?;
    let is_map = !top.keys.is_empty() && top.values.iter().all(|value| value.starts_with('"'));
    if is_map && options.columns.is_none() && !Names::of(&top.header()).is_exact_header() {
        for (word, clue) in top.keys.iter().zip(&top.values) {
            reader.add_text(word, &Clue::new(parse::cell(clue).text()));
        }
        return Ok(Origin::new("the keys", "their values"));
    }
    // In an object of themes, an array of texts is played even if another array has rows.
    let has_only_themes = !top.keys.is_empty()
        && top.values.iter().all(|value| value.starts_with('['))
        && Names::of(&top.header()).word(None).is_none()
        && top.containers().flat_map(|json| top.child(json)).any(|array| reader.has_row(&array));
    let plays_texts = match options.columns {
        None => has_only_themes || !top.any(&mut |node| reader.columns(node).is_some())?,
        Some(ColumnChoice::All) => true,
        Some(ColumnChoice::Some { word, clue }) => {
            for column in [word].into_iter().chain(clue) {
                if !top
                    .any(&mut |it| it.header().iter().any(|key| column.matches_name(key.text())))?
                {
                    return Err(Ambiguity::NoSuchKey(excerpt(column.to_string())).into());
                }
            }
            false
        }
    };
    reader.read(&top, Context { theme: &Ok(None), has_themes: false, plays_texts })?;
    Ok(reader.origin.ok_or(Ambiguity::JsonShape)?)
}

impl JsonReader<'_> {
    /// Returns the columns of `node` if it is a row, which is an object with a text under a name
    /// for the word. Under a key from `--columns`, an array of texts is accepted too.
    fn columns(&self, node: &Node<'_>) -> Option<Columns> {
        let keys = node.header();
        match self.options.columns {
            None => Columns::named(&Names::of(&keys), self.options.language)
                .filter(|columns| node.values[columns.word].starts_with('"')),
            Some(ColumnChoice::Some { word, clue }) => {
                let find =
                    |column: &Column| keys.iter().position(|it| column.matches_name(it.text()));
                Some(Columns { word: find(word)?, clues: clue.iter().filter_map(find).collect() })
            }
            Some(ColumnChoice::All) => None,
        }
    }

    fn has_row(&self, array: &Node<'_>) -> bool {
        array.containers().flat_map(|json| array.child(json)).any(|it| self.columns(&it).is_some())
    }

    /// Reads the rows and the texts in `node`, at any depth.
    fn read(&mut self, node: &Node<'_>, mut context: Context<'_>) -> Result<(), Refusal> {
        let is_guessed = self.options.columns.is_none();
        if let Some(columns) = self.columns(node) {
            self.add_row(node, &columns, context.theme)?;
            if is_guessed {
                return Ok(());
            }
        }
        let is_array = node.keys.is_empty();
        let plays_texts = context.plays_texts || (is_guessed && is_array && self.has_row(node));
        context.has_themes |=
            is_guessed && node.containers().filter(|it| it.contains('[')).count() > 1;
        for (index, &json) in node.values.iter().enumerate() {
            if !json.starts_with(['[', '{']) {
                if plays_texts && (is_array || !is_guessed) {
                    self.add_text(json, context.theme);
                }
                continue;
            }
            let child = node.child(json)?;
            let key = parse::cell(node.keys.get(index).unwrap_or(&""));
            let [is_words, is_clues] =
                [Role::Word, Role::Clue].map(|it| Name::is_exact(key.text(), it));
            // These texts could be words or clues: `[["ox", "pulls"]]`, `[{"name": "ox"}]`,
            // `{"clues": ["pulls"]}` and `{"words": {"ox": ["pulls"]}}`.
            let is_unclear = is_array || is_clues || (is_words && !child.keys.is_empty());
            if is_guessed
                && plays_texts
                && is_unclear
                && child.has_text()
                && self.columns(&child).is_none()
            {
                self.collector.warn(Ambiguity::UnclearJson(self.lines.line_of(json)));
            }
            let is_theme = context.has_themes && !is_array && !is_words;
            let theme = if is_theme { &Clue::new(key.text()) } else { context.theme };
            let plays_texts = context.plays_texts && !(is_guessed && is_clues);
            self.read(&child, Context { theme, plays_texts, ..context })?;
        }
        Ok(())
    }

    fn add_row(
        &mut self,
        row: &Node<'_>,
        columns: &Columns,
        theme: &ParsedClue,
    ) -> Result<(), Refusal> {
        let (keys, words) = (row.header(), row.values[columns.word]);
        let cells: Vec<Cell<'_>> =
            row.values[..keys.len()].iter().map(|it| parse::cell(it)).collect();
        let describe = |&at: &usize| format!("key `{}`", tidy::truncated(keys[at].text()));
        let clues = columns.clues.first().map_or("the key above it".into(), describe);
        self.origin.get_or_insert_with(|| Origin::new(&describe(&columns.word), &clues));
        self.collector.allows_separators |= names::is_phrase(keys[columns.word].text());
        if self.options.columns.is_none() && columns.leaves_out_text(&cells) {
            self.collector.warn(Ambiguity::UnreadText(self.lines.line_of(words)));
        }
        let clue = match columns.clue_in(&cells) {
            "" => theme,
            own => &Clue::new(own),
        };
        if words == "\"\"" && clue != theme {
            // A clue without a word is counted as skipped.
            self.collector.add("", Ok(None), self.lines.line_of(words));
        }
        for word in if words.starts_with('[') { row.child(words)?.values } else { vec![words] } {
            self.add_text(word, clue);
        }
        Ok(())
    }

    /// Adds `json` as a word if it is a string. A blank string is ignored.
    fn add_text(&mut self, json: &str, clue: &ParsedClue) {
        let word = parse::cell(json);
        if json.starts_with('"') && !tidy::is_decoration(word.entry()) {
            self.origin.get_or_insert_with(|| Origin::new("the arrays", "their keys"));
            self.collector.add(word.entry(), clue.clone(), self.lines.line_of(json));
        }
    }
}
