//! Builds the list from words and clues. It keeps the playable entries and counts the others.

use std::collections::{BTreeSet, HashSet};

use crate::engine::{Clue, ClueTooLong, Entry, Language, LetterRules, Word, WordList};
use crate::lists::reader::notice::{Ambiguity, Refusal, Skipped, Warning};
use crate::lists::reader::tidy;

/// Once the list has this many entries, duplicates are removed before it grows again. An entry is
/// many times larger than a short line, so a file full of duplicates would otherwise use too much
/// memory.
const COMPACT_FROM: usize = 1 << 21;

/// What a file has as the clue for a word.
#[derive(Clone)]
pub(super) enum ParsedClue {
    Missing,
    /// The word is played without its clue, and the user gets a warning.
    TooLong,
    Valid(Clue),
}

#[derive(Default)]
pub(super) struct Collector {
    rules: LetterRules,
    kept: WordList,
    /// The number of playable entries including duplicates, to compare with the number skipped.
    playable: usize,
    skipped: Option<Skipped>,
    /// The number of entries whose clue was too long, and the line of the first.
    long_clues: usize,
    first_long_clue: Option<usize>,
    /// The line of the first comment that may have been meant as an entry.
    ambiguous_comment: Option<usize>,
    /// The previous clue. Consecutive entries with the same clue, as in a theme, share one copy.
    last_clue: Option<Clue>,
    has_turkish_i: bool,
    /// Whether the user or the file has declared that separators such as commas are part of the
    /// words.
    pub(super) allows_separators: bool,
}

impl Collector {
    pub(super) fn new(language: Option<Language>) -> Self {
        Self { rules: LetterRules::new(language, false), ..Self::default() }
    }

    /// Adds an entry, or counts it as skipped. Finding a line number can be slow, so `line` is
    /// only called for the first skipped entry and the first long clue.
    pub(super) fn add(&mut self, word: &str, clue: ParsedClue, line: impl FnOnce() -> usize) {
        self.has_turkish_i |= has_turkish_i(word);
        // Few words have an invisible character, so look for one only if the word is invalid.
        let parsed = self.rules.word(word);
        let word = match parsed.or_else(|_| self.rules.word(&word.replace(tidy::INVISIBLE, ""))) {
            Ok(word) => word,
            Err(reason) => return self.skip(&reason, line),
        };
        let clue = match clue {
            ParsedClue::Valid(clue) => Some(clue),
            ParsedClue::Missing => None,
            ParsedClue::TooLong => {
                self.long_clues += 1;
                self.first_long_clue.get_or_insert_with(line);
                None
            }
        };
        self.keep(Entry { word, clue });
    }

    pub(super) fn parse_clue(&mut self, text: &str) -> ParsedClue {
        if self.last_clue.as_ref().is_none_or(|last| last.as_str() != text) {
            match Clue::new(text) {
                Ok(clue) => self.last_clue = clue,
                Err(ClueTooLong) => return ParsedClue::TooLong,
            }
        }
        self.last_clue.clone().map_or(ParsedClue::Missing, ParsedClue::Valid)
    }

    pub(super) fn note_ambiguous_comment(&mut self, line: usize) {
        self.ambiguous_comment.get_or_insert(line);
    }

    pub(super) fn finish(mut self) -> Result<(WordList, Vec<Warning>), Refusal> {
        let mut warnings = Vec::new();
        match self.skipped {
            Some(skipped) if skipped.count > self.playable => {
                return Err(Ambiguity::MostSkipped(skipped).into());
            }
            Some(skipped) => warnings.push(Warning::Skipped(skipped)),
            None if self.playable == 0 => return Err(Refusal::Empty),
            None => {}
        }
        let count = self.long_clues;
        warnings.extend(self.first_long_clue.map(|line| Warning::LongClues { count, line }));
        warnings.extend(self.ambiguous_comment.map(Warning::ReadAsComment));
        if !self.allows_separators {
            warnings.extend(
                separator_in_most_words(&self.kept)
                    .map(|separator| Ambiguity::SeparatorInWords(separator).into()),
            );
        }
        if self.has_turkish_i && self.rules.language.is_none() {
            warnings.push(Warning::LooksTurkish);
        }
        if self.rules.language.is_none_or(Language::is_english) {
            drop_possessives(&mut self.kept);
        }
        self.kept.entries.shrink_to_fit();
        Ok((self.kept, warnings))
    }

    fn keep(&mut self, entry: Entry) {
        let count = self.kept.entries.len();
        if count >= COMPACT_FROM && count == self.kept.entries.capacity() {
            self.kept.sort_and_dedup();
            // Double the capacity, so that a list with few duplicates is not sorted for every
            // entry.
            self.kept.entries.reserve(self.kept.entries.len());
        }
        self.kept.entries.push(entry);
        self.playable += 1;
    }

    fn skip(&mut self, reason: &impl ToString, line: impl FnOnce() -> usize) {
        let first = || Skipped { count: 0, line: line(), reason: reason.to_string() };
        self.skipped.get_or_insert_with(first).count += 1;
    }
}

/// Returns a separator that most words contain, which suggests that the rows were not split.
fn separator_in_most_words(list: &WordList) -> Option<char> {
    let has_any = |word: &&str| word.bytes().any(|byte| matches!(byte, b',' | b';' | b':'));
    let with_separators: Vec<&str> = list.words().map(Word::as_str).filter(has_any).collect();
    let count_containing =
        |separator: char| with_separators.iter().filter(|word| word.contains(separator)).count();
    [',', ';', ':']
        .into_iter()
        .find(|&separator| 2 * count_containing(separator) > list.entries.len())
}

/// Returns whether `word` has an `ı` or an `İ`. Only the Turkish rules distinguish those from
/// `I`.
fn has_turkish_i(word: &str) -> bool {
    !word.is_ascii() && (word.contains(['ı', 'İ']) || word.contains("I\u{307}"))
}

/// Removes `cat's` if `cat` is also listed, because English dictionaries are full of such pairs.
fn drop_possessives(list: &mut WordList) {
    let owners: BTreeSet<&str> = list.words().filter_map(owner).collect();
    if owners.is_empty() {
        return;
    }
    let listed: HashSet<String> =
        list.words().filter(|word| owners.contains(word.as_str())).map(Word::to_string).collect();
    list.entries.retain(|entry| !owner(&entry.word).is_some_and(|owner| listed.contains(owner)));
}

/// Returns `CAT` for `CAT'S`, or `None` if the word is not a possessive.
fn owner(word: &Word) -> Option<&str> {
    let text = word.as_str();
    text.strip_suffix("'S").or_else(|| text.strip_suffix("’S"))
}
