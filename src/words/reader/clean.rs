//! From pieces of text to a list: keeps what can be played, and counts the rest.

use std::mem;

use super::notice::{Refusal, Skipped, Warning};
use super::tidy;
use crate::engine::{Clue, Entry, Word, WordList};

/// From this size on, repeats are dropped before more memory is taken.
const COMPACT_FROM: usize = 1 << 20;

#[derive(Default)]
pub(super) struct Entries {
    kept: Vec<Entry>,
    /// Repeats included, to weigh against the skipped ones.
    playable: usize,
    skipped: Option<Skipped>,
    warnings: Vec<Warning>,
}

impl Entries {
    /// Takes an entry with its decoration on. Blanks and headings are none.
    pub(super) fn offer(&mut self, line: usize, word: &str, clue: &str) {
        let word = tidy::entry(word);
        if !(word.is_empty() || word.ends_with(':')) || !clue.trim().is_empty() {
            self.add(line, word, clue);
        }
    }

    /// Takes a bare entry.
    pub(super) fn add(&mut self, line: usize, word: &str, clue: &str) {
        let reason = match (word.parse::<Word>(), Clue::new(clue)) {
            (Ok(word), Ok(clue)) => return self.keep(Entry { word, clue }),
            _ if self.skipped.is_some() => String::new(),
            (Err(error), _) => error.to_string(),
            (_, Err(error)) => error.to_string(),
        };
        self.skipped.get_or_insert(Skipped { count: 0, line, reason }).count += 1;
    }

    pub(super) fn warn(&mut self, warning: Warning) {
        self.warnings.push(warning);
    }

    fn keep(&mut self, entry: Entry) {
        if self.kept.len() >= COMPACT_FROM && self.kept.len() == self.kept.capacity() {
            self.kept = WordList::new(mem::take(&mut self.kept)).into_entries();
            self.kept.reserve(self.kept.len());
        }
        self.kept.push(entry);
        self.playable += 1;
    }

    pub(super) fn finish(mut self) -> Result<(WordList, Vec<Warning>), Refusal> {
        match self.skipped {
            Some(skipped) if skipped.count > self.playable => {
                return Err(Refusal::MostSkipped(skipped));
            }
            None if self.playable == 0 => return Err(Refusal::Empty),
            skipped => self.warnings.extend(skipped.map(Warning::Skipped)),
        }
        Ok((without_possessives(WordList::new(self.kept)), self.warnings))
    }
}

/// Drops `cat's` where `cat` is listed: such pairs fill system dictionaries.
fn without_possessives(list: WordList) -> WordList {
    let is_listed =
        |stem: &str| list.entries().binary_search_by(|entry| entry.word.as_str().cmp(stem)).is_ok();
    let is_possessive = |word: &Word| {
        word.as_str()
            .strip_suffix('S')
            .and_then(|rest| rest.strip_suffix(['\'', '’']))
            .is_some_and(is_listed)
    };
    let mut dropped = list.words().map(is_possessive).collect::<Vec<_>>().into_iter();
    let mut entries = list.into_entries();
    entries.retain(|_| dropped.next() == Some(false));
    WordList::new(entries)
}
