//! The answers about word lists.

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};
use unicode_width::UnicodeWidthStr;

use super::Reply;
use crate::engine::{Clue, Entry, Word, WordList};
use crate::error::Result;
use crate::output::limit::Capped;
use crate::output::text::{MAX_COLUMN, escape, pad, wrap};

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

pub(crate) fn names(
    sizes: impl Iterator<Item = (&'static str, usize)>,
    themes: Vec<String>,
) -> Reply<ListsFields> {
    let lists: Vec<_> = sizes.map(|(name, size)| ListFields { name, size }).collect();
    let lines: Vec<_> =
        lists.iter().map(|list| format!("{:<12}{:>5} words", list.name, list.size)).collect();
    let by_theme = format!(
        "Each language also has lists such as german-all and german-food. The themes are:\n{}",
        wrap(&themes.join(" "))
    );
    let text = format!("{}\n\n{by_theme}", lines.join("\n"));
    Reply { text, fields: ListsFields { lists, themes } }
}

/// `words` and `clues`, straight from the list, which may be too large to copy.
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

pub(crate) fn words(mut list: WordList, shows_clues: bool) -> Result<Reply<WordsFields>> {
    list.sort_and_dedup();
    let text = if shows_clues {
        words_and_clues(&list)?
    } else {
        list.words().map(Word::as_str).collect::<Vec<_>>().join("\n")
    };
    Ok(Reply { text, fields: WordsFields(list) })
}

/// A word a line, with the clues in a column beside them.
fn words_and_clues(list: &WordList) -> Result<String> {
    let widest = list.words().map(|word| word.as_str().width()).max().unwrap_or(0);
    let mut text = Capped::default();
    for (index, Entry { word, clue }) in list.entries.iter().enumerate() {
        if index > 0 {
            text.push("\n")?;
        }
        match clue {
            Some(clue) => {
                let word = pad(word.as_str(), widest.min(MAX_COLUMN));
                text.push(&format!("{word}  {}", escape(clue.as_str(), &[])))?;
            }
            None => text.push(word.as_str())?,
        }
    }
    text.finish()
}
