//! The replies that show the built-in word lists and the words in a list.

use std::fmt;

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};
use unicode_width::UnicodeWidthStr;

use super::Reply;
use crate::engine::{Clue, Entry, Word, WordList, builtin};
use crate::error::Result;
use crate::output::limit::LimitedBuffer;
use crate::output::text::{MAX_COLUMN, escape, join, pad, wrap};

#[derive(Default, Serialize)]
pub(crate) struct ListsFields {
    lists: Vec<ListFields>,
    themes: Vec<String>,
}

#[derive(Serialize)]
struct ListFields {
    name: &'static str,
    size: usize,
}

impl fmt::Display for ListFields {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:<12}{:>5} words", self.name, self.size)
    }
}

/// Builds the reply that shows each built-in list with its number of words, and then the themes.
/// The text has one list per line, unless it must fit on the screen of a terminal.
pub(crate) fn names(is_for_a_terminal: bool) -> Reply<ListsFields> {
    let lists: Vec<_> = builtin::sizes().map(|(name, size)| ListFields { name, size }).collect();
    let themes = builtin::themes();
    let table = if is_for_a_terminal {
        let (by_language, english): (Vec<_>, Vec<_>) =
            lists.iter().partition(|list| builtin::vocabulary_language(list.name).is_some());
        format!(
            "English words. Choose a list with --list, as in `hangman new --list animals`.\n{}\n\n\
             Everyday words for learners, with their meanings as clues:\n{}",
            in_columns(&english),
            in_columns(&by_language)
        )
    } else {
        join(&lists, "\n")
    };
    let text = format!(
        "{table}\n\n\
         Each language also has lists such as german-all and german-food. The themes are:\n{}",
        wrap(&themes.join(" "))
    );
    Reply { text, fields: ListsFields { lists, themes } }
}

/// Arranges `lists` in three columns, which fill 80 characters.
fn in_columns(lists: &[&ListFields]) -> String {
    join(lists.chunks(3).map(|row| format!("  {}", join(row, "    "))), "\n")
}

/// The `words` and `clues` fields. They are serialized directly from the list, because a large list
/// would be expensive to copy.
#[derive(Default)]
pub(crate) struct WordsFields(WordList);

impl Serialize for WordsFields {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        let clues = self.0.entries.iter().map(|entry| entry.clue.as_ref().map(Clue::as_str));
        let mut fields = output.serialize_map(None)?;
        fields.serialize_entry("words", &self.0.words().map(Word::as_str).collect::<Vec<_>>())?;
        fields.serialize_entry("clues", &clues.collect::<Vec<_>>())?;
        fields.end()
    }
}

/// Builds the reply that shows the words of `list`, sorted and without duplicates. `shows_clues`
/// affects only the text: the fields always include the clues.
pub(crate) fn words(mut list: WordList, shows_clues: bool) -> Result<Reply<WordsFields>> {
    list.sort_and_dedup();
    let text = if shows_clues {
        words_and_clues(&list)?
    } else {
        list.words().map(Word::as_str).collect::<Vec<_>>().join("\n")
    };
    Ok(Reply { text, fields: WordsFields(list) })
}

fn words_and_clues(list: &WordList) -> Result<String> {
    let mut text = LimitedBuffer::default();
    for (index, line) in word_and_clue_lines(&list.entries).enumerate() {
        if index > 0 {
            text.push("\n")?;
        }
        text.push(&line)?;
    }
    text.finish()
}

/// Formats one line for each entry, with the clues aligned in a second column.
pub(super) fn word_and_clue_lines(entries: &[Entry]) -> impl Iterator<Item = String> {
    let widest = entries.iter().map(|entry| entry.word.as_str().width()).max().unwrap_or(0);
    entries.iter().map(move |Entry { word, clue }| match clue {
        Some(clue) => {
            format!(
                "{}  {}",
                pad(word.as_str(), widest.min(MAX_COLUMN)),
                escape(clue.as_str(), &[])
            )
        }
        None => word.to_string(),
    })
}
