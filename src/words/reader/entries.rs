//! From words and clues to a list: keeps what can be played, and counts the rest.

use std::collections::{BTreeSet, HashSet};

use super::columns::Role;
use super::notice::{Refusal, Skipped, Warning};
use super::rows::Cell;
use super::tidy;
use crate::engine::{Clue, Entry, Language, LetterRules, Word, WordList};

/// From this size on, repeats are dropped before more memory is taken.
const COMPACT_FROM: usize = 1 << 20;

#[derive(Default)]
pub(super) struct Entries {
    rules: LetterRules,
    kept: WordList,
    /// Repeats included, to weigh against the skipped ones.
    playable: usize,
    skipped: Option<Skipped>,
    /// Shared with the next entry if it has the same, as in a theme.
    last_clue: Option<Clue>,
    looks_turkish: bool,
    warnings: Vec<Warning>,
}

impl Entries {
    pub(super) fn new(language: Option<Language>) -> Self {
        Self { rules: language.map(LetterRules::from).unwrap_or_default(), ..Self::default() }
    }

    pub(super) fn add(&mut self, line: usize, word: &str, clue: Option<&(Role, Cell<'_>)>) {
        let word = if clue.is_some() { tidy::headword(word) } else { word };
        let clue = clue.map_or(Ok(None), |(role, cell)| match &self.last_clue {
            Some(last) if last.as_str() == cell.text() => Ok(Some(last.clone())),
            _ if *role == Role::Gloss => Ok(Clue::new(cell.text()).unwrap_or(None)),
            _ => Clue::new(cell.text()),
        });
        // `ı`, `İ` and the dot of a decomposed one start with these bytes, which few words hold.
        self.looks_turkish |= word.bytes().any(|byte| matches!(byte, 0xC4 | 0xCC))
            && (word.contains(['ı', 'İ']) || word.contains("I\u{307}"));
        let reason = match (self.rules.word(word), clue) {
            (Ok(word), Ok(clue)) => return self.keep(Entry { word, clue }),
            _ if self.skipped.is_some() => String::new(),
            (Err(error), _) => error.to_string(),
            (_, Err(error)) => error.to_string(),
        };
        self.skipped.get_or_insert(Skipped { count: 0, line, reason }).count += 1;
    }

    pub(super) fn warn(&mut self, warnings: impl IntoIterator<Item = Warning>) {
        self.warnings.extend(warnings);
    }

    fn keep(&mut self, entry: Entry) {
        let count = self.kept.entries.len();
        if count >= COMPACT_FROM && count == self.kept.entries.capacity() {
            self.kept.sort_and_dedup();
            let left = self.kept.entries.len();
            self.kept.entries.reserve(left);
        }
        self.last_clue.clone_from(&entry.clue);
        self.kept.entries.push(entry);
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
        if self.looks_turkish && self.rules.language.is_none() {
            self.warnings.push(Warning::LooksTurkish);
        }
        drop_possessives(&mut self.kept);
        self.kept.entries.shrink_to_fit();
        Ok((self.kept, self.warnings))
    }
}

/// Drops `cat's` where `cat` is listed: such pairs fill system dictionaries.
fn drop_possessives(list: &mut WordList) {
    fn owner(word: &Word) -> Option<&str> {
        word.as_str().strip_suffix("'S").or_else(|| word.as_str().strip_suffix("’S"))
    }
    let owners: BTreeSet<&str> = list.words().filter_map(owner).collect();
    let listed: HashSet<String> =
        list.words().filter(|word| owners.contains(word.as_str())).map(Word::to_string).collect();
    list.entries.retain(|entry| !owner(&entry.word).is_some_and(|owner| listed.contains(owner)));
}
