//! A word list, for people.

use unicode_width::UnicodeWidthStr;

use super::limit::Capped;
use super::text::{MAX_COLUMN, escape, pad};
use crate::engine::{Entry, WordList};
use crate::error::Result;

/// A word a line, with the clues in a column beside them.
pub(super) fn words_and_clues(list: &WordList) -> Result<String> {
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
